// Package auditexam is how audits are served, graded, run and reported.
package auditexam

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/eval/runfolder"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/auditgrade"
	"github.com/counselbench/counselbench/internal/task/auditworld"
	"github.com/counselbench/counselbench/internal/task/deliverable"
	"github.com/counselbench/counselbench/internal/task/mcpserve"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/text/phrase"
	"github.com/counselbench/counselbench/internal/track/audit"
	"github.com/counselbench/counselbench/internal/track/audit/auditrecord"
	"github.com/counselbench/counselbench/internal/track/audit/oneturn"
	"github.com/counselbench/counselbench/internal/track/audit/rule"
	"github.com/counselbench/counselbench/internal/track/audit/shortcut"
	"github.com/counselbench/counselbench/internal/track/audit/solver"
	"github.com/counselbench/counselbench/internal/track/filetask"
	"github.com/counselbench/counselbench/internal/x/termtable"
)

// Examiner is the evaluating half of the audit track.
type Examiner struct{}

const (
	sizeFacet     exam.Facet = "size"
	workflowFacet exam.Facet = "workflow"
	blindName                = "blind"
)

// Conduct gives an audit the eight tools.
func (Examiner) Conduct() exam.Conduct {
	baselines := []string{exam.Oracle, blindName}
	for _, agent := range shortcut.All {
		baselines = append(baselines, agent.Name)
	}
	return exam.Conduct{
		Title: rule.Track, Noun: "task", HandIn: "findings file", OnRequest: true, Forgets: true,
		Tools: mcpserve.Tools(auditworld.Contracts()), Baselines: baselines, Measures: []exam.Measure{findingF1, flawless},
	}
}

// Open leaves it to each task's grader to refuse a key of another scoring version.
func (Examiner) Open(s exam.Source) (exam.Exam, error) {
	return exam.Exam{TaskIDs: auditrecord.Kind.IDs(s.Dataset), Task: audits{s}.task, Baseline: audits{s}.baseline}, nil
}

type audits struct{ exam.Source }

func (s audits) task(id string) (*exam.Task, error) {
	record, err := auditrecord.Kind.Record(s.Dataset, id)
	if err != nil {
		return nil, err
	}
	files := s.FilesOf(record.Head, func(files []trace.File) (*world.Corpus, error) { return auditrecord.Kind.Corpus(record, files) })
	return &exam.Task{
		ID: id, Title: record.TaskName, Prompt: record.Prompt, Canary: record.Metadata.Canary,
		Facets: map[exam.Facet]string{sizeFacet: record.Metadata.Size, workflowFacet: record.Metadata.PracticeArea},
		Files:  files, OneTurn: oneturn.Of(cmp.Or(audit.SizeNamed(record.Metadata.Size), audit.XL), record.Prompt, files.Read),
		Grader: func() (func(exam.Work) exam.Grade, error) {
			grader, err := auditgrade.New(&record.Rubric.Key)
			gold := record.GoldOutput.Findings.JSON()
			return func(w exam.Work) exam.Grade {
				r := new(grader.Grade(w.Run))
				return exam.Grade{
					Reward: r.Reward, Net: r.FindingNet, Passed: r.Passed, Report: r, Copied: filetask.HandedIn(w.Run, deliverable.FindingsFile, gold),
					Explain: func() exam.Explanation { return explain(r, gold) },
				}
			}, err
		},
	}, nil
}

func (s audits) baseline(_ context.Context, name string, load func() (*spec.Catalog, error)) (exam.Script, error) {
	if name == exam.Oracle {
		return s.Replay, nil
	}
	c, err := load()
	if err != nil {
		return nil, err
	}
	blind := solver.New(rule.AreasOf(c.Whole))
	return func(ctx context.Context, t *exam.Task, tools exam.Tools) (string, error) {
		if i := slices.IndexFunc(shortcut.All, func(a shortcut.Agent) bool { return a.Name == name }); i >= 0 {
			return "", shortcut.All[i].Run(ctx, blind, t.Prompt, exam.Typed(tools))
		}
		return "", blind.Solve(ctx, t.Prompt, exam.Typed(tools))
	}, nil
}

// Tally gives means over attempts, and pools their errors.
func (Examiner) Tally(attempts []runfolder.Attempt) ([][]string, error) {
	grades, err := runfolder.SavedGrades[auditgrade.Report](attempts)
	var all auditgrade.Counts
	f1, passed := 0.0, 0
	for _, g := range grades {
		f1, passed, all = f1+g.FindingF1, passed+exam.OneIf(g.Passed), all.Plus(g.Counts)
	}
	return [][]string{
		{"audit finding_f1", exam.Decimal(f1 / float64(len(grades)))},
		{"errors per 1,000 checks", perThousand(all.ErrorsPer1000Checks())},
		{"flawless", fmt.Sprintf("%d of %d", passed, len(grades))},
	}, err
}

func perThousand(x float64) string { return strconv.FormatFloat(x, 'f', 1, 64) }

func explain(r *auditgrade.Report, gold []byte) exam.Explanation {
	e := exam.Explanation{
		Notice: phrase.Capital(r.Unreadable), Gold: []trace.File{{Name: deliverable.FindingsFile, Data: gold}},
		Figures: []exam.Figure{
			{Name: "finding_f1", Value: exam.Decimal(r.FindingF1)}, {Name: "Found", Value: strconv.Itoa(r.Counts.Right), Of: strconv.Itoa(r.Counts.Gold)},
			{Name: "Wrong findings", Value: strconv.Itoa(r.Counts.Wrong)}, {Name: "Errors per 1,000 checks", Value: perThousand(r.ErrorsPer1000Checks)},
		},
	}
	for _, group := range []struct {
		title  string
		faults []auditgrade.Fault
	}{{"Missed", r.Missed}, {"Wrong", r.Wrong}} {
		failed := exam.Failures{Title: group.title}
		for _, f := range group.faults {
			id := "check " + strconv.Itoa(f.Check)
			if group.title == "Wrong" {
				id = "finding " + strconv.Itoa(f.Finding)
			}
			failed.Criteria = append(failed.Criteria, exam.Failure{ID: id, Description: f.Subject, Reason: f.Reason})
			e.Text += termtable.Printable(fmt.Sprintf("%s, %s: %s", group.title, cmp.Or(f.Subject, id), f.Reason)) + "\n"
		}
		if failed.Criteria != nil {
			e.Failed, e.Text = append(e.Failed, failed), e.Text+"\n"
		}
	}
	passed := "yes"
	if !r.Passed {
		passed = fmt.Sprintf("no (%d missed, %d wrong)", len(r.Missed), len(r.Wrong))
	}
	e.Text += termtable.Format([][]string{
		{"task", r.TaskID}, {"checks", strconv.Itoa(r.Counts.Checks)}, {"found", fmt.Sprintf("%d of %d", r.Counts.Right, r.Counts.Gold)},
		{"finding_precision", exam.Decimal(r.FindingPrecision)}, {"finding_recall", exam.Decimal(r.FindingRecall)},
		{"finding_f1", exam.Decimal(r.FindingF1)}, {"finding_net", exam.Decimal(r.FindingNet)},
		{"errors_per_1000_checks", perThousand(r.ErrorsPer1000Checks)}, {"reward", exam.Decimal(r.Reward)}, {"passed", passed},
	}, 2)
	return e
}
