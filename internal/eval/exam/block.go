package exam

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/eval/stats"
)

// A Board holds the entries that have a section on one track, in the report's order.
type Board struct {
	Entries []Standing
}

// A Standing is an entry's section, and what the entry is called beside it.
type Standing struct {
	Label   string
	Section Section
	Appearance
}

// A Block is a table, a remark, or a table and then a remark. It is shown alike in a terminal, on a card and on a page.
type Block struct {
	Title string
	// Rows has the headings first. A table of headings alone is not shown. The first TextColumns hold words, and the rest figures.
	Rows        [][]string
	TextColumns int
	// Lead starts the Remark, whose later lines are indented to it.
	Lead, Remark string
}

// Table starts a block whose first column alone holds words.
func Table(title string, headings ...string) Block {
	return Block{Title: title, Rows: [][]string{headings}, TextColumns: 1}
}

// Add adds a row to the table.
func (b *Block) Add(label string, cells ...string) {
	b.Rows = append(b.Rows, append([]string{label}, cells...))
}

// HasTable reports whether there is a row below the headings.
func (b Block) HasTable() bool { return len(b.Rows) > 1 }

// EndsBlock says how attempts ended, unless all finished.
func EndsBlock(lead string, ends Counts) Block {
	if ends.CutShort() == 0 {
		return Block{}
	}
	return Block{Lead: lead, Remark: ends.Text()}
}

// Markdown returns the tables of some blocks.
func Markdown(blocks ...Block) string {
	var out strings.Builder
	for _, b := range blocks {
		if b.HasTable() && b.Title != "" {
			fmt.Fprintf(&out, "**%s**\n\n", b.Title)
		}
		if b.HasTable() {
			out.WriteString(dataset.MarkdownTable(b.Rows, b.TextColumns))
		}
	}
	return out.String()
}

// Absent stands for a figure that there is too little data for.
const Absent = "-"

// Decimal is a figure as every table gives it.
func Decimal(x float64) string { return strconv.FormatFloat(x, 'f', 3, 64) }

// Means gives a cell for each estimate.
func Means(all ...stats.Estimate) (cells []string) {
	for _, e := range all {
		cells = append(cells, Decimal(e.Mean))
	}
	return cells
}

// WithIntervals gives two cells for each estimate, which may be nil: its mean and its interval.
func WithIntervals(all ...*stats.Estimate) (cells []string) {
	for _, e := range all {
		switch {
		case e == nil:
			cells = append(cells, Absent, Absent)
		case e.Interval == nil:
			cells = append(cells, Decimal(e.Mean), Absent)
		default:
			cells = append(cells, Decimal(e.Mean), Decimal(e.Interval.Low)+" to "+Decimal(e.Interval.High))
		}
	}
	return cells
}

// Numbers gives a cell for each count.
func Numbers(all ...int) (cells []string) {
	for _, n := range all {
		cells = append(cells, strconv.Itoa(n))
	}
	return cells
}
