package doctrine

import "github.com/counselbench/counselbench/internal/synth/spec"

// A Part is the track's part of a catalog.
type Part struct {
	// Holdout has the reserved families too, and the names that are kept for holdouts.
	Public, Holdout Bank
	Requires        Requires
}

// Requires hold the track to a least size, and its baselines to a highest score.
type Requires struct{ Items, Families, Domains, BaselinePercent int }

// Track names the part.
func (*Part) Track() string { return Track }

// Of returns a catalog's part, which every catalog has, if only with no family.
func Of(c *spec.Catalog) *Part { return spec.PartOf[*Part](c) }
