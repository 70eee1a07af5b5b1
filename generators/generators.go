// Package generators turns a catalog and a seed into matters, with their gold answers and prompts. It does no I/O.
package generators

import (
	"github.com/counselbench/counselbench/catalog"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/matter/drawing"
)

// Options choose among the datasets that a catalog can give.
type Options struct {
	// Seed is the catalog's own if empty, and Tier "standard". The other tiers are "labelled" and "expert".
	Seed, Tier string
	// Series is empty for the catalog's written matters, or "holdout" or "training" for matters composed from them.
	// A holdout needs a Seed, and is only as secret as that is.
	Series string
	// Count is how many composed matters TaskIDs lists; the catalog's number of tasks if zero. No matter depends on it.
	Count int
}

// A Generator draws the matters of one catalog, series, seed and tier. It is safe for concurrent use.
type Generator struct{ drawer *drawing.Generator }

// A Matter is one generated task.
type Matter struct{ drawn *matter.Matter }

// New returns a Generator.
func New(c *catalog.Catalog, o Options) (*Generator, error) {
	g, err := drawing.New(catalogs.Open(c), drawing.Options(o))
	if err != nil {
		return nil, err
	}
	return &Generator{g}, nil
}

// TaskIDs lists the catalog's matters that are not retired, or the first Count of a series, in byte order.
func (g *Generator) TaskIDs() []string { return g.drawer.TaskIDs() }

// Generate draws one matter. The same catalog, options and ID always give the same matter.
func (g *Generator) Generate(taskID string) (*Matter, error) {
	m, err := g.drawer.Generate(taskID)
	if err != nil {
		return nil, err
	}
	return &Matter{m}, nil
}

// Lint draws trial matters and reads them back blind, to find what loading a catalog cannot. Its error lists every problem.
func Lint(c *catalog.Catalog) error { return drawing.Lint(catalogs.Open(c)) }
