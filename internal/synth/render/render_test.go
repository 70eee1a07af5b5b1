package render_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/synth/calendar"
	"github.com/counselbench/counselbench/internal/synth/cast"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/synth/render"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/testing/catalogtest"
	"github.com/counselbench/counselbench/internal/text/document"
)

// A desk writes records of one genre, all dated Monday 2 March 2026.
type desk struct {
	*render.Composer
	cast  *cast.Cast
	sheet render.Sheet
}

// newDesk reads a genre of this format and body, and any further templates, as a catalog would.
func newDesk(t *testing.T, format document.Format, body, more string) desk {
	t.Helper()
	dir := t.TempDir()
	if err := catalogtest.WriteSmall(dir); err != nil {
		t.Fatal(err)
	}
	text := "genres:\n- id: mine\n  formats: " + string(format) + "\n  title: Mine\n  body: |\n    " + strings.ReplaceAll(body, "\n", "\n    ") + "\n" + more
	if err := os.WriteFile(filepath.Join(dir, "templates", "common", "mine.yaml"), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	loaded, err := catalogs.Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	c := loaded
	m, cal := c.Workflows[0].Matters[0], calendar.New(nil)
	people := cast.New(m, &c.Names, cal, random.NewStream("cast"))
	sheet := render.Sheet{Genre: m.Library.Genres["mine"], Format: format, Date: value.DayOf(2026, 3, 2), Custodian: people.People["gc"]}
	return desk{render.New(m, people, cal, random.NewStream("text")), people, sheet}
}

func (d desk) write() *document.Document {
	doc := d.Compose(&d.sheet)
	return &doc
}

func (d desk) texts() []string { return slices.Collect(d.write().Texts()) }

func TestClausesAreRenumberedAndAnEmptyHeadingIsDropped(t *testing.T) {
	got := newDesk(t, document.Markdown, `7. First
9.9 Term. It lasts {period: 30 days}.
9.9 Fees. None.
1. Empty
@terms
1. Second
1.1 Law. Ohio.
# Nothing
@terms other
# Schedule
1.1 Caption. It lasts {period: 30 days}.`, "").write().Blocks
	want := []document.Block{
		{Kind: document.Heading, Number: "1", Text: "First"},
		{Number: "1.1", Caption: "Term", Text: "It lasts thirty (30) days."},
		{Number: "1.2", Caption: "Fees", Text: "None."},
		{Kind: document.Heading, Number: "2", Text: "Second"},
		{Number: "2.1", Caption: "Law", Text: "Ohio."},
		{Kind: document.Heading, Text: "Schedule"},
		{Text: "It lasts 30 days."},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestABankIsDealtOutBeforeAnEntryReturnsAndNeverTwiceInARecord(t *testing.T) {
	const bank = "banks: {cards: [A, B, C, D, E, F]}"
	all := strings.Fields("A B C D E F")
	d := newDesk(t, document.Text, "@draw cards 2", bank)
	if got := slices.Concat(d.texts(), d.texts(), d.texts()); !slices.Equal(slices.Sorted(slices.Values(got)), all) {
		t.Errorf("three records were dealt %q", got)
	}
	greedy := newDesk(t, document.Text, "@draw cards 4\n@draw cards 4", bank)
	for range 10 {
		if got := greedy.texts(); !slices.Equal(slices.Sorted(slices.Values(got)), all) {
			t.Errorf("one record was dealt %q", got)
		}
	}
}

func TestFormulasAndTotalsAddUp(t *testing.T) {
	table := newDesk(t, document.CSV, "@table mine", `tables:
  mine:
    rows: 2
    columns:
      Part: bolt
      Count: "3"
      Price: $1.25
      Rate: 10%
      Credit: "0"
      Value: = Count * Price
      Tax: = Rate * Value
      Gross: = Value + Tax
      Net: = Credit - Gross
      Balance: = running Gross
    total: [Count, Gross]`).write().Blocks[0].Table
	want := [][]string{
		{"bolt", "3", "$1.25", "10%", "0", "$3.75", "$0.38", "$4.13", "-$4.13", "$4.13"},
		{"bolt", "3", "$1.25", "10%", "0", "$3.75", "$0.38", "$4.13", "-$4.13", "$8.26"},
		{"Total", "6", "", "", "", "", "", "$8.26", "", ""},
	}
	if !reflect.DeepEqual(table.Rows, want) {
		t.Errorf("got %q", table.Rows)
	}
}

func TestRowsRiseByDayAndSerialAndKeepAnEntryTogether(t *testing.T) {
	rows := newDesk(t, document.CSV, "@table mine", `lists: {pairs: [a | 1, b | 2, c | 3]}
tables: {mine: {rows: 9, each: pairs, days: 20, columns: {No: "{serial: P}", Day: "{day}", Both: "{row.2}-{row.1}"}}}`).write().Blocks[0].Table.Rows
	var both []string
	above := []string{"", "2026-02-10"}
	for _, row := range rows {
		if row[0] <= above[0] || row[1] < above[1] || row[1] > "2026-03-02" {
			t.Errorf("%q follows %q", row, above)
		}
		both, above = append(both, row[2]), row
	}
	if slices.Sort(both); !slices.Equal(both, []string{"1-a", "2-b", "3-c"}) {
		t.Errorf("the entries are %q", both)
	}
}

func TestAFixedTableMayBeWrittenAsMarkdown(t *testing.T) {
	got := newDesk(t, document.Text, "| A | B |\n| --- | ---: |\n| - | |", "").write().Blocks[0].Table
	if want := (&document.Table{Headings: []string{"A", "B"}, Rows: [][]string{{"-", ""}}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestALabelRepeatsAValueAndAnotherLabelGivesAnother(t *testing.T) {
	d := newDesk(t, document.Text, "{money#fee: $1 to $900,000}\n{money#fee}\n{echo}\n{money: $1 to $900,000}\n{director}\n{director}\n{director#2}",
		"lists: {echo: ['{money#fee}']}")
	for range 20 {
		if got := d.texts(); got[0] != got[1] || got[0] != got[2] || got[0] == got[3] || got[4] != got[5] || got[4] == got[6] {
			t.Errorf("got %q", got)
		}
	}
}

func TestAThreadPrintsNewestFirstAndAfterWhatItReports(t *testing.T) {
	d := newDesk(t, document.Mail, "@message cfo -> ceo, cfo, gc\nFirst\n@message ceo -> cfo\nSecond\n@message cfo -> ceo\nThird", "")
	d.sheet.Since = value.DayOf(2026, 2, 26)
	for range 50 {
		doc := d.write()
		if got := slices.Collect(doc.Texts()); !slices.Equal(got, []string{"Third", "Second", "First"}) || doc.Messages[0].Date != doc.Date {
			t.Fatalf("got %+v", doc)
		}
		for i, older := range doc.Messages[1:] {
			if newer := doc.Messages[i]; older.Date <= d.sheet.Since || older.Date > newer.Date || older.Date == newer.Date && older.Minute >= newer.Minute {
				t.Fatalf("%+v answers %+v", newer, older)
			}
		}
		if cc := doc.Messages[2].Cc; len(cc) != 1 || cc[0].Name != d.cast.People["gc"].Name {
			t.Fatalf("the copies go to %v", cc)
		}
	}
}

func TestADraftIsNeitherSignedNorDated(t *testing.T) {
	const blank = "____________________"
	d := newDesk(t, document.Text, "@sign ceo", "")
	ceo := d.cast.People["ceo"]
	for draft, marks := range map[bool][2]string{false: {"/s/ " + ceo.Name, "March 2, 2026"}, true: {blank, blank}} {
		d.sheet.Status.Draft = draft
		want := []string{strings.ToUpper(ceo.Employer.Legal), "By: " + marks[0], "Name: " + ceo.Name, "Title: " + ceo.Title, "Date: " + marks[1]}
		if got := d.texts(); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
