package generators

import (
	"path/filepath"
	"reflect"
	"testing"

	"github.com/counselbench/counselbench/catalog"
	"github.com/counselbench/counselbench/internal/testing/catalogtest"
)

func TestAGeneratorPassesOnItsOptionsAndItsErrors(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "catalog")
	if err := catalogtest.WriteSmall(dir); err != nil {
		t.Fatal(err)
	}
	c, err := catalog.Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := New(c, Options{Tier: "none"}); err == nil {
		t.Error("an unknown tier was taken")
	}
	g, err := New(c, Options{Series: "training", Count: 3})
	if err != nil || len(g.TaskIDs()) != 3 {
		t.Fatalf("%v, %v", g, err)
	}
	first, err := g.Generate(g.TaskIDs()[0])
	if again, _ := g.Generate(g.TaskIDs()[0]); err != nil || first.drawn.TaskID != g.TaskIDs()[0] || !reflect.DeepEqual(first, again) {
		t.Errorf("the first matter is another, or is not the same twice: %v", err)
	}
	if m, err := g.Generate("none"); m != nil || err == nil {
		t.Error("an unknown matter was generated")
	}
}
