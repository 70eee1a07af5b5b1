package matterreview

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/counselbench/counselbench/internal/publish/signoff"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/matter/drawing"
)

// exampleMatters are those drawn so far for one workflow, which its issues share.
type exampleMatters struct {
	catalog  *spec.Catalog
	workflow *spec.Workflow
	matters  []*matter.Matter
}

// plainDraws is how long the search holds out for examples with no twist. Some issues have one in every matter.
const plainDraws = 20

// examples finds an exception and an item in order. Where it can, neither has a twist, so that two passages hold all that decides it.
func (e *exampleMatters) examples(w *spec.Workflow, issue *spec.Issue) ([]signoff.Example, []string, error) {
	byVerdict, twists := map[bool]signoff.Example{}, map[bool]int{}
	done := func(draws int) bool {
		return len(byVerdict) == 2 && (draws >= plainDraws || twists[true]+twists[false] == 0)
	}
	for draw := 0; draw < MostDraws && !done(draw); draw++ {
		m, err := e.matter(w, issue, draw)
		if err != nil {
			return nil, nil, err
		}
		for _, item := range m.Items {
			if fewest, found := twists[item.Exception]; item.IssueID == issue.ID && (!found || len(item.Twists) < fewest) {
				byVerdict[item.Exception], twists[item.Exception] = exampleOf(m, item), len(item.Twists)
			}
		}
	}
	if len(byVerdict) < 2 {
		return nil, nil, fmt.Errorf("%s: %d matters did not give the issue both verdicts\nhint: give its subject a higher count", issue.At, MostDraws)
	}
	return []signoff.Example{byVerdict[true], byVerdict[false]}, conventions(e.matters[0]), nil
}

func (e *exampleMatters) matter(w *spec.Workflow, issue *spec.Issue, draw int) (*matter.Matter, error) {
	if e.workflow != w {
		e.workflow, e.matters = w, nil
	}
	if draw == len(e.matters) {
		m, err := Draw(e.catalog, w, issue, signoff.ExampleSeed+" "+strconv.Itoa(draw), draw)
		if err != nil {
			return nil, err
		}
		e.matters = append(e.matters, m)
	}
	return e.matters[draw], nil
}

// MostDraws ends the search for a wording that seldom decides an item.
const MostDraws = 200

// Draw draws a written matter of the workflow, or a holdout's if the issue has reserved wordings to show.
func Draw(c *spec.Catalog, w *spec.Workflow, issue *spec.Issue, seed string, draw int) (*matter.Matter, error) {
	o, reserved := drawing.Options{Seed: seed}, issue.Requirement.Reserved+issue.Evidence.Reserved > 0
	if reserved {
		o.Series, o.Count = string(matter.Holdout), 1
	}
	source, err := drawing.New(c, o)
	if err != nil {
		return nil, err
	}
	if !reserved {
		written := slices.DeleteFunc(slices.Clone(w.Matters), func(m *spec.Matter) bool { return m.Reserved })
		return source.Unlocked(written[draw%len(written)].ID)
	}
	taskID, err := source.Spread(matter.Mix{w.ID: 1})
	if err != nil {
		return nil, err
	}
	return source.Generate(taskID(uint64(draw)))
}
