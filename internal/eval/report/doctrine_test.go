package report_test

import (
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/catalog"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/eval/exam/examtest"
	"github.com/counselbench/counselbench/internal/eval/report"
	"github.com/counselbench/counselbench/internal/eval/runfolder"
	"github.com/counselbench/counselbench/internal/track/doctrine/ask"
	"github.com/counselbench/counselbench/internal/track/doctrine/cite"
	"github.com/counselbench/counselbench/internal/track/doctrine/record"
	"github.com/counselbench/counselbench/internal/track/doctrine/score"
	"github.com/counselbench/counselbench/internal/track/doctrine/stored"
	"github.com/counselbench/counselbench/internal/track/tracks"
)

// bothTracks has the tasks of built, so their evidence serves, and the whole Doctrine track.
var bothTracks = sync.OnceValue(func() *dataset.Dataset {
	out := filepath.Join(scratch, "both")
	must(build.Run(context.Background(), must(catalog.Load("")), build.Options{Out: out, Only: "{" + built().Manifest.Only + ",doctrine}"}))
	return must(dataset.Open(out))
})

var items = sync.OnceValue(func() []record.Item { return must(stored.Items(bothTracks())) })

func newRunOfBoth(t *testing.T, model string) *madeRun {
	return newRun(t, model, func(h *runfolder.Header) {
		h.Dataset.Digests, h.Tracks = bothTracks().Manifest.Digests, append(h.Tracks, runfolder.Plan{Track: "doctrine"})
	})
}

// answer makes the next attempt at each of some items.
func (r *madeRun) answer(items []record.Item, end runfolder.End, reply func(*record.Item) string) *madeRun {
	for _, it := range items {
		if r.made[it.ID]++; r.made[it.ID] == 1 {
			r.header.Tracks[1].Tasks = append(r.header.Tracks[1].Tasks, it.ID)
		}
		r.header.Attempts, clock = max(r.header.Attempts, r.made[it.ID]), clock.Add(time.Second)
		o := runfolder.Outcome{Slot: runfolder.Slot{Track: "doctrine", Task: it.ID, Number: r.made[it.ID]}, End: end, Started: clock}
		write(filepath.Join(o.Dir(r.dir), runfolder.ReplyFile), string(must(dataset.Line(runfolder.ReplyTo(it.ID, it.Prompt, reply(&it))))))
		write(filepath.Join(o.Dir(r.dir), runfolder.OutcomeFile), string(must(dataset.Line(o))))
	}
	write(filepath.Join(r.dir, runfolder.HeaderFile), string(must(dataset.Line(r.header))))
	return r
}

func (r *madeRun) replyFile(item int) string {
	return filepath.Join(r.dir, "doctrine", items()[item].ID, "1", runfolder.ReplyFile)
}

func knows(it *record.Item) string { return "Here it is: " + ask.Gold(it) }

