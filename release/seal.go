package release

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"strings"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/catalog"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/explorer"
	"github.com/counselbench/counselbench/internal/publish/commitment"
	"github.com/counselbench/counselbench/internal/publish/gitrepo"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/matter/drawing"
	"github.com/counselbench/counselbench/internal/track/tracks"
	"github.com/counselbench/counselbench/internal/x/usage"
)

// SealOptions say what holdout to seal. Only Out must be given.
type SealOptions struct {
	// Out is the folder to write. It must be new, empty, or a build that is no other committed holdout.
	Out string
	// SecretFile is made if it is missing. By default it is the file that COUNSELBENCH_SECRET_FILE names,
	// or else counselbench/holdout.secret in the user's configuration folder.
	SecretFile string
	// Version is that of the release which the holdout belongs to, and Count its number of matters.
	// By default they are the catalog's version, and the number of tasks that it requires.
	Version string
	Count   int
	// Warn, if set, is told that the secret is new and needs a backup, or that others can read it.
	Warn func(message string)
	// Progress, if set, is told how far each stage has come, by one goroutine at a time.
	Progress func(stage string, done, total int)
}

// A Holdout is what Seal made. After an error, the parts that it did not reach are empty.
type Holdout struct {
	// Root is the root of the commitment, in hex. It may be made public.
	Root string
	// Report may quote the holdout, and is as secret.
	Report *Report
}

// Seal builds a holdout from a secret and runs every gate on it. Only if all pass does it add commitment.json.
// The same secret, catalog, version and count give the same commitment.
func Seal(ctx context.Context, c *catalog.Catalog, o SealOptions) (Holdout, error) {
	if o.Out == "" {
		return Holdout{}, usage.Errorf("a holdout needs a folder to be written to")
	}
	plan, err := planSeal(catalogs.Open(c), o)
	if err != nil {
		return Holdout{}, err
	}
	if plan.secret, err = commitment.ReadOrCreateSecret(plan.SecretFile, plan.Warn); err != nil {
		return Holdout{}, err
	}
	made, err := plan.seal(ctx, gates)
	if err != nil {
		return Holdout{Report: made.report}, err
	}
	return Holdout{made.commitment.Root.String(), made.report}, nil
}

// A sealPlan is SealOptions with every default filled in.
type sealPlan struct {
	SealOptions
	catalog *spec.Catalog
	secret  commitment.Secret
}

// A sealing is a Holdout with all that a release needs of it.
type sealing struct {
	report     *Report
	dataset    *dataset.Dataset
	commitment *commitment.Commitment
}

func (p sealPlan) seal(ctx context.Context, list gateList) (made sealing, err error) {
	seed := p.secret.Seed(p.Version, p.catalog.Digest, p.Count)
	made.report, err = buildAndVerify(ctx, p.catalog, build.Options{
		Out: p.Out, Version: p.Version, Series: string(matter.Holdout), Count: p.Count, Seed: seed, Progress: p.Progress,
	}, list)
	if err != nil {
		return made, err
	}
	if made.dataset, err = dataset.Open(p.Out); err != nil {
		return made, err
	}
	holdout, err := commitment.Unlock(made.dataset, p.secret, tracks.All)
	if err != nil {
		return made, err
	}
	byCheck := commitment.Tally{}
	for _, t := range tracks.All {
		if counter, counts := t.(track.CheckCounter); counts {
			own, err := counter.CountChecks(ctx, p.catalog, made.dataset.Manifest)
			if err != nil {
				return made, fmt.Errorf("count the holdout's checks: %w", err)
			}
			maps.Copy(byCheck, own)
		}
	}
	if made.commitment, err = holdout.Commit(byCheck); err != nil {
		return made, err
	}
	if err := made.commitment.AddTo(made.dataset); err != nil {
		return made, err
	}
	return made, explorer.Refresh(made.dataset, tracks.All)
}

// planSeal refuses a wrong call before a secret is made for it.
func planSeal(c *spec.Catalog, o SealOptions) (p sealPlan, err error) {
	p = sealPlan{SealOptions: o, catalog: c}
	p.Count = cmp.Or(o.Count, c.Requires.Tasks)
	if o.Warn == nil {
		p.Warn = func(string) {}
	}
	if p.Version, err = versionOf(o.Version, c); err != nil {
		return p, err
	}
	if p.SecretFile, err = commitment.SecretFile(o.SecretFile); err != nil {
		return p, err
	}
	if o.Out != "" && isInside(p.SecretFile, o.Out) {
		return p, usage.Errorf("the secret %s is inside %s, and must be in no dataset\nhint: keep it in a folder of its own", p.SecretFile, o.Out)
	}
	// Whether the catalog can give so many matters does not depend on the seed.
	_, err = drawing.New(c, drawing.Options{Series: string(matter.Holdout), Count: p.Count, Seed: "any"})
	if err != nil && o.Count != 0 {
		err = usage.Errorf("%w", err)
	}
	return p, err
}

func versionOf(given string, source *spec.Catalog) (string, error) {
	version := strings.TrimPrefix(cmp.Or(given, source.Version), "v")
	if err := dataset.CheckVersion(version); err != nil {
		return "", usage.Errorf("%w", err)
	}
	return version, nil
}

// isInside reports whether a path is a folder or lies below it, once links are followed. Neither need exist.
func isInside(path, folder string) bool {
	below, err := filepath.Rel(gitrepo.RealPath(folder), gitrepo.RealPath(path))
	return err == nil && filepath.IsLocal(below)
}
