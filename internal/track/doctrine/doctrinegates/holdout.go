package doctrinegates

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/gate/leakage"
	"github.com/counselbench/counselbench/internal/gate/secrecy"
	"github.com/counselbench/counselbench/internal/track/doctrine"
	"github.com/counselbench/counselbench/internal/track/doctrine/record"
	"github.com/counselbench/counselbench/internal/track/doctrine/stored"
)

// textsOf lists all that is an item's own, and not the same in every prompt.
func textsOf(it *record.Item) []string {
	texts := []string{it.Stem, it.Gold.Rationale}
	for _, fact := range it.Facts {
		texts = append(texts, fact.Text)
	}
	return texts
}

func wordsOf(it *record.Item) string { return leakage.Words(strings.Join(textsOf(it), "\n")) }

// leakageGate is the track's part of a comparison.
func leakageGate(s *gate.Suite, c *gate.Comparison) gate.Gate {
	public := c.Public
	g := overItems(s, c.Gate, "", func(held []record.Item, v *gate.Verdict) {
		compareItems(held, doctrine.Of(public).Public.Draw(public.Seed), c, v)
		expectReservedUnseen(bank(s), v)
	})
	g.Prepare = func(context.Context, *gate.Verdict) {
		c.PublicNames.Add(doctrine.Of(public).Public.Names(public.Seed)...)
		c.HeldNames.Add(bank(s).Names(s.Dataset.Manifest.Seed)...)
	}
	return g
}

// compareItems cannot hold a public family's sentences to be
// new, since they are not. So it counts the items that repeat them, and says so.
func compareItems(held, public []record.Item, c *gate.Comparison, v *gate.Verdict) {
	publicIDs, publicWords, publicFamilies := map[string]bool{}, map[string]string{}, map[string]bool{}
	for _, it := range public {
		words := wordsOf(&it)
		publicIDs[it.ID], publicWords[words], publicFamilies[it.FamilyID] = true, it.ID, true
		name := c.HeldNames.In(words)
		v.Expect(name == "", "the public item %s names %s, who is in the holdout's cast", it.ID, name)
	}
	repeating := 0
	for _, it := range held {
		words := wordsOf(&it)
		name := c.PublicNames.In(words)
		v.ExpectOf(it.ID, "", name == "", "the item names %s, who is in the public set", name)
		v.ExpectOf(it.ID, "", !publicIDs[it.ID], "a public item has this ID")
		v.ExpectOf(it.ID, "", publicWords[words] == "", "the item is the public %s word for word; give its family people or companies", publicWords[words])
		if publicFamilies[it.FamilyID] {
			repeating++
		}
	}
	if len(held) > 0 {
		v.Note("Doctrine items that come from public families: %d of %d. They repeat public sentences under other names, "+
			"so this gate does not show them to be unseen. Only a reserved family's items are.", repeating, len(held))
	}
}

// expectReservedUnseen finds a reserved family that is a public one under another ID, or with its roles renamed.
func expectReservedUnseen(b doctrine.Bank, v *gate.Verdict) {
	nameless := func(stem string) string { return leakage.Words(doctrine.Slot.ReplaceAllString(stem, "someone")) }
	shownBy := map[string]string{}
	for _, f := range b.Public().Families {
		for _, stem := range f.Stems {
			shownBy[nameless(stem)] = f.ID
		}
	}
	for _, f := range b.Families {
		for _, stem := range f.Stems {
			if public := shownBy[nameless(stem)]; f.Reserved {
				v.Expect(public == "", "the reserved family %s has the stem of the public %s; reword one of them", f.ID, public)
			}
		}
	}
}

// Watch adds a holdout's items to a watchlist.
func Watch(w *secrecy.Watchlist, holdout *dataset.Dataset) error {
	items, err := stored.Items(holdout)
	if err != nil {
		return fmt.Errorf("the holdout's items: %w", err)
	}
	for i := range items {
		w.AddName("the ID of a holdout item", items[i].ID)
		for _, text := range textsOf(&items[i]) {
			w.AddText("a passage of a holdout item", text)
		}
	}
	return nil
}

// Excuse stops watching for what the public items, drawn afresh, have in common with the holdout's.
// Of a public family's item, that leaves its ID, the passages with its names, and any variant that the public seed did not draw.
func Excuse(s *gate.Suite, w *secrecy.Watchlist) {
	for _, it := range bank(s).Draw(s.Dataset.Manifest.Seed) {
		w.Excuse(slices.Concat(w.Marks([]byte(it.Prompt)), w.Marks([]byte(it.Gold.Rationale))))
	}
}
