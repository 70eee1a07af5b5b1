// Package gatetest builds small datasets, in which a gate's test plants the defect that the gate exists for.
package gatetest

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
)

// Must returns a value that a test cannot go on without.
func Must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// Check ends a test at an error.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Options are those of a build. Catalog is the built-in one unless set, and Only is then its first matter.
type Options struct {
	Catalog                  *spec.Catalog
	Only, Seed, Tier, Series string
	Count                    int
}

// Build is set by importing package building. A build imports every track, so a track's own tests can reach it only from an external test file.
var Build func(ctx context.Context, out string, o Options) error

// A Fixture is a fresh build, and its first task.
type Fixture struct {
	*dataset.Dataset
	T       *testing.T
	Catalog *spec.Catalog
	TaskID  string
}

// New builds a fixture.
func New(t *testing.T, o Options) *Fixture {
	t.Helper()
	if o.Catalog == nil {
		o.Catalog, o.Only = Must(catalogs.Load("")), cmp.Or(o.Only, "cb100-001-*")
	}
	out := filepath.Join(t.TempDir(), "dist")
	Check(t, Build(t.Context(), out, o))
	return Of(t, o.Catalog, out)
}

// Of is the fixture of a build that a test made in its own way.
func Of(t *testing.T, c *spec.Catalog, dir string) *Fixture {
	f := &Fixture{Dataset: Must(dataset.Open(dir)).AsItIs(), T: t, Catalog: c}
	if len(f.Manifest.Tasks) > 0 {
		f.TaskID = f.Manifest.Tasks[0]
	}
	return f
}

// Suite measures the dataset as it now is.
func (f *Fixture) Suite() *gate.Suite { return Must(gate.Open(f.T.Context(), f.Catalog, f.Root, nil)) }

// Run runs one gate, or a track's part of one as if it were all of it, and stores nothing.
func (f *Fixture) Run(start func(*gate.Suite) gate.Gate) dataset.Gate {
	s := f.Suite()
	g := start(s)
	g.Claim = cmp.Or(g.Claim, "This part holds.")
	return Must(s.Run(f.T.Context(), []gate.Gate{g})).Gates[0]
}

// WantFailure wants a gate to have failed, with one failure that holds all the words.
func (f *Fixture) WantFailure(g dataset.Gate, words ...string) {
	f.T.Helper()
	matches := func(failure dataset.Failure) bool { return ContainsAll(failure.String(), words) }
	if g.Passed || !slices.ContainsFunc(g.Failures, matches) {
		f.T.Errorf("gate %s: want a failure with %q, got %q", g.Name, words, g.Failures)
	}
}

// WantFailures wants a failure with each of the texts.
func (f *Fixture) WantFailures(g dataset.Gate, texts ...string) {
	f.T.Helper()
	for _, text := range texts {
		f.WantFailure(g, text)
	}
}

// ContainsAll reports whether a text holds every word.
func ContainsAll(text string, words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}

// Edit changes a file of the hub folder, and leaves the checksums as they were.
func (f *Fixture) Edit(path string, change func([]byte) []byte) {
	f.T.Helper()
	before := Must(f.ReadFile(path))
	after := change(slices.Clone(before))
	if bytes.Equal(before, after) {
		f.T.Fatalf("the edit did not change %s", path)
	}
	Check(f.T, os.WriteFile(f.Path(path), after, 0o644))
}

// Replace is Edit for the first place where a text stands.
func (f *Fixture) Replace(path, from, to string) {
	f.T.Helper()
	f.Edit(path, func(data []byte) []byte { return bytes.Replace(data, []byte(from), []byte(to), 1) })
}

// EditJSON is Edit for a file of JSON.
func EditJSON[T any](f *Fixture, path string, change func(*T)) {
	f.T.Helper()
	f.Edit(path, func(data []byte) []byte {
		var v T
		Check(f.T, json.Unmarshal(data, &v))
		change(&v)
		return Must(dataset.Indented(v))
	})
}

// EditRecord is Edit for the record of the first matter.
func (f *Fixture) EditRecord(change func(*dataset.Record)) {
	f.T.Helper()
	EditJSON(f, dataset.TaskFile(f.TaskID), change)
}

// Document returns the path of the task's first record in a format.
func (f *Fixture) Document(format string) string {
	files := Must(f.Record(f.TaskID)).ContextFiles
	return files[slices.IndexFunc(files, func(path string) bool { return strings.HasSuffix(path, "."+format) })]
}
