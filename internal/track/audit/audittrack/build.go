package audittrack

import (
	"cmp"
	"context"
	"embed"

	"github.com/counselbench/counselbench/docs"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/parquetfile"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/auditgrade"
	"github.com/counselbench/counselbench/internal/task/auditworld"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track"
	"github.com/counselbench/counselbench/internal/track/audit/auditpages"
	"github.com/counselbench/counselbench/internal/track/audit/auditplan"
	"github.com/counselbench/counselbench/internal/track/audit/auditrecord"
	"github.com/counselbench/counselbench/internal/track/audit/rule"
	"github.com/counselbench/counselbench/internal/track/filetask"
	"github.com/counselbench/counselbench/internal/x/slots"
)

//go:embed card.md
var cardFile embed.FS

var card = track.Markdown(cardFile, "card.md")

const scoringFile, contractsFile = "AUDIT_SCORING.md", dataset.ContractsFolder + "/audit-tools.json"

func (Track) Settings() []track.Setting { return auditplan.Settings }

func (Track) Plan(r track.Request) (track.Plan, error) {
	p, err := auditplan.New(r.Catalog, r.Manifest, r.Settings, r.Manifest.Seed)
	if err != nil {
		return track.Plan{}, err
	}
	return track.Plan{
		Tasks: p.IDs, Harbor: auditrecord.Kind.Harbor.Folder,
		Write: func(ctx context.Context, out *track.Output, ids []string) (track.Written, error) {
			return write(ctx, r.Catalog, p, out, ids)
		},
	}, nil
}

func (Track) Summary(m *dataset.Manifest) string {
	return literal.Counted(m.Track(rule.Track).Size, "audit")
}

// cardFacts are all that the card may say of the track.
type cardFacts struct {
	*dataset.Manifest
	Audits         int
	First, Scoring string
	Rungs          []auditpages.Rung
}

func write(ctx context.Context, source *spec.Catalog, p *auditplan.Plan, out *track.Output, ids []string) (track.Written, error) {
	m, site := out.Manifest, auditpages.New(out.Site, p.Areas)
	origin := parquetfile.Origin{Benchmark: m.Benchmark, Version: m.Version, Canary: source.Canary, CatalogDigest: source.Digest}
	listings := make([]auditpages.Listing, len(ids))
	tables, err := auditrecord.Kind.Write(ctx, out, ids, func(i int) (d filetask.Drawn[auditrecord.Record], err error) {
		a, err := p.Draw(ids[i])
		if err != nil {
			return d, err
		}
		listings[i], err = site.Add(a)
		return auditrecord.Of(a, origin), err
	})
	if err != nil {
		return track.Written{}, err
	}
	facts := cardFacts{m, len(ids), ids[0], auditgrade.ScoringVersion, auditpages.Ladder(listings)}
	return track.Written{Tables: tables, Card: slots.Of[string](card, facts)}, cmp.Or(
		site.Finish(listings),
		out.Hub.Write(scoringFile, []byte(docs.AuditScoring())),
		out.Hub.Write(contractsFile, auditworld.Contracts()),
		filetask.WritePrograms(out.Hub))
}
