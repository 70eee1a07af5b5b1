// Package training makes the verified tasks of a seed, by index. The files of `generate` and the episodes
// of the episode server both come from here, so an index means the same task in both.
package training

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/grade"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/track/audit/auditseries"
	"github.com/counselbench/counselbench/internal/track/audit/reward"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/matter/drawing"
	"github.com/counselbench/counselbench/internal/track/matter/solver"
	"github.com/counselbench/counselbench/internal/x/usage"
)

// MostMatters is the length of every series.
const MostMatters = 1_000_000_000

// A Source gives the series of one catalog. It is safe for concurrent use.
type Source struct {
	catalog *spec.Catalog
	blind   func() *solver.Solver

	Audits    *auditseries.Source
	reward    reward.Reward
	graders   *graders
	curricula curricula
}

// NewSource teaches the blind solver a catalog's phrases.
func NewSource(c *spec.Catalog) *Source {
	return &Source{catalog: c, blind: sync.OnceValue(func() *solver.Solver { return solver.New(c.Workflows) }), Audits: auditseries.NewSource(c), reward: reward.F1, graders: newGraders()}
}

// A Series is the matters of one seed, tier and mix. It is safe for concurrent use.
type Series struct {
	Tier matter.Tier

	generator *drawing.Generator
	taskID    func(index uint64) string
}

// Series settles a seed, a tier and a mix. The last two may be empty. Every error is a wrong call.
func (s *Source) Series(seed, tier string, mix matter.Mix) (*Series, error) {
	series := &Series{Tier: cmp.Or(matter.Tier(tier), matter.Standard)}
	if !slices.Contains(matter.Tiers, series.Tier) {
		return nil, usage.Errorf("there is no tier %q\nhint: give one of %v", tier, matter.Tiers)
	}
	var err error
	series.generator, err = drawing.New(s.catalog, drawing.Options{Series: string(matter.Training), Seed: seed, Tier: tier, Count: 1})
	if err == nil {
		series.taskID, err = series.generator.Spread(mix)
	}
	if err != nil {
		return nil, usage.Errorf("%w", err)
	}
	return series, nil
}

func checkIndex(index int) error {
	if index < 0 || index >= MostMatters {
		return usage.Errorf("there is no index %d\nhint: give one from 0 to %d", index, MostMatters-1)
	}
	return nil
}

// Draw makes the matter of an index, counted from 0. It is not fit to train on until it has been proved.
func (s *Series) Draw(index int) (*matter.Matter, error) {
	if err := checkIndex(index); err != nil {
		return nil, err
	}
	id := s.taskID(uint64(index))
	generated, err := s.generator.Generate(id)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be generated: %w", id, err)
	}
	return generated, nil
}

// Prove has the blind solver do a task from its prompt and records alone, and wants a strict pass against its key.
// It returns the grader that gave the pass.
func (s *Source) Prove(ctx context.Context, prompt string, records *world.Corpus, key *grade.Key) (*grade.Grader, error) {
	grader, err := grade.New(key)
	if err != nil {
		return nil, err
	}
	w := world.InMemory(records)
	if _, err = s.blind().Solve(ctx, prompt, w); err == nil {
		err = refusal(grader.Grade(w.Run()))
	}
	if err != nil {
		return nil, cmp.Or(ctx.Err(), fmt.Errorf("%s failed its blind solve: %w\n"+
			"hint: run `counselbench lint` on the catalog; with the built-in one, report the seed, the tier and this ID", key.TaskID, err))
	}
	return grader, nil
}

func refusal(report grade.Report) error {
	var reasons []error
	for _, c := range report.Failed() {
		reasons = append(reasons, fmt.Errorf("%s: %s", c.ID, c.Reason))
	}
	const mostShown = 3
	return errors.Join(reasons[:min(len(reasons), mostShown)]...)
}
