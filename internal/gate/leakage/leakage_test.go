package leakage

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/text/document"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/matter/drawing"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// matters draws those whose IDs hold some text.
func matters(o drawing.Options, inID string) (drawn []*matter.Matter) {
	g := must(drawing.New(must(catalogs.Load("")), o))
	for _, id := range g.TaskIDs() {
		if strings.Contains(id, inID) {
			drawn = append(drawn, must(g.Generate(id)))
		}
	}
	return drawn
}

func indexOf(public []*matter.Matter) *Index {
	x := &Index{}
	for _, m := range public {
		for i := range m.Records {
			r, _ := Read(m.TaskID, m.Records[i].Path, &m.Records[i].Document)
			x.Add(r, m.Records[i].Genre)
		}
	}
	return x
}

// public holds nine matters of corporate-ma.
var public = sync.OnceValues(func() ([]*matter.Matter, *Index) {
	drawn := matters(drawing.Options{}, "cb100-00")
	return drawn, indexOf(drawn)
})

// disguised renames every company and person of a record, and changes one word in a hundred.
func disguised(m *matter.Matter, r *matter.Record) *document.Document {
	renames := []string{m.Number, "CH-XX-5001"}
	for i, name := range slices.Concat(m.Companies, m.Cast) {
		renames = append(renames, name, "New Other Name"+string(rune('a'+i%26)))
	}
	renamer, words := strings.NewReplacer(renames...), 0
	edit := func(text string) string {
		fields := strings.Fields(renamer.Replace(text))
		for i := range fields {
			if words++; words%100 == 0 {
				fields[i] = "edited"
			}
		}
		return strings.Join(fields, " ")
	}
	doc := must(document.Decode(r.Format, r.Data))
	doc.ID, doc.Title, doc.Custodian = edit(doc.ID), edit(doc.Title), edit(doc.Custodian)
	for i := range doc.Fields {
		doc.Fields[i].Value = edit(doc.Fields[i].Value)
	}
	editBlocks(doc.Blocks, edit)
	for _, message := range doc.Messages {
		editBlocks(message.Blocks, edit)
	}
	return &doc
}

func editBlocks(blocks []document.Block, edit func(string) string) {
	for i := range blocks {
		blocks[i].Text = edit(blocks[i].Text)
		lists := [][]string{blocks[i].Lines}
		if blocks[i].Table != nil {
			lists = append(lists, blocks[i].Table.Rows...)
		}
		for _, list := range lists {
			for j := range list {
				list[j] = edit(list[j])
			}
		}
	}
}

func TestADisguisedCopyIsFound(t *testing.T) {
	drawn, x := public()
	m, found := drawn[0], 0
	for i := range m.Records {
		copied, _ := Read("holdout", "copy", disguised(m, &m.Records[i]))
		exact := slices.DeleteFunc(slices.Clone(copied.figures), figure.isDate)
		switch original := x.Original(copied); {
		case original != nil && original.Task == m.TaskID:
			found++
		case len(exact) >= 4:
			t.Errorf("%s has %d figures that are not dates, and its copy is taken for %v", m.Records[i].Path, len(exact), original)
		}
	}
	if found < matter.Records*2/3 {
		t.Errorf("%d copies of %d were found", found, matter.Records)
	}
}

func TestAFreshRecordOfTheSameStoryIsNoCopy(t *testing.T) {
	_, x := public()
	for secret := range 3 {
		for _, m := range matters(drawing.Options{Series: "holdout", Seed: strconv.Itoa(secret)}, "corporate-ma") {
			for i := range m.Records {
				r, _ := Read(m.TaskID, m.Records[i].Path, &m.Records[i].Document)
				if original := x.Original(r); original != nil {
					t.Errorf("secret %d: %s of %s is taken for %s of %s", secret, r.Path, r.Task, original.Path, original.Task)
				}
			}
		}
	}
}

func TestWhatCountsAsACopy(t *testing.T) {
	const (
		form     = "the undersigned confirms that nothing in the lease has changed since it was signed, and that no rent has been paid ahead. "
		payments = "$1,234.56 $2,345.67 $3,456.78 $4,567.89 $5,678.91 $6,789.12"
		days     = "2026-03-02 2026-03-03 2026-03-04 2026-03-05 2026-03-06 2026-03-09 2026-03-10 2026-03-11 2026-03-12 2026-03-13"
	)
	record := func(task, text string) *Record {
		r, _ := Read(task, "", &document.Document{Date: value.DayOf(2026, 3, 2), Blocks: []document.Block{{Text: text}}})
		return r
	}
	for name, c := range map[string]struct {
		public, held string
		// peer, if set, is the text of ten records of the genre in other matters.
		peer string
		copy bool
	}{
		"other words and spellings, the same figures": {"paid " + payments, "remitted " + strings.ReplaceAll(payments, "$", "and USD "), "", true},
		"two ledgers of one month":                    {"worked " + days, "billed for " + strings.ReplaceAll(days, " ", " and "), "", false},
		"the same words and two rare figures":         {form + "$1,234.56 INV-48213", form + "$1,234.56 INV-48213", "", true},
		"the same words and a template's figures":     {form + "$1,234.56 INV-48213", form + "$1,234.56 INV-48213", form + "$1,234.56 INV-48213", false},
		"the same words and other figures":            {form + "$1,234.56 INV-48213", form + "$9,876.54 INV-11111", "short", false},
		"a fixed form that shares its date":           {form, form, form, false},
		"words of its own, and its date":              {form, form, "quite another text, of the kind that this genre deals out afresh each time", true},
		"too few records of the genre to say":         {form, form, "", false},
	} {
		var x Index
		x.Add(record("public", c.public), "genre")
		for i := 0; i < 10 && c.peer != ""; i++ {
			x.Add(record(strconv.Itoa(i), c.peer), "genre")
		}
		if got := x.Original(record("holdout", c.held)) != nil; got != c.copy {
			t.Errorf("%s: taken for a copy: %t", name, got)
		}
	}
}

func TestNamesAreFoundWholeAndHoweverTheyAreSpelled(t *testing.T) {
	names := Names{}
	names.Add("Aldora Bank", "Naomi Cárdenas")
	for text, want := range map[string]string{
		"Pay ALDORA BANK's fee": "Aldora Bank", "ask Naomi Cardenas.": "Naomi Cárdenas", "Valdora Bank, Aldora Bankers, Naomi": "",
	} {
		if got := names.In(Words(text)); got != want {
			t.Errorf("%q: found %q, want %q", text, got, want)
		}
	}
}
