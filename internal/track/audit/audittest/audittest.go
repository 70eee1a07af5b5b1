// Package audittest gives tests audits of the built-in catalog.
package audittest

import (
	"sync"
	"testing"

	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/auditgrade"
	"github.com/counselbench/counselbench/internal/track/audit"
	"github.com/counselbench/counselbench/internal/track/audit/auditkey"
	"github.com/counselbench/counselbench/internal/track/audit/draw"
	"github.com/counselbench/counselbench/internal/track/audit/rule"
)

var builtIn = sync.OnceValues(func() (*spec.Catalog, error) { return catalogs.Load("") })

// Catalog returns the built-in catalog.
func Catalog(t testing.TB) *spec.Catalog {
	t.Helper()
	c, err := builtIn()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// Audits draws the first so many of a size.
func Audits(t testing.TB, size *audit.Size, count int) []*audit.Audit {
	t.Helper()
	return AuditsAt(t, size, 0, count)
}

// AuditsAt draws them at one depth.
func AuditsAt(t testing.TB, size *audit.Size, depth, count int) (audits []*audit.Audit) {
	t.Helper()
	c := Catalog(t)
	d, err := draw.New(c, rule.AreasOf(c), draw.Options{Seed: c.Seed, Depth: depth})
	if err != nil {
		t.Fatal(err)
	}
	for i := range count {
		a, err := d.Draw(d.TaskID(size, i))
		if err != nil {
			t.Fatal(err)
		}
		audits = append(audits, a)
	}
	return audits
}

// Grader returns an audit's grader, after any changes to its key.
func Grader(t testing.TB, a *audit.Audit, changes ...func(*auditgrade.Key)) *auditgrade.Grader {
	t.Helper()
	key := auditkey.Of(a)
	for _, change := range changes {
		change(&key)
	}
	g, err := auditgrade.New(&key)
	if err != nil {
		t.Fatal(err)
	}
	return g
}
