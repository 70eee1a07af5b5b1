// Package evidencetrack joins the evidence track to the pipeline.
package evidencetrack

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
	"github.com/counselbench/counselbench/internal/synth/lock"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/auditworld"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/text/textfile"
	"github.com/counselbench/counselbench/internal/track"
	"github.com/counselbench/counselbench/internal/track/doctrine"
	"github.com/counselbench/counselbench/internal/track/doctrine/score"
	"github.com/counselbench/counselbench/internal/track/evidence"
	"github.com/counselbench/counselbench/internal/track/evidence/evidenceexam"
	"github.com/counselbench/counselbench/internal/track/evidence/evidencegates"
	"github.com/counselbench/counselbench/internal/track/evidence/evidencepages"
	"github.com/counselbench/counselbench/internal/track/evidence/stored"
)

// Track is the evidence track.
type Track struct{ evidenceexam.Examiner }

func (Track) Name() string { return evidence.Track }

var digest = sync.OnceValue(func() string {
	world := protocol.Shipped("auditworld", "legible", "mcpserve", "trace", "value", "world")
	return protocol.Of([]string{score.Version, auditworld.ID}, append(world, doctrine.Source(), doctrine.TrialFileSource(), textfile.PlainSource)...)
})

func (Track) Protocol() string { return digest() }

func (Track) Settings() []track.Setting { return nil }

func (Track) Summary(m *dataset.Manifest) string {
	return literal.Counted(len(m.Track(evidence.Track).Tasks), "trial file")
}

func (Track) Link() htmlpage.Link { return evidencepages.Link }

func (Track) Front(f *explorer.Front) htmlpage.Slots { return evidencepages.Front(f) }

func (Track) Gates(s *gate.Suite) ([]gate.Gate, error) { return evidencegates.All(s), nil }

func (Track) Watch(w *secrecy.Watchlist, holdout *dataset.Dataset) error {
	return evidencegates.Watch(w, holdout)
}

// Excuse has nothing to do, since no public file has a holdout's ID or its names.
func (Track) Excuse(context.Context, *gate.Suite, *secrecy.Watchlist) error { return nil }

// Survey draws the public files for a lock.
func (Track) Survey(_ context.Context, c *spec.Catalog, locks lock.Locks) ([]lock.Drawn, error) {
	d := evidence.DrawerOf(c, c.Seed, false)
	d.Bank.Locks = locks
	return d.Survey(), nil
}

// Leaves gives each file its task and its documents.
func (Track) Leaves(d *dataset.Dataset) (leaves []commitment.Leaf, err error) {
	for _, id := range stored.IDs(d) {
		t, err := stored.Read(d, id)
		if err != nil {
			return nil, err
		}
		leaf, paths := commitment.Leaf{ID: id}, []string{stored.TaskFile(id)}
		for _, document := range t.Documents {
			paths = append(paths, stored.DocumentsFolder(id)+"/"+document.Path)
		}
		for _, path := range paths {
			data, err := d.ReadFile(path)
			if err != nil {
				return nil, err
			}
			leaf.Parts = append(leaf.Parts, commitment.NewFile(path, data))
		}
		leaves = append(leaves, leaf)
	}
	return leaves, nil
}

func (Track) Contents(_ context.Context, d *dataset.Dataset, ids []string) (all []track.Content, err error) {
	if ids == nil {
		ids = stored.IDs(d)
	}
	for _, id := range ids {
		t, err := stored.Read(d, id)
		if err != nil {
			return nil, err
		}
		files, err := t.Files(d)
		if err != nil {
			return nil, err
		}
		c := track.Content{ID: id, Seen: []track.Text{track.TextOf("prompt", t.Prompt)}}
		for _, f := range files {
			c.Seen = append(c.Seen, track.TextOf(f.Name, string(f.Data)))
		}
		for _, answer := range evidence.Answers(&t.Task) {
			c.Answers = append(c.Answers, track.Answer{Name: answer[0], Value: answer[1]})
		}
		all = append(all, c)
	}
	return all, nil
}
