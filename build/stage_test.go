package build

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/x/atomicfile"
)

func put(t *testing.T, name, text string) {
	t.Helper()
	if err := atomicfile.Write(name, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

func wantAlone(t *testing.T, dir string) {
	t.Helper()
	if entries := must(os.ReadDir(filepath.Dir(dir))); len(entries) != 1 {
		t.Errorf("left beside the build: %v", entries)
	}
}

func TestARebuildLeavesNothingOfTheLast(t *testing.T) {
	d := built(t, Options{Only: first(2)})
	put(t, d.Path(".DS_Store"), "")
	again := built(t, Options{Out: d.Root})
	if differing := hashed(again.Root).Differences(hashed(built(t, Options{}).Root)); len(differing) > 0 {
		t.Errorf("differs from a first build in %q", differing)
	}
	wantAlone(t, d.Root)
}

func TestNothingOfAnothersIsEverEmptied(t *testing.T) {
	for _, c := range []struct {
		name, file string
		overBuild  bool
	}{
		{"a folder of notes", "dist/notes.txt", false},
		{"another program's manifest", "dist/manifest.json", false},
		{"a bare checkout", "dist/.git/HEAD", false},
		{"a file saved into a build", "dist/huggingface/reports/mine.md", true},
		{"a checkout made of a build", "dist/huggingface/.git/HEAD", true},
	} {
		dir := t.TempDir()
		o := Options{Out: filepath.Join(dir, "dist"), Only: first(1)}
		if c.overBuild {
			built(t, o)
		}
		put(t, filepath.Join(dir, c.file), "{}")
		_, err := Run(t.Context(), catalogs.Handle(builtIn()), o)
		if kept, _ := os.ReadFile(filepath.Join(dir, c.file)); err == nil || !strings.Contains(err.Error(), "another --out") || string(kept) != "{}" {
			t.Errorf("%s: got %v, and the file holds %q", c.name, err, kept)
		}
	}
}
