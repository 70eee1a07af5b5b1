package drawing

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/gate/leakage"
	"github.com/counselbench/counselbench/internal/synth/cast"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/testing/catalogtest"
	"github.com/counselbench/counselbench/internal/testing/depth"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track/matter"
)

var composedSeries = []string{"holdout", "training"}

func builtIn() *spec.Catalog { return must(catalogs.Load("")) }

func spread(g *Generator, mix matter.Mix) func(uint64) string {
	return must(g.Spread(mix))
}

func wholeText(m *matter.Matter) []byte {
	text := []byte(m.Prompt + m.Memo)
	for _, r := range m.Records {
		text = append(text, r.Data...)
	}
	return text
}

func TestAComposedMatterDoesNotDependOnCount(t *testing.T) {
	for _, series := range composedSeries {
		few, many := Options{Series: series, Seed: "a", Count: 3}, Options{Series: series, Seed: "a", Count: 900}
		first := generate(builtIn(), few, 2)
		if !reflect.DeepEqual(first, generate(builtIn(), many, 2)) {
			t.Errorf("%s: the count changed a matter", series)
		}
		if few.Seed = "b"; generate(builtIn(), few, 2).Client == first.Client {
			t.Errorf("%s: another seed gave the same client", series)
		}
	}
}

func TestAMatterFarOutIsHadAtOnce(t *testing.T) {
	g := must(New(builtIn(), Options{Series: "training", Seed: "a", Count: 1}))
	d := g.newDraft(must(g.find(spread(g, nil)(9_876_543_210))))
	must(d.complete())
	if d.gradeGold(); d.problems != nil || !strings.Contains(d.matter.TaskID, "-9876543210-") {
		t.Errorf("%s: %v", d.matter.TaskID, d.problems)
	}
}

func TestNoSeriesHasAnothersID(t *testing.T) {
	options := []Options{{}, {Series: "holdout", Seed: "a"}, {Series: "training", Seed: "a"}, {Series: "training", Seed: "b"}, {Series: "training", Seed: "a", Tier: "labelled"}}
	for i, o := range options {
		for j, other := range options {
			id := must(New(builtIn(), other)).TaskIDs()[0]
			if _, err := must(New(builtIn(), o)).find(id); (err == nil) != (i == j) {
				t.Errorf("%+v, asked for %s: %v", o, id, err)
			}
		}
	}
	holdout := must(New(builtIn(), options[1]))
	if !slices.Equal(holdout.TaskIDs(), must(New(builtIn(), Options{Series: "holdout", Seed: "b"})).TaskIDs()) {
		t.Error("a holdout's IDs depend on its secret")
	}
	for _, id := range []string{"holdout-0000-employment", "holdout-1-employment", "holdout-0001-tax", "0001-employment", "holdout-99999999999999999999-employment"} {
		if _, err := holdout.Generate(id); !strings.Contains(fmt.Sprint(err), "like holdout-0001-") {
			t.Errorf("%s: %v", id, err)
		}
	}
}

func TestOptionsThatCannotBeMetAreRefused(t *testing.T) {
	for o, want := range map[Options]string{
		{Series: "test"}: "no series", {Count: 5}: "name a series", {Series: "holdout"}: "secret",
		{Series: "holdout", Seed: "a", Count: 5000}: "count from 1 to", {Series: "training", Count: -1}: "count from 1 to",
	} {
		if _, err := New(builtIn(), o); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%+v: want %q, got %v", o, want, err)
		}
	}
}

func TestTheLargestHoldoutRepeatsNoClientOrTitle(t *testing.T) {
	g := must(New(builtIn(), Options{Series: "holdout", Seed: "a"}))
	seen, stories := map[string]bool{}, map[spec.Place]bool{}
	for i := range g.series.Distinct() {
		m := must(g.find(spread(g, nil)(uint64(i))))
		for _, name := range []string{m.Title, m.Number, m.Parties[slices.Index(m.Workflow.Parties, m.Workflow.Client)]} {
			if seen[name] {
				t.Errorf("%s repeats %q", m.ID, name)
			}
			seen[name] = true
		}
		if i < 100 {
			stories[m.At] = true
		}
	}
	if len(stories) != 100 {
		t.Errorf("the first 100 matters tell %d stories", len(stories))
	}
}

