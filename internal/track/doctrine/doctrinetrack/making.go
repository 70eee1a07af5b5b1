package doctrinetrack

import (
	"context"
	"sync"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/explorer"
	"github.com/counselbench/counselbench/internal/dataset/htmlpage"
	"github.com/counselbench/counselbench/internal/dataset/protocol"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/gate/secrecy"
	"github.com/counselbench/counselbench/internal/publish/commitment"
	"github.com/counselbench/counselbench/internal/publish/signoff"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/text/textfile"
	"github.com/counselbench/counselbench/internal/track/doctrine"
	"github.com/counselbench/counselbench/internal/track/doctrine/doctrinegates"
	"github.com/counselbench/counselbench/internal/track/doctrine/doctrinepages"
	"github.com/counselbench/counselbench/internal/track/doctrine/doctrinereview"
	"github.com/counselbench/counselbench/internal/track/doctrine/score"
	"github.com/counselbench/counselbench/internal/track/doctrine/stored"
)

var digest = sync.OnceValue(func() string { return protocol.Of([]string{score.Version}, doctrine.Source(), textfile.PlainSource) })

func (Track) Protocol() string { return digest() }

func (Track) Link() htmlpage.Link { return doctrinepages.Link }

func (Track) Front(f *explorer.Front) htmlpage.Slots { return doctrinepages.Front(f) }

func (Track) Gates(s *gate.Suite) ([]gate.Gate, error) { return doctrinegates.All(s), nil }

func (Track) Watch(w *secrecy.Watchlist, holdout *dataset.Dataset) error {
	return doctrinegates.Watch(w, holdout)
}

func (Track) Excuse(_ context.Context, s *gate.Suite, w *secrecy.Watchlist) error {
	doctrinegates.Excuse(s, w)
	return nil
}

func (Track) Subjects(c *spec.Catalog, holdout bool) (all []*signoff.Subject) {
	bank := doctrinegates.BankOf(c, &dataset.Manifest{Sealed: holdout})
	for _, f := range bank.Families {
		all = append(all, doctrinereview.Subject(bank, f))
	}
	return all
}

// Leaves gives each item one file: its line of the table, under that table's path.
func (Track) Leaves(d *dataset.Dataset) ([]commitment.Leaf, error) {
	lines, err := stored.ItemLines(d)
	leaves := make([]commitment.Leaf, len(lines))
	for i, l := range lines {
		leaves[i] = commitment.Leaf{ID: l.ID, Parts: []commitment.File{commitment.NewFile(stored.JSONL, l.Line)}}
	}
	return leaves, err
}
