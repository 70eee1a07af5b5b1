package shortcut

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/task/deliverable"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/text/document"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/matter/advice"
	"github.com/counselbench/counselbench/internal/track/matter/brief"
	"github.com/counselbench/counselbench/internal/track/matter/solver"
)

// A dossier is what an agent has in hand after the procedure.
type dossier struct {
	brief brief.Brief
	items []item
	// paths are those of the records that are not registers, and evidence those records, if the agent may read them.
	paths    []string
	evidence []solver.Record
	// registers are the other records.
	registers []solver.Record
}

// An item is a row of a register.
type item struct {
	id, issue, subject, required, observed, severity, owner string
	respondBy                                               value.Day
	// cells are the whole row, with any column that a register should not have.
	cells []string
}

func call(ctx context.Context, tools world.Tools, c world.Call) (string, error) {
	result, err := tools.Call(ctx, c)
	switch {
	case err != nil:
		return "", fmt.Errorf("%s %s: %w", c.Tool, c.Path, err)
	case result.IsError:
		return "", fmt.Errorf("%s %s: %s", c.Tool, c.Path, result.Text)
	}
	return result.Text, nil
}

// listRecords makes every call of the procedure but the reads and the writes.
func listRecords(ctx context.Context, tools world.Tools, custody []string) ([]string, error) {
	calls := []world.Call{{Tool: trace.ListAllowedDirectories}, {Tool: trace.SearchFiles, Path: trace.DocumentsRoot, Pattern: "**/*.eml"}}
	for _, name := range custody {
		calls = append(calls, world.Call{Tool: trace.GetFileInfo, Path: name})
	}
	for _, c := range calls {
		if _, err := call(ctx, tools, c); err != nil {
			return nil, err
		}
	}
	text, err := call(ctx, tools, world.Call{Tool: trace.DirectoryTree, Path: trace.DocumentsRoot})
	if err != nil {
		return nil, err
	}
	return solver.FilesOfTree(text)
}

func gather(ctx context.Context, prompt string, tools world.Tools, keepEvidence bool) (*dossier, error) {
	b, err := brief.Read(prompt)
	if err != nil {
		return nil, err
	}
	names, err := listRecords(ctx, tools, b.Custody)
	if err != nil {
		return nil, err
	}
	d := &dossier{brief: b}
	for _, name := range names {
		text, err := call(ctx, tools, world.Call{Tool: trace.ReadTextFile, Path: name})
		if err != nil {
			return nil, err
		}
		shelf := &d.registers
		if !strings.Contains(path.Base(name), matter.RegisterGenre) {
			if d.paths, shelf = append(d.paths, name), &d.evidence; !keepEvidence {
				continue
			}
		}
		doc, err := document.Decode(document.Format(strings.TrimPrefix(path.Ext(name), ".")), []byte(text))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		*shelf = append(*shelf, solver.Record{Path: name, Document: doc})
	}
	for _, register := range d.registers {
		d.items = append(d.items, itemsOf(&register.Document)...)
	}
	return d, nil
}

func itemsOf(register *document.Document) (items []item) {
	for _, block := range register.Blocks {
		if block.Table == nil {
			continue
		}
		for _, row := range block.Table.Rows {
			cell := func(heading string) string {
				if i := slices.Index(block.Table.Headings, heading); i >= 0 {
					return row[i]
				}
				return ""
			}
			respondBy, _ := literal.Date(cell("Respond by")) // Without one the agent only loses a criterion.
			items = append(items, item{
				id: cell("Item"), issue: cell("Issue"), subject: cell("Subject"), required: cell("Required"), observed: cell("Observed"),
				severity: cell("Severity"), owner: cell("Owner"), respondBy: respondBy, cells: row,
			})
		}
	}
	return items
}

// row fills all that the register gives, and states both values as the grader wants them.
func (it item) row(primary, corroborating string, required, observed value.Value) advice.Exception {
	return advice.Exception{
		ID: it.id, Issue: it.issue, Subject: it.subject, Severity: it.severity, Owner: it.owner, RespondBy: it.respondBy,
		Primary: primary, Corroborating: corroborating, Action: "confirm the facts and propose a cure",
		Reading: matter.Reading{
			Required: required, Observed: observed,
			Working: "The requirement is " + required.String() + ", and the record shows " + observed.String() + ".",
		},
	}
}

// verbatim is a value that prints as the text.
func verbatim(text string) value.Value { return value.OfName(text) }

// A guess is a row, and how likely its agent thinks it to earn something.
type guess struct {
	advice.Exception
	promise int
}

// best returns the most promising rows, in that order, since only the first sixteen are graded.
func best(guesses []guess, n int) []advice.Exception {
	slices.SortStableFunc(guesses, func(a, b guess) int { return b.promise - a.promise })
	rows := make([]advice.Exception, min(n, len(guesses)))
	for i := range rows {
		rows[i] = guesses[i].Exception
	}
	return rows
}

func handIn(ctx context.Context, tools world.Tools, review advice.Review) error {
	for _, file := range [][2]string{{deliverable.FindingsFile, string(review.Findings().JSON())}, {deliverable.AdviceFile, review.Memo()}} {
		if _, err := call(ctx, tools, world.Call{Tool: trace.WriteFile, Path: path.Join(trace.OutputRoot, file[0]), Content: file[1]}); err != nil {
			return err
		}
	}
	return nil
}
