package leaderboard_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/explorer"
	"github.com/counselbench/counselbench/internal/dataset/trajectory"
	"github.com/counselbench/counselbench/internal/eval/leaderboard"
	"github.com/counselbench/counselbench/internal/eval/report"
	"github.com/counselbench/counselbench/internal/eval/runfolder"
	"github.com/counselbench/counselbench/internal/publish/commitment"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/task/deliverable"
	"github.com/counselbench/counselbench/internal/task/grade"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/track/tracks"
)

const leakedKey = "sk-0123456789abcdefghijklmnop"

func withoutFirstFinding(f *deliverable.Findings) {
	f.Findings = f.Findings[1:]
	f.Findings[0].Severity = "<script>" + leakedKey
}

// runOf makes a run that replays the reference calls on the first tasks, with changed findings.
func runOf(t *testing.T, d *dataset.Dataset, model string, tasks int, change func(*deliverable.Findings)) string {
	dir, ids := t.TempDir(), d.Manifest.Tasks[:tasks]
	check(t, os.WriteFile(filepath.Join(dir, runfolder.HeaderFile), must(dataset.Indented(runfolder.Header{
		Format: runfolder.Format, FormatVersion: runfolder.FormatVersion, Model: runfolder.Model{Name: model}, Attempts: 1,
		Dataset: runfolder.Dataset{Version: d.Manifest.Version, Digests: d.Manifest.Digests}, Tracks: []runfolder.Plan{{Track: "matter", Tasks: ids}},
	})), 0o644))
	for _, id := range ids {
		record, outcome := must(d.Record(id)), runfolder.Outcome{Slot: runfolder.Slot{Track: "matter", Task: id, Number: 1}, End: runfolder.Finished, Started: time.Now()}
		change(&record.GoldOutput.Findings)
		served := must(world.InFolder(must(record.Corpus(must(d.Documents(record)))), outcome.Dir(dir), id))
		for _, step := range must(trajectory.Calls(must(d.ReadFile(dataset.TrajectoryFile(id))))) {
			if filepath.Base(step.Call.Path) == deliverable.FindingsFile {
				step.Call.Content = string(record.GoldOutput.Findings.JSON())
			}
			must(served.Call(t.Context(), step.Call))
		}
		check(t, served.Close())
		check(t, os.WriteFile(filepath.Join(outcome.Dir(dir), runfolder.OutcomeFile), must(dataset.Indented(outcome)), 0o644))
	}
	return dir
}

func writeReport(t *testing.T, d *dataset.Dataset, dirs ...string) string {
	out := filepath.Join(t.TempDir(), "new", "results")
	check(t, must(leaderboard.OpenReportFolder(out)).Write(t.Context(), must(report.Grade(t.Context(), d, dirs, nil))))
	return out
}

func TestAReport(t *testing.T) {
	d := buildWith(t, build.Options{Only: "cb100-001-*"})
	// The two runs are pooled, and each has an attempt with the number 1.
	dirs := []string{runOf(t, d, "../<model>", 1, withoutFirstFinding), runOf(t, d, "../<model>", 1, func(*deliverable.Findings) {})}
	out := writeReport(t, d, dirs...)
	wantTrueSums(t, out)

	t.Run("gives each failed criterion its reason and its gold", func(t *testing.T) {
		gold, nodes := must(d.Record(d.Manifest.Tasks[0])).GoldOutput.Findings.Findings, byID(open(out, "attempts", "1-001-1.html"))
		rows := map[string]string{}
		for _, cell := range find(nodes["failed"], ".gold") {
			rows[textOf(find(cell.Parent, "code")[0])] = textOf(cell)
		}
		failed := must(report.Grade(t.Context(), d, dirs[:1], nil)).Entrants[0].Attempts[0].Grade.Report.(interface{ Failed() []grade.Result }).Failed()
		if len(rows) != len(failed) || rows[gold[1].ID+".severity"] != gold[1].Severity || rows[gold[0].ID+".action_anchors"] != gold[0].RecommendedAction {
			t.Errorf("%d criteria failed, and the page has %q", len(failed), rows)
		}
		wantText(t, nodes["failed"], failed[0].Reason, "9 more criteria fail with it")
		wantText(t, nodes["deliverables"], `"severity": "<script>[removed]"`, gold[0].Determination)
		if calls := len(find(nodes["calls"], "tr")) - 1; calls != dataset.ReferenceCalls || strings.Contains(textOf(nodes["main"]), leakedKey) {
			t.Errorf("the page has %d calls, or a key", calls)
		}
		wantText(t, open(out, "attempts", "1-001-2.html"), "This attempt met every criterion.")
		entry := open(out, "entries", "1.html")
		wantText(t, entry, "F-NN.present", "1 of 32", "F-NN.severity", "1 of 31")
		if strings.Contains(textOf(entry), "F-NN.issue") {
			t.Error("a criterion that only followed another is counted")
		}
	})

	t.Run("replaces a report and nothing else", func(t *testing.T) {
		results := must(report.Grade(t.Context(), d, dirs[:1], nil))
		folder := must(leaderboard.OpenReportFolder(out))
		cancelled, cancel := context.WithCancel(t.Context())
		cancel()
		if folder.Write(cancelled, results) == nil || len(must(os.ReadDir(filepath.Join(out, "attempts")))) != 2 {
			t.Error("a cancelled report changed the folder")
		}
		check(t, folder.Write(t.Context(), results))
		if len(must(os.ReadDir(filepath.Join(out, "attempts")))) != 1 || len(must(os.ReadDir(filepath.Dir(out)))) != 1 {
			t.Error("a stale page or a work folder is left")
		}
		notes := filepath.Join(out, "attempts", "notes.txt")
		check(t, os.WriteFile(notes, nil, 0o644))
		if err := folder.Write(t.Context(), results); err == nil || !strings.Contains(err.Error(), "attempts/notes.txt") {
			t.Errorf("got %v", err)
		}
		for _, dir := range []string{out, notes, d.Root, filepath.Join(d.Root, explorer.Folder), dirs[0], ".", ""} {
			if _, err := leaderboard.OpenReportFolder(dir); err == nil {
				t.Errorf("%q was not refused", dir)
			}
		}
	})
}

func TestAReportOfASealedDatasetShowsAggregatesAlone(t *testing.T) {
	secret := must(commitment.ReadOrCreateSecret(filepath.Join(t.TempDir(), "secret"), func(string) {}))
	source := must(catalogs.Load(""))
	d := buildWith(t, build.Options{Series: "holdout", Count: 2, Seed: secret.Seed(source.Version, source.Digest, 2)})
	c := must(must(commitment.Unlock(d, secret, tracks.All)).Commit(commitment.Tally{"deadline": 64}))
	check(t, c.AddTo(d))

	out := writeReport(t, d, runOf(t, d, "both", 2, withoutFirstFinding), runOf(t, d, "single", 1, withoutFirstFinding))
	wantNothingOf(t, d, out)
	wantText(t, open(out, "index.html"), c.Root.String(), "F-NN.present", "Withheld")
	if files := must(dataset.Files(out)); len(files) != 5 || strings.Contains(textOf(open(out, "entries", "2.html")), "F-NN") {
		t.Errorf("the report has %v, or gives the failures of a single task", files)
	}
}
