package narrate

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/task/auditworld"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/testing/depth"
	"github.com/counselbench/counselbench/internal/track/audit"
	"github.com/counselbench/counselbench/internal/track/audit/audittest"
	"github.com/counselbench/counselbench/internal/track/audit/facts"
	"github.com/counselbench/counselbench/internal/track/audit/proof"
	"github.com/counselbench/counselbench/internal/track/audit/rule"
)

func play(t *testing.T, a *audit.Audit, turns []Turn) error {
	t.Helper()
	_, err := Play(t.Context(), turns, &a.Review, auditworld.NewCorpus(a.Files(), a.Facts.AsOf), audittest.Grader(t, a))
	return err
}

func TestTracesAreFlawlessAndShowEveryVerdict(t *testing.T) {
	for _, a := range slices.Concat(audittest.Audits(t, audit.XS, 30), audittest.Audits(t, audit.S, 5), audittest.Audits(t, audit.M, 1)) {
		if err := play(t, a, Trace(&a.Review, a.TaskID)); err != nil {
			t.Errorf("%s: %v", a.TaskID, err)
		}
		reply := Reply(&a.Review, a.TaskID)
		if got := len(regexp.MustCompile(`(?m)^- .*(: a breach|: in order|is undetermined)`).FindAllString(reply, -1)); got != len(a.Results) || strings.Contains(reply, "%!") {
			t.Errorf("%s has %d checks, and %d verdicts:\n%s", a.TaskID, len(a.Results), got, reply)
		}
	}
}

func TestATraceThatKnowsTooSoonIsRefused(t *testing.T) {
	a := audittest.Audits(t, audit.S, 1)[0]
	without := func(tool trace.Tool) func([]Turn) {
		return func(turns []Turn) {
			turns[slices.IndexFunc(turns, func(turn Turn) bool { return turn.Call.Tool == tool })].Call = nil
		}
	}
	for want, spoil := range map[string]func([]Turn){
		"before any call has listed it":  without(trace.SearchFiles),
		"before any call has shown it":   func(turns []Turn) { turns[0].Lines[0].Text += " The fee is $98,765.43." },
		"before reading it":              func(turns []Turn) { turns[0].Lines[0].Sources = []facts.Source{1} },
		"before any record has named it": func(turns []Turn) { *turns[0].Call = auditworld.Search("Agreement", 1) },
		"ends with an F1 of 0.000":       without(trace.WriteFile),
	} {
		turns := Trace(&a.Review, a.TaskID)
		if spoil(turns); !strings.Contains(fmt.Sprint(play(t, a, turns)), want) {
			t.Errorf("got %v, want %q", play(t, a, turns), want)
		}
	}
}

// Some rules have a number in a label, which their records may spell otherwise.
func TestEveryRuleCanBeNarrated(t *testing.T) {
	c := audittest.Catalog(t)
	trials, err := proof.NewTrials(c, "narrated")
	if err != nil {
		t.Fatal(err)
	}
	for _, area := range rule.AreasOf(c) {
		for _, r := range area.Rules {
			for n := 1; n < depth.Pick(2, 12); n += 2 { // The odd trials are of extracts.
				a, err := trials.Draw(area, r, n)
				if err == nil {
					err = play(t, a, Trace(&a.Review, a.TaskID))
				}
				if err != nil {
					t.Errorf("%s/%s: %v", area.ID, r.ID, err)
				}
			}
		}
	}
}

func TestOnlyALabelsNumbersAreOverlooked(t *testing.T) {
	got := unlabelled([]string{"tier 1", "fee", "tier 1 rate after 90 days"}).Replace("Tier 1 rate after 90 days: 4%. Fee: $90. The tier 1: 7.")
	if want := ": 4%. Fee: $90. The : 7."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
