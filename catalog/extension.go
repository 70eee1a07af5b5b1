package catalog

import (
	"io/fs"
	"slices"

	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/synth/yamlnode"
)

// A layer is the files of a catalog, or those of an extension.
type layer struct{ root, layouts folder }

// extensionOf reads a benchmark file that says that it extends another catalog.
func extensionOf(file node) (f fields, extends bool) {
	if !slices.ContainsFunc(file.Pairs(), func(p pair) bool { return p.Key.Text() == "extends" }) {
		return f, false
	}
	f = file.Fields("an extension", "format", "extends", "name", "version", "requires", "retired")
	f.Need("format")
	yamlnode.OneOf(f.Need("extends"), []string{"built-in"})
	return f, true
}

func (r *reader) extensionLayer(root folder) layer {
	if _, err := fs.Stat(root.FS, namesFile); err == nil {
		r.Strays(root, []string{namesFile}, "remove it; an extension draws on the built-in names")
	}
	layouts, _ := fs.Sub(root.FS, templatesFolder) // Only a malformed name is refused.
	return layer{root, folder{FS: layouts, Path: root.Place(templatesFolder).File}}
}

func extend(c *spec.Catalog, f fields) {
	if name := f.May("name"); !name.Absent() {
		c.Name = name.Name("-")
	}
	if version := f.May("version"); !version.Absent() {
		c.Version = readVersion(version)
	}
	readRetired(f.May("retired"), c.Retired)
}
