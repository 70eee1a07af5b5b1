// Package catalogtest makes a small catalog for tests that need a whole build, and not a partial one.
package catalogtest

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync"
	"testing/fstest"

	"github.com/counselbench/counselbench/catalog"
	"github.com/counselbench/counselbench/internal/synth/lock"
	"github.com/counselbench/counselbench/internal/testing/depth"
)

const (
	keptWorkflow = "corporate-ma"
	keptFamilies = "01-judicial-administration.yaml"
	keptMatters  = "matters-1.yaml"
)

// WriteSmall writes the built-in catalog to a new folder, cut down to two matters of one workflow, with no Doctrine track and no lock.
func WriteSmall(dir string) error {
	files, err := small()
	if err != nil {
		return err
	}
	return os.CopyFS(dir, files)
}

// small is cut down once, since that touches ten times the files that it keeps.
var small = sync.OnceValues(func() (fs.FS, error) {
	dir, err := os.MkdirTemp("", "counselbench-small-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := errors.Join(WriteSmallWithDoctrine(dir), os.RemoveAll(filepath.Join(dir, "doctrine"))); err != nil {
		return nil, err
	}
	files := fstest.MapFS{}
	return files, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = &fstest.MapFile{}
			files[name].Data, err = os.ReadFile(filepath.Join(dir, name))
		}
		return err
	})
})

// WriteSmallWithDoctrine is WriteSmall with the whole Doctrine track.
func WriteSmallWithDoctrine(dir string) error {
	if err := catalog.Export(dir); err != nil {
		return err
	}
	return shrink(dir)
}

// WriteSmallWithFamilies is for tests that need Doctrine items of any number. Short of the full depth, they are of one domain.
func WriteSmallWithFamilies(dir string) error {
	if err := WriteSmallWithDoctrine(dir); err != nil || depth.Full() {
		return err
	}
	// The layered families use the codes of other files.
	plain := func(text []byte) []byte { return text[:bytes.Index(text, []byte("  - id: driver-and-employer"))] }
	err := errors.Join(removeOthers(filepath.Join(dir, "doctrine", "*"), []string{keptFamilies}), edit(filepath.Join(dir, "doctrine", keptFamilies), plain))
	return errors.Join(err, edit(filepath.Join(dir, "benchmark.yaml"), func(text []byte) []byte {
		// So few items say nothing of a baseline.
		text = regexp.MustCompile(`doctrine_baseline_percent: \d+`).ReplaceAll(text, []byte("doctrine_baseline_percent: 100"))
		return regexp.MustCompile(`(?m)^  doctrine_(items|families|domains): .*\n`).ReplaceAll(text, nil)
	}))
}

// shrink cuts an exported catalog down to two matters of one workflow, with no audits, trial files or lock.
func shrink(dir string) error {
	if err := errors.Join(os.Remove(filepath.Join(dir, lock.File)), os.RemoveAll(filepath.Join(dir, "audits")), os.RemoveAll(filepath.Join(dir, "evidence")), os.RemoveAll(filepath.Join(dir, "forms"))); err != nil {
		return err
	}
	workflow := filepath.Join(dir, "workflows", keptWorkflow)
	for pattern, kept := range map[string][]string{
		filepath.Join(dir, "workflows", "*"):     {keptWorkflow},
		filepath.Join(dir, "templates", "*"):     {keptWorkflow, "common"},
		filepath.Join(workflow, "matters*.yaml"): {keptMatters},
	} {
		if err := removeOthers(pattern, kept); err != nil {
			return err
		}
	}
	if err := edit(filepath.Join(workflow, keptMatters), firstTwoMatters); err != nil {
		return err
	}
	return edit(filepath.Join(dir, "benchmark.yaml"), func(text []byte) []byte {
		for key, n := range map[string]int{"tasks": 2, "workflows": 1, "matters_per_workflow": 2} {
			text = regexp.MustCompile(`(?m)^  `+key+`: \d+`).ReplaceAll(text, fmt.Appendf(nil, "  %s: %d", key, n))
		}
		return text
	})
}

func removeOthers(pattern string, kept []string) error {
	names, err := filepath.Glob(pattern)
	for _, name := range names {
		if !slices.Contains(kept, filepath.Base(name)) {
			err = errors.Join(err, os.RemoveAll(name))
		}
	}
	return err
}

func firstTwoMatters(text []byte) []byte {
	opening := []byte("\n  - id: ")
	parts := bytes.Split(text, opening)
	return append(bytes.Join(parts[:min(len(parts), 3)], opening), '\n')
}

func edit(name string, change func([]byte) []byte) error {
	text, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	return os.WriteFile(name, change(text), 0o644)
}
