package drawing

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/testing/catalogtest"
	"github.com/counselbench/counselbench/internal/testing/depth"
	"github.com/counselbench/counselbench/internal/text/conform"
	"github.com/counselbench/counselbench/internal/text/document"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track/matter"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func generate(c *spec.Catalog, o Options, index int) *matter.Matter {
	g := must(New(c, o))
	return must(g.Generate(g.TaskIDs()[index]))
}

// builtInMatters are all the matters of the built-in catalog, from a seed that no release uses.
var builtInMatters = sync.OnceValue(func() (matters []*matter.Matter) {
	c := must(catalogs.Load(""))
	for i := range must(New(c, Options{})).TaskIDs() {
		matters = append(matters, generate(c, Options{Seed: "tests"}, i))
	}
	return matters
})

func TestAMatterIsAFunctionOfSeedTierAndID(t *testing.T) {
	c := must(catalogs.Load(""))
	first := generate(c, Options{}, 3)
	if !reflect.DeepEqual(first, generate(c, Options{Tier: "standard"}, 3)) {
		t.Error("the same options gave another matter")
	}
	if first.Memo == generate(c, Options{Seed: "other"}, 3).Memo {
		t.Error("another seed gave the same answers")
	}
	if _, err := New(c, Options{Tier: "labeled"}); !strings.Contains(fmt.Sprint(err), "labelled") {
		t.Errorf("an unknown tier: %v", err)
	}
	if _, err := must(New(c, Options{})).Generate("cb100-000"); err == nil {
		t.Error("an unknown matter was generated")
	}
}

func TestTwistsAreOnHalfTheItemsAndMisleadInBothDirections(t *testing.T) {
	type tally struct{ items, cleared, accused int }
	tallies, all := map[matter.Twist]tally{}, 0
	for _, m := range builtInMatters() {
		for _, item := range m.Items {
			all++
			twist := matter.Twist(matter.TwistNames(item.Twists))
			n := tallies[twist]
			if n.items++; twist != matter.NoTwist {
				wrong := item.Misreadings[0]
				if wrong.Required == item.Required && wrong.Observed == item.Observed {
					t.Errorf("%s %s: ignoring its %s gives the right values", m.TaskID, item.ID, twist)
				}
				if item.Exception && !wrong.Exception {
					n.cleared++
				} else if !item.Exception && wrong.Exception {
					n.accused++
				}
			}
			tallies[twist] = n
		}
	}
	if plain := 100 * tallies[matter.NoTwist].items / all; plain < 42 || plain > 58 {
		t.Errorf("%d%% of the items have no twist", plain)
	}
	for _, twist := range matter.Twists {
		n := tallies[twist]
		if wrong := 100 * (n.cleared + n.accused) / max(n.items, 1); wrong < 35 || wrong > 65 || n.cleared == 0 || n.accused == 0 {
			t.Errorf("%s: of %d items, ignoring it clears %d exceptions and accuses %d in order", twist, n.items, n.cleared, n.accused)
		}
	}
}

func TestTimelinesHold(t *testing.T) {
	for _, m := range builtInMatters() {
		for _, r := range m.Records {
			if r.Document.Date > m.AsOf {
				t.Errorf("%s: %s is dated after the matter", m.TaskID, r.Path)
			}
		}
		for _, item := range m.Items {
			if evidence := m.Records[item.Corroborating]; item.Observed.Kind == value.Date && item.Observed.Day() > evidence.Document.Date {
				t.Errorf("%s %s: %s reports an event after its own date", m.TaskID, item.ID, evidence.Path)
			}
			if slices.Contains(item.Twists, matter.Amendment) && m.Records[item.Primary].Document.Date < m.Records[item.Others[0]].Document.Date {
				t.Errorf("%s %s: the amendment is older than what it amends", m.TaskID, item.ID)
			}
		}
	}
}

func TestNothingHappensOnAHolidayThatAMatterDoesNotCount(t *testing.T) {
	// Presidents' Day, Juneteenth, Columbus Day and Veterans Day.
	optional := []string{"2026-02-16", "2025-06-19", "2026-06-19", "2025-10-13", "2025-11-11"}
	for _, m := range builtInMatters() {
		for _, item := range m.Items {
			if slices.Contains(optional, item.Observed.String()) {
				t.Errorf("%s %s happened on %s", m.TaskID, item.ID, item.Observed)
			}
		}
	}
}

func TestAFormatThatTheLotMissedIsStillUsed(t *testing.T) {
	g := must(New(must(catalogs.Load("")), Options{}))
	d := g.newDraft(g.matters[g.TaskIDs()[0]])
	d.nameSubjects()
	d.planRecords()
	isXML := func(r *record) bool { return r.Format == document.XML }
	for _, r := range d.records {
		if isXML(r) {
			r.Format = document.Text
		}
	}
	if d.coverFormats(); d.problems != nil || !slices.ContainsFunc(d.records, isXML) {
		t.Errorf("no record is XML: %v", d.problems)
	}
}

func TestTotalsAddUp(t *testing.T) {
	totals := 0
	for _, m := range builtInMatters() {
		for _, r := range m.Records {
			for _, block := range r.Document.Blocks {
				if block.Table == nil || !slices.Contains(block.Table.Rows[len(block.Table.Rows)-1], "Total") {
					continue
				}
				rows := block.Table.Rows
				for column, cell := range rows[len(rows)-1] {
					total, ok := literal.Quantity(cell)
					for _, row := range rows[:len(rows)-1] {
						v, _ := literal.Quantity(row[column])
						total.N -= v.N
					}
					if totals++; ok && total.N != 0 {
						t.Errorf("%s: %s: the total %s is out by %s", m.TaskID, r.Path, cell, total)
					}
				}
			}
		}
	}
	if totals == 0 {
		t.Error("no table has a total")
	}
}

