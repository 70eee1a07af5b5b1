package report_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/harbor"
	"github.com/counselbench/counselbench/internal/dataset/trajectory"
	"github.com/counselbench/counselbench/internal/eval/judge"
	"github.com/counselbench/counselbench/internal/eval/report"
	"github.com/counselbench/counselbench/internal/eval/runfolder"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/track/doctrine/record"
	"github.com/counselbench/counselbench/internal/track/tracks"
)

// onAnotherBuild makes a run one of a build that is gone.
func onAnotherBuild(h *runfolder.Header) { h.Dataset.Digests.Content, h.Dataset.Path = "earlier", "" }

func digestOf(t *testing.T, task int) string {
	id := built().Manifest.Tasks[task]
	return must(tracks.Digests(t.Context(), tracks.All[0], built(), []string{id}))[id]
}

func promptOf(task int) string { return must(built().Record(built().Manifest.Tasks[task])).Prompt }

func writeTranscript(name, prompt string) {
	write(name, string(must(dataset.Line(trajectory.NewTranscript("s", trajectory.Agent{}, prompt)))))
}

// wantCarried gives the counts, and then why each of the first so many tasks that need an attempt does.
func wantCarried(t *testing.T, e report.Entry, first int, wanted string) {
	t.Helper()
	c := e.CarryOver
	got := fmt.Sprintf("kept %d, by evidence %d, left out %d", c.Kept, c.ByEvidence, c.LeftOut)
	for _, n := range c.NeedsAttempt[:first] {
		got += fmt.Sprintf("; %.9s %s", n.ID, n.Reason)
	}
	want(t, "carried over", got, wanted)
}

func TestOnlyAttemptsAtUnchangedTasksCarryOver(t *testing.T) {
	ids := built().Manifest.Tasks
	run := newRun(t, "small", onAnotherBuild, func(h *runfolder.Header) {
		h.Tracks[0].Digests = map[string]string{ids[0]: digestOf(t, 0), ids[1]: "another answer", ids[2]: digestOf(t, 2)}
		h.Tracks[0].Tasks, h.Tracks[0].Protocol = []string{"cb100-098-retired", "cb100-099-removed"}, "earlier"
	})
	run.add(0, idles, runfolder.Finished)
	// Its evidence shows the same sight, but its digest has the last word.
	writeTranscript(filepath.Join(run.add(1, solves, runfolder.Finished), runfolder.TranscriptFile), promptOf(1))
	run.add(2, solves, runfolder.Error)
	d := *built()
	d.Manifest.Retired = []dataset.Retirement{{ID: "cb100-098-retired", Version: "0.3.0", Reason: "Two readings\x1b are fair."}}

	results := graded(t, &d, run.dir)
	r := results.Report()
	m := r.Entries[0].Matter
	wantCarried(t, r.Entries[0], 2, "kept 2, by evidence 0, left out 3; cb100-002 changed; cb100-003 missing")
	want(t, "figures", fmt.Sprint(m.Scores.Reward.Mean, m.Attempts, m.Errors, m.Cost.USD), "0 1 1 $0.50")
	for _, code := range []string{"carried_over", "retired", "removed_tasks", "other_protocol"} {
		want(t, code, hasNote(r, code, "small"), true)
	}
	text := strings.Join(strings.Fields(results.Text()), " ")
	want(t, "the text", strings.Contains(text, "1 task, changed: "+ids[1]) && strings.Contains(text, "retired in 0.3.0, and is in no score: Two readings are fair."), true)
	if _, err := judge.OfWork(results, run.dir, ids[1]); err == nil {
		t.Error("an attempt at a changed task is judged")
	}

	files, _ := storedRuns(t, results)
	header := files["reports/models/small/run.json"]
	want(t, "the stored run", strings.Contains(header, digestOf(t, 0)) && !strings.Contains(header, ids[1]), true)

	next := &runfolder.Run{Header: newRun(t, "small").header}
	want(t, "what run would leave out", fmt.Sprint(must(report.Kept(t.Context(), &d, []string{run.dir}, next))), fmt.Sprint(map[string]bool{ids[0]: true, ids[2]: false}))
	for message, change := range map[string]func(*runfolder.Header){
		"another agent":    func(h *runfolder.Header) { h.Model.BaseURL += "2" },
		"different limits": func(h *runfolder.Header) { h.Limits.Turns++ },
	} {
		_, err := report.Kept(t.Context(), &d, []string{run.dir}, &runfolder.Run{Header: newRun(t, "small", change).header})
		want(t, message, strings.Contains(fmt.Sprint(err), message), true)
	}
	_ = refusal(t, sealed(), "is sealed", run.dir)
}

