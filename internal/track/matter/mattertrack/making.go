package mattertrack

import (
	"context"
	"sync"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/explorer"
	"github.com/counselbench/counselbench/internal/dataset/htmlpage"
	"github.com/counselbench/counselbench/internal/dataset/protocol"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/gate/secrecy"
	"github.com/counselbench/counselbench/internal/publish/commitment"
	"github.com/counselbench/counselbench/internal/publish/signoff"
	"github.com/counselbench/counselbench/internal/synth/lock"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/grade"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/matter/brief"
	"github.com/counselbench/counselbench/internal/track/matter/drawing"
	"github.com/counselbench/counselbench/internal/track/matter/mattergates"
	"github.com/counselbench/counselbench/internal/track/matter/matterpages"
	"github.com/counselbench/counselbench/internal/track/matter/matterreview"
	"github.com/counselbench/counselbench/internal/track/matter/rubric"
	"github.com/counselbench/counselbench/internal/x/ordered"
)

// scoring lists the shipped packages that can move a score. The commands around them only carry bytes.
var scoring = []string{"deliverable", "grade", "mcpserve", "trace", "value", "world"}

var digest = sync.OnceValue(func() string {
	sources := protocol.Shipped(scoring...)
	return protocol.Of([]string{dataset.WorldID, grade.ScoringVersion, rubric.Rules}, append(sources, brief.Source)...)
})

func (Track) Protocol() string { return digest() }

func (Track) Link() htmlpage.Link { return matterpages.Link }

func (Track) Front(f *explorer.Front) htmlpage.Slots { return matterpages.Front(f) }

func (Track) Gates(s *gate.Suite) ([]gate.Gate, error) { return mattergates.All(s) }

func (Track) Watch(w *secrecy.Watchlist, holdout *dataset.Dataset) error {
	return mattergates.Watch(w, holdout)
}

func (Track) Excuse(ctx context.Context, s *gate.Suite, w *secrecy.Watchlist) error {
	return mattergates.Excuse(ctx, s, w)
}

func (Track) Subjects(c *spec.Catalog, holdout bool) []*signoff.Subject {
	if holdout {
		c = c.Whole
	}
	return matterreview.Subjects(c, c.Workflows)
}

func (Track) Leaves(d *dataset.Dataset) ([]commitment.Leaf, error) {
	leaves, err := commitment.LeavesOf(d, d.Manifest.Tasks)
	for i := range leaves {
		r, err := d.Record(leaves[i].ID)
		if err != nil {
			return nil, err
		}
		leaves[i].Workflow = r.Metadata.PracticeArea
	}
	return leaves, err
}

// CountChecks draws the matters again, so that the count owes nothing to the files.
func (Track) CountChecks(ctx context.Context, c *spec.Catalog, m dataset.Manifest) (commitment.Tally, error) {
	g, err := drawing.Of(c, m, m.Seed)
	if err != nil {
		return nil, err
	}
	byCheck := commitment.Tally{}
	return byCheck, ordered.Each(ctx, g.Generate, m.Tasks, func(m *matter.Matter) ([]matter.Item, error) { return m.Items, nil }, func(items []matter.Item) {
		for i := range items {
			byCheck[items[i].Check]++
		}
	})
}

// Survey draws the written matters for a lock.
func (Track) Survey(ctx context.Context, c *spec.Catalog, locks lock.Locks) ([]lock.Drawn, error) {
	return drawing.Survey(ctx, c, locks)
}