func TestAHoldoutKeepsNothingOfItsModelsButTheStory(t *testing.T) {
	public := leakage.Names{}
	for _, m := range builtInMatters() {
		public.Add(slices.Concat(m.Companies, m.Cast)...)
	}
	g := must(New(builtIn(), Options{Series: "holdout", Seed: "a"}))
	models := map[spec.Place]*spec.Matter{}
	for _, model := range must(New(builtIn(), Options{})).matters {
		models[model.At] = model
	}
	for i, id := range g.TaskIDs() {
		composed := must(g.find(id))
		model := models[composed.At]
		expectMoved(t, composed, model)
		// Drawing is what costs, and either step meets each workflow.
		if i%depth.Pick(9, 3) != 0 {
			continue
		}
		m := must(g.newDraft(composed).complete())
		gone := leakage.Names{}
		gone.Add(model.Number)
		for list := range model.Workflow.Composed.Lists {
			gone.Add(model.Library.Lists[list][0].Source)
		}
		for _, party := range model.Parties {
			if first, _, _ := strings.Cut(party, " "); first != "Audit" && first != "Four" && !strings.HasPrefix(cast.StateOf(model.City), first) {
				gone.Add(first)
			}
		}
		text := leakage.Words(string(wholeText(m)))
		if name := public.In(text) + gone.In(text); name != "" && !isDate(name) {
			t.Errorf("%s holds %q", id, name)
		}
	}
}

func isDate(text string) bool {
	_, ok := literal.Date(text)
	return ok
}

func expectMoved(t *testing.T, m, model *spec.Matter) {
	t.Helper()
	if m.AsOf < model.AsOf+300 || m.Title == model.Title || m.Number == model.Number {
		t.Errorf("%s has the date, title or number of %s", m.ID, model.ID)
	}
	if model.Moves == nil {
		return
	}
	old := leakage.Names{}
	town, _, _ := strings.Cut(model.City, ",")
	old.Add(town, cast.StateOf(model.City))
	if m.City == model.City || old.In(leakage.Words(m.Story.Source+" "+m.Jurisdiction)) != "" || m.Venue == model.Venue && !strings.Contains(m.Venue, "Delaware") {
		t.Errorf("%s is in %s, under the law of %s, in the %s: %s", m.ID, m.City, m.Jurisdiction, m.Venue, m.Story.Source)
	}
	if strings.Contains(m.Venue, "U") && strings.Contains(m.Venue, "District of") && !strings.HasSuffix(m.Venue, cast.StateOf(m.City)) && !strings.HasSuffix(m.Venue, "Delaware") {
		t.Errorf("%s is in %s, and in the %s", m.ID, m.City, m.Venue)
	}
}

func TestWhatIsReservedReachesTheHoldoutAlone(t *testing.T) {
	dir := t.TempDir()
	if err := catalogtest.WritePrivate(dir); err != nil {
		t.Fatal(err)
	}
	private := must(catalogs.Load(dir))
	for _, o := range []Options{{}, {Series: "training", Count: 20}} {
		with, without := must(New(private, o)), must(New(builtIn(), o))
		if !slices.Equal(with.TaskIDs(), without.TaskIDs()) {
			t.Fatalf("%+v: the private catalog has other tasks", o)
		}
		for i, id := range with.TaskIDs() {
			if i < 20 && must(with.find(id)).Workflow.ID == "corporate-ma" && !reflect.DeepEqual(must(with.draw(id, false)), must(without.draw(id, false))) {
				t.Errorf("the private catalog changes %s", id)
			}
		}
	}
	g := must(New(private, Options{Series: "holdout", Seed: "a"}))
	var text []byte
	for i := range uint64(20) {
		text = append(text, wholeText(must(g.draw(spread(g, matter.Mix{"corporate-ma": 1})(i), false)))...)
	}
	for words, want := range map[string]bool{
		"certificate to landlord": true, "letter in hand": true, "Consignment": true, "clothbound cheddar": true,
		"Orrow": false, "Poultney": false, "a Vermont fixture": false,
	} {
		if bytes.Contains(text, []byte(words)) != want {
			t.Errorf("the holdout holds %q: %t", words, !want)
		}
	}
}

func TestLintReadsReservedWordingsBack(t *testing.T) {
	dir := t.TempDir()
	if err := catalogtest.WriteSmallWithReserves(dir); err != nil {
		t.Fatal(err)
	}
	// The shortest text that reads as the limit ends at its first comma.
	const illegible = "wordings: [{issue: minimum-purchases, requirement: {reserved: ['Purchaser shall buy {limit},{number: 100 to 900} units.']}}]"
	if err := os.WriteFile(filepath.Join(dir, "workflows", "corporate-ma", "issues-more.yaml"), []byte(illegible), 0o644); err != nil {
		t.Fatal(err)
	}
	if text := fmt.Sprint(Lint(must(catalogs.Load(dir)))); !strings.Contains(text, `"minimum-purchases" cannot be read back from wording 4`) || strings.Count(text, "hint:") != 1 {
		t.Errorf("want that wording alone refused, got:\n%s", text)
	}
}
