// Package drawing turns a catalog and a seed into matters, with their gold answers and prompts. It does no I/O.
//
// Facts are drawn, written into records, and the gold is computed from them. Verdicts are drawn last, from a stream
// of their own, so that nothing else in a matter can depend on them.
package drawing

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/synth/lock"
	"github.com/counselbench/counselbench/internal/synth/series"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track/matter"
)

// Options are those of package generators.
type Options struct {
	Seed, Tier, Series string
	Count              int
}

// A Generator draws the matters of one catalog, series, seed and tier. It is safe for concurrent use.
type Generator struct {
	catalog *spec.Catalog
	locks   lock.Locks
	seed    string
	tier    matter.Tier
	// A Generator has written matters, or a series and a count.
	matters map[string]*spec.Matter
	series  *series.Series
	count   int
}

// New returns a Generator.
func New(c *spec.Catalog, o Options) (*Generator, error) {
	g := &Generator{catalog: c, tier: cmp.Or(matter.Tier(o.Tier), matter.Standard), matters: map[string]*spec.Matter{}}
	if !slices.Contains(matter.Tiers, g.tier) {
		return nil, fmt.Errorf("there is no tier %q\n  hint: use one of %v", o.Tier, matter.Tiers)
	}
	g.seed, g.locks = cmp.Or(o.Seed, g.catalog.Seed), g.catalog.Locks
	if matter.Series(o.Series) != matter.Written {
		if err := g.compose(o); err != nil {
			return nil, err
		}
		return g, nil
	}
	if o.Count != 0 {
		return nil, errNotComposed
	}
	for _, w := range g.catalog.Workflows {
		for _, m := range w.Matters {
			g.matters[m.ID] = m
		}
	}
	return g, nil
}

// Of returns the generator of a dataset's series and tier, under its own seed or another.
func Of(c *spec.Catalog, m dataset.Manifest, seed string) (*Generator, error) {
	return New(c, Options{Seed: seed, Tier: m.Tier, Series: m.Series, Count: m.SeriesSize})
}

var errNotComposed = errors.New("the catalog's written matters have no count and no mix\n  hint: name a series, holdout or training")

// mostListed bounds what TaskIDs holds in memory.
const mostListed = 1_000_000

func (g *Generator) compose(o Options) (err error) {
	kind, most := matter.Series(o.Series), mostListed
	if g.series, err = series.New(g.catalog, kind, g.seed, string(g.tier)); err != nil {
		return err
	}
	g.count = cmp.Or(o.Count, g.catalog.Requires.Tasks)
	if kind == matter.Holdout {
		if most = g.series.Distinct(); o.Seed == "" {
			return errors.New("a holdout has no seed, and anyone could rebuild it from the catalog's own\n  hint: give it a secret one")
		}
	}
	if g.count < 1 || g.count > most {
		return fmt.Errorf("the %s series cannot list %d matters\n  hint: give a count from 1 to %d", kind, g.count, most)
	}
	return nil
}

// Spread returns the task ID of each index of a composed series, counted from 0.
func (g *Generator) Spread(mix matter.Mix) (func(index uint64) string, error) {
	if g.series == nil {
		return nil, errNotComposed
	}
	return g.series.Spread(mix)
}

// TaskIDs lists the catalog's matters that are not retired, or the first Count of a series, in byte order.
func (g *Generator) TaskIDs() []string {
	ids := slices.DeleteFunc(slices.Collect(maps.Keys(g.matters)), g.catalog.IsRetired)
	taskID, _ := g.Spread(nil) // An even mix is refused only where there is nothing to count.
	for i := range g.count {
		ids = append(ids, taskID(uint64(i)))
	}
	slices.Sort(ids)
	return ids
}

// Generate draws one matter. The same catalog, options and ID always give the same matter.
func (g *Generator) Generate(taskID string) (*matter.Matter, error) { return g.draw(taskID, false) }

// Flipped draws a matter with every verdict reversed.
func (g *Generator) Flipped(taskID string) (*matter.Matter, error) { return g.draw(taskID, true) }

// Unlocked draws a written matter from all that the catalog now holds, as a new one would be.
func (g *Generator) Unlocked(taskID string) (*matter.Matter, error) {
	return g.unlocked().newDraft(g.matters[taskID]).complete()
}

// unlocked returns a copy whose matters see all that the catalog holds.
func (g *Generator) unlocked() *Generator {
	fresh := *g
	fresh.locks = lock.Locks{}
	return &fresh
}

func (g *Generator) draw(taskID string, flipped bool) (*matter.Matter, error) {
	m, err := g.find(taskID)
	if err != nil {
		return nil, err
	}
	d := g.newDraft(m)
	d.flipped = flipped
	return d.complete()
}

func (g *Generator) find(taskID string) (*spec.Matter, error) {
	if g.series != nil {
		return g.series.Matter(taskID)
	}
	if r, retired := g.catalog.Retired[taskID]; retired {
		return nil, fmt.Errorf("%s was retired in version %s: %s\n  hint: name another task", taskID, r.Version, r.Reason)
	}
	if m := g.matters[taskID]; m != nil {
		return m, nil
	}
	return nil, fmt.Errorf("the catalog has no matter %q\n  hint: task IDs are the ids in its matters files", taskID)
}
