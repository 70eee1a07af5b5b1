package office

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/counselbench/counselbench/internal/task/legible"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/text/conform"
	"github.com/counselbench/counselbench/internal/text/document"
	"github.com/counselbench/counselbench/internal/text/literal"
)

// LabelField is the field in which a document that was opened has its paper's label.
const LabelField = "Concerns"

// Open reads a record of any format from its bytes.
func Open(name string, data []byte) (document.Document, error) {
	text, err := legible.Text(name, data)
	if err != nil {
		return document.Document{}, err
	}
	return OfText(name, text)
}

// IsNative reports whether a record is one that this package saved, given its text.
func IsNative(name, text string) bool {
	format := document.FormatOf(name)
	head, _, _ := strings.Cut(text, "\n\n")
	return !slices.Contains(document.Formats, format) || format == document.Mail && !strings.Contains(head, "\nMIME-Version: ")
}

// Check holds a record to a parser of its format, and wants the head that it should have.
func Check(name string, data []byte) error {
	text, err := legible.Text(name, data)
	if err != nil {
		return err
	}
	native := IsNative(name, text)
	if !native {
		if err := conform.Check(document.FormatOf(name), data); err != nil {
			return err
		}
	}
	switch d, err := OfText(name, text); {
	case err != nil:
		return err
	case native && (d.Title == "" || d.Date == 0):
		return errors.New("it lacks a title or a date")
	case !native && (d.ID == "" || d.Date == 0 || d.Custodian == ""):
		return errors.New("it lacks a record ID, a date or a custodian")
	}
	return nil
}

// OfText reads a record as read_document gives it. Of a native one, each clause keeps its caption in its text, a heading is a paragraph,
// and the messages of a mail are blocks. A mail with an attachment takes its title, date and label from that.
func OfText(name, text string) (d document.Document, err error) {
	if !IsNative(name, text) {
		return document.DecodeString(document.FormatOf(name), text)
	}
	label := func(text string) { d.Fields = []document.Field{{Name: LabelField, Value: text}} }
	// opening counts the paragraphs of the head that are still to come: the title, the date, and in a workbook perhaps the label.
	const title, date, workbookLabel = 3, 2, 1
	opening := title
	for chunk := range strings.SplitSeq(strings.TrimSuffix(text, "\n"), "\n\n") {
		lines := strings.Split(chunk, "\n")
		switch {
		case opening == title && strings.HasPrefix(chunk, "From: "):
			opening = 0
			readHeaders(&d, lines, label)
		case strings.HasPrefix(chunk, legible.AttachmentMark):
			opening, d.Fields = title, nil
		case strings.HasPrefix(chunk, legible.FooterMark):
			label(strings.TrimSuffix(strings.TrimPrefix(chunk, legible.FooterMark), "]"))
		case strings.HasPrefix(chunk, legible.SheetMark):
		case opening == title:
			d.Title, opening = chunk, date
		case opening == date:
			d.Date, _ = literal.Date(strings.TrimPrefix(lines[0], datedLine))
			opening = workbookLabel
		case opening == workbookLabel && d.Fields == nil && len(lines) == 1 && strings.HasPrefix(chunk, labelLine):
			label(strings.TrimPrefix(chunk, labelLine))
		default:
			d.Blocks, opening = append(d.Blocks, blockOf(chunk, lines)), 0
		}
	}
	return d, nil
}

var (
	replyMarks = regexp.MustCompile(`^(RE: |FW: )`)
	numbered   = regexp.MustCompile(`^(\d+(?:\.\d+)*)\.? `)
)

func readHeaders(d *document.Document, lines []string, label func(string)) {
	for _, line := range lines {
		if subject, ok := strings.CutPrefix(line, "Subject: "); ok {
			d.Title = replyMarks.ReplaceAllString(subject, "")
			about, _, _ := strings.Cut(d.Title, ": ")
			label(about)
		} else if sent, err := time.Parse("Date: "+time.RFC1123Z, line); err == nil {
			d.Date = value.DayOf(sent.Year(), int(sent.Month()), sent.Day())
		}
	}
}

func blockOf(chunk string, lines []string) document.Block {
	switch {
	case strings.HasPrefix(chunk, "| ") && len(lines) > 1:
		t := &document.Table{Headings: cellsOf(lines[0])}
		for _, line := range lines[1:] {
			if row := cellsOf(line); row[0] != totalRow && len(row) == len(t.Headings) {
				t.Rows = append(t.Rows, row)
			}
		}
		return document.Block{Kind: document.Grid, Table: t}
	case len(lines) > 1:
		return document.Block{Kind: document.Stanza, Lines: lines}
	}
	if m := numbered.FindStringSubmatch(chunk); m != nil && strings.Contains(m[0], ".") {
		return document.Block{Number: m[1], Text: chunk[len(m[0]):]}
	}
	return document.Block{Text: chunk}
}

func cellsOf(line string) []string {
	cells := strings.Split(strings.TrimSuffix(strings.TrimPrefix(line, "| "), " |"), " | ")
	for i := range cells {
		cells[i] = strings.ReplaceAll(cells[i], `\|`, "|")
	}
	return cells
}
