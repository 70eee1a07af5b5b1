package drawing

import (
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/matter/solver"
)

func TestAnExpertMatterHasATwistOnEveryItemAndTwoOnMany(t *testing.T) {
	c := must(catalogs.Load(""))
	combinations := map[string]bool{}
	for _, series := range []matter.Series{matter.Written, matter.Holdout, matter.Training} {
		g := must(New(c, Options{Tier: "expert", Series: string(series), Seed: "tests"}))
		blind, ids := solver.New(g.catalog.Whole.Workflows), g.TaskIDs()
		// A step of eleven meets every workflow, whether they come in runs of ten or take turns.
		for i := 0; i < len(ids); i += 11 {
			d := g.newDraft(must(g.find(ids[i])))
			m := must(d.complete())
			d.readBack(blind)
			if d.gradeGold(); d.problems != nil {
				t.Errorf("%s: %v", m.TaskID, d.problems)
			}
			doubles := 0
			for _, item := range m.Items {
				checkExpertItem(t, m, item)
				doubles, combinations[matter.TwistNames(item.Twists)] = doubles+len(item.Twists)-1, true
			}
			if len(m.Items) != matter.Items || doubles < matter.FewestDoubles {
				t.Errorf("%s: %d of %d items have two twists", m.TaskID, doubles, len(m.Items))
			}
		}
	}
	// Each twist alone, each of three on a term with each of the other two, and those two together.
	if len(combinations) != 5+3*2+1 {
		t.Errorf("the items have only %v", combinations)
	}
}

func checkExpertItem(t *testing.T, m *matter.Matter, item matter.Item) {
	t.Helper()
	if n := len(item.Twists); n < 1 || n > 2 {
		t.Errorf("%s %s has the twists %v", m.TaskID, item.ID, item.Twists)
	}
	ways := [][]matter.Twist{item.Twists[:1], item.Twists[len(item.Twists)-1:]}
	if !slices.Contains(item.Twists, matter.SimilarName) {
		ways = append(ways, item.Twists)
	}
	for _, ignored := range ways {
		i := slices.IndexFunc(item.Misreadings, func(wrong matter.Misreading) bool { return slices.Equal(wrong.Ignores, ignored) })
		if i < 0 || item.Misreadings[i].Required == item.Required && item.Misreadings[i].Observed == item.Observed {
			t.Errorf("%s %s: ignoring %v gives no wrong value", m.TaskID, item.ID, ignored)
		}
	}
}

func TestRidersThatArePlacedAnewLeaveNothingBehind(t *testing.T) {
	g := must(New(must(catalogs.Load("")), Options{Tier: "expert"}))
	var twice [2]*matter.Matter
	for i := range twice {
		d := g.newDraft(g.matters[g.TaskIDs()[0]])
		d.run(planning[:3])
		d.twistEverything()
		d.detachRiders()
		if !d.run(planning[3:]) || !d.run(writing) {
			t.Fatal(d.problems)
		}
		if d.readBack(solver.New(g.catalog.Workflows)); d.problems != nil {
			t.Error(d.problems)
		}
		for _, r := range d.records {
			if r.parent != nil && (len(r.Passages) == 0 || len(r.terms) > expertClaims[r.Genre.Rider]) {
				t.Errorf("the rider %s has %d passages, on %d terms", r.ID, len(r.Passages), len(r.terms))
			}
		}
		twice[i] = d.matter
	}
	if !reflect.DeepEqual(twice[0], twice[1]) {
		t.Error("the same draw gave another matter")
	}
}

func expertTrials(c *spec.Catalog) error {
	return must(New(c, Options{Tier: "expert"})).Trials()
}

func TestEveryBuiltInWorkflowHostsTheExpertTier(t *testing.T) {
	if err := expertTrials(must(catalogs.Load(""))); err != nil {
		t.Error(err)
	}
}

func TestAWorkflowWithNoRidersIsSoundAndCannotHostTheExpertTier(t *testing.T) {
	var edits [][3]string
	for line := range strings.Lines(string(must(os.ReadFile("../../../../catalog/workflows/corporate-ma/workflow.yaml")))) {
		if rider := regexp.MustCompile(`genre: \w+, of: \w+`).FindString(line); rider != "" {
			edits = append(edits, [3]string{"workflow.yaml", rider, "genre: " + fillers[len(edits)%len(fillers)]})
		}
	}
	c := edited(t, edits...)
	if err := Lint(c); err != nil {
		t.Fatal(err)
	}
	g := must(New(c, Options{Tier: "expert"}))
	_, drawErr := g.Generate(g.TaskIDs()[0])
	for _, err := range []error{expertTrials(c), drawErr} {
		for _, lack := range []string{"a twist, and it needs 32", "two twists, and it needs 8"} {
			if !regexp.MustCompile(`workflow\.yaml:\d+: .*cannot host the expert tier.*` + lack + `\n  hint: plan`).MatchString(fmt.Sprint(err)) {
				t.Errorf("want %q with file, line and remedy, got:\n%v", lack, err)
			}
		}
	}
}

// fillers are background genres that may stand in any folder, and stand in none that has a rider.
var fillers = []string{"nda", "services_agreement", "it_thread"}
