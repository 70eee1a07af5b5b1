// Package upkeep holds the tasks of every track against the catalog's lock, and tells the maintainer how they stand.
package upkeep

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/lock"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track"
	"github.com/counselbench/counselbench/internal/track/tracks"
	"github.com/counselbench/counselbench/internal/x/atomicfile"
	"github.com/counselbench/counselbench/internal/x/termtable"
	"github.com/counselbench/counselbench/internal/x/usage"
)

// A Standing is how a catalog's tasks differ from what its lock says.
type Standing struct {
	lock.Changes
	// Kept is set if the catalog has a lock that its own maintainer wrote.
	Kept bool

	dir  string
	next *lock.Lock
}

// Check draws every task of the catalog in dir, which is empty for the built-in one. Those that match a glob of redraw get new facts.
// If the error is that of Err, the standing comes with it.
func Check(ctx context.Context, dir string, c *spec.Catalog, redraw ...string) (*Standing, error) {
	surveys := map[string]lock.Survey{}
	for _, t := range tracks.All {
		if locking, ok := t.(track.Locking); ok {
			surveys[t.Name()] = func(ctx context.Context, locks lock.Locks) ([]lock.Drawn, error) {
				return locking.Survey(ctx, c, locks)
			}
		}
	}
	next, changes, err := c.Locks.Update(ctx, surveys, c.IsRetired, redraw)
	if err != nil {
		return nil, err
	}
	s := &Standing{Changes: changes, Kept: c.Locks.Own != nil && !c.Locks.Own.Copied, dir: dir, next: next}
	return s, s.Err()
}

// File is the path of the lock. The built-in catalog's is that in a checkout.
func (s *Standing) File() string { return filepath.Join(s.folder(), lock.File) }

func (s *Standing) folder() string {
	if s.dir == "" {
		return "catalog"
	}
	return s.dir
}

// Command is what brings the lock up to date.
func (s *Standing) Command() string { return "counselbench lock --catalog " + usage.Word(s.folder()) }

// Err refuses a retired ID that is in use again, and a released task that has vanished.
// Whoever cuts down a fresh copy has released nothing, and is only told.
func (s *Standing) Err() error {
	var problems spec.Problems
	at := spec.Place{File: s.File()}
	for _, id := range s.Reused {
		problems.Add(at, "keep it under retired: in benchmark.yaml, and give a new task an ID of its own", "%s was retired, and its ID cannot be used again", id)
	}
	if s.Kept {
		for _, id := range s.Gone {
			problems.Add(at, "put it back, or list it under retired: in benchmark.yaml with a version and a reason; if it was never released, delete its line here",
				"%s is locked, and is no longer in the catalog", id)
		}
	}
	return problems.Err()
}

// Current reports whether the lock has every task, with the answers that it now has.
func (s *Standing) Current() bool {
	return len(s.Added)+len(s.Changed)+len(s.Redrawn)+len(s.Retired)+len(s.Gone)+len(s.Reused) == 0
}

// Stale is the error for a lock that must be Current and is not.
func (s *Standing) Stale() error {
	return fmt.Errorf("%s%s is not current\nhint: run `%s`, and commit it", s.Summary(), s.File(), s.Command())
}

// Empty reports whether the catalog has no task of its own to lock, as an extension that only reserves things has not.
func (s *Standing) Empty() bool { return len(s.next.Tracks) == 0 }

// Write brings the lock up to date, unless Err refuses.
func (s *Standing) Write() error {
	if err := s.Err(); err != nil {
		return err
	}
	return atomicfile.Write(s.File(), s.next.Text())
}

// Moved names each locked task whose answers have changed, under the rules that it uses and that have changed too.
func (s *Standing) Moved() string {
	byCause := map[string][]string{}
	for _, change := range s.Changed {
		cause := "what they are drawn from has changed (the seed, a label, a name, a list, a subject or a record)"
		if change.Rules != nil {
			cause = "a rule has changed (" + strings.Join(change.Rules, ", ") + ")"
		}
		byCause[cause] = append(byCause[cause], change.ID)
	}
	var text string
	for _, cause := range slices.Sorted(maps.Keys(byCause)) {
		text += s.listed("Other answers, because "+cause, byCause[cause])
	}
	return text
}

// Summary is Moved, with every other difference. It is empty if the lock is Current.
func (s *Standing) Summary() string {
	return s.Moved() + listed("Redrawn", s.Redrawn) + listed("Retired", s.Retired) + s.listed("New", s.Added) + s.listed("Left out of this copy", s.Gone)
}

// listed only counts many tasks for a maintainer who has released none, and who may well change or drop hundreds at once.
func (s *Standing) listed(heading string, ids []string) string {
	const mostNamed = 24
	if !s.Kept && len(ids) > mostNamed {
		return fmt.Sprintf("%s: %d tasks.\n", heading, len(ids))
	}
	return listed(heading, ids)
}

func listed(heading string, ids []string) string {
	const width = 110
	if len(ids) == 0 {
		return ""
	}
	return heading + ":\n" + termtable.Wrap("  ", strings.Join(ids, " "), width)
}
