// Package evidenceexam is how trial files are served, graded, run and reported.
package evidenceexam

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/eval/runfolder"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/auditworld"
	"github.com/counselbench/counselbench/internal/task/deliverable"
	"github.com/counselbench/counselbench/internal/task/mcpserve"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/track/doctrine/cite"
	"github.com/counselbench/counselbench/internal/track/doctrine/record"
	"github.com/counselbench/counselbench/internal/track/doctrine/score"
	"github.com/counselbench/counselbench/internal/track/doctrine/trialfile"
	"github.com/counselbench/counselbench/internal/track/evidence"
	"github.com/counselbench/counselbench/internal/track/evidence/solver"
	"github.com/counselbench/counselbench/internal/track/evidence/stored"
	"github.com/counselbench/counselbench/internal/track/filetask"
	"github.com/counselbench/counselbench/internal/x/termtable"
)

// Examiner is the evaluating half of the evidence track.
type Examiner struct{}

const (
	domainFacet exam.Facet = "domain"
	caseFacet   exam.Facet = "case"
	blindName              = "blind"
)

// Conduct gives a trial file the tools of an audit.
func (Examiner) Conduct() exam.Conduct {
	baselines := []string{exam.Oracle, blindName}
	for _, s := range solver.Shortcuts {
		baselines = append(baselines, s.Name)
	}
	return exam.Conduct{
		Title: evidence.Track, Noun: "task", HandIn: "findings file", OnRequest: true,
		Tools: mcpserve.Tools(auditworld.Contracts()), Baselines: baselines, Measures: []exam.Measure{total, resolved},
	}
}

// Open reads nothing yet.
func (Examiner) Open(s exam.Source) (exam.Exam, error) {
	return exam.Exam{TaskIDs: stored.IDs(s.Dataset), Task: trials{s}.task, Baseline: trials{s}.baseline}, nil
}

type trials struct{ exam.Source }

func (s trials) task(id string) (*exam.Task, error) {
	t, err := stored.Read(s.Dataset, id)
	if err != nil {
		return nil, err
	}
	files := s.FilesOf(dataset.Head{TaskID: id}, stored.Corpus)
	files.Folder, files.Read = stored.DocumentsFolder(id), func() ([]trace.File, error) { return t.Files(s.Dataset) }
	grade := func(w exam.Work) exam.Grade {
		r, gold := new(t.Score(w.Run)), stored.Deliverables(t.Gold())
		return exam.Grade{
			Reward: r.Score, Passed: *r.Complete, Report: r, Copied: filetask.HandedIn(w.Run, deliverable.FindingsFile, gold[0].Data),
			Explain: func() exam.Explanation { return explain(t, w.Run, r) },
		}
	}
	return &exam.Task{
		ID: id, Title: t.Title, Prompt: t.Prompt, Canary: t.Canary, Record: t, Files: files, Facets: map[exam.Facet]string{domainFacet: t.Domain, caseFacet: t.FamilyID},
		Grader: func() (func(exam.Work) exam.Grade, error) { return grade, nil },
	}, nil
}

func (trials) baseline(_ context.Context, name string, load func() (*spec.Catalog, error)) (exam.Script, error) {
	if name == exam.Oracle {
		return func(ctx context.Context, t *exam.Task, tools exam.Tools) (string, error) {
			return "", handIn(ctx, exam.Typed(tools), t.Record.(*stored.Task).Gold())
		}, nil
	}
	c, err := load()
	if err != nil {
		return nil, err
	}
	cases := evidence.CasesOf(c)
	answer := solver.New(cases).Findings
	if i := slices.IndexFunc(solver.Shortcuts, func(s solver.Shortcut) bool { return s.Name == name }); i >= 0 {
		answer = func(files []trace.File) ([]record.Finding, error) {
			return solver.Shortcuts[i].Findings(cases, files), nil
		}
	}
	return func(ctx context.Context, _ *exam.Task, tools exam.Tools) (string, error) {
		files, err := auditworld.ReadAll(ctx, exam.Typed(tools))
		if err != nil {
			return "", err
		}
		findings, err := answer(files)
		if err != nil {
			return "", err
		}
		return "", handIn(ctx, exam.Typed(tools), findings)
	}, nil
}

