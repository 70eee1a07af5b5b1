// Package catalogs is the boundary between the catalog that users hold, which shows nothing, and its content.
// A public function opens its handle here, and all behind it takes the content.
package catalogs

import (
	"github.com/counselbench/counselbench/catalog"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/x/opaque"
)

// Open returns what a handle holds.
func Open(c *catalog.Catalog) *spec.Catalog { return opaque.Open[spec.Catalog](c) }

// Handle is the way back, to call a public function.
func Handle(c *spec.Catalog) *catalog.Catalog {
	handle := new(catalog.Catalog)
	opaque.Fill(handle, c)
	return handle
}

// Load is catalog.Load, opened.
func Load(dir string) (*spec.Catalog, error) {
	c, err := catalog.Load(dir)
	if err != nil {
		return nil, err
	}
	return Open(c), nil
}
