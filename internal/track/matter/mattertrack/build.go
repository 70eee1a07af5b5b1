package mattertrack

import (
	"cmp"
	"context"
	"embed"

	"github.com/counselbench/counselbench/docs"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/output"
	"github.com/counselbench/counselbench/internal/dataset/parquetfile"
	"github.com/counselbench/counselbench/internal/dataset/trajectory"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/mcpserve"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track"
	"github.com/counselbench/counselbench/internal/track/filetask"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/matter/drawing"
	"github.com/counselbench/counselbench/internal/track/matter/mattergates"
	"github.com/counselbench/counselbench/internal/track/matter/matterpages"
	"github.com/counselbench/counselbench/internal/x/slots"
)

//go:embed static
var static embed.FS

var pages = track.Markdown(static, "static/*.md")

func (Track) Settings() []track.Setting { return nil }

func (Track) Plan(r track.Request) (track.Plan, error) {
	g, err := drawing.Of(r.Catalog, *r.Manifest, r.Manifest.Seed)
	if err != nil {
		return track.Plan{}, err
	}
	return track.Plan{
		Tasks: g.TaskIDs(), Harbor: mattergates.Kind.Harbor.Folder,
		Write: func(ctx context.Context, out *track.Output, ids []string) (track.Written, error) {
			return write(ctx, r.Catalog, g, out, ids)
		},
	}, nil
}

func (Track) Summary(m *dataset.Manifest) string {
	return literal.Counted(m.Counts.Tasks, "task") + " with " + literal.Counted(m.Counts.Documents, "record")
}

// pageFacts are all that the card and the other pages may say of the track.
type pageFacts struct {
	*dataset.Manifest
	// Workflows counts tasks by practice area.
	Workflows         map[string]int
	Labelled          bool
	Items             int
	WorldID, Upstream string
}

func write(ctx context.Context, source *spec.Catalog, g *drawing.Generator, out *track.Output, ids []string) (track.Written, error) {
	m, site := out.Manifest, matterpages.New(out.Site, source.Workflows)
	m.Tasks = ids
	origin := parquetfile.Origin{Benchmark: m.Benchmark, Version: m.Version, Canary: source.Canary, CatalogDigest: source.Digest}
	listings, counts := make([]matterpages.Listing, len(ids)), make([]dataset.Counts, len(ids))
	tables, err := mattergates.Kind.Write(ctx, out, ids, func(i int) (d filetask.Drawn[dataset.Record], err error) {
		drawn, err := g.Generate(ids[i])
		if err != nil {
			return d, err
		}
		d.Record, d.Files, d.Calls = new(origin.Record(drawn)), trajectory.Files(drawn), trajectory.Reference(drawn)
		counts[i] = mattergates.Count(d.Record, d.Files, len(d.Calls))
		listings[i], err = site.Add(drawn)
		return d, err
	})
	if err != nil {
		return track.Written{}, err
	}
	facts := pageFacts{m, map[string]int{}, m.Tier == string(matter.Labelled), matter.Items, dataset.WorldID, mcpserve.UpstreamPackage}
	for i := range ids {
		m.Counts.Add(counts[i])
		facts.Workflows[listings[i].Workflow]++
	}
	m.Counts.Workflows = len(facts.Workflows)
	card := slots.Of[string](pages, facts)
	return track.Written{Tables: tables, Card: card}, cmp.Or(site.Finish(listings), writeGuides(out.Hub, card))
}

// writeGuides writes all with which a download can be served, graded and understood.
func writeGuides(hub *output.Folder, page slots.Fill[string]) error {
	for path, name := range map[string]string{"EVALUATION_ARCHITECTURE.md": "architecture.md", "world/README.md": "world.md", "tests/README.md": "tests.md"} {
		text, err := page(name)
		if err = cmp.Or(err, hub.Write(path, []byte(text))); err != nil {
			return err
		}
	}
	return cmp.Or(
		hub.Write(dataset.ScoringFile, []byte(docs.Scoring())),
		filetask.WritePrograms(hub))
}
