package release

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/scratch"
)

// A tag says that its commit gives the dataset. An installed program carries its own catalog and code,
// which may be older than the checkout that it is run in; the checks of this file catch that.

const benchmarkFile = "benchmark.yaml"

// holds reports whether the commit fixes a file, itself or by pinning a submodule.
func (r *repository) holds(file string) bool {
	for folder := path.Dir(file); folder != "."; folder = path.Dir(folder) {
		if r.commit.Files[folder].IsSubmodule() {
			_, err := os.Stat(filepath.Join(r.root, file))
			return err == nil
		}
	}
	_, held := r.commit.Files[file]
	return held
}

// checkWhole refuses a catalog of which a sparse checkout has left a part out. git calls that clean.
func (r *repository) checkWhole(folder string) error {
	var absent []string
	for file := range r.commit.Files {
		if !slices.Contains([]string{".yaml", ".lock"}, path.Ext(file)) || folder != "." && !strings.HasPrefix(file, folder+"/") {
			continue
		}
		if _, err := os.Lstat(filepath.Join(r.root, file)); err != nil {
			absent = append(absent, file)
		}
	}
	if len(absent) == 0 {
		return nil
	}
	slices.Sort(absent)
	return fmt.Errorf("the checkout lacks a part of the commit's catalog: %s\nhint: if it is sparse, run `git sparse-checkout disable`", firstFew(absent))
}

// checkCatalog refuses a catalog that is not the commit's. dir is empty for the built-in one.
func (r *repository) checkCatalog(dir string, used *spec.Catalog) error {
	if dir != "" {
		folder, inside := r.relative(dir)
		if !inside || !r.holds(path.Join(folder, benchmarkFile)) {
			return fmt.Errorf("the catalog %s is not part of the commit that would be tagged\nhint: commit it to %s", dir, r.root)
		}
		return r.checkWhole(folder)
	}
	for _, folder := range []string{".", "catalog"} {
		if !r.holds(path.Join(folder, benchmarkFile)) {
			continue
		}
		if err := r.checkWhole(folder); err != nil {
			return err
		}
		// A catalog that does not load is not the built-in one either, and the hint leads to its errors.
		if digest, err := r.catalogDigest(folder); err != nil || digest != used.Digest {
			return fmt.Errorf("the commit's catalog, %s, is not the one built into this program\n"+
				"hint: give --catalog %s, or in a checkout of counselbench run `go tool mage release`", path.Join(folder, benchmarkFile), folder)
		}
	}
	return nil
}

// catalogDigest loads a catalog folder of the checkout. In a checkout of counselbench the templates
// stand beside that folder, so the two are first put together.
func (r *repository) catalogDigest(folder string) (string, error) {
	dir, beside := filepath.Join(r.root, folder), filepath.Join(r.root, "templates")
	if !isFolder(filepath.Join(dir, "templates")) && isFolder(beside) {
		joined, remove, err := scratch.Make()
		if err != nil {
			return "", err
		}
		defer remove()
		if err := errors.Join(os.CopyFS(joined, os.DirFS(dir)), os.CopyFS(filepath.Join(joined, "templates"), os.DirFS(beside))); err != nil {
			return "", err
		}
		dir = joined
	}
	c, err := catalogs.Load(dir)
	if err != nil {
		return "", err
	}
	return c.Digest, nil
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// programRevision is the commit that this program was compiled from, where Go recorded one.
// Mage records none, and needs none: it compiles the checkout each time.
func programRevision() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return setting.Value
			}
		}
	}
	return ""
}

// checkProgram refuses a program that was compiled from another state of this repository's code.
func (r *repository) checkProgram(ctx context.Context, revision string) error {
	if revision == "" {
		return nil
	}
	changed, err := r.codeChangedSince(ctx, revision)
	if err != nil || len(changed) == 0 {
		return err
	}
	return fmt.Errorf("this program was compiled from commit %.12s, and the commit at hand differs in %s\n"+
		"hint: run `go tool mage release`, or install the program again", revision, firstFew(changed))
}
