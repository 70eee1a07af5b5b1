package doctrinetrack

import (
	"context"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/track"
	"github.com/counselbench/counselbench/internal/track/doctrine/record"
	"github.com/counselbench/counselbench/internal/track/doctrine/stored"
)

func (Track) Contents(_ context.Context, d *dataset.Dataset, ids []string) (all []track.Content, err error) {
	items, err := stored.Items(d)
	if err != nil {
		return nil, err
	}
	var known []string
	for i := range items {
		known = append(known, items[i].ID)
	}
	if ids == nil {
		ids = known
	}
	for _, id := range ids {
		i := slices.Index(known, id)
		if i < 0 {
			return nil, d.NoSuchTask(known, id)
		}
		all = append(all, contentOf(&items[i]))
	}
	return all, nil
}

// contentOf sorts each list of the gold, since the scorer takes them as sets.
func contentOf(it *record.Item) track.Content {
	set := func(separator string, members []string) string {
		return strings.Join(slices.Compact(slices.Sorted(slices.Values(members))), separator)
	}
	var required, grounding []string
	for _, group := range it.Gold.Required {
		required = append(required, set(" or ", group))
	}
	for _, g := range it.Gold.Grounding {
		for _, fact := range g.FactIDs {
			grounding = append(grounding, g.IssueCode+" on "+fact)
		}
	}
	return track.Content{
		ID:   it.ID,
		Seen: []track.Text{track.TextOf("prompt", it.Prompt)},
		Answers: []track.Answer{
			{Name: "ruling", Value: it.Gold.Ruling},
			{Name: "issue_codes", Value: set(", ", it.Gold.IssueCodes)},
			{Name: "required_authorities", Value: set("; ", required)},
			{Name: "accepted_authorities", Value: set(", ", it.Gold.All())},
			{Name: "grounding", Value: set(", ", grounding)},
		},
		Explanations: []track.Text{track.TextOf("rationale", it.Gold.Rationale)},
	}
}
