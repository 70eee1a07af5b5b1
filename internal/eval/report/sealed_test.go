package report_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/eval/runfolder"
	"github.com/counselbench/counselbench/internal/publish/commitment"
	"github.com/counselbench/counselbench/internal/track/tracks"
)

func sealed() *dataset.Dataset {
	d := *built()
	d.Manifest.Sealed, d.Manifest.Seed = true, "the-secret-seed"
	return &d
}

func wantDiscreet(t *testing.T, text string) {
	t.Helper()
	for _, secret := range []string{"cb100-0", "F-0", "the-secret-seed"} {
		if strings.Contains(text, secret) {
			t.Errorf("%q is in:\n%s", secret, text)
		}
	}
}

func TestASealedDatasetShowsAggregatesAlone(t *testing.T) {
	run := newRun(t, "small").each(8, missesTwists)
	check(os.Remove(findingsIn(run.add(0, solves, runfolder.Finished))))
	results := graded(t, sealed(), run.dir)
	r := results.Report()
	wantDiscreet(t, results.Text()+string(must(dataset.Indented(r))))
	want(t, "workflows", len(r.Entries[0].Matter.ByWorkflow), 2)
	want(t, "notes", hasNote(r, "sealed") && hasNote(r, "no_commitment"), true)

	files, card := storedRuns(t, results)
	wantDiscreet(t, card)
	want(t, "stored", strings.Join(slices.Collect(maps.Keys(files)), " "), "reports/models/report.json")
}

func TestASealedReportCarriesItsCommitment(t *testing.T) {
	d, run := sealed(), newRun(t, "small").each(2, solves)
	secret := must(commitment.ReadOrCreateSecret(filepath.Join(t.TempDir(), "secret"), func(string) {}))
	d.Manifest.Seed = secret.Seed(d.Manifest.Version, d.Manifest.Digests.Catalog, d.Manifest.SeriesSize)
	commit := func(of dataset.Dataset) *commitment.Commitment {
		c := must(must(commitment.Unlock(&of, secret, tracks.All)).Commit(commitment.Tally{}))
		write(d.Path(dataset.CommitmentFile), string(must(dataset.Indented(c))))
		return c
	}
	t.Cleanup(func() { check(os.Remove(d.Path(dataset.CommitmentFile))) })

	root, results := commit(*d).Root.String(), graded(t, d, run.dir)
	for _, text := range []string{results.Text(), string(must(dataset.Line(results.Report())))} {
		want(t, "the root is shown", strings.Contains(text, root), true)
		want(t, "the seed is shown", strings.Contains(text, d.Manifest.Seed), false)
	}
	other := *d
	other.Manifest.Digests.Content = strings.Repeat("0", 64)
	commit(other)
	_ = refusal(t, d, "commits to another dataset", run.dir)
}

func TestAFigureOfOneSealedTaskIsWithheld(t *testing.T) {
	// The seventh task is the only one of its workflow to have a score.
	results := graded(t, sealed(), newRun(t, "most").each(7, missesTwists).dir, newRun(t, "one").each(1, solves).dir)
	r := results.Report()
	most, one := r.Entries[0].Matter, r.Entries[1].Matter
	want(t, "workflows", len(most.ByWorkflow), 0)
	for _, g := range slices.Concat(most.ByCheck, most.ByTwist) {
		want(t, g.Name+" rests on several tasks", g.Tasks > 1, true)
	}
	want(t, "scores", one.Scores, nil)
	want(t, "breakdowns", len(one.ByWorkflow)+len(one.ByCheck)+len(one.ByTwist)+len(one.Ends), 0)
	want(t, "difference", r.Comparisons[0].Difference, nil)
	want(t, "the text has its score", strings.Contains(results.Text(), "== B"), false)
}

func TestErrorsNameNoSealedTask(t *testing.T) {
	run, job := newRun(t, "small"), newJob(t, "codex", "acme/small")
	dir, trial := run.add(1, solves, runfolder.Error), job.add(1, solves, "")
	wantDiscreet(t, refusal(t, sealed(), "no attempt has a score", run.dir).Error())
	write(filepath.Join(dir, runfolder.OutcomeFile), "{")
	wantDiscreet(t, refusal(t, sealed(), "<task 2>", run.dir).Error())
	write(filepath.Join(trial, "lock.json"), "{")
	wantDiscreet(t, refusal(t, sealed(), "<task 2>", job.dir).Error())
}
