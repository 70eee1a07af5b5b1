package doctrinecatalog_test

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/synth/yamlnode"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/track/doctrine"
	"github.com/counselbench/counselbench/internal/track/doctrine/baseline"
	"github.com/counselbench/counselbench/internal/track/doctrine/cite"
	"github.com/counselbench/counselbench/internal/track/doctrine/doctrinecatalog"
	"github.com/counselbench/counselbench/internal/track/doctrine/record"
	"github.com/counselbench/counselbench/internal/track/doctrine/score"
)

const gateFamily = `domain: D03_CHARACTER_PROPENSITY_HABIT
codes:
  HABIT: a person's habit
families:
  - id: gate
    people: [keeper]
    stem: A witness would say something about {keeper}.
    facts:
      testimony:
        nightly: It was done every night.
        careful: It was a careful farm.
      support:
        alone: Nobody else saw it.
        backed: Another saw it.
    irrelevant: [It rained.]
    table:
      - when: {testimony: nightly}
        ruling: admit
        issues: HABIT
        cite: 406
        why: It is a habit.
      - when: {testimony: careful}
        ruling: exclude
        issues: {HABIT: testimony}
        cite: Fed. R. Evid. 404(a)(1) or 406
        why: It is a trait.
`

func readDoctrine(texts ...string) (*spec.Catalog, error) {
	var layers []yamlnode.Folder
	for _, text := range texts {
		layers = append(layers, yamlnode.Folder{FS: fstest.MapFS{"doctrine/a.yaml": {Data: []byte(text)}}, Path: "."})
	}
	r, c := &yamlnode.Reader{}, &spec.Catalog{Names: spec.Names{Given: []string{"Dana"}, Surnames: []string{"Whitlock"}, Stems: []string{"Halvern"}}}
	doctrinecatalog.Read(r, c, layers, nil)
	return c, r.Problems.Err()
}

func TestDoctrineSlipsNameLineCauseAndRemedy(t *testing.T) {
	for _, c := range []struct {
		from, to string
		line     int
		want     string
	}{
		{"D03_CHARACTER", "D3_CHARACTER", 1, "did you mean D03_CHARACTER_PROPENSITY_HABIT?"},
		{"{keeper}.", "{keper}.", 7, "did you mean keeper?"},
		{"{keeper}.", "{keeper.", 7, "a brace is not paired"},
		{"[keeper]", "[keeper, keeper]", 6, "already in the family's cast"},
		{"        backed: Another saw it.\n", "", 12, "does not vary"},
		{"Another saw it.", "Nobody else saw it.", 14, "already has this sentence"},
		{"{testimony: nightly}", "{testimony: nightly, support: alone}", 17, "no row covers {testimony: nightly, support: backed}"},
		{"{testimony: careful}", "[{testimony: careful}, {support: alone}]", 22, "line 17 both cover {testimony: nightly, support: alone}"},
		{"{testimony: nightly}", "{testimony: nighty}", 17, "did you mean nightly?"},
		{"{testimony: nightly}", "{testimon: nightly}", 17, "did you mean testimony?"},
		{"ruling: exclude", "ruling: admit", 17, "no change of a fact changes the ruling"},
		{"ruling: exclude", "ruling: sustain", 23, "use one of admit, exclude, limit, defer"},
		{"issues: HABIT", "issues: HABITS", 19, "did you mean HABIT?"},
		{"{HABIT: testimony}", "{HABIT: support}", 22, "no fact grounds HABIT"},
		{"{HABIT: testimony}", "{}", 24, "the row has no issue"},
		{"cite: 406", "cite: 406(z)", 20, "there is no FRE 406(z)"},
		{"cite: 406", "cite: Texas Rule 406", 20, "not one Federal Rule of Evidence"},
		{"        cite: 406\n", "", 17, `needs "cite"`},
	} {
		_, err := readDoctrine(strings.Replace(gateFamily, c.from, c.to, 1))
		if at := fmt.Sprintf("a.yaml:%d: ", c.line); err == nil || !strings.Contains(err.Error(), at) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %s%s", c.to, err, at, c.want)
		}
	}
	if _, err := readDoctrine(gateFamily, gateFamily); err == nil || !strings.Contains(err.Error(), `"gate" is already used at`) {
		t.Errorf("a family twice: %v", err)
	}
}

