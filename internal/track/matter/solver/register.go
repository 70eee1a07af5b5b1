package solver

import (
	"fmt"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track/matter"
)

// An Item is one row of a control register.
type Item struct {
	ID, Issue, Subject, Severity, Owner string
	RespondBy                           value.Day

	issue *spec.Issue
}

// ReadRegisters returns the rows of every register among some records, in order of ID.
func ReadRegisters(records []Record) ([]Item, error) {
	var items []Item
	for _, record := range records {
		for _, block := range record.Document.Blocks {
			if block.Table == nil || !slices.Equal(block.Table.Headings, matter.RegisterHeadings) {
				continue
			}
			for _, row := range block.Table.Rows {
				cell := func(heading string) string { return row[slices.Index(matter.RegisterHeadings, heading)] }
				day, ok := literal.Date(cell("Respond by"))
				if !ok {
					return nil, fmt.Errorf("%s: %s has no response date", record.Path, cell("Item"))
				}
				items = append(items, Item{
					ID: cell("Item"), Issue: cell("Issue"), Subject: cell("Subject"), Severity: cell("Severity"), Owner: cell("Owner"), RespondBy: day,
				})
			}
		}
	}
	slices.SortStableFunc(items, func(a, b Item) int { return strings.Compare(a.ID, b.ID) })
	return items, nil
}
