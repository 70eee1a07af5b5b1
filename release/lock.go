package release

import (
	"context"
	"fmt"

	"github.com/counselbench/counselbench/internal/publish/upkeep"
	"github.com/counselbench/counselbench/internal/synth/spec"
)

// checkLock refuses a lock that the maintainer keeps, unless it is current and committed. dir is empty for the built-in catalog.
func (r *repository) checkLock(ctx context.Context, dir string, c *spec.Catalog) (*upkeep.Standing, error) {
	s, err := upkeep.Check(ctx, dir, c)
	switch {
	case err != nil:
		return nil, err
	case s.Kept && !s.Current():
		return nil, s.Stale()
	case dir == "" || c.Locks.Own == nil:
		return s, nil
	}
	// A clean tree is not enough, since many repositories ignore *.lock.
	if file, inside := r.relative(s.File()); inside && !r.holds(file) {
		return nil, fmt.Errorf("%s is not part of the commit, which would give other tasks without it\nhint: run `git add --force %s`, and commit", s.File(), file)
	}
	return s, nil
}

// startLock gives a catalog its own lock at its first release. That changes no task, so the tagged commit does not need it.
// The tag has been made, so a failure is only a warning.
func startLock(s *upkeep.Standing, o Options) {
	if s.Kept || s.Empty() {
		return
	}
	message := "wrote " + s.File() + ", which keeps the released tasks as they are; commit it before you edit the catalog"
	if err := s.Write(); err != nil {
		message = fmt.Sprintf("the released tasks are not locked: %v; run `%s` before you edit the catalog, and commit the lock", err, s.Command())
	}
	if o.Warn != nil {
		o.Warn(message)
	}
}
