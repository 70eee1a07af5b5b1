package doctrinegates

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/gate/gatetest"
	"github.com/counselbench/counselbench/internal/gate/secrecy"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/testing/catalogtest"
	"github.com/counselbench/counselbench/internal/track/doctrine"
	"github.com/counselbench/counselbench/internal/track/doctrine/record"
	"github.com/counselbench/counselbench/internal/track/doctrine/stored"
)

func must[T any](v T, err error) T { return gatetest.Must(v, err) }

var check = gatetest.Check

type fixture struct{ *gatetest.Fixture }

// withItems rewrites the JSONL for the length of a subtest.
func (f *fixture) withItems(name string, change func([]record.Item) []record.Item, want func()) {
	f.T.Run(name, func(t *testing.T) {
		outer, sound := f.T, must(f.ReadFile(stored.JSONL))
		f.T = t
		defer func() { f.T = outer; check(t, os.WriteFile(f.Path(stored.JSONL), sound, 0o644)) }()
		f.Edit(stored.JSONL, func([]byte) (lines []byte) {
			for _, it := range change(must(stored.Items(f.Dataset))) {
				lines = append(lines, must(dataset.Line(it))...)
			}
			return lines
		})
		want()
	})
}

func inFirstItem(change func(*record.Item)) func([]record.Item) []record.Item {
	return func(items []record.Item) []record.Item { change(&items[0]); return items }
}

func TestDoctrineGatesPassASoundTrackAndFindEachDefect(t *testing.T) {
	f := &fixture{gatetest.New(t, gatetest.Options{Only: "{cb100-001-*,doctrine}"})}
	for _, start := range []func(*gate.Suite) gate.Gate{countsGate, tablesGate, validGate, goldGate, baselinesGate} {
		if g := f.Run(start); !g.Passed || g.Name == "doctrine_baselines" && len(g.Tables[0].Rows) != 3 {
			t.Fatalf("a sound track: %+v", g)
		}
	}
	const fewItems = 100
	first := must(stored.Items(f.Dataset))[0].ID
	unoffer := func(word func(*record.Item) string) func(*record.Item) {
		return func(it *record.Item) { it.Prompt = strings.Replace(it.Prompt, "\n- "+word(it)+":", "\n- other:", 1) }
	}
	for name, c := range map[string]struct {
		gate   func(*gate.Suite) gate.Gate
		defect func(*record.Item)
		want   string
	}{
		"a line unlike its row": {tablesGate, func(it *record.Item) { it.Gold.Required[0][0] = "FRE 101" }, "has no row that equals"},
		"a code not offered":    {validGate, unoffer(func(it *record.Item) string { return it.Gold.IssueCodes[0] }), "does not offer"},
		"a ruling not offered":  {validGate, unoffer(func(it *record.Item) string { return it.Gold.Ruling }), "does not offer"},
		"no prompt":             {validGate, func(it *record.Item) { it.Prompt = "" }, "does not state"},
		"an invented rule":      {validGate, func(it *record.Item) { it.Gold.Accepted[0] = "FRE 802(z)(9)" }, "does not exist"},
		"a case":                {validGate, func(it *record.Item) { it.Gold.Accepted[0] = "509 U.S. 579" }, "is not a rule"},
		"a gold short of 1":     {goldGate, func(it *record.Item) { it.Gold.Grounding = nil }, "the gold scores 0.9,"},
	} {
		f.withItems(name, inFirstItem(c.defect), func() { f.WantFailure(f.Run(c.gate), first, c.want) })
	}
	f.withItems("one ruling for all", func(items []record.Item) []record.Item {
		for i := range items {
			items[i].Gold.Ruling = "admit"
		}
		return items[:fewItems]
	}, func() { f.WantFailures(f.Run(baselinesGate), "constant scores", "list-everything scores") })
	f.withItems("wording that gives the ruling away", func(items []record.Item) []record.Item {
		for i := range items {
			items[i].Facts[0].Text += fmt.Sprintf(" %[1]sa %[1]sb %[1]sc %[1]sd %[1]se %[1]sf %[1]sg %[1]sh", items[i].Gold.Ruling)
		}
		return items[:fewItems]
	}, func() { f.WantFailure(f.Run(baselinesGate), "wording-only scores") })
	f.withItems("too few items", func(items []record.Item) []record.Item { return items[:fewItems] }, func() {
		f.WantFailures(f.Run(countsGate), "requires.doctrine_items", "requires.doctrine_families", "requires.doctrine_domains")
	})

	gatetest.EditJSON(f.Fixture, dataset.ManifestFile, func(m *dataset.Manifest) { m.Counts.Doctrine = dataset.DoctrineCounts{} })
	f.WantFailure(f.Run(countsGate), "found 0 Doctrine families")
}

func TestAHoldoutOfItems(t *testing.T) {
	dir := t.TempDir()
	check(t, catalogtest.WriteSmallWithDoctrine(dir))
	f := &fixture{gatetest.New(t, gatetest.Options{Catalog: must(catalogs.Load(dir)), Series: "holdout", Seed: "a secret", Count: 1})}
	wantItemLeaksFound(f)
	wantItemsWatched(f)
}

func ownLeakage(s *gate.Suite) gate.Gate { return leakageGate(s, s.Comparisons[0]) }

func wantItemLeaksFound(f *fixture) {
	t := f.T
	source, held := f.Catalog, must(stored.Items(f.Dataset))
	public := doctrine.Of(source).Public.Draw(source.Seed)
	if g := f.Run(ownLeakage); !g.Passed || !strings.Contains(fmt.Sprint(g.Notes), fmt.Sprintf("public families: %d of %d. They repeat", len(public), len(held))) {
		t.Fatalf("a sound holdout: %q, %q", g.Failures, g.Notes)
	}
	name := doctrine.Of(source).Public.Names(source.Seed)[0]
	f.withItems("leaks", func(items []record.Item) []record.Item {
		items[0].Facts[0].Text += " So says " + name + "."
		items[1].ID = public[0].ID
		items[2].Stem, items[2].Facts, items[2].Gold = public[0].Stem, public[0].Facts, public[0].Gold
		return items
	}, func() {
		f.WantFailures(f.Run(func(s *gate.Suite) gate.Gate {
			s.Comparisons[0].HeldNames.Add(name)
			return ownLeakage(s)
		}), held[0].ID+": the item names "+name, "has this ID", held[2].ID+": the item is the public", "in the holdout's cast")
	})

	copied, v := *doctrine.Of(source).Public.Families[0], gate.Verdict{}
	copied.ID, copied.Reserved = "copy", true
	if expectReservedUnseen(doctrine.Bank{Families: append(slices.Clone(doctrine.Of(source).Public.Families), &copied)}, &v); len(v.Failures) == 0 {
		t.Error("a reserved copy of a public family passed")
	}
}

func wantItemsWatched(f *fixture) {
	t, w, source := f.T, secrecy.New(), f.Catalog
	check(t, Watch(w, f.Dataset))
	Excuse(&gate.Suite{Spec: source, Dataset: &dataset.Dataset{Manifest: dataset.Manifest{Seed: source.Seed}}}, w)
	if found := w.Find(must(dataset.Line(doctrine.Of(source).Public.Draw(source.Seed)))); found != "" {
		t.Errorf("the public items hold %s", found)
	}
	for _, it := range must(stored.Items(f.Dataset)) {
		if w.Find([]byte(it.ID)) == "" || w.Find(must(dataset.Line(it.Prompt))) == "" {
			t.Errorf("the ID or the prompt of %s could be published unseen", it.ID)
		}
	}
}
