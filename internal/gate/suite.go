package gate

import (
	"context"
	"fmt"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/gate/leakage"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/trace"
)

// A Suite is what all the gates of one verification share. They change none of it.
type Suite struct {
	Dataset *dataset.Dataset
	// Catalog is as it was loaded. Spec is the same, with what it reserves if the dataset is sealed.
	Catalog, Spec *spec.Catalog
	OnDisk        dataset.Measurement
	// Comparisons are empty unless the dataset is sealed.
	Comparisons []*Comparison
	Progress    Progress
}

// A Comparison sets a holdout beside a public set, in one gate to which each track gives a part.
type Comparison struct {
	Gate   string
	Public *spec.Catalog
	// Each part adds its track's companies and people in Prepare, so that every track is searched for those of all.
	PublicNames, HeldNames leakage.Names
}

// Counts names the gate to which each track gives a part that counts its tasks, and Leakage that of a holdout's own Comparison.
const (
	Counts  = "counts"
	Leakage = "leakage"
)

// Compare adds a comparison with the public set of a catalog.
func (s *Suite) Compare(gate string, public *spec.Catalog) {
	s.Comparisons = append(s.Comparisons, &Comparison{gate, public, leakage.Names{}, leakage.Names{}})
}

// A Progress is told how far each stage has come. It may be nil.
type Progress func(stage string, done, total int)

// Report tells it.
func (p Progress) Report(stage string, done, total int) {
	if p != nil {
		p(stage, done, total)
	}
}

// Open measures a dataset, and refuses one that was built from another catalog.
func Open(ctx context.Context, c *spec.Catalog, dir string, progress Progress) (*Suite, error) {
	d, err := dataset.Open(dir)
	if err != nil {
		return nil, err
	}
	s := &Suite{Dataset: d.AsItIs(), Catalog: c, Spec: c, Progress: progress}
	if built := d.Manifest.Digests.Catalog; built != s.Spec.Digest {
		return nil, fmt.Errorf("%s was built from another catalog: its digest is %s, and this one's is %s\n"+
			"hint: give --catalog the folder that it was built from, or build it again", dir, built, s.Spec.Digest)
	}
	if d.Manifest.Sealed {
		s.Spec = s.Spec.Whole
		s.Compare(Leakage, c)
	}
	s.OnDisk, err = d.Measure(ctx)
	return s, err
}

// FreshSeed follows from the dataset's seed, and differs for each purpose and n. It is a hash, so that a report which names it gives nothing away.
func (s *Suite) FreshSeed(purpose string, n int) string {
	const length = 24
	return trace.Hash(fmt.Appendf(nil, "%s/%d/%s", purpose, n, s.Dataset.Manifest.Seed))[:length]
}