func TestARunWithNoDigestsCarriesOverAsFarAsItsEvidenceShows(t *testing.T) {
	run := newRunOfBoth(t, "small")
	onAnotherBuild(&run.header)
	for task, prompt := range []string{promptOf(0), promptOf(1) + " Be brief.", promptOf(2)} {
		dir := run.add(task, solves, runfolder.Finished)
		if writeTranscript(filepath.Join(dir, runfolder.TranscriptFile), prompt); task == 2 {
			replace(filepath.Join(dir, trace.TraceFile), `"documents_sha256":"`, `"documents_sha256":"0`)
		}
	}
	run.add(3, solves, runfolder.Finished)
	reworded := items()[1]
	reworded.Prompt += " Be brief."
	run.answer([]record.Item{items()[0], reworded}, runfolder.Finished, knows)

	r := graded(t, bothTracks(), run.dir).Report()
	e := r.Entries[0]
	wantCarried(t, e, 3, "kept 2, by evidence 2, left out 4; cb100-002 changed; cb100-003 changed; cb100-004 unproven")
	want(t, "scored", fmt.Sprint(e.Matter.Attempts, e.Matter.Errors, e.Doctrine.Attempts, e.Doctrine.Errors), "1 0 1 0")
	want(t, "the item", e.CarryOver.NeedsAttempt[7], report.Need{ID: reworded.ID, Track: "doctrine", Reason: "changed"})
	want(t, "note", hasNote(r, "matched_by_evidence", "small"), true)
}

func TestARunWithNoDigestsCarriesOverByItsOwnBuild(t *testing.T) {
	inPlace := newRun(t, "small").each(1, solves)
	wantCarried(t, graded(t, bothTracks(), inPlace.dir).Report().Entries[0], 0, "kept 1, by evidence 0, left out 0")

	moved := newRun(t, "small", func(h *runfolder.Header) { h.Dataset.Path = t.TempDir() }).each(1, solves)
	_ = refusal(t, bothTracks(), "not shown to be unchanged", moved.dir)
	wantCarried(t, graded(t, bothTracks(), moved.dir, built().Root).Report().Entries[0], 0, "kept 1, by evidence 0, left out 0")

	later := newRunOfBoth(t, "small")
	later.header.Dataset.Path = bothTracks().Root
	if _, err := report.DatasetOf([]string{inPlace.dir, later.each(1, solves).dir}); err == nil {
		t.Error("one of two datasets was chosen in silence")
	}
}

func TestAHarborJobCarriesOver(t *testing.T) {
	job := newJob(t, "codex", "acme/small")
	trials := make([]string, 5)
	for task := range trials {
		trials[task] = job.add(task, solves, "")
	}
	shipped := must(os.ReadFile(filepath.Join(harbor.Dir(built()), built().Manifest.Tasks[0], harbor.VerifierFolder, harbor.DigestFile)))
	write(filepath.Join(trials[0], "verifier", harbor.DigestFile), string(shipped))
	write(filepath.Join(trials[1], "verifier", harbor.DigestFile), "another")
	writeTranscript(filepath.Join(trials[2], "agent", "trajectory.json"), string(harbor.InstructionOf(promptOf(2))))
	replace(filepath.Join(trials[3], "lock.json"), `"digest"`, fmt.Sprintf(`"path": %q, "digest"`, filepath.Join(harbor.Dir(built()), "task")))

	// A download has no Harbor digests, so it stands for a build in which they have all moved.
	copied := t.TempDir()
	check(os.CopyFS(copied, os.DirFS(built().Hub)))
	download := must(dataset.Open(copied))
	wantCarried(t, graded(t, download, job.dir).Report().Entries[0], 2, "kept 3, by evidence 1, left out 2; cb100-002 changed; cb100-005 unproven")
	wantCarried(t, graded(t, download, job.dir, built().Root).Report().Entries[0], 1, "kept 4, by evidence 0, left out 1; cb100-002 changed")
}
