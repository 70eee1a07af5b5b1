package track

import (
	"context"

	"github.com/counselbench/counselbench/internal/synth/spec"
)

// Authoring is a track whose part of a catalog lint tries, and preview shows.
type Authoring interface {
	// Lint returns all the problems that it meets, and says what the catalog holds of the track, if anything.
	// Remarks are whole lines on what is no problem.
	Lint(context.Context, *spec.Catalog) (holds, remarks string, err error)
	Previews(*spec.Catalog) []Preview
}

// A Preview shows an author one rule at work, with its answers. It is asked for as GROUP/ID, or by its ID alone.
type Preview struct {
	Group, ID string
	Text      func(seed string) (string, error)
}
