package release

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/publish"
	"github.com/counselbench/counselbench/internal/publish/commitment"
	"github.com/counselbench/counselbench/internal/publish/upkeep"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track/matter"
)

// Options say what to release. The zero value releases the built-in catalog from the current folder.
type Options struct {
	// Repository is any folder of the git checkout whose HEAD is to be tagged.
	Repository string
	// Catalog is a catalog folder that the commit holds. Empty means the built-in one.
	Catalog string
	// Dataset is the folder to build into, dist by default. The archive goes in releases, beside it.
	Dataset string
	// Version is X.Y.Z, the catalog's by default. The tag is the version after a "v".
	Version string
	// Previous is the archive or folder of the release to compare with. By default that release is found by its tag.
	// "none" says that there is none, in a repository whose lightweight tags look like versions.
	Previous string
	// SecretFile is as in SealOptions. It must lie outside the repository and the dataset.
	SecretFile string
	// Holdout is a folder, also outside them, in which to keep the holdout. Without one it is not kept; Seal gives it again.
	Holdout string
	// HoldoutCatalog is a private catalog folder to make the holdout from, in place of Catalog.
	HoldoutCatalog string
	// Runs are as in build.Options.
	Runs []string
	// Official refuses the release unless every issue and family of it and of its holdout is approved. The tag then says so.
	Official bool
	// DryRun stops before the tag.
	DryRun bool
	// Warn, if set, is told that the secret is new and needs a backup, that others can read it, or that a first lock is to be committed.
	Warn func(message string)
	// Progress, if set, is told how far each stage has come, by one goroutine at a time.
	Progress func(stage string, done, total int)
}

// A Release is what Run made. After an error, the parts that it did not reach are empty.
type Release struct {
	// Tag is the name of the tag, which a dry run does not create, and Commit the hash that it points to.
	Tag, Commit string
	// Signed says whether the tag is signed, which it is where git is set up to sign tags.
	Signed bool
	// Archive is the path of the archive, and ArchiveSHA256 its hash in hex.
	Archive, ArchiveSHA256 string
	// HoldoutRoot is the root of the holdout's commitment, in hex.
	HoldoutRoot string
	// Notes say what has changed since the previous release. The first has none.
	Notes string
	// Report is that of the public dataset.
	Report *Report
}

// Run builds the commit at hand, compares it with the previous release, verifies it, commits to a holdout, packs it, and tags it.
// It pushes nothing, and uses no network but what git does to fill in a partial clone.
// Whenever it returns an error, there is no new tag.
func Run(ctx context.Context, o Options) (Release, error) { return run(ctx, o, gates) }

func run(ctx context.Context, o Options, list gateList) (Release, error) {
	var made Release
	o.Dataset = cmp.Or(o.Dataset, dataset.DefaultFolder)
	archives := filepath.Join(o.Dataset, "..", "releases")
	c, err := catalogs.Load(o.Catalog)
	if err != nil {
		return made, err
	}
	if o.Version, err = versionOf(o.Version, c); err != nil {
		return made, err
	}
	repo, err := openRepository(ctx, cmp.Or(o.Repository, "."))
	if err != nil {
		return made, err
	}
	made.Tag, made.Commit = "v"+o.Version, repo.commit.ID

	// The causes are given together, and before the slow part.
	plan, planErr := planHoldout(c, o, repo.root, o.Dataset, archives)
	// The lock of a catalog that is not the commit's says nothing, and to check one draws every task.
	var locked *upkeep.Standing
	catalogErr := repo.checkCatalog(o.Catalog, c)
	if catalogErr == nil {
		locked, catalogErr = repo.checkLock(ctx, o.Catalog, c)
	}
	earlier, pastErr := repo.readPast(ctx, o)
	if err := errors.Join(
		repo.checkUntagged(ctx, made.Tag),
		repo.checkClean(ctx, o.Dataset, archives),
		catalogErr,
		repo.checkProgram(ctx, programRevision()),
		checkEarlierBuild(ctx, o.Dataset, c),
		checkEarlierModels(o),
		checkOfficial(o, c, plan.catalog),
		pastErr,
		planErr,
	); err != nil {
		return made, err
	}
	// This may ask for a passphrase or a touch, so it waits until nothing else is in the way.
	tagger, err := repo.git.Tagger(ctx, repo.commit)
	if err != nil {
		return made, err
	}
	made.Signed = tagger.Signs()
	if plan.secret, err = commitment.ReadOrCreateSecret(plan.SecretFile, plan.Warn); err != nil {
		return made, err
	}

	if err := earlier.findPrevious(ctx, repo, o, archives); err != nil {
		return made, err
	}
	if _, err := build.Run(ctx, catalogs.Handle(c), build.Options{Out: o.Dataset, Version: o.Version, Runs: o.Runs, Progress: o.Progress}); err != nil {
		return made, err
	}
	tasks, err := earlier.compare(ctx, o.Dataset)
	if err != nil {
		return made, err
	}
	made.Notes = tasks.notes
	if made.Report, err = verifyWholly(ctx, c, VerifyOptions{Dataset: o.Dataset, Progress: o.Progress}, list); err != nil {
		return made, err
	}
	holdout, err := plan.sealQuietly(ctx, list)
	if err != nil {
		return made, err
	}
	if err := addHoldout(ctx, c, o, holdout, repo, tasks, made.Report); err != nil {
		return made, err
	}
	made.HoldoutRoot = holdout.commitment.Root.String()
	if err := repo.checkClean(ctx, o.Dataset, archives); err != nil {
		return made, err
	}
	message, err := pack(ctx, o, archives, holdout.commitment, tasks, &made)
	if err != nil || o.DryRun {
		return made, err
	}
	if err := tagger.Tag(ctx, made.Tag, message); err != nil {
		return made, err
	}
	startLock(locked, o)
	return made, nil
}

