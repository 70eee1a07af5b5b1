package drawing

import (
	"slices"

	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/track/matter"
)

// bearingOn lists what an item's records say of it, and of its namesake.
func (d *draft) bearingOn(it *item, gold *matter.Item) (all []matter.Passage) {
	for _, index := range slices.Compact(slices.Concat([]int{gold.Primary, gold.Corroborating}, gold.Others)) {
		r := d.records[slices.IndexFunc(d.records, func(r *record) bool { return r.index == index })]
		for _, p := range r.Passages {
			if p.Issue != it.issue || p.Subject != nil && p.Subject != it.subject && (it.twin == nil || p.Subject != it.twin.subject) {
				continue
			}
			bearing := matter.Misleads
			if p == it.term.passage || p == it.passage {
				bearing = matter.Decides
			}
			all = append(all, matter.Passage{Record: index, Bearing: bearing, Evidence: p.Side == &p.Issue.Evidence, Excerpt: p.Excerpt, Facts: p.Printed})
		}
		for _, block := range r.StatusBlocks {
			all = append(all, matter.Passage{Record: index, Bearing: matter.Status, Excerpt: block})
		}
	}
	return all
}

// boundOf also speaks for the kinds that leave an issue no choice of bound.
func boundOf(rule *check.Rule) check.Bound {
	switch {
	case rule.Kind == check.OrderOfEvents || rule.Kind == check.Coverage:
		return check.AtLeast
	case rule.Kind.Dated:
		return check.AtMost
	case rule.Kind.Bounds == nil:
		return check.Exactly
	}
	return rule.Bound
}
