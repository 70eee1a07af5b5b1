package document

import (
	"bufio"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

const (
	titleLabel   = "Title"
	sectionLabel = "Section"
	// csvBullet is no dash, which would open a formula.
	csvBullet = "• "
	// textMark is the prefix by which spreadsheets know text. Alone, it is an empty cell that counts.
	textMark = "'"
)

var csvEscapes = replacer{'"': `""`}

// A sheet writes rows of one width.
type sheet struct {
	out   []byte
	width int
}

func encodeCSV(out []byte, d *Document) []byte {
	s := sheet{out: out, width: 2}
	for i := range d.Blocks {
		if t := d.Blocks[i].Table; t != nil {
			s.width = max(s.width, len(t.Headings))
		}
	}
	s.row(titleLabel, d.Title)
	for _, f := range d.head() {
		s.row(f.Name, f.Value)
	}
	for i := range d.Blocks {
		if !continuesList(d.Blocks, i) {
			s.endRow(1)
		}
		s.block(&d.Blocks[i])
	}
	return s.out
}

func (s *sheet) block(b *Block) {
	switch b.Kind {
	case Paragraph:
		s.row(clauseLead(b) + b.Text)
	case Heading:
		s.row(sectionLabel, headingLine(b))
	case Item:
		s.cell(csvBullet, b.Text)
		s.endRow(1)
	case Stanza:
		for _, line := range b.Lines {
			s.row(line)
		}
	case Grid:
		s.table(b.Table)
	}
}

// table marks the empty cells that would otherwise pass for padding, or for the row between blocks.
func (s *sheet) table(t *Table) {
	s.cells(t.Headings)
	if t.Headings[len(t.Headings)-1] == "" {
		s.cell(textMark, "")
	}
	s.endRow(len(t.Headings))
	for _, row := range t.Rows {
		if len(unpadded(row)) == 0 {
			s.cell(textMark, "")
		}
		s.row(row...)
	}
}

func (s *sheet) row(cells ...string) {
	s.cells(cells)
	s.endRow(len(cells))
}

func (s *sheet) cells(cells []string) {
	for i, text := range cells {
		if i > 0 {
			s.out = append(s.out, ',')
		}
		if needsTextMark(text) {
			s.cell(textMark, text)
		} else {
			s.cell("", text)
		}
	}
}

func (s *sheet) cell(prefix, text string) {
	if strings.Contains(text, ",") || strings.Contains(text, `"`) {
		s.out = put(csvEscapes.append(put(s.out, `"`, prefix), text), `"`)
	} else {
		s.out = put(s.out, prefix, text)
	}
}

func (s *sheet) endRow(cells int) { s.out = put(appendRun(s.out, ',', s.width-cells), "\n") }

// needsTextMark reports whether a spreadsheet could run text, or the decoder mistake it for a mark.
func needsTextMark(text string) bool {
	switch first, _ := utf8.DecodeRuneInString(text); first {
	case '=', '+', '@', '＝', '＋', '－', '＠', '\'', '•':
		return true
	case '-':
		return text != "-" && !isAmount(text)
	}
	return false
}

func unpadded(row []string) []string {
	for len(row) > 0 && row[len(row)-1] == "" {
		row = row[:len(row)-1]
	}
	return row
}

// A band is a run of rows between empty rows.
type band struct {
	at   int
	rows [][]string
}

// buffers spare each CSV reader one of its own, which is larger than most records.
var buffers = sync.Pool{New: func() any { return bufio.NewReader(nil) }}

func readBands(source string) ([]band, error) {
	var bands []band
	buffered := buffers.Get().(*bufio.Reader)
	defer buffers.Put(buffered)
	buffered.Reset(strings.NewReader(source))
	r := csv.NewReader(buffered)
	for open := false; ; {
		row, err := r.Read()
		if errors.Is(err, io.EOF) {
			return bands, nil
		}
		if err != nil {
			return nil, err
		}
		filled := len(unpadded(row)) > 0
		if filled && !open {
			line, _ := r.FieldPos(0)
			bands = append(bands, band{at: line})
		}
		if open = filled; open {
			last := &bands[len(bands)-1]
			last.rows = append(last.rows, row)
		}
	}
}

// cells returns the rows without padding or marks, each of this width.
func (b band) cells(width int) ([][]string, error) {
	for i, row := range b.rows {
		if len(row) < width || len(unpadded(row)) > width {
			return nil, errors.New("a row has too few cells, or one beyond its headings")
		}
		b.rows[i] = slices.Clip(row[:width])
		for j, text := range b.rows[i] {
			row[j] = strings.TrimPrefix(text, textMark)
		}
	}
	return b.rows, nil
}

func decodeCSV(source string) (Document, error) {
	var d Document
	bands, err := readBands(source)
	if err != nil {
		return d, err
	}
	if len(bands) == 0 || bands[0].rows[0][0] != titleLabel {
		return d, atLine(1, errors.New("expected a row labelled "+titleLabel))
	}
	if err = d.setCSVHead(bands[0]); err != nil {
		return d, atLine(bands[0].at, err)
	}
	for _, b := range bands[1:] {
		if d.Blocks, err = readCSVBlocks(d.Blocks, b); err != nil {
			return d, atLine(b.at, err)
		}
	}
	return d, nil
}

func (d *Document) setCSVHead(b band) error {
	rows, err := b.cells(2)
	if err != nil {
		return err
	}
	d.Title = rows[0][1]
	head := make([]Field, len(rows)-1)
	for i, row := range rows[1:] {
		head[i] = Field{row[0], row[1]}
	}
	return d.setHead(head)
}

func readCSVBlocks(blocks []Block, b band) ([]Block, error) {
	width, isList := len(unpadded(b.rows[0])), strings.HasPrefix(b.rows[0][0], csvBullet)
	rows, err := b.cells(width)
	switch {
	case err != nil:
		return nil, err
	case width == 2 && len(rows) == 1 && rows[0][0] == sectionLabel:
		return append(blocks, readHeadingLine(rows[0][1])), nil
	case width > 1:
		grid, err := gridOf(rows)
		return append(blocks, grid), err
	case isList:
		for _, row := range rows {
			blocks = append(blocks, Block{Kind: Item, Text: strings.TrimPrefix(row[0], csvBullet)})
		}
		return blocks, nil
	case len(rows) > 1:
		return append(blocks, Block{Kind: Stanza, Lines: slices.Concat(rows...)}), nil
	}
	return append(blocks, readClause(rows[0][0])), nil
}
