package doctrinegates

import (
	"slices"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track/doctrine"
	"github.com/counselbench/counselbench/internal/track/doctrine/record"
	"github.com/counselbench/counselbench/internal/track/doctrine/stored"
)

// BankOf is what a dataset's items are drawn from. Training data has no family: its items would be the track's own sentences with its answers.
func BankOf(c *spec.Catalog, m *dataset.Manifest) doctrine.Bank {
	switch {
	case m.Sealed:
		return doctrine.Of(c).Holdout
	case m.Series == "":
		return doctrine.Of(c).Public
	}
	return doctrine.Bank{}
}

func bank(s *gate.Suite) doctrine.Bank { return BankOf(s.Spec, &s.Dataset.Manifest) }

// countsGate is the track's part of the counts gate.
func countsGate(s *gate.Suite) gate.Gate {
	return overItems(s, gate.Counts, "", func(items []record.Item, v *gate.Verdict) { count(s, items, v) })
}

func count(s *gate.Suite, items []record.Item, v *gate.Verdict) {
	b, found, given := bank(s), stored.Count(items), s.Dataset.Manifest.Counts.Doctrine
	v.Expect(found == given, "the Doctrine track holds %+v, and the manifest gives %+v", found, given)
	for i := range items {
		v.Expect(!b.Retired[items[i].ID], "%s is retired, and is in the dataset", items[i].ID)
	}
	// What is retired and still in the catalog counts towards what it requires, so that to retire an item is one edit.
	found = stored.Count(slices.Concat(items, b.DrawRetired(s.Dataset.Manifest.Seed)))
	v.ExpectCount("Doctrine families", found.Families, len(b.Families))
	const remedy = "found %d Doctrine %s, and the catalog's benchmark.yaml requires at least %d; if the change is meant, set requires.doctrine_%[2]s"
	least := doctrine.Of(s.Spec).Requires
	v.Expect(found.Items >= least.Items, remedy, found.Items, "items", least.Items)
	v.Expect(found.Families >= least.Families, remedy, found.Families, "families", least.Families)
	v.Expect(found.Domains >= least.Domains, remedy, found.Domains, "domains", least.Domains)
}
