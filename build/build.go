// Package build writes a catalog's tasks to a folder, as a dataset.
package build

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"unicode/utf8"

	"github.com/counselbench/counselbench/catalog"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/explorer"
	"github.com/counselbench/counselbench/internal/dataset/output"
	"github.com/counselbench/counselbench/internal/dataset/parquetfile"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/grade"
	"github.com/counselbench/counselbench/internal/track"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/tracks"
	"github.com/counselbench/counselbench/internal/x/slots"
	"github.com/counselbench/counselbench/internal/x/usage"
)

// Options say what to build. The zero value builds the whole catalog into dist.
type Options struct {
	// Out is the folder to write. It must be new, empty, or an earlier build.
	Out string
	// Seed and Version replace the catalog's. Tier is "standard" unless set.
	Seed, Tier, Version string
	// Series and Count build composed matters in place of the catalog's own, as in generators.Options.
	// The holdout series gives a sealed dataset; release.Seal also verifies it and commits to it.
	Series string
	Count  int
	// Tracks are those to build. By default they are all that the catalog has tasks for.
	Tracks []string
	// Settings are the flags of build that belong to one track, by name. The manifest records them.
	Settings map[string]string
	// Only is a glob over task IDs, which keeps a track that is built whole if it matches the track's name.
	// A build that leaves anything out can be verified, but not released.
	Only string
	// Runs are folders of model runs, or of Harbor jobs, on this same dataset. They are graded again and stored in it.
	Runs []string
	// Jobs is how many matters are made at a time, one a core by default. It does not change the bytes.
	Jobs int
	// Progress, if set, is told how far the build has come, by one goroutine at a time.
	Progress func(stage string, done, total int)
}

// A Summary describes a finished build. Its manifest.json says more.
type Summary struct {
	Dir string
	// Tasks counts those of the first track, and Documents the records of the matters.
	Tasks, Documents int
	Partial          bool
	ContentDigest    string
}

// Run builds a dataset beside o.Out and swaps it in. If it fails, is cancelled or is killed,
// the build that was there stays whole, or is put back by the next Run.
func Run(ctx context.Context, c *catalog.Catalog, o Options) (Summary, error) {
	o.Out = cmp.Or(o.Out, dataset.DefaultFolder)
	b, err := plan(catalogs.Open(c), o)
	if err != nil {
		return Summary{}, err
	}
	err = stage(ctx, o.Out, &b.manifest, func(dir string) error {
		if err := b.write(ctx, dir, o); err != nil {
			return err
		}
		return b.addModels(ctx, o)
	})
	if err != nil {
		return Summary{}, err
	}
	m := b.manifest
	return Summary{Dir: o.Out, Tasks: m.Headline(), Documents: m.Counts.Documents, Partial: m.Partial, ContentDigest: m.Digests.Content}, nil
}

// A builder is one build.
type builder struct {
	catalog  *spec.Catalog
	manifest dataset.Manifest
	chosen   []track.Chosen
	site     explorer.Site
	// root takes the files that lie outside the hub folder.
	root, hub *output.Folder
	// tables and cards grow as the tracks are written. The first table is the default config.
	tables []parquetfile.Table
	cards  slots.Fills[string]
}

// plan settles everything that could be a wrong call, before the disk is touched.
func plan(c *spec.Catalog, o Options) (b *builder, err error) {
	b = &builder{catalog: c, manifest: dataset.Manifest{
		Format:         dataset.Format,
		FormatVersion:  dataset.FormatVersion,
		Benchmark:      c.Name,
		Version:        cmp.Or(o.Version, c.Version),
		ScoringVersion: grade.ScoringVersion,
		Seed:           cmp.Or(o.Seed, c.Seed),
		Tier:           cmp.Or(o.Tier, string(matter.Standard)),
		Series:         o.Series,
		SeriesSize:     o.Count,
		Sealed:         matter.Series(o.Series) == matter.Holdout,
		Digests:        dataset.Digests{Catalog: c.Digest, Protocol: tracks.Protocol()},
		Tasks:          []string{},
	}}
	m := &b.manifest
	switch {
	case o.Jobs < 0:
		return nil, usage.Errorf("--jobs is %d\nhint: give 1 or more, or leave it out to use every core", o.Jobs)
	case !slices.Contains(matter.Tiers, matter.Tier(m.Tier)):
		return nil, usage.Errorf("there is no tier %q\nhint: give one of %v", m.Tier, matter.Tiers)
	case !utf8.ValidString(m.Seed):
		return nil, usage.Errorf("the seed %q is not UTF-8 text, so the manifest could not record it", m.Seed)
	case m.Sealed && o.Seed == "":
		return nil, usage.Errorf("a holdout has no seed, and anyone could rebuild it from the catalog's own\nhint: give it a secret one")
	case m.Series != "":
		m.SeriesSize = cmp.Or(o.Count, c.Requires.Tasks)
	default:
		m.Retired = track.Errata(c)
	}
	choice := track.Choice{Tracks: o.Tracks, Only: o.Only, Settings: o.Settings}
	if b.chosen, m.Partial, err = choice.Choose(tracks.All, track.Request{Catalog: c, Manifest: m}); err != nil {
		return nil, err
	}
	for _, t := range b.chosen {
		if m.Tracks = append(m.Tracks, t.Track); m.Partial && len(o.Tracks) > 0 {
			m.OnlyTracks = append(m.OnlyTracks, t.Name)
		}
	}
	if m.Partial {
		m.Only = o.Only
	}
	m.Review = tracks.ReviewOf(c, m)
	b.site = explorer.NewSite(m, tracks.All, c.Canary, func(path string, data []byte) error { return b.root.Write(path, data) })
	return b, nil
}

// write writes the tracks, and then what depends on them all: the card, the front page, the manifests and the checksums.
func (b *builder) write(ctx context.Context, dir string, o Options) error {
	b.root, b.hub = output.NewFolder(dir), output.NewFolder(filepath.Join(dir, dataset.HubFolder))
	out := &track.Output{Root: b.root, Hub: b.hub, Site: b.site, Manifest: &b.manifest, Canary: b.catalog.Canary, Jobs: o.Jobs, Progress: o.Progress}
	for _, t := range b.chosen {
		written, err := t.Plan.Write(ctx, out, t.Tasks)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		b.tables, b.cards = append(b.tables, written.Tables...), append(b.cards, written.Card)
	}
	card, err := b.writePages()
	if err != nil {
		return err
	}
	b.manifest.Digests.Content = dataset.ContentDigest(b.hub.Sums, card)
	if err := explorer.WriteFront(&dataset.Dataset{Root: dir, Hub: b.hub.Dir, Manifest: b.manifest}, tracks.All, b.root.Write); err != nil {
		return err
	}
	return b.sealAll()
}

func (b *builder) sealAll() error {
	manifest, err := dataset.Indented(b.manifest)
	if err != nil {
		return err
	}
	if err := seal(b.hub, manifest); err != nil {
		return err
	}
	for path, sum := range b.hub.Sums {
		b.root.Record(dataset.HubFolder+"/"+path, sum)
	}
	return seal(b.root, manifest)
}

func seal(f *output.Folder, manifest []byte) error {
	if err := f.Write(dataset.ManifestFile, manifest); err != nil {
		return err
	}
	return f.Write(dataset.SumsFile, f.Sums.Bytes())
}
