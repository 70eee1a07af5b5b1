package drawing

import (
	"context"
	"runtime"
	"slices"

	"github.com/counselbench/counselbench/internal/synth/lock"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/x/ordered"
)

// Survey draws the written matters for a lock.
func Survey(ctx context.Context, c *spec.Catalog, locks lock.Locks) (all []lock.Drawn, err error) {
	g, err := New(c, Options{})
	if err != nil {
		return nil, err
	}
	ids := g.TaskIDs()
	g.locks = locks
	for id := range g.matters {
		if g.catalog.IsRetired(id) {
			all = append(all, lock.Drawn{ID: id})
		}
	}
	err = ordered.Map(ctx, len(ids), runtime.GOMAXPROCS(0), func(i int) (lock.Drawn, error) {
		drawn := lock.Drawn{ID: ids[i], Rules: map[string]string{}}
		if locks.Inherited(matter.Track, drawn.ID) {
			return drawn, nil
		}
		d := g.newDraft(g.matters[drawn.ID])
		m, err := d.complete()
		if err != nil {
			return drawn, err
		}
		for _, issue := range g.matters[drawn.ID].Workflow.Issues {
			if slices.ContainsFunc(d.workflow.Issues, func(seen *spec.Issue) bool { return seen.ID == issue.ID }) {
				drawn.Rules[m.Workflow+"/"+issue.ID] = issue.RuleDigest()
			}
		}
		drawn.Answers = answers(m)
		return drawn, nil
	}, func(_ int, drawn lock.Drawn) error {
		all = append(all, drawn)
		return nil
	})
	return all, err
}

// answers digests all that a right review must say, and none of the prose. Locks hold it, so what goes into it cannot change.
func answers(m *matter.Matter) string {
	parts := []any{m.Number, m.Client, m.AsOf.String(), m.Custody}
	for i := range m.Items {
		it := &m.Items[i]
		parts = append(parts, it.ID, it.Issue, it.Subject, it.Severity, it.Owner, it.RespondBy.String(),
			it.Required.String(), it.Observed.String(), it.Exception, m.Records[it.Primary].Path, m.Records[it.Corroborating].Path)
	}
	return lock.Digest(parts...)
}
