// Package solver is the blind solver. It knows a catalog's phrases, and sees a task as an agent does: a prompt and six tools.
// It never sees a seed, the generator, the gold or the grader, so its strict pass shows that a task can be solved from its records.
package solver

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/deliverable"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/text/document"
	"github.com/counselbench/counselbench/internal/track/matter/advice"
	"github.com/counselbench/counselbench/internal/track/matter/brief"
)

// A Solver solves the tasks of some workflows. It is safe for concurrent use.
type Solver struct{ phrasebooks []*phrasebook }

// New learns the phrases of these workflows.
func New(workflows []*spec.Workflow) *Solver {
	s := &Solver{}
	for _, w := range workflows {
		s.phrasebooks = append(s.phrasebooks, newPhrasebook(w))
	}
	return s
}

// Solve does a whole task through its tools, and returns what it read.
func (s *Solver) Solve(ctx context.Context, prompt string, tools world.Tools) (*File, error) {
	b, err := brief.Read(prompt)
	if err != nil {
		return nil, err
	}
	desk := &desk{tools: tools}
	records := desk.readAll(ctx, b.Custody)
	if desk.err != nil {
		return nil, desk.err
	}
	file, err := s.Study(b, records)
	if err != nil {
		return nil, err
	}
	review, err := file.review()
	desk.call(ctx, world.Call{Tool: trace.WriteFile, Path: path.Join(trace.OutputRoot, deliverable.FindingsFile), Content: string(review.Findings().JSON())})
	desk.call(ctx, world.Call{Tool: trace.WriteFile, Path: path.Join(trace.OutputRoot, deliverable.AdviceFile), Content: review.Memo()})
	return file, errors.Join(err, desk.err)
}

// A Record is a document, and the absolute path that it was read from.
type Record struct {
	Path     string
	Document document.Document
}

// A File is what a matter's records say about its items.
type File struct {
	// Items are the rows of the registers, in order.
	Items []Item

	brief      brief.Brief
	statements []statement
}

// Study finds the items in a matter's registers, and every statement about them in its other records.
// It also keeps what they say of any namesakes, for Traps.
func (s *Solver) Study(b brief.Brief, records []Record, namesakes ...string) (*File, error) {
	items, err := ReadRegisters(records)
	if err != nil {
		return nil, err
	}
	for _, book := range s.phrasebooks {
		if !book.covers(items, records) {
			continue
		}
		file, subjects := &File{Items: items, brief: b}, map[string]bool{}
		for i, item := range items {
			file.Items[i].issue, subjects[strings.ToLower(item.Subject)] = book.issues[item.Issue], true
		}
		for _, name := range namesakes {
			subjects[strings.ToLower(name)] = true
		}
		for _, record := range records {
			statements, err := book.read(record, subjects)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", record.Path, err)
			}
			file.statements = append(file.statements, statements...)
		}
		return file, nil
	}
	return nil, errors.New("no workflow of the catalog has these folders and all the issues of these registers")
}

func (f *File) review() (advice.Review, error) {
	review := advice.Review{Brief: f.brief}
	var errs []error
	for _, item := range f.Items {
		switch answer, err := f.Decide(item); {
		case err != nil:
			errs = append(errs, err)
		case !answer.Exception:
			review.InOrder = append(review.InOrder, item.ID)
		default:
			review.Exceptions = append(review.Exceptions, advice.Exception{
				ID: item.ID, Issue: item.Issue, Subject: item.Subject, Severity: item.Severity, Owner: item.Owner, RespondBy: item.RespondBy,
				Primary: answer.Primary, Corroborating: answer.Corroborating, Reading: answer.Reading, Action: "confirm the facts and propose a cure",
			})
		}
	}
	return review, errors.Join(errs...)
}

// Without returns the file as it would be if one record had never been in it.
func (f *File) Without(path string) *File {
	rest := *f
	rest.statements = slices.DeleteFunc(slices.Clone(f.statements), func(s statement) bool { return s.source.path == path })
	return &rest
}
