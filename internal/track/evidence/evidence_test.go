package evidence_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track/evidence"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// edited loads the built-in catalog with one case rewritten.
func edited(t *testing.T, pairs ...string) (*spec.Catalog, error) {
	t.Helper()
	folder := t.TempDir()
	must(0, os.CopyFS(folder, os.DirFS("../../../catalog")))
	name := filepath.Join(folder, "evidence", "thawed-cargo.yaml")
	must(0, os.WriteFile(name, []byte(strings.NewReplacer(pairs...).Replace(string(must(os.ReadFile(name))))), 0o644))
	c, err := catalogs.Load(folder)
	if err != nil {
		return nil, err
	}
	return c, nil
}

func TestSixtyFilesCoverEveryDomainInBothKindsOfCase(t *testing.T) {
	c := must(catalogs.Load(""))
	d := evidence.DrawerOf(c, c.Seed, false)
	domains, kinds, rulings := map[string]int{}, map[bool]int{}, map[string]int{}
	for _, id := range d.TaskIDs() {
		f, own := must(d.Draw(id)), 0
		for _, o := range f.Objections {
			if rulings[o.Ruling()]++; o.Family.Domain == f.Task.Domain {
				own++
			}
		}
		if domains[f.Task.Domain]++; own < 3 {
			t.Errorf("%s has %d objections of its own domain", id, own)
		}
		kinds[f.Case.Criminal]++
	}
	if len(domains) != 12 || kinds[true] != 30 || kinds[false] != 30 || len(rulings) != 4 {
		t.Errorf("got %v, %v and %v", domains, kinds, rulings)
	}
}

func TestAReleasedFileKeepsItsAnswersWhenItsCaseGrows(t *testing.T) {
	answers := func(c *spec.Catalog) string {
		return fmt.Sprint(evidence.Answers(&must(evidence.DrawerOf(c, c.Seed, false).Draw("evidence-thawed-cargo-02")).Task))
	}
	grown := must(edited(t, "people: [owner,", "people: [newcomer, owner,", "distributes frozen", "sells frozen", "\ndisputes:\n", `
  extra: {kind: exhibit, title: Another paper, text: [It is new.]}
disputes:
  - id: another
    family: dock-log
    offer: "{newcomer} offers {extra}."
    facts: {made: {in: extra, once: At once., late: Much later.}, practice: {in: extra, every: Always.}}
`))
	if want := answers(must(catalogs.Load(""))); answers(grown) != want {
		t.Errorf("got  %s\nwant %s", answers(grown), want)
	}
}

func TestACasesFaultsComeInOneRunWithTheirLines(t *testing.T) {
	_, err := edited(t, "family: dock-log", "family: dock-lug", "        gone:", "        lost:", "{mechanic} made", "{mecanic} made", "        in: disclosure", "        in: order")
	for _, want := range []string{"did you mean dock-log", `"lost" is not allowed`, "{mecanic} is not among", "every fact is in the order", "thawed-cargo.yaml:"} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("want %q in:\n%v", want, err)
		}
	}
}
