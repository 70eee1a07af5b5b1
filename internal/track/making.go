package track

import (
	"context"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/explorer"
	"github.com/counselbench/counselbench/internal/dataset/output"
	"github.com/counselbench/counselbench/internal/dataset/parquetfile"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/gate/secrecy"
	"github.com/counselbench/counselbench/internal/publish/commitment"
	"github.com/counselbench/counselbench/internal/publish/signoff"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/x/slots"
)

// Making is what build, verify, holdout and review ask of a track.
type Making interface {
	// Protocol is the digest of all in this program that can move a score in the track, and of nothing else.
	Protocol() string

	// Settings lists the flags of build that are the track's own.
	Settings() []Setting
	// Plan settles what the track would put in a dataset, and refuses a wrong call. It is quick, and writes nothing.
	Plan(Request) (Plan, error)
	// Summary says what a dataset holds of the track, as in "173 audits".
	Summary(*dataset.Manifest) string
	explorer.Track

	// Contents reads some tasks of a dataset that has the track, in that order, or all of them if ids is nil.
	Contents(ctx context.Context, d *dataset.Dataset, ids []string) ([]Content, error)

	// Gates returns the track's gates for a dataset, and its parts of the counts gate and of each of the suite's comparisons.
	Gates(*gate.Suite) ([]gate.Gate, error)

	// Subjects lists what a lawyer can approve of the track's part of a catalog: the public part, or all that a holdout draws on.
	Subjects(c *spec.Catalog, holdout bool) []*signoff.Subject

	commitment.Track
	// Watch adds to a watchlist all by which a task of a holdout could be known.
	Watch(w *secrecy.Watchlist, holdout *dataset.Dataset) error
	// Excuse takes off it what the suite's public tasks, drawn afresh, have in common with those.
	Excuse(context.Context, *gate.Suite, *secrecy.Watchlist) error
}

// A CheckCounter is a track whose holdout's commitment also counts its review items by kind of check.
type CheckCounter interface {
	CountChecks(context.Context, *spec.Catalog, dataset.Manifest) (commitment.Tally, error)
}

// A Setting is a flag of build. Its name is no other track's.
type Setting struct{ Name, Usage string }

// A Request is what a build asks of a track.
type Request struct {
	Catalog *spec.Catalog
	// Manifest gives the version, the seed, the tier and the series.
	Manifest *dataset.Manifest
	// Settings holds those of the track's own that were given.
	Settings map[string]string
}

// A Plan is a track's part of a build. It has no task if the catalog has nothing for the track or for the series.
type Plan struct {
	Tasks []string
	// Whole marks a set that is built whole or not at all. The glob of --only takes it in by matching the track's name.
	Whole bool
	// Harbor is the folder of its Harbor dataset, if it has one.
	Harbor string
	// Write writes some of the tasks, and all else that the track ships.
	Write func(ctx context.Context, out *Output, tasks []string) (Written, error)
}

// An Output takes what a track writes.
type Output struct {
	// Hub is the hub folder, and Root takes the files that lie outside it.
	Root, Hub *output.Folder
	Site      explorer.Site
	// Manifest already lists every track with its tasks.
	Manifest *dataset.Manifest
	Canary   string
	Jobs     int
	Progress gate.Progress
}

// Written is what the dataset's card says of a track.
type Written struct {
	Tables []parquetfile.Table
	// Card fills the slots of build/static/card.md.
	Card slots.Fill[string]
}