var (
	misprint  = regexp.MustCompile(`[{}]|[a-z]\.\.( |$)| [,;]|,,|\b(?:the the|a a|of of|to to)\b|(^| )a [aeio][a-z]{3}|\b1 (?:days|months|years|weeks)\b`)
	outsider  = regexp.MustCompile(`@[\w.-]+|https?://[\w.-]+`)
	telephone = regexp.MustCompile(`\(\d{3}\) \d{3}-\d{4}`)
)

func TestTextIsCleanAndFictitious(t *testing.T) {
	reported := map[string]bool{}
	for i, m := range builtInMatters() {
		// Every third matter still meets nearly every template, and every ninth each workflow.
		if i%depth.Pick(9, 3) != 0 {
			continue
		}
		for _, r := range m.Records {
			for text := range r.Document.Texts() {
				fault := misprint.FindString(text)
				if host := strings.TrimRight(outsider.FindString(text), "."); host != "" && !strings.HasSuffix(host, ".example") {
					fault = host
				}
				if number := telephone.FindString(text); number != "" && !strings.Contains(number, " 555-01") {
					fault = number
				}
				if fault != "" && !reported[r.Genre+fault] {
					reported[r.Genre+fault] = true
					t.Errorf("%s: %s has %q in %q", m.TaskID, r.Path, fault, text)
				}
			}
		}
	}
}

func TestOnlyTheLabelledTierMarksSources(t *testing.T) {
	c := must(catalogs.Load(""))
	for tier, want := range map[string]int{"standard": 0, "labelled": 2 * matter.Exceptions} {
		m, labels := generate(c, Options{Tier: tier}, 0), 0
		for _, item := range m.Items {
			for record, role := range map[int]string{item.Primary: " primary source", item.Corroborating: " corroborating source"} {
				if slices.ContainsFunc(m.Records[record].Document.Fields, func(f document.Field) bool { return strings.Contains(f.Value, item.ID+role) }) {
					labels++
				}
			}
		}
		if labels != want {
			t.Errorf("%s: %d sources are labelled, want %d", tier, labels, want)
		}
	}
}

// edited loads a small catalog after replacing text in its files: a name below the workflow's folder, the old text, the new.
func edited(t *testing.T, edits ...[3]string) *spec.Catalog {
	t.Helper()
	dir := t.TempDir()
	if err := catalogtest.WriteSmall(dir); err != nil {
		t.Fatal(err)
	}
	for _, edit := range edits {
		name := filepath.Join(dir, "workflows", "corporate-ma", edit[0])
		text := must(os.ReadFile(name))
		if !bytes.Contains(text, []byte(edit[1])) {
			t.Fatalf("%s does not hold %q", name, edit[1])
		}
		if err := os.WriteFile(name, bytes.Replace(text, []byte(edit[1]), []byte(edit[2]), 1), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return must(catalogs.Load(dir))
}

func TestCatalogTextStaysText(t *testing.T) {
	const hostile = `=Ñandú <b>"A|B"</b> & *Sons* [x](y)`
	c := edited(t, [3]string{"matters-1.yaml", "company: Halvern Castings, Inc.", "company: '" + hostile + ", Inc.'"})
	if err := Lint(c); err != nil {
		t.Fatal(err)
	}
	for _, r := range generate(c, Options{}, 0).Records {
		if err := conform.Check(r.Format, r.Data); err != nil {
			t.Errorf("%s: %v", r.Path, err)
		}
		if got, err := document.Decode(r.Format, r.Data); err != nil || !slices.Equal(slices.Collect(got.Texts()), slices.Collect(r.Document.Texts())) {
			t.Errorf("%s does not read back: %v", r.Path, err)
		}
	}
}

func TestTheBuiltInCatalogLintsClean(t *testing.T) {
	if !depth.Full() {
		t.Skip("`go tool mage lint` shows the same")
	}
	if err := Lint(must(catalogs.Load(""))); err != nil {
		t.Error(err)
	}
}

func TestLintFindsWhatOnlyADrawCan(t *testing.T) {
	const issues = "issues-contracts.yaml"
	adding := func(issue, wording string) [3]string {
		text := string(must(os.ReadFile("../../../../catalog/workflows/corporate-ma/" + issues)))
		start := strings.Index(text, "- id: "+issue)
		opening := text[start : start+strings.Index(text[start:], "say:\n")+len("say:\n")]
		return [3]string{issues, opening, opening + "        - '" + wording + "'\n"}
	}
	for want, edits := range map[string][][3]string{
		"both match": {adding("change-of-control-notice", "Notice is due in {period}."), adding("assignment-notice", "Notice is due in {period}.")},
		// The shortest text that reads as the limit ends at its first comma.
		"cannot be read back": {adding("minimum-purchases", "Purchaser shall buy {limit},{number: 100 to 900} units.")},
		"the gold answer to":  {{issues, "    consequence: ", "    consequence: It cost $7,654,321. # "}},
		"cannot be drawn":     {{"workflow.yaml", "signing: ", "signing: 2 to 3 days ago # "}},
	} {
		if err := Lint(edited(t, edits...)); !regexp.MustCompile(`\.yaml:\d+: .*` + want).MatchString(fmt.Sprint(err)) {
			t.Errorf("want %q with file and line, got:\n%v", want, err)
		}
	}
}
