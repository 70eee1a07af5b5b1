package tracks

import (
	"slices"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/publish/signoff"
	"github.com/counselbench/counselbench/internal/synth/spec"
)

// Subjects lists what the public set and training data draw on, or what a holdout does.
func Subjects(c *spec.Catalog, holdout bool) (all []*signoff.Subject) {
	for _, t := range All {
		all = append(all, t.Subjects(c, holdout)...)
	}
	return all
}

// Reserved lists what a holdout alone draws on. Their names are as secret as their text.
func Reserved(c *spec.Catalog) []*signoff.Subject {
	public := map[string]bool{}
	for _, s := range Subjects(c, false) {
		public[s.Name] = true
	}
	return slices.DeleteFunc(Subjects(c, true), func(s *signoff.Subject) bool { return public[s.Name] })
}

// Review counts what a whole dataset draws on, public or sealed.
func Review(c *spec.Catalog, sealed bool) dataset.Review {
	return signoff.Count(c, Subjects(c, sealed))
}

// ReviewOf is Review for a dataset that may lack some tracks.
func ReviewOf(c *spec.Catalog, m *dataset.Manifest) dataset.Review {
	var drawnOn []*signoff.Subject
	for _, t := range All {
		if m.Has(t.Name()) {
			drawnOn = append(drawnOn, t.Subjects(c, m.Sealed)...)
		}
	}
	return signoff.Count(c, drawnOn)
}
