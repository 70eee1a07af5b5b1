package track

import (
	"context"

	"github.com/counselbench/counselbench/internal/synth/lock"
	"github.com/counselbench/counselbench/internal/synth/spec"
)

// Locking is a track that keeps its released tasks in its section of the catalog's lock.
type Locking interface {
	// Survey is a lock.Survey of the catalog. It must go by these locks, and not the catalog's own.
	Survey(context.Context, *spec.Catalog, lock.Locks) ([]lock.Drawn, error)
}
