// Package doctrinegates holds the gates of the Doctrine track.
package doctrinegates

import (
	"context"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/track/doctrine"
	"github.com/counselbench/counselbench/internal/track/doctrine/ask"
	"github.com/counselbench/counselbench/internal/track/doctrine/baseline"
	"github.com/counselbench/counselbench/internal/track/doctrine/cite"
	"github.com/counselbench/counselbench/internal/track/doctrine/record"
	"github.com/counselbench/counselbench/internal/track/doctrine/score"
	"github.com/counselbench/counselbench/internal/track/doctrine/stored"
)

// All returns the track's gates, and its parts of those that tracks share.
func All(s *gate.Suite) []gate.Gate {
	list := []gate.Gate{countsGate(s), tablesGate(s), validGate(s), goldGate(s), baselinesGate(s)}
	for _, c := range s.Comparisons {
		list = append(list, leakageGate(s, c))
	}
	return list
}

// overItems makes a gate of work on the items that are on disk.
func overItems(s *gate.Suite, name, claim string, work func([]record.Item, *gate.Verdict)) gate.Gate {
	return gate.Gate{Name: name, Claim: claim, Whole: func(_ context.Context, v *gate.Verdict) {
		if items, err := stored.Items(s.Dataset); !v.Broke(err) {
			work(items, v)
		}
	}}
}

func tablesGate(s *gate.Suite) gate.Gate {
	return overItems(s, "doctrine_tables", "doctrine.jsonl and doctrine.parquet hold the same items.", func(items []record.Item, v *gate.Verdict) {
		lines := make([]gate.Row, len(items))
		for i := range items {
			var err error
			lines[i], err = itemEntry(&items[i])
			v.Broke(err)
		}
		v.ExpectRows(stored.Parquet, lines, func(add func(gate.Row)) error {
			return gate.ReadParquet(s.Dataset.Path(stored.Parquet), itemEntry, add)
		})
	})
}

func itemEntry(it *record.Item) (gate.Row, error) {
	line, err := dataset.Line(it)
	return gate.Row{TaskID: it.ID, Path: "its line of " + stored.JSONL, Sum: dataset.SumOf(line)}, err
}

func validGate(s *gate.Suite) gate.Gate {
	const claim = "Every Doctrine item is valid, its prompt states its problem and offers each ruling and issue code that its gold uses, " +
		"and every rule that it cites exists."
	return overItems(s, "doctrine_valid", claim, func(items []record.Item, v *gate.Verdict) {
		causes := make([][]string, len(items))
		for _, p := range record.Validate(stored.JSONL, items, cite.Index{}) {
			causes[p.Line-1] = append(causes[p.Line-1], p.Cause)
		}
		for i := range items {
			all := append(causes[i], beyondTheFormat(&items[i])...)
			v.ExpectOf(items[i].ID, "", len(all) == 0, "%s", strings.Join(all, "; "))
		}
	})
}

// beyondTheFormat finds what another's item may do and ours may not: lack a prompt, or cite a case, which no list vouches for.
func beyondTheFormat(it *record.Item) (causes []string) {
	unstated := func(fact record.Entry) bool { return !strings.Contains(it.Prompt, fact.ID+". "+fact.Text) }
	if !strings.Contains(it.Prompt, it.Stem) || slices.ContainsFunc(it.Facts, unstated) {
		causes = append(causes, "the prompt does not state the whole problem")
	}
	for _, text := range it.Gold.All() {
		if slices.ContainsFunc(cite.Parse(text), func(c cite.Citation) bool { return c.Kind == cite.Case }) {
			causes = append(causes, text+" is not a rule")
		}
	}
	return causes
}

func goldGate(s *gate.Suite) gate.Gate {
	const claim = "Each Doctrine item's gold, written as a reply and read as a model's is, scores 1, and an empty reply scores 0."
	return overItems(s, "doctrine_gold", claim, func(items []record.Item, v *gate.Verdict) {
		for i := range items {
			it := &items[i]
			earned := func(reply string) float64 { return score.Item(it, ask.Read(it.ID, reply), cite.Index{}).Score }
			gold, empty := earned(ask.Gold(it)), earned("")
			v.ExpectOf(it.ID, "", gold == 1 && empty == 0, "the gold scores %v, and an empty reply %v", gold, empty)
		}
	})
}

func baselinesGate(s *gate.Suite) gate.Gate {
	const claim = "Constant, list-everything and wording-only answers to the Doctrine items score no more than the catalog's limit."
	return overItems(s, "doctrine_baselines", claim, func(items []record.Item, v *gate.Verdict) {
		limit := float64(doctrine.Of(s.Spec).Requires.BaselinePercent) / 100
		t := dataset.Table{
			Title: "What Doctrine answers earn with no knowledge of the law", Label: "Baseline",
			Columns: []dataset.Column{{Name: "Rulings right", Decimals: 3}, {Name: "Score", Decimals: 3}, {Name: "Limit", Decimals: 2}},
		}
		for _, b := range baseline.All {
			r := score.Items(items, b.Answer(items), cite.Index{})
			v.Expect(r.Score <= limit, "%s scores %.3f, and requires.doctrine_baseline_percent allows %.2f; "+
				"add families, balance their rulings, and put negatives on both sides of a fact", b.Name, r.Score, limit)
			t.Rows = append(t.Rows, dataset.Row{Label: b.Name, Values: []float64{r.Parts[0].Score, r.Score, limit}})
		}
		v.Table(t)
		seen := baseline.Trained(doctrine.Of(s.Spec).Public.Draw(s.Spec.Seed+"/seen"), items)
		v.Note("The wording-only classifier never trains on the family that it answers. Trained on the catalog's public families under "+
			"another seed, it scores %.3f. That figure has no limit: it is what having seen the catalog is worth.",
			score.Items(items, seen, cite.Index{}).Score)
	})
}