func TestAReservedFamilyAndItsCodeStayOutOfThePublicSet(t *testing.T) {
	private := strings.NewReplacer("id: gate", "id: fence\n    reserved: true", "HABIT:", "ROUTINE:", ": HABIT", ": ROUTINE").Replace(gateFamily)
	alone, err := readDoctrine(gateFamily)
	if err != nil {
		t.Fatal(err)
	}
	both, err := readDoctrine(gateFamily, private)
	if err != nil {
		t.Fatal(err)
	}
	if public := doctrine.Of(both).Public.Draw("s"); len(public) != 4 || !reflect.DeepEqual(public, doctrine.Of(alone).Public.Draw("s")) {
		t.Errorf("the reserved family changed the public items: %+v", public)
	}
	if held := doctrine.Of(both).Holdout.Draw("s"); len(held) != 8 || !strings.Contains(held[7].Prompt, "- ROUTINE:") {
		t.Errorf("the holdout lacks the reserved family: %+v", held)
	}
}

func TestAHoldoutsItemsUseNoPublicName(t *testing.T) {
	loaded, err := catalogs.Load("")
	if err != nil {
		t.Fatal(err)
	}
	c := loaded
	public := map[value.Text]bool{}
	for _, name := range slices.Concat(c.Names.Surnames, c.Names.Stems) {
		public[value.Fold(name)] = true
	}
	// The lists hold both Cardenas and Cárdenas, which the leakage gate takes for one name.
	for _, name := range slices.Concat(doctrine.Of(c).Holdout.Surnames, doctrine.Of(c).Holdout.Stems) {
		if public[value.Fold(name)] {
			t.Errorf("%s is a public name too", name)
		}
	}
}

func builtInBank(t *testing.T) doctrine.Bank {
	t.Helper()
	c, err := catalogs.Load("")
	if err != nil {
		t.Fatal(err)
	}
	return doctrine.Of(c).Public
}

func TestBuiltInDoctrineIsValidAndItsGoldScoresOne(t *testing.T) {
	items := builtInBank(t).Draw("test")
	if err := record.Validate("items", items, cite.Index{}).Err(); err != nil {
		t.Fatal(err)
	}
	gold := baseline.Responses{}
	// Rule 801(d)(1) has a later amendment, so no item may need it or give credit for it.
	amended, ruleNumber := cite.Parse("801(d)(1)")[0], regexp.MustCompile(`\bRule \d|\bFRE \d|[{}]\w`)
	for _, it := range items {
		gold[it.ID] = it.GoldResponse()
		if slices.ContainsFunc(it.Gold.All(), func(text string) bool {
			return amended.Within(cite.Parse(text)[0]) || cite.Parse(text)[0].Within(amended)
		}) {
			t.Errorf("%s accepts 801(d)(1)", it.ID)
		}
		if shown := ruleNumber.FindString(it.Prompt); shown != "" {
			t.Errorf("the prompt of %s shows %q", it.ID, shown)
		}
	}
	report := score.Items(items, gold, cite.Index{})
	if report.Score != 1 || len(items) < 240 || len(report.Domains) != 12 {
		t.Errorf("gold scores %v on %d items in %d domains", report.Score, len(items), len(report.Domains))
	}
	for _, d := range report.Domains {
		if len(d.Families) < 4 {
			t.Errorf("%s has %d families", d.Code, len(d.Families))
		}
	}
}

func TestBuiltInDoctrineKeepsBaselinesLow(t *testing.T) {
	items := builtInBank(t).Draw("test")
	for name, answer := range map[string]func([]record.Item) baseline.Responses{
		"constant": baseline.Constant, "list-everything": baseline.ListEverything, "wording-only": baseline.WordingOnly,
	} {
		if got := score.Items(items, answer(items), cite.Index{}).Score; got > 0.33 {
			t.Errorf("%s scores %.3f", name, got)
		}
	}
}

func TestIDsAreThoseOfTheItemsDrawn(t *testing.T) {
	c, err := catalogs.Load("")
	if err != nil {
		t.Fatal(err)
	}
	public, held := doctrine.Of(c).Public, doctrine.Of(c).Holdout
	public.Retired = map[string]bool{"unread-letter-03": true}
	ids := func(items []record.Item) []string {
		return yamlnode.Each(items, func(it record.Item) string { return it.ID })
	}
	if !slices.Equal(public.IDs(false), ids(public.Draw("s"))) || !slices.Equal(held.IDs(true), ids(held.DrawHoldout("s"))) {
		t.Errorf("got %q and %q", public.IDs(false), held.IDs(true))
	}
}
