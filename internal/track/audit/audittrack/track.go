// Package audittrack joins the audit track to the pipeline.
package audittrack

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
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/auditgrade"
	"github.com/counselbench/counselbench/internal/task/auditworld"
	"github.com/counselbench/counselbench/internal/track"
	"github.com/counselbench/counselbench/internal/track/audit"
	"github.com/counselbench/counselbench/internal/track/audit/auditexam"
	"github.com/counselbench/counselbench/internal/track/audit/auditgates"
	"github.com/counselbench/counselbench/internal/track/audit/auditpages"
	"github.com/counselbench/counselbench/internal/track/audit/auditrecord"
	"github.com/counselbench/counselbench/internal/track/audit/auditreview"
	"github.com/counselbench/counselbench/internal/track/audit/rule"
)

// Track is the audit track.
type Track struct{ auditexam.Examiner }

func (Track) Name() string { return rule.Track }

// scoring lists the shipped packages that can move a score. The commands around them only carry bytes.
var scoring = []string{"auditgrade", "auditworld", "deliverable", "legible", "mcpserve", "trace", "value", "world"}

var digest = sync.OnceValue(func() string {
	return protocol.Of([]string{auditworld.ID, auditgrade.ScoringVersion, audit.PromptSource}, protocol.Shipped(scoring...)...)
})

func (Track) Protocol() string { return digest() }

func (Track) Link() htmlpage.Link { return auditpages.Link }

func (Track) Front(f *explorer.Front) htmlpage.Slots { return auditpages.Front(f) }

func (Track) Contents(ctx context.Context, d *dataset.Dataset, ids []string) ([]track.Content, error) {
	return auditrecord.Kind.Contents(ctx, d, ids)
}

func (Track) Gates(s *gate.Suite) ([]gate.Gate, error) { return auditgates.All(s) }

func (Track) Watch(w *secrecy.Watchlist, holdout *dataset.Dataset) error {
	return auditgates.Watch(w, holdout)
}

func (Track) Excuse(ctx context.Context, s *gate.Suite, w *secrecy.Watchlist) error {
	return auditgates.Excuse(ctx, s, w)
}

func (Track) Subjects(c *spec.Catalog, holdout bool) []*signoff.Subject {
	if holdout {
		c = c.Whole
	}
	return auditreview.Subjects(c)
}

func (Track) Leaves(d *dataset.Dataset) ([]commitment.Leaf, error) {
	return commitment.LeavesOf(d, auditrecord.Kind.IDs(d))
}