// admitsAll is right in all but its ruling, and cites a rule that does not exist, one of another state, and one beside the point.
func admitsAll(it *record.Item) string {
	r := it.GoldResponse()
	r.Ruling, r.Authorities = "admit", append(r.Authorities, "FRE 802(z)(9)", "Texas Rule 403", "FRE 1103")
	return ask.Write(r)
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 2e-6 {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestOverallMixesTheTracksAndPairsEntries(t *testing.T) {
	strong := newRunOfBoth(t, "strong").each(8, solves).answer(items(), runfolder.Finished, knows)
	weak := newRunOfBoth(t, "weak").each(8, missesTwists).answer(items(), runfolder.Finished, admitsAll)
	results := graded(t, bothTracks(), weak.dir, strong.dir)
	r := results.Report()

	responses := map[string]record.Response{}
	for _, it := range items() {
		responses[it.ID] = ask.Read(it.ID, admitsAll(&it))
	}
	e, doctrine := r.Entries[1], score.Items(items(), responses, cite.Index{}).Score
	matter, scores, n := e.Matter.Scores.FindingF1.Mean, e.Doctrine.Scores, len(items())
	near(t, "doctrine", scores.Score.Mean, doctrine)
	near(t, "overall", e.Overall.Score.Mean, 0.5*doctrine+0.5*matter)
	near(t, "40/60", e.Overall.Doctrine40.Mean, 0.4*doctrine+0.6*matter)
	near(t, "60/40", e.Overall.Doctrine60.Mean, 0.6*doctrine+0.4*matter)
	want(t, "clusters", scores.Score.Clusters, r.Dataset.Doctrine.Families)
	want(t, "citations", [3]int{scores.Citations.Nonexistent, scores.Citations.Unparseable, scores.Citations.Unsupported}, [3]int{n, n, n})
	if best := r.Entries[0].Overall.Score; best.Mean != 1 || best.Interval.Low >= 1 || best.Interval.High != 1 {
		t.Errorf("a perfect run has %v, %+v", best.Mean, *best.Interval)
	}
	want(t, "comparisons", len(r.ScoreComparisons), 2)
	for i, gap := range []float64{1 - doctrine, 1 - e.Overall.Score.Mean} {
		c := r.ScoreComparisons[i]
		near(t, c.Score, c.Difference.Mean, gap)
		want(t, c.Score+" lead", c.Ahead != nil && *c.Ahead == "strong", true)
	}
	for line := range strings.Lines(results.Text()) {
		want(t, "too long: "+line, len(line) > 101, false)
	}
}

func TestATrackThatIsMissingGivesNoOverallScore(t *testing.T) {
	matters, answers := newRunOfBoth(t, "matters").each(2, solves), newRunOfBoth(t, "items").answer(items()[:2], runfolder.Finished, knows)
	failed := newRunOfBoth(t, "failed").each(2, solves).answer(items()[:2], runfolder.Error, knows)
	results := graded(t, bothTracks(), matters.dir, answers.dir, failed.dir)
	r := results.Report()
	for _, e := range r.Entries {
		want(t, e.Name+" has no overall score", e.Overall == nil, true)
	}
	want(t, "notes", hasNote(r, "no_overall", "failed", "matters") && hasNote(r, "no_overall", "items") && hasNote(r, "errors", "failed"), true)
	want(t, "the text says so", strings.Contains(results.Text(), "no overall score"), true)

	// Each track may come from a run of its own.
	pooled := graded(t, bothTracks(), matters.dir, newRunOfBoth(t, "matters").answer(items()[:2], runfolder.Finished, knows).dir).Report()
	want(t, "pooled", pooled.Entries[0].Overall != nil && hasNote(pooled, "partial_overall", "matters"), true)
}

func TestAnItemCountsOnceAndADamagedReplyIsAnError(t *testing.T) {
	silent := func(*record.Item) string { return "I would rather not." }
	run := newRunOfBoth(t, "small").answer(items()[:4], runfolder.Finished, knows).answer(items()[:1], runfolder.Refused, silent)
	write(run.replyFile(2), `{"item_id": "cut sh`)
	write(run.replyFile(3), string(must(os.ReadFile(run.replyFile(1)))))
	write(filepath.Join(filepath.Dir(run.replyFile(1)), runfolder.GradeFile), `{"score": 0.2}`)
	r := graded(t, bothTracks(), run.dir).Report()
	d := r.Entries[0].Doctrine
	want(t, "counts", [4]int{d.Items, d.Attempts, d.Errors, d.Scores.Unreadable}, [4]int{2, 3, 2, 1})
	near(t, "score", d.Scores.Score.Mean, 0.75)
	want(t, "notes", hasNote(r, "regraded", "small") && hasNote(r, "missing_items", "small"), true)

	name := bothTracks().Path(stored.JSONL)
	defer write(name, string(must(os.ReadFile(name))))
	replace(name, `"ruling":"admit"`, `"ruling":"defer"`)
	_ = refusal(t, bothTracks(), "is not the file that SHA256SUMS lists", run.dir)
}

func TestASealedReportNamesNoItemOrFamily(t *testing.T) {
	d := *bothTracks()
	d.Manifest.Sealed = true
	last := items()[len(items())-1:]
	run := newRunOfBoth(t, "small").answer(items()[:3], runfolder.Finished, knows).answer(last, runfolder.Finished, knows)
	lone := newRunOfBoth(t, "lone").answer(last, runfolder.Finished, admitsAll)
	check(os.Remove(run.replyFile(0)))
	results := graded(t, &d, run.dir, lone.dir)
	r := results.Report()
	want(t, "one item's score is withheld", r.Entries[0].Doctrine.Scores == nil && len(r.ScoreComparisons) == 0, true)
	want(t, "domains, of which one has one item", len(r.Entries[1].Doctrine.Scores.ByDomain), 0)
	files, card := storedRuns(t, results)
	want(t, "stored files", len(files), 1)

	write(filepath.Join(filepath.Dir(run.replyFile(1)), runfolder.OutcomeFile), "{")
	shown := fmt.Sprint(results.Text(), files, card, refusal(t, &d, "<item 2>", run.dir))
	for _, it := range []record.Item{items()[0], last[0]} {
		want(t, it.FamilyID+" is shown", strings.Contains(shown, it.FamilyID), false)
	}
}

func TestStoredRunsHoldTheDoctrineTrack(t *testing.T) {
	run := newRunOfBoth(t, "small").each(1, solves).answer(items()[:20], runfolder.Finished, admitsAll)
	results := graded(t, bothTracks(), run.dir)
	files, card := storedRuns(t, results)
	hub := t.TempDir()
	for path, text := range files {
		write(filepath.Join(hub, path), text)
	}
	was, again := results.Report().Entries[0], graded(t, bothTracks(), filepath.Join(hub, report.ModelsFolder, "small")).Report().Entries[0]
	want(t, "the same figures", reflect.DeepEqual(was.Doctrine, again.Doctrine) && reflect.DeepEqual(was.Overall, again.Overall), true)
	want(t, "the card gives the overall score", strings.Contains(card, fmt.Sprintf("| small | %.3f |", was.Overall.Score.Mean)), true)

	for message, reply := range map[string]func(*record.Item) string{
		"is a replay": ask.Gold, "looks like a key": func(*record.Item) string { return "sk-" + strings.Repeat("k", 24) },
	} {
		_, err := graded(t, bothTracks(), newRunOfBoth(t, "small").answer(items()[:1], runfolder.Finished, reply).dir).Store(t.Context(), func(string, []byte) error { return nil })
		want(t, message, strings.Contains(fmt.Sprint(err), message), true)
	}
}

func TestEveryTrackKeepsTheContract(t *testing.T) {
	for _, track := range tracks.All {
		if bothTracks().Manifest.Has(track.Name()) {
			examtest.Check(t, track, bothTracks(), nil)
		}
	}
}
