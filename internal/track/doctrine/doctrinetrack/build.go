package doctrinetrack

import (
	"bytes"
	"cmp"
	"context"
	"embed"
	"reflect"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/parquetfile"
	"github.com/counselbench/counselbench/internal/publish/signoff"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track"
	"github.com/counselbench/counselbench/internal/track/doctrine"
	"github.com/counselbench/counselbench/internal/track/doctrine/doctrinegates"
	"github.com/counselbench/counselbench/internal/track/doctrine/doctrinepages"
	"github.com/counselbench/counselbench/internal/track/doctrine/doctrinereview"
	"github.com/counselbench/counselbench/internal/track/doctrine/record"
	"github.com/counselbench/counselbench/internal/track/doctrine/score"
	"github.com/counselbench/counselbench/internal/track/doctrine/stored"
	"github.com/counselbench/counselbench/internal/x/slots"
)

//go:embed card.md
var cardFile embed.FS

var card = track.Markdown(cardFile, "card.md")

func (Track) Settings() []track.Setting { return nil }

// Plan lists the items. They are built whole or not at all, since the track's score and its baselines are those of a set.
func (Track) Plan(r track.Request) (track.Plan, error) {
	bank := doctrinegates.BankOf(r.Catalog, r.Manifest)
	draw := bank.Draw
	if r.Manifest.Sealed {
		draw = bank.DrawHoldout
	}
	return track.Plan{Tasks: bank.IDs(r.Manifest.Sealed), Whole: true, Write: func(_ context.Context, out *track.Output, _ []string) (track.Written, error) {
		return write(r.Catalog, draw(r.Manifest.Seed), out)
	}}, nil
}

func (Track) Summary(m *dataset.Manifest) string {
	return literal.Counted(m.Counts.Doctrine.Items, "Doctrine item")
}

func write(source *spec.Catalog, items []record.Item, out *track.Output) (track.Written, error) {
	out.Manifest.DoctrineScoringVersion, out.Manifest.Counts.Doctrine = score.Version, stored.Count(items)
	statuses := map[string]spec.ReviewStatus{}
	for _, f := range doctrine.Of(source).Holdout.Families {
		statuses[f.ID] = signoff.StandingOf(source, doctrinereview.Subject(doctrine.Of(source).Holdout, f)).Status
	}
	var lines, table bytes.Buffer
	for i := range items {
		it := &items[i]
		it.Canary, it.Review.Status = source.Canary, string(statuses[it.FamilyID])
		line, err := dataset.Line(it)
		if err != nil {
			return track.Written{}, err
		}
		lines.Write(line)
	}
	rows := parquetfile.Writer[record.Item](&table)
	_, err := rows.Write(items)
	written := track.Written{Card: slots.Of[string](card, out.Manifest), Tables: []parquetfile.Table{{
		Config: doctrine.Track, Path: stored.Parquet, Rows: len(items), Row: reflect.TypeFor[record.Item](),
		RowHolds: "a closed-book problem in the law of evidence, with its prompt and gold",
	}}}
	return written, cmp.Or(err, rows.Close(),
		out.Hub.Write(stored.JSONL, lines.Bytes()),
		out.Hub.Write(stored.Parquet, table.Bytes()),
		doctrinepages.Write(out.Site, items, doctrine.Of(source).Public.Issues))
}
