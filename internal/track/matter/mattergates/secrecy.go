package mattergates

import (
	"context"
	"slices"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/explorer"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/gate/secrecy"
	"github.com/counselbench/counselbench/internal/track/filetask"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/matter/matterpages"
	"github.com/counselbench/counselbench/internal/x/ordered"
)

// Watch adds to a watchlist all by which a matter of a holdout could be known.
func Watch(w *secrecy.Watchlist, holdout *dataset.Dataset) error {
	return Kind.Watch(w, holdout, func(r *dataset.Record) (names, gold []string) {
		for _, f := range r.GoldOutput.Findings.Findings {
			gold = append(gold, f.Determination, f.RecommendedAction)
		}
		return []string{r.Metadata.MatterNumber, r.GoldOutput.Findings.PreparedFor}, gold
	})
}

// Excuse stops watching for what the public matters have in common with the holdout's.
// They are drawn afresh, so nothing that has slipped into the files can excuse itself.
func Excuse(ctx context.Context, shared *gate.Suite, w *secrecy.Watchlist) error {
	s, err := open(shared)
	if err != nil {
		return err
	}
	var public []secrecy.Mark
	err = ordered.Each(ctx, s.generator.Generate, s.taskIDs,
		func(m *matter.Matter) ([]secrecy.Mark, error) { return s.marksOf(w, m) },
		func(marks []secrecy.Mark) { public = append(public, marks...) })
	w.Excuse(public)
	return err
}

// marksOf returns what a public matter has in common with the holdout. It must take in all that a dataset
// can say of the matter, or a release would fail whenever the holdout drew the same figure or record number.
func (s *suite) marksOf(w *secrecy.Watchlist, m *matter.Matter) ([]secrecy.Mark, error) {
	marks := slices.Concat(w.Marks([]byte(m.Prompt)), w.Marks([]byte(m.Memo)), w.Marks(m.Findings.JSON()))
	for _, r := range m.Records {
		marks = append(marks, filetask.MarksOf(w, r.Data, &r.Document)...)
	}
	// The gold has only the exceptions. A published run may work through any item, and the explorer does through all.
	for i := range m.Items {
		marks = append(marks, w.Marks([]byte(m.Items[i].Working+" "+m.Items[i].Caution))...)
	}
	_, err := matterpages.New(explorer.Site{Write: func(_ string, page []byte) error {
		marks = append(marks, w.Marks(page)...)
		return nil
	}}, s.Spec.Workflows).Add(m)
	slices.Sort(marks)
	return slices.Compact(marks), err
}
