package evidencegates

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/gate/leakage"
	"github.com/counselbench/counselbench/internal/gate/secrecy"
	"github.com/counselbench/counselbench/internal/track/evidence"
	"github.com/counselbench/counselbench/internal/track/evidence/stored"
)

func eachFile(d evidence.Drawer, use func(*evidence.File)) {
	for _, id := range d.TaskIDs() {
		f, _ := d.Draw(id) // The ID is the drawer's own.
		use(f)
	}
}

// leakageGate is the track's part of a comparison. It cannot hold a case's sentences to be new, since they are not, and says so.
func leakageGate(s *gate.Suite, c *gate.Comparison) taskGate {
	source := c.Public
	public := evidence.DrawerOf(source, source.Seed, false)
	return taskGate{
		Name: c.Gate,
		Prepare: func(context.Context, *gate.Verdict) {
			eachFile(public, func(f *evidence.File) { c.PublicNames.Add(f.Names...) })
			eachFile(drawerOf(s), func(f *evidence.File) { c.HeldNames.Add(f.Names...) })
		},
		EachTask: func(_ context.Context, t *task, v *gate.Verdict) {
			v.Expect(!slices.Contains(public.TaskIDs(), t.ID), "a public trial file has this ID")
			for _, f := range t.files {
				name := c.PublicNames.In(leakage.Words(string(f.Data)))
				v.Expect(name == "", "%s names %s, who is in the public set", f.Name, name)
			}
		},
		Whole: func(_ context.Context, v *gate.Verdict) {
			eachFile(public, func(f *evidence.File) {
				name := c.HeldNames.In(leakage.Words(strings.Join(f.Names, ", ")))
				v.Expect(name == "", "the public file %s names %s, who is in the holdout's cast", f.Task.ID, name)
			})
			v.Note("The trial files retell the catalog's cases under other names and facts. This gate does not show their sentences to be unseen, unless the catalog is private.")
		},
	}
}

// Watch adds a holdout's files to a watchlist.
func Watch(w *secrecy.Watchlist, holdout *dataset.Dataset) error {
	for _, id := range stored.IDs(holdout) {
		t, err := load(holdout, id)
		if err != nil {
			return fmt.Errorf("the holdout's trial files: %w", err)
		}
		w.AddName("the ID of a holdout's trial file", id)
		w.AddName("the title of a holdout's trial file", t.Title)
	}
	return nil
}
