// Package catalog reads and checks the YAML that says what can be generated. docs/reference/catalog.md describes it.
package catalog

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track/doctrine/doctrinecatalog"
	"github.com/counselbench/counselbench/internal/x/opaque"
	"github.com/counselbench/counselbench/templates"
)

//go:embed *.yaml benchmark.lock schema.json audits/*.yaml forms/*.yaml doctrine/*.yaml evidence/*.yaml workflows/*/*.yaml
var builtIn embed.FS

const templatesFolder = "templates"

type box = opaque.Box[spec.Catalog]

// A Catalog is a checked catalog, ready to generate from.
type Catalog struct{ box }

// Load reads the catalog in a folder, or the built-in one if dir is empty.
// A folder whose benchmark.yaml says "extends: built-in" adds to the built-in catalog.
// Its error lists every problem, each with file, line, cause and remedy.
func Load(dir string) (*Catalog, error) {
	if dir == "" {
		return loadBuiltIn()
	}
	if _, err := os.Stat(filepath.Join(dir, benchmarkFile)); err != nil {
		return nil, fmt.Errorf("%s is not a catalog: %w\n  hint: name the folder that holds %s, or make one with `counselbench init`",
			dir, err, benchmarkFile)
	}
	layouts := builtInTemplates()
	own := filepath.Join(dir, templatesFolder)
	if _, err := os.Stat(own); !errors.Is(err, fs.ErrNotExist) {
		layouts = folder{FS: os.DirFS(own), Path: own}
	}
	return load(folder{FS: os.DirFS(dir), Path: dir}, layouts)
}

var loadBuiltIn = sync.OnceValues(func() (*Catalog, error) { return load(builtInLayer().root, builtInTemplates()) })

func builtInLayer() layer { return layer{folder{FS: builtIn, Path: "catalog"}, builtInTemplates()} }

func builtInTemplates() folder { return folder{FS: templates.Files(), Path: templatesFolder} }

func load(root, layouts folder) (*Catalog, error) {
	r := newReader()
	c := r.catalog(root, layouts)
	if err := r.Problems.Err(); err != nil {
		return nil, err
	}
	doctrinecatalog.NameHoldoutItems(c)
	c.Digest = r.Digest(departures(c))
	c.Whole.Digest = c.Digest
	return &Catalog{opaque.Seal(c)}, nil
}
