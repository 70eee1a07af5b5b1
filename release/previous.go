package release

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/publish"
	"github.com/counselbench/counselbench/internal/publish/gitrepo"
	"github.com/counselbench/counselbench/internal/publish/history"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/task/scratch"
	"github.com/counselbench/counselbench/internal/x/atomicfile"
)

// noPrevious, as Options.Previous, says that the repository's lightweight tags are not releases.
const noPrevious = "none"

// A past is what the earlier releases ask of the next.
type past struct {
	tags history.Tags
	// previous is nil before the first release.
	previous *history.Release
}

func (r *repository) readPast(ctx context.Context, o Options) (p past, err error) {
	if p.tags, err = history.ReadTags(ctx, r.git); err != nil {
		return p, err
	}
	switch last := p.tags.Previous(); {
	case o.Previous == noPrevious && last != nil:
		err = fmt.Errorf("--previous %s says that this is the first release, and %s is one\nhint: leave the flag out", noPrevious, last.Name)
	case o.Previous == "" && p.tags.Doubt != nil:
		err = fmt.Errorf("%w; if it never was a release, give --previous the last release's archive, or `%s`", p.tags.Doubt, noPrevious)
	case o.Previous == "" && last == nil && r.git.IsShallow() && o.Warn != nil:
		o.Warn("this shallow clone has no earlier release's tag, so nothing is compared; if there is one, run `git fetch --tags` first")
	}
	return p, errors.Join(err, p.tags.CheckHigher(o.Version))
}

// findPrevious comes before the build, which may replace the folder that the previous release is in.
func (p *past) findPrevious(ctx context.Context, r *repository, o Options, archives string) (err error) {
	tag := p.tags.Previous()
	if o.Previous != "" && o.Previous != noPrevious {
		return p.readNamed(ctx, r, o)
	}
	if tag == nil {
		return nil
	}
	if p.previous = history.FromTag(tag); p.previous != nil {
		return nil
	}
	for _, kept := range []string{o.Dataset, filepath.Join(archives, publish.ArchiveName(tag.Name))} {
		if found, err := publish.CheckDownload(ctx, r.git, kept); err == nil && found.Tag.Name == tag.Name {
			p.previous, err = history.Read(ctx, kept)
			return err
		}
	}
	if o.Warn != nil {
		o.Warn(tag.Name + " is not at hand, so it is built again from its commit; for exact notes, give its archive as --previous")
	}
	if p.previous, err = r.rebuild(ctx, tag, o.Progress); err != nil {
		return fmt.Errorf("%s must be compared with %s, whose tag lists no tasks, and which could not be built again: %w\n"+
			"hint: download that release, and give its archive or folder as --previous", o.Version, tag.Name, err)
	}
	return nil
}

// readNamed takes a release on trust only if the repository has no tag of it or of a later one.
func (p *past) readNamed(ctx context.Context, r *repository, o Options) (err error) {
	if p.previous, err = history.Read(ctx, o.Previous); err != nil {
		return fmt.Errorf("read --previous: %w", err)
	}
	if tag := p.tags.Previous(); tag != nil && history.CheckHigher(tag.Name[1:], p.previous.Version) != nil {
		if tag.Name != "v"+p.previous.Version {
			return fmt.Errorf("%s is version %s, and the previous release is %s\nhint: give that one, or leave --previous out", o.Previous, p.previous.Version, tag.Name)
		}
		if _, err := publish.CheckDownload(ctx, r.git, o.Previous); err != nil {
			return fmt.Errorf("--previous is not the release %s: %w", tag.Name, err)
		}
	}
	return history.CheckHigher(p.previous.Version, o.Version)
}

// rebuild builds the catalog of a tagged commit with this program, which draws from it what the releasing one did.
func (r *repository) rebuild(ctx context.Context, tag *gitrepo.Tag, progress func(string, int, int)) (*history.Release, error) {
	commit, err := r.git.Commit(ctx, tag.Commit)
	if err != nil {
		return nil, err
	}
	dir, remove, err := scratch.Make()
	if err != nil {
		return nil, err
	}
	defer remove()
	for i, file := range slices.Sorted(maps.Keys(commit.Files)) {
		if path.Base(file) != benchmarkFile {
			continue
		}
		folder := filepath.Join(dir, fmt.Sprint("catalog-", i))
		if err := r.exportCatalog(ctx, commit, path.Dir(file), folder); err != nil {
			return nil, err
		}
		c, err := catalogs.Load(folder)
		if err != nil || c.Digest != publish.Trailer(tag, "Catalog-Digest") {
			continue
		}
		o := build.Options{Out: filepath.Join(dir, "build"), Version: tag.Name[1:]}
		if progress != nil {
			o.Progress = func(stage string, done, total int) { progress(tag.Name+": "+stage, done, total) }
		}
		if _, err := build.Run(ctx, catalogs.Handle(c), o); err != nil {
			return nil, err
		}
		rebuilt, err := history.Read(ctx, o.Out)
		if err == nil {
			rebuilt.Rebuilt = true
			rebuilt.ScoreAs(tag)
		}
		return rebuilt, err
	}
	return nil, errors.New("its commit holds no catalog with the tag's Catalog-Digest")
}

// exportCatalog writes a commit's catalog to a folder. In a checkout of counselbench, the templates stand beside it.
func (r *repository) exportCatalog(ctx context.Context, commit *gitrepo.Commit, folder, to string) error {
	files := map[string]gitrepo.File{}
	take := func(prefix, as string) (found bool) {
		for name, f := range commit.Files {
			if rest, inside := strings.CutPrefix(name, prefix); inside && filepath.IsLocal(rest) {
				files[as+rest], found = f, true
			}
		}
		return found
	}
	prefix := strings.TrimPrefix(folder+"/", "./")
	if take(prefix, ""); !take(prefix+"templates/", "templates/") {
		take("templates/", "templates/")
	}
	var failed error
	err := r.git.ReadFiles(ctx, files, func(name string, data []byte) {
		if failed == nil {
			failed = atomicfile.Write(filepath.Join(to, name), data)
		}
	})
	return errors.Join(err, failed)
}

// An account is what a tag says of the tasks: the notes, which a first release lacks, and the lines for the next release.
type account struct{ notes, trailers string }

// compare refuses a new build that its version misdescribes, and otherwise puts the notes on its card.
func (p past) compare(ctx context.Context, dir string) (account, error) {
	built, err := history.Read(ctx, dir)
	if err != nil {
		return account{}, err
	}
	retiredIn := p.tags.Retired()
	if p.previous == nil {
		return account{trailers: "Previous: none\n" + built.Trailers()}, nil
	}
	for id := range p.previous.Retired {
		if retiredIn[id] == "" {
			retiredIn[id] = p.previous.Version
		}
	}
	changes := history.Compare(p.previous, built)
	if err := errors.Join(built.CheckRetired(retiredIn), changes.CheckVersion()); err != nil {
		return account{}, err
	}
	d, err := dataset.Open(dir)
	if err != nil {
		return account{}, err
	}
	return account{changes.Notes(), "Previous: " + p.previous.Version + "\n" + built.Trailers()}, d.NoteChanges(changes.Card())
}
