package shortcut

import (
	"slices"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/task/auditgrade"
	"github.com/counselbench/counselbench/internal/task/auditworld"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/track/audit"
	"github.com/counselbench/counselbench/internal/track/audit/audittest"
	"github.com/counselbench/counselbench/internal/track/audit/reward"
	"github.com/counselbench/counselbench/internal/track/audit/rule"
	"github.com/counselbench/counselbench/internal/track/audit/solver"
)

func caseOf(t *testing.T, a *audit.Audit) Case {
	t.Helper()
	return Case{a.Prompt, a.Size.Name, &a.Review, auditworld.NewCorpus(a.Files(), a.Facts.AsOf), audittest.Grader(t, a)}
}

func verdictOf(t *testing.T, agents []Agent, audits []*audit.Audit) *gate.Verdict {
	t.Helper()
	var v gate.Verdict
	g := gateOver(agents, "shortcuts", func(a *audit.Audit) (Case, error) { return caseOf(t, a), nil })
	for _, a := range audits {
		g.EachTask(t.Context(), a, &v)
	}
	g.Whole(t.Context(), &v)
	return &v
}

func TestNoShortcutPays(t *testing.T) {
	v := verdictOf(t, All, slices.Concat(audittest.Audits(t, audit.XS, 20), audittest.Audits(t, audit.S, 10)))
	if v.Failures != nil || v.Cases != 2*(len(All)+len(reward.All)*(len(All)+2*len(shares))) {
		t.Errorf("of %d cases, these fail: %v", v.Cases, v.Failures)
	}
}

func TestTheGateFailsForAShortcutThatPaysOnItsPart(t *testing.T) {
	only := func(outcome string) func(*audit.Review) []audit.Finding {
		return func(r *audit.Review) []audit.Finding {
			return slices.DeleteFunc(r.Findings("").Findings, func(f audit.Finding) bool { return f.Outcome != outcome })
		}
	}
	agents := []Agent{
		{"breaches", only(auditgrade.Breach), everyCheck}, {"links", only(auditgrade.Breach), linkedChecks}, {"mentions", only(auditgrade.Undetermined), missingRecords},
	}
	failures := verdictOf(t, agents, audittest.Audits(t, audit.S, 30)).Failures
	for i, a := range agents {
		if len(failures) != len(agents)+2*len(reward.All) || !strings.Contains(failures[i].Message, a.heldTo.name+", "+a.Name+" earns") {
			t.Fatalf("got %v", failures)
		}
	}
	if got := failures[len(agents)].Message; !strings.Contains(got, "half of the work only") {
		t.Errorf("got %s", got)
	}
}

// The first rung of a curriculum is where it pays best to report a check under each of its readings. No luck is allowed for here.
func TestHalfOfTheWorkEarnsMoreFHalfThanAnyShortcutOnTheFirstRung(t *testing.T) {
	audits := audittest.AuditsAt(t, audit.XS, 1, 300)
	earned := func(a Agent) (sum float64) {
		for _, drawn := range audits {
			r, err := a.try(t.Context(), caseOf(t, drawn))
			if err != nil {
				t.Fatal(err)
			}
			sum += reward.FHalf.Of(r)
		}
		return sum / float64(len(audits))
	}
	halfWork := earned(policy(shares[half], false))
	for _, a := range All {
		if got := earned(a); got >= halfWork {
			t.Errorf("%s earns %.3f, and half of the work %.3f", a.Name, got, halfWork)
		}
	}
}

type capped struct{ *auditgrade.Grader }

func (g capped) Grade(run trace.Run) auditgrade.Report {
	r := g.Grader.Grade(run)
	r.FindingF1 = min(r.FindingF1, 0.1)
	return r
}

func TestTheGateFailsForARewardThatStopsRising(t *testing.T) {
	var v gate.Verdict
	g := gateOver(All[:1], "shortcuts", func(a *audit.Audit) (Case, error) {
		c := caseOf(t, a)
		c.Grader = capped{audittest.Grader(t, a)}
		return c, nil
	})
	for _, a := range audittest.Audits(t, audit.M, 3) {
		g.EachTask(t.Context(), a, &v)
	}
	if g.Whole(t.Context(), &v); v.Failures == nil || !strings.Contains(v.Failures[0].Message, "does not rise to 50%") {
		t.Errorf("got %v", v.Failures)
	}
}

// A shortcut that could never be right would pass the gate, and show nothing.
func TestEachShortcutIsRightAtTimesThroughTheTools(t *testing.T) {
	blind, audits := solver.New(rule.AreasOf(audittest.Catalog(t))), audittest.Audits(t, audit.S, 20)
	for _, agent := range All[1:] {
		isRight := func(a *audit.Audit) bool {
			c := caseOf(t, a)
			w := world.InMemory(c.Corpus)
			if err := agent.Run(t.Context(), blind, c.Prompt, w); err != nil {
				t.Fatal(err)
			}
			return c.Grader.Grade(w.Run()).Counts.Right > 0
		}
		if !slices.ContainsFunc(audits, isRight) {
			t.Errorf("%s is never right", agent.Name)
		}
	}
}
