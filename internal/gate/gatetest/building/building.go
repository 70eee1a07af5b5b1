// Package building is imported for its effect, which is to let package gatetest build.
package building

import (
	"context"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/internal/gate/gatetest"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
)

func init() {
	gatetest.Build = func(ctx context.Context, out string, o gatetest.Options) error {
		_, err := build.Run(ctx, catalogs.Handle(o.Catalog), build.Options{Out: out, Only: o.Only, Seed: o.Seed, Tier: o.Tier, Series: o.Series, Count: o.Count})
		return err
	}
}
