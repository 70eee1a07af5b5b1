package matterexam

import (
	"context"
	"fmt"
	"slices"

	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/deliverable"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/track/matter/drawing"
	"github.com/counselbench/counselbench/internal/track/matter/shortcut"
	"github.com/counselbench/counselbench/internal/track/matter/solver"
)

const blindName = "blind"

func baselineNames() []string {
	names := []string{exam.Oracle, blindName}
	for _, agent := range shortcut.All(nil, nil) {
		names = append(names, agent.Name)
	}
	return names
}

func (s matters) baseline(ctx context.Context, name string, load func() (*spec.Catalog, error)) (exam.Script, error) {
	if name == exam.Oracle {
		return s.Replay, nil
	}
	all := shortcut.All(nil, nil)
	i := slices.IndexFunc(all, func(agent shortcut.Agent) bool { return agent.Name == name })
	var blind *solver.Solver
	var lessons *shortcut.Lessons
	if name == blindName || all[i].Needs != 0 {
		c, err := load()
		if err != nil {
			return nil, err
		}
		if name == blindName || all[i].Needs == shortcut.NeedsSolver {
			blind = solver.New(c.Workflows)
		} else if lessons, err = s.study(ctx, c); err != nil {
			return nil, err
		}
	}
	run := func(ctx context.Context, prompt string, tools world.Tools) error {
		_, err := blind.Solve(ctx, prompt, tools)
		return err
	}
	if name != blindName {
		run = shortcut.All(lessons, blind)[i].Run
	}
	return func(ctx context.Context, t *exam.Task, tools exam.Tools) (string, error) {
		return "", run(ctx, t.Prompt, exam.Typed(tools))
	}, nil
}

func (s matters) study(ctx context.Context, c *spec.Catalog) (*shortcut.Lessons, error) {
	m := s.Manifest
	return shortcut.Study(ctx, m.Tasks, m.Seed, func(taskID, seed string) (deliverable.Findings, error) {
		g, err := drawing.Of(c, m, seed)
		if err != nil {
			return deliverable.Findings{}, err
		}
		drawn, err := g.Generate(taskID)
		if err != nil {
			return deliverable.Findings{}, fmt.Errorf("the baseline cannot study %s: %w", taskID, err)
		}
		return drawn.Findings, nil
	})
}
