package report_test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/eval/report"
	"github.com/counselbench/counselbench/internal/eval/runfolder"
	"github.com/counselbench/counselbench/internal/task/trace"
)

func storedRuns(t *testing.T, r *report.Results) (files map[string]string, card string) {
	t.Helper()
	files = map[string]string{}
	card, err := r.Store(t.Context(), func(path string, data []byte) error {
		files[path] = string(data)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return files, card
}

func TestStoredRunsGiveTheSameFiguresAgain(t *testing.T) {
	run, job := newRun(t, "acme/<b>small|x").each(2, missesTwists), newJob(t, "codex", "acme/large")
	write(filepath.Join(run.add(2, idles, runfolder.TurnLimit), runfolder.GradeFile), `{"reward": 1}`)
	run.add(3, idles, runfolder.Error)
	job.add(0, solves, "")
	job.add(1, solves, "ApiRateLimitError")
	results := graded(t, built(), run.dir, job.dir)
	files, card := storedRuns(t, results)

	hub := t.TempDir()
	for path, text := range files {
		write(filepath.Join(hub, path), text)
	}
	models := filepath.Join(hub, report.ModelsFolder)
	again := graded(t, built(), filepath.Join(models, "acme-b-small-x"), filepath.Join(models, "acme-large-in-harbor-codex")).Report()
	for i, e := range results.Report().Entries {
		got := again.Entries[i]
		got.Matter.Causes = e.Matter.Causes // A run's folder has no place for Harbor's names for errors.
		if got.Name != e.Name || !reflect.DeepEqual(got.Matter, e.Matter) {
			t.Errorf("%s: got %+v, want %+v", e.Name, got.Matter, e.Matter)
		}
	}
	want(t, "the false grade was stored", hasNote(again, "regraded", "acme/<b>small|x"), false)
	for _, phrase := range []string{`| acme/large in harbor/codex | 1.000 | - |`, `| acme/\<b\>small\|x |`, "| 3 of 8 |", "does not say which is ahead"} {
		if !strings.Contains(card, phrase) {
			t.Errorf("the card lacks %q:\n%s", phrase, card)
		}
	}
}

func TestNoKeyOrLocalPathIsStored(t *testing.T) {
	key := "sk-" + strings.Repeat("k", 24)
	run := newRun(t, "/srv/weights/small")
	private := []string{key, run.dir, built().Root, run.header.Model.BaseURL, "/srv/weights"}
	const harmless = "the risk-weighted-capital-adequacy-ratio"
	notes := strings.Join(private, "\n") + "/small " + harmless
	write(filepath.Join(run.add(0, solves, runfolder.Finished), runfolder.TranscriptFile), fmt.Sprintf(`{"notes": %q}`, notes))
	run.add(1, idles, runfolder.Error)

	files, card := storedRuns(t, graded(t, built(), run.dir))
	transcript := files["reports/models/small/matter/"+built().Manifest.Tasks[0]+"/1/trajectory.json"]
	want(t, "the transcript is whole", json.Valid([]byte(transcript)) && strings.Contains(transcript, harmless), true)
	files["the card"] = card
	for path, text := range files {
		for _, secret := range private {
			if strings.Contains(text, secret) {
				t.Errorf("%s holds %q", path, secret)
			}
		}
	}

	replace(filepath.Join(run.dir, "matter", built().Manifest.Tasks[0], "1", trace.TraceFile), "**/*.eml", key)
	if _, err := graded(t, built(), run.dir).Store(t.Context(), func(string, []byte) error { return nil }); err == nil || !strings.Contains(err.Error(), "looks like a key") {
		t.Errorf("a key in the evidence: got %v", err)
	}
}

func TestOnlyAModelsOwnWorkIsStored(t *testing.T) {
	job, renamed := newJob(t, "nop", ""), newRun(t, "small").each(1, replays)
	job.add(0, idles, "")
	want(t, "note", hasNote(graded(t, built(), renamed.dir).Report(), "copied_gold", "small"), true)
	for dir, message := range map[string]string{
		job.dir: "is a baseline",
		newRun(t, "builtin:blind", func(h *runfolder.Header) { h.Model.Builtin = true }).each(1, solves).dir: "is a baseline",
		renamed.dir: "is a replay",
	} {
		_, err := graded(t, built(), newRun(t, "good").each(1, solves).dir, dir).Store(t.Context(), func(path string, _ []byte) error {
			t.Errorf("%s was stored", path)
			return nil
		})
		if err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("got %v, want %q", err, message)
		}
	}
}