func handIn(ctx context.Context, tools world.Tools, findings []record.Finding) error {
	for _, f := range stored.Deliverables(findings) {
		if _, err := auditworld.Ask(ctx, tools, world.Call{Tool: trace.WriteFile, Path: trace.OutputRoot + "/" + f.Name, Content: string(f.Data)}); err != nil {
			return err
		}
	}
	return nil
}

// Tally gives means over attempts.
func (Examiner) Tally(attempts []runfolder.Attempt) ([][]string, error) {
	grades, err := runfolder.SavedGrades[score.Result](attempts)
	sum, complete := 0.0, 0
	for _, g := range grades {
		sum, complete = sum+g.Score, complete+exam.OneIf(g.Complete != nil && *g.Complete)
	}
	return [][]string{{"evidence", exam.Decimal(sum / float64(len(grades)))}, {"strictly resolved", fmt.Sprintf("%d of %d", complete, len(grades))}}, err
}

// explain scores each objection by itself, to say which of them lost marks.
func explain(t *stored.Task, run trace.Run, r *score.Result) exam.Explanation {
	e := exam.Explanation{Gold: stored.Deliverables(t.Gold()), Figures: []exam.Figure{{Name: "score", Value: exam.Decimal(r.Score)}}}
	rows, handed := [][]string{{"task", t.ID}}, trialfile.Response(&t.Task, run)
	if !handed.Status.OK() {
		e.Notice = deliverable.FindingsFile + " is missing, or holds no list of findings"
		e.Text = e.Notice + "\n\n"
	}
	for i, gold := range t.Gold() {
		one, own := t.Task, handed
		one.GoldFindings, one.Criteria = t.GoldFindings[i:i+1], nil
		own.Findings = slices.DeleteFunc(slices.Clone(handed.Findings), func(f record.Finding) bool { return record.Code(f.IssueCode) != gold.IssueCode })
		parts := score.Task(&one, own, cite.Index{}).Parts
		if at := slices.IndexFunc(parts, func(p score.Part) bool { return p.Score < 1 }); at >= 0 && handed.Status.OK() {
			failure := exam.Failure{ID: gold.IssueCode + "." + parts[at].Name, Description: "The finding on " + gold.IssueCode, Reason: "it gives " + summary(own.Findings...), Gold: summary(gold)}
			e.Failed = append(e.Failed, exam.Failures{Title: gold.IssueCode, Criteria: []exam.Failure{failure}})
			e.Text += termtable.Printable(fmt.Sprintf("%s: %s; the gold is %s", failure.ID, failure.Reason, failure.Gold)) + "\n\n"
		}
	}
	for _, p := range r.Parts {
		e.Figures, rows = append(e.Figures, exam.Figure{Name: p.Name, Value: exam.Decimal(p.Score)}), append(rows, []string{p.Name, exam.Decimal(p.Score)})
	}
	e.Text += termtable.Format(append(rows, []string{"score", exam.Decimal(r.Score)}, []string{"strictly resolved", map[bool]string{true: "yes", false: "no"}[*r.Complete]}), 2)
	return e
}

func summary(findings ...record.Finding) string {
	var parts []string
	for _, f := range findings {
		parts = append(parts, fmt.Sprintf("%.40s, under %.200s, on %.300s", f.Disposition, strings.Join(f.Authorities, ", "), strings.Join(slices.Concat(f.FactIDs, f.RecordRefs), ", ")))
	}
	return cmp.Or(strings.Join(parts[:min(len(parts), 4)], "; and "), "nothing")
}
