// Package doctrineexam is how the Doctrine items are asked, scored and reported.
package doctrineexam

import (
	"context"
	"slices"

	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/eval/runfolder"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track/doctrine/ask"
	"github.com/counselbench/counselbench/internal/track/doctrine/baseline"
	"github.com/counselbench/counselbench/internal/track/doctrine/cite"
	"github.com/counselbench/counselbench/internal/track/doctrine/record"
	"github.com/counselbench/counselbench/internal/track/doctrine/score"
	"github.com/counselbench/counselbench/internal/track/doctrine/stored"
)

// Examiner is the evaluating half of the doctrine track.
type Examiner struct{}

// Conduct asks each item with no tools. It has no Measures, since the items of a family are not independent.
func (Examiner) Conduct() exam.Conduct {
	c := exam.Conduct{Title: "Doctrine", Noun: "item", HandIn: "reply", Baselines: []string{exam.Oracle}}
	for _, b := range baseline.All {
		c.Baselines = append(c.Baselines, b.Name)
	}
	return c
}

// Open reads the whole track.
func (Examiner) Open(s exam.Source) (exam.Exam, error) {
	items, err := stored.CheckedItems(s.Dataset)
	var e exam.Exam
	byID := map[string]*record.Item{}
	for i, it := range items {
		e.TaskIDs, byID[it.ID] = append(e.TaskIDs, it.ID), &items[i]
	}
	e.Task = func(id string) (*exam.Task, error) { return taskOf(byID[id]), nil }
	e.Baseline = func(_ context.Context, name string, _ func() (*spec.Catalog, error)) (exam.Script, error) {
		reply := func(id string) string { return ask.Gold(byID[id]) }
		// A baseline studies the whole track, whichever items it is asked.
		if i := slices.IndexFunc(baseline.All, func(b baseline.Baseline) bool { return b.Name == name }); i >= 0 {
			responses := baseline.All[i].Answer(items)
			reply = func(id string) string { return ask.Write(responses[id]) }
		}
		return func(_ context.Context, t *exam.Task, _ exam.Tools) (string, error) { return reply(t.ID), nil }, nil
	}
	return e, err
}

// A scored reply encodes as its result alone.
type scored struct {
	score.Result
	// ruling is the one that was read from the reply.
	ruling string
}

func scoredOf(g *exam.Grade) *scored { return g.Report.(*scored) }

func taskOf(it *record.Item) *exam.Task {
	grade := func(w exam.Work) exam.Grade {
		response := ask.Read(it.ID, w.Reply)
		s := &scored{score.Item(it, response, cite.Index{}), response.Ruling}
		return exam.Grade{Reward: s.Score, Passed: s.Score == 1, Copied: w.Reply == ask.Gold(it), Report: s}
	}
	return &exam.Task{
		ID: it.ID, Prompt: it.Prompt, Canary: it.Canary, Record: it,
		Grader: func() (func(exam.Work) exam.Grade, error) { return grade, nil },
	}
}

// Tally gives the Doctrine score.
func (Examiner) Tally(attempts []runfolder.Attempt) ([][]string, error) {
	results, err := runfolder.SavedGrades[score.Result](attempts)
	items := map[string]bool{}
	for _, a := range attempts {
		items[a.Task] = true
	}
	mean, _ := score.Aggregate(results)
	return [][]string{{"doctrine", exam.Decimal(mean) + " on " + literal.Counted(len(items), "item")}}, err
}
