package release

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/explorer"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/task/scratch"
)

func reproducibleGate(s *gate.Suite) gate.Gate {
	return gate.Gate{
		Name:  "reproducible",
		Claim: "A second build, in another folder and with another number of jobs, gives the same bytes.",
		Whole: func(ctx context.Context, v *gate.Verdict) {
			again, err := buildAgain(ctx, s)
			if v.Broke(err) {
				return
			}
			checkReview(s, v)
			first := builtFiles(s, s.OnDisk.Root, s.OnDisk.Hub, s.OnDisk.Card)
			for _, path := range first.Paths() {
				if _, built := again[path]; !built {
					v.ExpectOf(dataset.TaskOf(path), "", false, "%s is not in a second build", path)
				}
			}
			for _, path := range again.Paths() {
				v.ExpectOf(dataset.TaskOf(path), "", first[path] == again[path], "%s is not as a second build writes it", path)
			}
		},
	}
}

// builtFiles are those of the hub folder and of any explorer, less what a verification writes.
func builtFiles(s *gate.Suite, root, hub dataset.Sums, card []byte) dataset.Sums {
	files := dataset.Content(hub, card)
	files[dataset.ManifestFile] = hub[dataset.ManifestFile]
	if s.Dataset.IsHubAlone() {
		return files
	}
	for path, sum := range root {
		if strings.HasPrefix(path, explorer.Folder+"/") && path != explorer.FrontPage {
			files[path] = sum
		}
	}
	return files
}

func buildAgain(ctx context.Context, s *gate.Suite) (dataset.Sums, error) {
	dir, remove, err := scratch.Make()
	if err != nil {
		return nil, err
	}
	defer remove()
	m, out := s.Dataset.Manifest, filepath.Join(dir, "again")
	_, err = build.Run(ctx, catalogs.Handle(s.Catalog), build.Options{
		Out:  out,
		Seed: m.Seed, Tier: m.Tier, Version: m.Version, Only: m.Only, Series: m.Series, Count: m.SeriesSize,
		Tracks: m.OnlyTracks, Settings: m.Settings(),
		Jobs: runtime.GOMAXPROCS(0) + 1,
	})
	if err != nil {
		return nil, err
	}
	sums, sumsErr := dataset.ReadSums(out)
	card, cardErr := os.ReadFile(filepath.Join(out, dataset.HubFolder, dataset.CardFile))
	return builtFiles(s, sums, sums.Below(dataset.HubFolder), card), errors.Join(sumsErr, cardErr)
}
