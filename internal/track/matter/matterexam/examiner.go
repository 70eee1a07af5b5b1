// Package matterexam is how the matters are served, graded, run and reported.
package matterexam

import (
	"fmt"
	"slices"
	"sync"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/eval/runfolder"
	"github.com/counselbench/counselbench/internal/task/deliverable"
	"github.com/counselbench/counselbench/internal/task/grade"
	"github.com/counselbench/counselbench/internal/task/mcpserve"
	"github.com/counselbench/counselbench/internal/task/trace"
)

// Examiner is the evaluating half of the matter track.
type Examiner struct{}

const workflow exam.Facet = "workflow"

// Conduct gives a matter the six tools.
func (Examiner) Conduct() exam.Conduct {
	return exam.Conduct{
		Noun: "task", HandIn: "memo", Tools: mcpserve.Contracts()[0].Data, Baselines: baselineNames(),
		Measures: []exam.Measure{reward, procedure, findings, memo, strictPass, FindingF1, findingNet},
	}
}

// Open refuses matters that were built for another grader. Any edit to the grader changes the protocol digest,
// so another digest is recorded and not refused.
func (Examiner) Open(s exam.Source) (exam.Exam, error) {
	m := s.Manifest
	if len(m.Tasks) > 0 && !grade.Reads(m.ScoringVersion) {
		return exam.Exam{}, fmt.Errorf("%s was built for another grader: its scoring version is %s, and this program's is %s\n"+
			"hint: build it again, or use the counselbench that built it", s.Root, m.ScoringVersion, grade.ScoringVersion)
	}
	return exam.Exam{TaskIDs: m.Tasks, Task: matters{s}.task, Baseline: matters{s}.baseline}, nil
}

type matters struct{ exam.Source }

func (s matters) task(id string) (*exam.Task, error) {
	record, err := s.Record(id)
	if err != nil {
		return nil, err
	}
	return &exam.Task{
		ID: id, Title: record.TaskName, Prompt: record.Prompt, Canary: record.Metadata.Canary,
		Facets: map[exam.Facet]string{workflow: record.Metadata.PracticeArea},
		Files:  s.FilesOf(record.Head(), record.Corpus),
		Grader: func() (func(exam.Work) exam.Grade, error) {
			grader, err := grade.New(&record.Rubric.Key)
			return func(w exam.Work) exam.Grade { return s.gradeOf(record, grader, w.Run) }, err
		},
	}, nil
}

// A graded attempt encodes as its report alone.
type graded struct {
	grade.Report
	key *grade.Key
	// rows has an entry for each of the key's Items.
	rows []grade.Row
}

func gradedOf(g *exam.Grade) *graded { return g.Report.(*graded) }

func (s matters) gradeOf(record *dataset.Record, grader *grade.Grader, run trace.Run) exam.Grade {
	key := &record.Rubric.Key
	g := &graded{grader.Grade(run), key, grader.Rows(run, key.Items)}
	return exam.Grade{
		Reward: g.Reward, Net: g.FindingNet, Passed: g.Passed, Report: g,
		Copied: slices.ContainsFunc(run.Output, func(f trace.File) bool {
			return f.Name == deliverable.AdviceFile && string(f.Data) == record.GoldOutput.AdviceMarkdown
		}),
		Explain: func() exam.Explanation {
			return explain(g, record, sync.OnceValue(func() map[string]string { return s.titles(record) }))
		},
	}
}

// Tally gives means over attempts.
func (Examiner) Tally(attempts []runfolder.Attempt) ([][]string, error) {
	grades, err := runfolder.SavedGrades[grade.Report](attempts)
	var f1, net, earned float64
	passed, n := 0, float64(len(grades))
	for _, g := range grades {
		f1, net, earned, passed = f1+g.FindingF1, net+g.FindingNet, earned+g.Reward, passed+exam.OneIf(g.Passed)
	}
	return [][]string{
		{"finding_f1", exam.Decimal(f1 / n)}, {"finding_net", exam.Decimal(net / n)},
		{"reward", exam.Decimal(earned / n)}, {"passed", fmt.Sprintf("%d of %d", passed, len(grades))},
	}, err
}
