// Package shards writes a series of training tasks to a folder, as Parquet files that docs/guides/training.md describes.
//
// A file's name and bytes follow from the folder's manifest, and a file appears whole or not at all. So a run resumes
// by skipping what is there, and any number of runs share a folder with no lock, which a cluster's disk may lack.
package shards

import (
	"context"
	"sync"

	"github.com/counselbench/counselbench/internal/dataset/parquetfile"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/training"
	"github.com/counselbench/counselbench/internal/x/ordered"
	"github.com/counselbench/counselbench/internal/x/usage"
)

// Options say what to write. Out, Seed and Count are required.
type Options struct {
	Out string
	training.Choice
	// Count is the number of tasks in all shards together.
	Count                    int
	Shard                    Shard
	Trajectories, SingleTurn bool
	// Jobs is how many parts are written at a time, one a core by default. It does not change the bytes.
	Jobs int
	// Progress, if set, is told how far the run has come, by one goroutine at a time.
	Progress func(stage string, done, total int)
}

// A Summary counts the tasks of a shard: those that this run wrote, and those that it found whole.
// Damaged are those of the first that it found in files that were not.
type Summary struct{ Written, Kept, Damaged int }

// Run writes whatever the folder lacks of one shard.
func Run(ctx context.Context, c *spec.Catalog, o Options) (Summary, error) {
	r, err := plan(c, o)
	if err != nil {
		return Summary{}, err
	}
	return r.write(ctx)
}

// A kind is what the tasks of one track bring to a run.
type kind interface {
	tables() []table
	// partSize is the most tasks in one file. It bounds what a job holds in memory, and what it loses to a kill.
	partSize() int
	describe(*manifest) error
	// rows gives those of each table, in order.
	rows(ctx context.Context, index int) ([]rows, error)
}

// A run is one call of Run.
type run struct {
	Options
	source   *training.Source
	kind     kind
	origin   parquetfile.Origin
	manifest manifest
	// tools are the definitions that every trajectory repeats.
	tools []string

	mu   sync.Mutex
	done int
}

// plan settles everything that could be a wrong call, before the disk is touched.
func plan(c *spec.Catalog, o Options) (r *run, err error) {
	switch {
	case o.Count < 1 || o.Count > training.MostMatters:
		return nil, usage.Errorf("--count is %d\nhint: give a number from 1 to %d", o.Count, training.MostMatters)
	case o.Jobs < 0:
		return nil, usage.Errorf("--jobs is %d\nhint: give 1 or more, or leave it out to use every core", o.Jobs)
	}
	if o.Shard == (Shard{}) {
		o.Shard = Whole
	}
	// The origin has no canary: that marks text which must not be trained on.
	r = &run{Options: o, source: training.NewSource(c), origin: parquetfile.Origin{Benchmark: c.Name, Version: c.Version, CatalogDigest: c.Digest}}
	if err := r.settleKind(); err != nil {
		return nil, err
	}
	r.manifest, err = r.describe()
	return r, err
}

func (r *run) settleKind() error {
	ofAudits, err := r.OfAudits()
	switch {
	case err != nil:
	case ofAudits:
		a := &audits{run: r}
		if a.series, err = r.source.AuditSeries(r.Choice); err == nil && r.SingleTurn && !a.largest().Extracts {
			err = usage.Errorf("an audit of size %s has no single-turn form\nhint: give --size xs or s", a.largest().Name)
		}
		r.kind = a
	case r.SingleTurn:
		err = usage.Errorf("only audits have a single-turn form\nhint: add --track audit")
	default:
		m := &matters{run: r}
		m.series, err = r.source.Series(r.Seed, r.Tier, r.Mix)
		r.kind = m
	}
	if err == nil {
		r.tools, err = toolDefinitions(training.Tools(r.Track))
	}
	return err
}

func (r *run) write(ctx context.Context) (s Summary, err error) {
	if err := r.claim(); err != nil {
		return s, err
	}
	all := r.span()
	r.advance(0)
	err = ordered.Map(ctx, all.parts(r.kind.partSize()), r.Jobs,
		func(i int) (Summary, error) { return r.complete(ctx, all.part(i, r.kind.partSize())) },
		func(_ int, part Summary) error {
			s = Summary{s.Written + part.Written, s.Kept + part.Kept, s.Damaged + part.Damaged}
			return nil
		})
	if err != nil {
		return s, err
	}
	return s, r.sweep()
}

func (r *run) complete(ctx context.Context, part span) (Summary, error) {
	s := Summary{Written: part.size()}
	if r.hasFiles(part) {
		if r.holds(part) {
			r.advance(part.size())
			return Summary{Kept: part.size()}, nil
		}
		s.Damaged = part.size()
	}
	return s, r.writePart(ctx, part)
}

func (r *run) span() span { return r.Shard.span(r.Count) }

func (r *run) advance(tasks int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.done += tasks; r.Progress != nil && r.span().size() > 0 {
		r.Progress("generating", r.done, r.span().size())
	}
}
