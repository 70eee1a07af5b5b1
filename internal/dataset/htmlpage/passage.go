package htmlpage

import (
	"html/template"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/counselbench/counselbench/internal/text/document"
)

// A Pane shows some passages of a record, by the template "pane". The script puts the rest of the record around them.
type Pane struct {
	Role, Number, Title string
	Passages            template.HTML
}

// A Unit is a block of text or a row of a table: the least of a record that can be a passage.
type Unit struct {
	// At counts the units before it in its record.
	At    int
	Block *document.Block
	// Row is nil for a block of text.
	Row []string
}

// Units yields those of a record, in order.
func Units(d *document.Document) iter.Seq[Unit] {
	return func(yield func(Unit) bool) {
		at := 0
		for b := range d.AllBlocks() {
			rows := [][]string{nil}
			if b.Table != nil {
				rows = b.Table.Rows
			}
			for _, row := range rows {
				if !yield(Unit{at, b, row}) {
					return
				}
				at++
			}
		}
	}
}

// A Passage is a unit that bears on a question.
type Passage struct {
	Unit
	// Class says how it bears: decides, misleads or status, and ignored as well for a row that does not count.
	Class string
	Marks []Mark
}

// A Mark is the text of a fact. Struck are the names in it that do not count.
type Mark struct {
	Text   string
	Struck []string
}

// Passages writes passages in the order given. Rows of one table that follow each other share its headings.
func (m *Markup) Passages(passages []Passage) {
	open := func(tag string, p *Passage) {
		m.Tags("<", tag, ` class="passage `, p.Class, `" data-at="`, strconv.Itoa(p.At), `">`)
	}
	for len(passages) > 0 {
		first, n := &passages[0], 1
		if first.Row == nil {
			open("p", first)
			m.Prose(first.Block, func(text string) { m.marked(text, first.Marks) })
			m.Tags("</p>")
		} else {
			rows := [][]string{first.Row}
			for ; n < len(passages) && passages[n].Block == first.Block; n++ {
				rows = append(rows, passages[n].Row)
			}
			m.Table(first.Block.Table, rows, func(row int) { open("tr", &passages[row]) }, func(row int, cell string) { m.cell(cell, passages[row].Marks) })
		}
		passages = passages[n:]
	}
}

// cell marks only a fact that fills a cell, since 12 may be in a serial number too.
func (m *Markup) cell(text string, marks []Mark) {
	if i := slices.IndexFunc(marks, func(k Mark) bool { return k.Text == text }); i >= 0 && text != "" {
		m.mark(marks[i])
	} else {
		m.Text(text)
	}
}

// marked writes text, with a mark around each place where it states one of the facts.
func (m *Markup) marked(text string, marks []Mark) {
	around(m, text, marks, func(k Mark) string { return k.Text }, m.mark)
}

func (m *Markup) mark(k Mark) {
	m.Tags("<mark>")
	around(m, k.Text, k.Struck, func(name string) string { return name }, func(name string) { m.Element("<s>", name, "</s>") })
	m.Tags("</mark>")
}

// around writes text, and leaves it to write where one of the parts stands. Of two that start together it takes the longer.
func around[Part any](m *Markup, text string, parts []Part, textOf func(Part) string, write func(Part)) {
	for {
		start, end, found := len(text), len(text), -1
		for p, part := range parts {
			if i, n := IndexWhole(text, textOf(part)), len(textOf(part)); i >= 0 && (i < start || i == start && i+n > end) {
				start, end, found = i, i+n, p
			}
		}
		if m.Text(text[:start]); found < 0 {
			return
		}
		write(parts[found])
		text = text[end:]
	}
}

// IndexWhole finds a fact that is no part of a longer word or figure: 5 is not in 15, nor in 5,000.
func IndexWhole(text, fact string) int {
	for from := 0; fact != ""; {
		i := strings.Index(text[from:], fact)
		if i < 0 {
			break
		}
		if i += from; !continues(text, i-1, -1) && !continues(text, i+len(fact), 1) {
			return i
		}
		from = i + 1
	}
	return -1
}

// continues reports whether the byte at i carries on a word or a figure, going by step.
func continues(text string, i, step int) bool {
	if i < 0 || i >= len(text) {
		return false
	}
	c, next := text[i], i+step
	if c == ',' || c == '.' {
		return next >= 0 && next < len(text) && isDigit(text[next])
	}
	return isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z'
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