func buildAndVerify(ctx context.Context, c *spec.Catalog, o build.Options, list gateList) (*Report, error) {
	if _, err := build.Run(ctx, catalogs.Handle(c), o); err != nil {
		return nil, err
	}
	return verifyWholly(ctx, c, VerifyOptions{Dataset: o.Out, Progress: o.Progress}, list)
}

// verifyWholly makes an error of a failed gate.
func verifyWholly(ctx context.Context, c *spec.Catalog, o VerifyOptions, list gateList) (*Report, error) {
	report, err := verify(ctx, c, o, list)
	if err != nil || report.Passed() {
		return report, err
	}
	return report, failedGates(report.content(), o.Dataset)
}

func failedGates(q *dataset.Qualification, dir string) error {
	var names []string
	for _, g := range q.Failed() {
		names = append(names, g.Name)
	}
	return fmt.Errorf("a gate failed: %s\nhint: %s lists the failures", strings.Join(names, ", "),
		filepath.Join(dir, dataset.HubFolder, dataset.QualificationFile))
}

// pack writes the archive, and returns the message of the tag.
func pack(ctx context.Context, o Options, archives string, holdout *commitment.Commitment, tasks account, made *Release) (string, error) {
	d, err := dataset.Open(o.Dataset)
	if err != nil {
		return "", err
	}
	sums, err := dataset.ReadSums(d.Root)
	if err != nil {
		return "", err
	}
	card, err := d.ReadFile(dataset.CardFile)
	if err != nil {
		return "", err
	}
	// The archive is checked against these sums, so this ties it to the report.
	if digest := dataset.ContentDigest(sums.Below(dataset.HubFolder), card); digest != made.Report.ContentDigest() {
		return "", otherBytes(d, made.Report.ContentDigest(), digest)
	}
	name := filepath.Join(archives, publish.ArchiveName(made.Tag))
	sum, err := writeArchive(ctx, name, "counselbench-"+o.Version, d.Root, sums, o.Progress)
	if err != nil {
		return "", err
	}
	made.Archive, made.ArchiveSHA256 = name, sum.String()
	return tagMessage(d.Manifest, made.Report.content(), holdout, packed{filepath.Base(name), sum, sums}, o.Official, tasks), nil
}

// checkEarlierBuild looks at the build that the release is about to replace. Whoever releases over a
// partial, special or edited build expects to get that build, and would silently get another.
func checkEarlierBuild(ctx context.Context, dir string, source *spec.Catalog) error {
	if _, err := dataset.ReadManifest(dir); errors.Is(err, fs.ErrNotExist) {
		return nil // The build itself decides whether the folder may be written.
	}
	d, err := dataset.Open(dir)
	if err != nil {
		return err
	}
	const again = "\nhint: run `counselbench build` without it, or release with another --dataset"
	switch m := d.Manifest; {
	case d.IsHubAlone():
		return fmt.Errorf("%s is a Hugging Face folder alone, and a release needs a whole build\nhint: give --dataset a build's folder, or a new one", dir)
	case m.Series != "":
		return fmt.Errorf("%s holds the %s series, and a release is of the catalog's own matters\nhint: release with another --dataset", dir, m.Series)
	case m.Partial:
		return fmt.Errorf("%s is a partial build, made with %s%s", dir, m.Choice(), again)
	case m.Tier != string(matter.Standard):
		return fmt.Errorf("%s was built with --tier %s, and a release is of the standard tier%s", dir, m.Tier, again)
	case m.Seed != source.Seed && m.Digests.Catalog == source.Digest:
		return fmt.Errorf("%s was built with a --seed that is not the catalog's, so the commit would not give it again%s", dir, again)
	}
	return checkUnedited(ctx, d)
}

func checkUnedited(ctx context.Context, d *dataset.Dataset) error {
	found, err := d.Measure(ctx)
	if err != nil {
		return err
	}
	q, err := d.Qualification()
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return fmt.Errorf("%w\nhint: run `counselbench build`, then release", err)
	case q.ContentDigest != found.ContentDigest:
		return otherBytes(d, q.ContentDigest, found.ContentDigest)
	}
	var v gate.Verdict
	checkHashes(d, found, &v)
	if len(v.Failures) == 0 {
		return nil
	}
	return fmt.Errorf("%s has changed since it was built, and fails the gate %s: %s\nhint: run `counselbench build`, then release",
		d.Root, fileHashesName, v.Failures[0])
}

func otherBytes(d *dataset.Dataset, measured, actual string) error {
	return fmt.Errorf("the report %s was measured on other bytes: its content digest is %s, and the files now have %s\n"+
		"hint: run `counselbench build`, then release", d.Path(dataset.QualificationFile), measured, actual)
}
