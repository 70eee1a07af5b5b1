package audittrack

import (
	"context"

	"github.com/counselbench/counselbench/internal/synth/lock"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track"
	"github.com/counselbench/counselbench/internal/track/audit"
	"github.com/counselbench/counselbench/internal/track/audit/auditkey"
	"github.com/counselbench/counselbench/internal/track/audit/auditrecord"
	"github.com/counselbench/counselbench/internal/track/audit/draw"
	"github.com/counselbench/counselbench/internal/track/audit/proof"
	"github.com/counselbench/counselbench/internal/track/audit/rule"
	"github.com/counselbench/counselbench/internal/x/ordered"
)

// Survey draws the public audits for a lock.
func (Track) Survey(ctx context.Context, c *spec.Catalog, locks lock.Locks) (all []lock.Drawn, err error) {
	areas := rule.AreasOf(c)
	if len(areas) == 0 {
		return nil, nil
	}
	d, err := draw.New(c, areas, draw.Options{Seed: c.Seed, Locks: locks})
	if err != nil {
		return nil, err
	}
	var ids []string
	for _, id := range audit.ReleasedIDs() {
		if c.IsRetired(id) || locks.Inherited(rule.Track, id) {
			all = append(all, lock.Drawn{ID: id})
		} else {
			ids = append(ids, id)
		}
	}
	err = ordered.Each(ctx, d.Draw, ids, func(a *audit.Audit) (lock.Drawn, error) {
		answers, _ := auditrecord.Kind.Gold(&auditrecord.Record{Rubric: auditrecord.Rubric{Key: auditkey.Of(a)}})
		drawn := lock.Drawn{ID: a.TaskID, Answers: lock.Digest(a.Client, a.Facts.AsOf, len(a.Results), answers), Rules: map[string]string{}}
		for _, result := range a.Results {
			if name := a.Area + "/" + result.Rule.ID; drawn.Rules[name] == "" {
				drawn.Rules[name] = result.Rule.Digest()
			}
		}
		return drawn, nil
	}, func(drawn lock.Drawn) { all = append(all, drawn) })
	return all, err
}

// Lint tries every rule.
func (Track) Lint(ctx context.Context, c *spec.Catalog) (holds, remarks string, err error) {
	areas, chains := rule.AreasOf(c.Whole), 0
	for _, area := range areas {
		chains += len(area.Chains())
	}
	if len(areas) > 0 {
		holds = "audits in " + literal.Counted(len(areas), "practice area") + " with " + literal.Counted(chains, "chain")
	}
	return holds, "", proof.Lint(ctx, c)
}

// Previews has one for each chain.
func (Track) Previews(c *spec.Catalog) (all []track.Preview) {
	for _, area := range rule.AreasOf(c.Whole) {
		for _, r := range area.Chains() {
			all = append(all, track.Preview{Group: area.ID, ID: r.ID, Text: func(seed string) (string, error) { return proof.Preview(c, area, r, seed) }})
		}
	}
	return all
}
