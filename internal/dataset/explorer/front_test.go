package explorer_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/explorer"
	"github.com/counselbench/counselbench/internal/publish/commitment"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/track/tracks"
)

func failing(task string) *dataset.Qualification {
	return &dataset.Qualification{FormatVersion: dataset.QualificationVersion, Gates: []dataset.Gate{
		{Name: "oracle", Cases: 7, FailureCount: 1, Failures: []dataset.Failure{{Task: task, Message: "it <b>broke</b>"}}},
		{Name: "shortcuts", Passed: true, Cases: 9, Tables: []dataset.Table{{
			Columns: []dataset.Column{{Name: "Mean reward"}, {Name: "Mean finding_net"}},
			Rows:    []dataset.Row{{Label: "coin-flip", Values: []float64{0.625, 0.05}}, {Label: "oracle", Values: []float64{1, 1}}},
		}}},
	}}
}

func TestTheFrontPageFollowsTheDataset(t *testing.T) {
	o := build.Options{Only: "cb100-0[01]1-*", Jobs: 1}
	d := buildWith(t, o)
	wantText(t, open(d.Root, explorer.FrontPage), "This build has not been verified.", "This build holds no commitment.", "Corporate M&A", "unreviewed research release")
	o.Jobs = 3
	if differing := must(dataset.ReadSums(d.Root)).Differences(must(dataset.ReadSums(buildWith(t, o).Root))); differing != nil || !explorer.IsFresh(d, tracks.All) {
		t.Errorf("a second build differs in %v, or the front page does not follow from the stored files", differing)
	}

	check(t, d.Qualify(failing(d.Manifest.Tasks[0]), ""))
	if explorer.IsFresh(d, tracks.All) {
		t.Error("a page from before the verification is taken for fresh")
	}
	check(t, explorer.Refresh(d, tracks.All))
	page := open(d.Root, explorer.FrontPage)
	wantText(t, page, "Do not use this dataset. 1 of 2 gates failed.", d.Manifest.Tasks[0]+": it <b>broke</b>", "Corporate M&A")
	charts := find(page, ".chart")
	if len(charts) != 2 || attribute(find(charts[0], "rect")[3], "width") != "62.5%" || textOf(find(charts[1], "desc")[0]) != "oracle 1.000. coin-flip 0.050. " {
		t.Errorf("the charts are wrong: %d of them", len(charts))
	}
	wantTrueSums(t, d.Root)

	check(t, os.WriteFile(filepath.Join(d.Root, explorer.Folder, "coverage.json"), []byte("{"), 0o644))
	check(t, explorer.Refresh(d, tracks.All))
	wantText(t, open(d.Root, explorer.FrontPage), "Do not use this dataset.")
}

func TestTheFrontPageOpensWithHowToRunItAndShowsWhatChanged(t *testing.T) {
	d := buildWith(t, build.Options{Only: "cb100-001-*"})
	page := open(d.Root, explorer.FrontPage)
	if sections := find(page, "section"); attribute(sections[1], "id") != "run" || attribute(sections[2], "id") != "limits" {
		t.Error("the commands and the limits do not come first")
	}
	wantText(t, page, "run --model builtin:blind", "no lawyer has approved it", "less false and repeated ones", "not been compared with an earlier release")

	const reason = `its <b>rider</b> has a \ and a *`
	d.Manifest.Retired = []dataset.Retirement{{ID: "cb100-099-gone", Version: "1.1.0", Reason: reason}}
	check(t, d.NoteChanges("\n## Changes since 1.0.0\n\n- "+dataset.MarkdownText("Retired: "+reason)+"\n\nSee diff.\n"))
	check(t, explorer.Refresh(d, tracks.All))
	wantText(t, open(d.Root, explorer.FrontPage), "Changes since 1.0.0", "Retired: "+reason, "cb100-099-gone1.1.0"+reason, "1 task retired")
	wantTrueSums(t, d.Root)
}

func TestASealedDatasetShowsAggregatesAlone(t *testing.T) {
	secret := must(commitment.ReadOrCreateSecret(filepath.Join(t.TempDir(), "secret"), func(string) {}))
	source := must(catalogs.Load(""))
	d := buildWith(t, build.Options{Series: "holdout", Count: 2, Seed: secret.Seed(source.Version, source.Digest, 2)})
	c := must(must(commitment.Unlock(d, secret, tracks.All)).Commit(commitment.Tally{"deadline": 64}))
	check(t, d.Qualify(failing(d.Manifest.Tasks[0]), ""))
	check(t, c.AddTo(d))
	d.Manifest.Retired = []dataset.Retirement{{ID: d.Manifest.Tasks[0]}}
	check(t, explorer.Refresh(d, tracks.All))
	wantText(t, open(d.Root, explorer.FrontPage), "sealed holdout", c.Root.String(), "1 of 2 gates failed")
	wantNothingOf(t, d, filepath.Join(d.Root, explorer.Folder))
	wantTrueSums(t, d.Root)
}
