package runner

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/eval/llm"
	"github.com/counselbench/counselbench/internal/eval/llmtest"
	"github.com/counselbench/counselbench/internal/eval/meter"
	"github.com/counselbench/counselbench/internal/eval/report"
	"github.com/counselbench/counselbench/internal/eval/runfolder"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/track/matter/solver"
)

var prices = &meter.Prices{Input: 10 * meter.Dollar, CachedInput: meter.Dollar, Output: 50 * meter.Dollar}

func through(t *testing.T, api llm.API, m llmtest.Model) (Options, *llmtest.Server) {
	o, server := optionsFor(t, m)
	var err error
	o.Agent, err = Model(llm.Config{Model: "claude", API: api, BaseURL: server.URL, ReplyTokens: DefaultLimits.ReplyTokens, Prices: prices})
	must(t, err)
	return o, server
}

func TestAMatterThatFitsPassesThroughEveryAPIAndCostsWhatWasEstimated(t *testing.T) {
	c, err := catalogs.Load("")
	must(t, err)
	for _, api := range []llm.API{llm.Completions, llm.Responses, llm.Anthropic} {
		o, server := through(t, api, llmtest.Within(131_072, llmtest.Solving(solver.New(c.Workflows), "")))
		e, err := EstimateOf(t.Context(), o)
		if must(t, err); len(server.Requests()) > 0 || e.Attempts != 1 {
			t.Fatalf("%s: the estimate is %+v, after %d requests", api, e, len(server.Requests()))
		}
		s, err := Run(t.Context(), o)
		if must(t, err); s.Ends[runfolder.Finished] != 1 || s.Figures[len(s.Figures)-1][1] != "1 of 1" || len(server.Requests()) == llmtest.SolvingTurns {
			t.Errorf("%s: got %+v, or the limit on a reply always had room", api, s)
		}
		if cost := s.Usage.Cost; cost < e.Least.Cost*9/10 || cost > e.Least.Cost*3/2 || e.Most.Cost < 5*cost || e.Most.Uncached.Cost < 5*e.Most.Cost || s.Usage.CachedTokens == 0 {
			t.Errorf("%s: used %+v, and the estimate was %+v", api, s.Usage, e)
		}
		if e, err = EstimateOf(t.Context(), o); err != nil || e.Attempts != 0 {
			t.Errorf("%s: a finished run is estimated at %+v, %v", api, e, err)
		}
	}
}

func TestAnAuditLargerThanTheContextGoesOnUnderTheRecordedRule(t *testing.T) {
	c, err := catalogs.Load("")
	must(t, err)
	dir := filepath.Join(t.TempDir(), "dist")
	_, err = build.Run(t.Context(), catalogs.Handle(c), build.Options{Out: dir, Only: "audit-s-0001"})
	must(t, err)
	o, _ := through(t, llm.Anthropic, llmtest.Within(8192, func(r *llmtest.Request) llmtest.Answer {
		if r.Turn == 12 {
			return llmtest.Reply{Text: "Done."}
		}
		return llmtest.Reply{Calls: []llmtest.Call{{Name: "search_text", Arguments: `{"query":"the"}`}}}
	}))
	o.Dataset, err = dataset.Open(dir)
	must(t, err)
	o.Only, o.Track = "", "audit"
	s, err := Run(t.Context(), o)
	if must(t, err); s.Ends[runfolder.Finished] != 1 || s.Header.Tracks[0].ContextRule != llm.ContextRule || attemptsOf(t, o)[0].Outcome.Forgotten == 0 {
		t.Errorf("got %+v", s)
	}
	wantNote(t, o, "The context filled in 1 attempt")
}

func wantNote(t *testing.T, o Options, note string) {
	t.Helper()
	results, err := report.Grade(t.Context(), o.Dataset, []string{o.Out}, nil)
	if must(t, err); !strings.Contains(strings.Join(strings.Fields(results.Text()), " "), note) {
		t.Errorf("the report lacks %q:\n%s", note, results.Text())
	}
}

func TestTheReportShowsAShortenedInput(t *testing.T) {
	shortened := quits
	shortened.Usage = `{"prompt_tokens":20}`
	o, _ := optionsFor(t, llmtest.Sequence(shortened))
	_, err := Run(t.Context(), o)
	must(t, err)
	wantNote(t, o, "(short_input)")
}

// A copy of a run's folder that is taken in flight is what a kill leaves.
func TestWhatKilledAttemptsSpentCountsTowardTheBudget(t *testing.T) {
	var o Options
	killed := t.TempDir()
	o, server := optionsFor(t, func(r *llmtest.Request) llmtest.Answer {
		if r.Turn < 3 {
			return works
		}
		if err := os.CopyFS(killed, os.DirFS(o.Out)); err != nil {
			t.Error(err)
		}
		return quits
	})
	o.Budget = meter.Dollar * 3 / 2
	for kill := 1; kill <= 2; kill++ {
		_, err := Run(t.Context(), o)
		must(t, err)
		o.Out, killed = killed, t.TempDir()
	}
	s, err := Run(t.Context(), o)
	if err == nil || !strings.Contains(err.Error(), "the run has cost $1.50") || s.Usage.Replies != 6 || len(server.Requests()) != 8 {
		t.Errorf("got %+v, %v, after %d requests", s, err, len(server.Requests()))
	}
}
