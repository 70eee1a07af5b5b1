package mattergates

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/gate/gatetest"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/testing/catalogtest"
	"github.com/counselbench/counselbench/internal/text/document"
	"github.com/counselbench/counselbench/internal/track/matter"
)

// newReservingHoldout builds a holdout of one task, from a small catalog that reserves an issue and two wordings.
func newReservingHoldout(t *testing.T) *fixture {
	t.Helper()
	dir := t.TempDir()
	check(t, catalogtest.WriteSmallWithReserves(dir))
	return newFixture(t, gatetest.Options{Catalog: must(catalogs.Load(dir)), Series: "holdout", Seed: "a secret", Count: 1})
}

func leakageGate(s *suite) taskGate { return leakageGateOver(s, s.Comparisons[0], writtenMatters) }

func TestLeakage(t *testing.T) {
	f := newReservingHoldout(t)
	if g := f.run(leakageGate); !g.Passed || !strings.Contains(g.Notes[0], "compared: 2. Reserved issues: 1. Reserved wordings, those issues' among them: 8.") {
		t.Fatalf("a sound holdout: %q, %q", g.Failures, g.Notes)
	}
	if g := f.run(solvableGate); !g.Passed {
		t.Errorf("the blind solver fails a holdout with reserved text: %q", g.Failures)
	}
	s := must(open(f.Suite()))
	public, held := must(writtenMatters(f.Catalog))[1], must(s.loadTask(t.Context(), 0)).matter

	inHoldout := func(file trace.File) func(*suite) taskGate {
		return withTask(leakageGate, func(t *task) { t.Files = append(slices.Clone(t.Files), file) })
	}
	register := public.Records[0]
	t.Run("a public party in a record", func(*testing.T) {
		data := append(slices.Clone(held.Records[0].Data), "\nWe also bank with "+strings.ToUpper(public.Companies[0])+".\n"...)
		f.wantFailure(inHoldout(trace.File{Name: register.Path, Data: data}), f.TaskID, register.Path, public.Companies[0])
	})
	t.Run("a public person in the prompt", func(*testing.T) {
		f.wantFailure(withTask(leakageGate, func(t *task) { t.Record.Prompt += "Ask " + public.Cast[0] + "." }), "the prompt names "+public.Cast[0])
	})
	t.Run("a public record, renamed and in another format", func(*testing.T) {
		original := public.Records[slices.IndexFunc(public.Records, func(r matter.Record) bool { return r.Genre == "purchase_ledger" })]
		data := document.Encode(document.Markdown, &original.Document)
		for i, name := range slices.Concat(public.Companies, public.Cast) {
			data = bytes.ReplaceAll(data, []byte(name), []byte(held.Companies[i%len(held.Companies)]))
		}
		g := f.run(inHoldout(trace.File{Name: "copy.md", Data: data}))
		if len(g.Failures) != 1 || !gatetest.ContainsAll(g.Failures[0].String(), []string{"copy.md is a near duplicate of " + original.Path, public.TaskID}) {
			t.Errorf("got %q", g.Failures)
		}
	})

	inPublic := func(block document.Block) func(*suite) taskGate {
		return func(s *suite) taskGate {
			return leakageGateOver(s, s.Comparisons[0], func(c *spec.Catalog) ([]*matter.Matter, error) {
				matters, err := writtenMatters(c)
				matters[0].Records[0].Document.Blocks = append(matters[0].Records[0].Document.Blocks, block)
				return matters, err
			})
		}
	}
	row := []string{"F-01", "certificate to landlord", "", "", "", "", "", ""}
	for name, planted := range map[string]struct {
		block document.Block
		want  string
	}{
		"a holdout's counterparty": {document.Block{Text: "Sold to " + held.Companies[20] + "."}, "in the holdout's cast"},
		"a reserved issue":         {document.Block{Table: &document.Table{Headings: matter.RegisterHeadings, Rows: [][]string{row}}}, "issues-private.yaml:2 reserves"},
		"a reserved wording": {
			document.Block{Text: "Customer must have Supplier's letter in hand within ten (10) days after Supplier signs up to any Change of Control."},
			"issues-private.yaml:32 reserves",
		},
		"reserved headings": {document.Block{Table: &document.Table{Headings: []string{"Consignment", "About", "Taken to", "Speed", "Fee"}}}, " reserves"},
	} {
		t.Run(name+" in the public set", func(*testing.T) { f.wantFailure(inPublic(planted.block), "cb100-001", planted.want) })
	}
}
