package doctrinetrack

import (
	"context"

	"github.com/counselbench/counselbench/internal/synth/lock"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track/doctrine"
)

// Survey draws the public items for a lock.
func (Track) Survey(_ context.Context, c *spec.Catalog, locks lock.Locks) ([]lock.Drawn, error) {
	bank := doctrine.Of(c).Public
	bank.Locks = locks
	return bank.Survey(c.Seed), nil
}
