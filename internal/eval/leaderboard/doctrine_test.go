package leaderboard_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/explorer"
	"github.com/counselbench/counselbench/internal/eval/runfolder"
	"github.com/counselbench/counselbench/internal/task/deliverable"
	"github.com/counselbench/counselbench/internal/track/doctrine/ask"
	"github.com/counselbench/counselbench/internal/track/doctrine/record"
	"github.com/counselbench/counselbench/internal/track/doctrine/stored"
	"github.com/counselbench/counselbench/internal/x/atomicfile"
)

// answersOf makes a run that gives the first items these replies.
func answersOf(t *testing.T, d *dataset.Dataset, model string, replies ...string) string {
	dir, items, plan := t.TempDir(), must(stored.Items(d)), runfolder.Plan{Track: "doctrine"}
	for i, text := range replies {
		o := runfolder.Outcome{Slot: runfolder.Slot{Track: "doctrine", Task: items[i].ID, Number: 1}, End: runfolder.Finished}
		plan.Tasks = append(plan.Tasks, o.Task)
		check(t, atomicfile.Write(filepath.Join(o.Dir(dir), runfolder.ReplyFile), must(dataset.Line(runfolder.ReplyTo(items[i].ID, items[i].Prompt, text)))))
		check(t, atomicfile.Write(filepath.Join(o.Dir(dir), runfolder.OutcomeFile), must(dataset.Line(o))))
	}
	check(t, os.WriteFile(filepath.Join(dir, runfolder.HeaderFile), must(dataset.Line(runfolder.Header{
		Format: runfolder.Format, FormatVersion: runfolder.FormatVersion, Model: runfolder.Model{Name: model}, Attempts: 1,
		Dataset: runfolder.Dataset{Digests: d.Manifest.Digests}, Tracks: []runfolder.Plan{plan},
	})), 0o644))
	return dir
}

func wantNoItem(t *testing.T, items []record.Item, dir string) {
	t.Helper()
	for _, path := range must(dataset.Files(dir)) {
		text := string(must(os.ReadFile(filepath.Join(dir, path))))
		if slices.ContainsFunc(items, func(it record.Item) bool { return strings.Contains(text, it.ID) }) {
			t.Errorf("%s names a sealed item", path)
		}
	}
}

func TestTheDoctrineTrack(t *testing.T) {
	d := buildWith(t, build.Options{Only: "{cb100-001-*,doctrine}"})
	items := must(stored.Items(d))
	dirs := []string{
		runOf(t, d, "both", 1, func(*deliverable.Findings) {}), answersOf(t, d, "both", ask.Gold(&items[0]), "<script>"+leakedKey),
		answersOf(t, d, "items alone", "", ""),
	}
	out := writeReport(t, d, dirs...)
	wantText(t, open(out, "index.html"), "0.750", "No overall score: a track is missing", "Nonexistent")
	wantText(t, byID(open(out, "entries", "1.html"))["answers"], "Right: "+items[0].Gold.Ruling, "Wrong: no ruling", "<script>[removed]", items[1].Gold.Rationale)

	d.Manifest.Sealed = true
	wantNoItem(t, items, writeReport(t, d, dirs...))
	holdout := buildWith(t, build.Options{Series: "holdout", Seed: "a secret", Count: 1})
	wantNoItem(t, must(stored.Items(holdout)), filepath.Join(holdout.Root, explorer.Folder))
}
