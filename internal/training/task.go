package training

import (
	"cmp"
	"context"
	"encoding/json"
	"unicode/utf8"

	"github.com/counselbench/counselbench/internal/dataset/trajectory"
	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/auditworld"
	"github.com/counselbench/counselbench/internal/task/mcpserve"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/track/audit"
	"github.com/counselbench/counselbench/internal/track/audit/auditseries"
	"github.com/counselbench/counselbench/internal/track/audit/rule"
	"github.com/counselbench/counselbench/internal/track/matter/mattertrack"
	"github.com/counselbench/counselbench/internal/track/matter/rubric"
	"github.com/counselbench/counselbench/internal/x/usage"
)

// A Choice says which series is meant. All but Seed may be empty.
type Choice struct {
	Track, Seed, Tier, Split string
	Mix, Sizes, Depths       spec.Mix
}

// OfAudits reports whether the series is of audits, and refuses a setting that its track does not have.
func (c Choice) OfAudits() (bool, error) {
	switch audits := c.Track == rule.Track; {
	case c.Seed == "":
		return false, usage.Errorf("the seed is missing\nhint: give any text; the same seed always gives the same tasks")
	case !utf8.ValidString(c.Seed):
		return false, usage.Errorf("the seed %q is not UTF-8 text", c.Seed)
	case !audits && c.Track != "" && c.Track != (mattertrack.Track{}).Name():
		return false, usage.Errorf("the track %q has no tasks to train on\nhint: give matter or audit", c.Track)
	case audits && c.Tier != "":
		return false, usage.Errorf("audits have no tier\nhint: give a size and a depth")
	case !audits && (len(c.Sizes) > 0 || len(c.Depths) > 0 || c.Split != ""):
		return false, usage.Errorf("only audits have a size, a depth or a split\nhint: name the track audit")
	default:
		return audits, nil
	}
}

// Tools lists those of a track's world, or of the matters' if the name is empty.
func Tools(track string) json.RawMessage {
	if track == rule.Track {
		return mcpserve.Tools(auditworld.Contracts())
	}
	return mcpserve.Tools(nil)
}

// AuditSeries settles a choice of audits. Every error is a wrong call.
func (s *Source) AuditSeries(c Choice) (*auditseries.Series, error) {
	return s.Audits.Series(auditseries.Choice{Seed: c.Seed, Split: c.Split, Areas: c.Mix, Sizes: c.Sizes, Depths: c.Depths})
}

// Check refuses a choice of which no task can be made.
func (s *Source) Check(c Choice, climbs bool) error {
	audits, err := c.OfAudits()
	switch {
	case err != nil:
	case audits:
		_, err = s.AuditSeries(c)
	case climbs:
		err = usage.Errorf("only audits have a curriculum\nhint: name the track audit")
	}
	return err
}

// Task returns the task at an index of a series. With climbs, the seed's curriculum chooses its size and depth.
func (s *Source) Task(ctx context.Context, c Choice, index int, climbs bool, use Use) (*exam.Task, error) {
	switch err := s.Check(c, climbs); {
	case err != nil:
		return nil, err
	case c.Track != rule.Track:
		return s.matterTask(ctx, c, index)
	case climbs && len(c.Sizes) == 0:
		c.Sizes = spec.Mix{audit.XS.Name: 1, audit.S.Name: 1}
	}
	series, err := s.AuditSeries(c)
	if err = cmp.Or(err, checkIndex(index)); err != nil {
		return nil, err
	}
	plan := series.Plan(index)
	if climbs {
		plan = s.curricula.of(c, series).place(series, plan)
	}
	return s.Named(c.Seed, plan.TaskID, use)
}

func (s *Source) matterTask(ctx context.Context, c Choice, index int) (*exam.Task, error) {
	series, err := s.Series(c.Seed, c.Tier, c.Mix)
	if err != nil {
		return nil, err
	}
	m, err := series.Draw(index)
	if err != nil {
		return nil, err
	}
	corpus, key := trajectory.Corpus(m), rubric.Key(m)
	grader, err := s.Prove(ctx, m.Prompt, corpus, &key)
	return taskOf(m.TaskID, m.Prompt, nil, func([]trace.File) *world.Corpus { return corpus }, func(w exam.Work) exam.Grade {
		report := grader.Grade(w.Run)
		return exam.Grade{Reward: report.Reward, Net: report.FindingNet, Passed: report.Passed, Report: report}
	}), err
}

func taskOf(id, prompt string, files []trace.File, corpus func([]trace.File) *world.Corpus, grade func(exam.Work) exam.Grade) *exam.Task {
	return &exam.Task{
		ID: id, Prompt: prompt, Grader: func() (func(exam.Work) exam.Grade, error) { return grade, nil },
		Files: &exam.Files{
			Read:   func() ([]trace.File, error) { return files, nil },
			Corpus: func(files []trace.File) (*world.Corpus, error) { return corpus(files), nil },
		},
	}
}
