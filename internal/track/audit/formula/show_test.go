package formula

import (
	"testing"

	"github.com/counselbench/counselbench/internal/task/value"
)

// given is the names of a subject, and their values.
type given struct {
	Scope
	Names
	values map[string]Value
}

func (g given) Read(name string) Value                 { return g.values[name] }
func (g given) Find(name string) (Kind, string, error) { return g.values[name].Kind, "", nil }

func TestAChoiceIsShownWithWhatHolds(t *testing.T) {
	g := given{values: map[string]Value{"units": OfCount(40), "trend": OfValue(value.OfName("Up"))}}
	for source, want := range map[string]string{
		"units >= 50 ? 1 : 2":               "2 [since 40 < 50]",
		"units < 50 ? 1 : 2":                "1 [since 40 < 50]",
		`trend == "Down" ? 1 : 2`:           "2 [since trend (Up) is not Down]",
		"units > 1 and units > 50 ? 1 : 2":  "2 [since it is not so that 40 > 1 and 40 > 50]",
		`units > 1 ? trend : "Level"`:       "Up [since 40 > 1]",
		"max(1, units, 7) + min(3, 2, 2.5)": "the greatest of (1; 40; 7) + the least of (3; 2; 2.5)",
	} {
		n, err := Compile(source, g, "")
		if err != nil {
			t.Fatal(err)
		}
		if got := n.Show(g); got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}
