// Package auditplan says which audits a dataset has, and draws them.
package auditplan

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track"
	"github.com/counselbench/counselbench/internal/track/audit"
	"github.com/counselbench/counselbench/internal/track/audit/draw"
	"github.com/counselbench/counselbench/internal/track/audit/rule"
	"github.com/counselbench/counselbench/internal/x/usage"
)

const mostCount = 9999

// The names of the settings.
const sizeFlag, countFlag, depthFlag, workflowFlag = "size", "count", "depth", "workflow"

// Settings are the flags of build that choose audits.
var Settings = []track.Setting{
	{Name: sizeFlag, Usage: "build audits of these `SIZES`, of xs, s, m, l and xl (default: all but xl)"},
	{Name: countFlag, Usage: "build `N` audits of each size (default: 100 xs, 50 s, 20 m, 3 l or 1 xl)"},
	{Name: depthFlag, Usage: "let a check of an audit pass through at most `N` kinds of link, from 1 to 4 (default: a mix)"},
	{Name: workflowFlag, Usage: "build audits in these practice areas alone, by their `IDS` (default: all)"},
}

// A Plan is the audits of one dataset. It has no Drawer if it has no IDs.
type Plan struct {
	*draw.Drawer
	IDs []string
	// Areas are all that the dataset's series may draw on, whatever the settings.
	Areas rule.Areas
}

// New plans the audits that a manifest and some settings ask for, under a seed.
func New(c *spec.Catalog, m *dataset.Manifest, settings map[string]string, seed string) (*Plan, error) {
	o := draw.Options{Seed: seed, Series: spec.Series(m.Series)}
	if m.Sealed {
		c = c.Whole
	}
	p := &Plan{Areas: rule.AreasOf(c)}
	sizes, sizeErr := Sizes(settings[sizeFlag])
	areas, areaErr := Choose(p.Areas, settings[workflowFlag])
	count, countErr := number(settings, countFlag, mostCount)
	var err error
	o.Depth, err = number(settings, depthFlag, audit.Deepest)
	if err = errors.Join(sizeErr, areaErr, countErr, err); err != nil || len(areas) == 0 {
		return p, err
	}
	// With a depth or an area chosen, no audit is a released one.
	released := o.Series == spec.Written && o.Depth == 0 && settings[workflowFlag] == ""
	if released {
		o.Locks = c.Locks
	}
	if p.Drawer, err = draw.New(c, areas, o); err != nil {
		return nil, err
	}
	for _, size := range sizes {
		n := cmp.Or(count, max(1, size.Released))
		if count == 0 && m.Series != "" {
			// A series has as many audits for each matter as a release has, and at least one of the smallest.
			n = size.Released * m.SeriesSize / c.Requires.Tasks
			if size == sizes[0] {
				n = max(n, 1)
			}
		}
		for i := range n {
			if id := p.TaskID(size, i); !released || !c.IsRetired(id) {
				p.IDs = append(p.IDs, id)
			}
		}
	}
	return p, nil
}

// Sizes reads names with commas between, and returns the smallest first. With none, they are those of a release.
func Sizes(list string) (sizes []*audit.Size, err error) {
	names := split(list)
	for _, name := range names {
		if audit.SizeNamed(name) == nil {
			return nil, usage.Errorf("there is no size %q\nhint: give some of xs, s, m, l and xl", name)
		}
	}
	return slices.DeleteFunc(slices.Clone(audit.Sizes), func(s *audit.Size) bool {
		return !slices.Contains(names, s.Name) && (names != nil || s.Released == 0)
	}), nil
}

// Choose keeps the areas that a list with commas names, or all if it names none.
func Choose(all rule.Areas, list string) (rule.Areas, error) {
	var known []string
	for _, area := range all {
		known = append(known, area.ID)
	}
	names := split(list)
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, usage.Errorf("the catalog has no audits in %q\nhint: give some of %s, or add a file under audits/", name, strings.Join(known, ", "))
		}
	}
	return slices.DeleteFunc(slices.Clone(all), func(a *rule.Area) bool { return names != nil && !slices.Contains(names, a.ID) }), nil
}

func split(list string) []string {
	if names := strings.Fields(strings.ToLower(strings.ReplaceAll(list, ",", " "))); len(names) > 0 {
		return names
	}
	return nil
}

// number is 0 for a setting that was not given.
func number(settings map[string]string, name string, most int) (int, error) {
	text, given := settings[name]
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if given && (err != nil || n < 1 || n > most) {
		return 0, usage.Errorf("--%s is %q\nhint: give a whole number from 1 to %d", name, text, most)
	}
	return n, nil
}
