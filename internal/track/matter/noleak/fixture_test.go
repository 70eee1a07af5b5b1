package noleak

import (
	"strconv"
	"sync"

	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/matter/drawing"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

var builtIn = sync.OnceValue(func() *spec.Catalog { return must(catalogs.Load("")) })

func workflows() []*spec.Workflow { return builtIn().Workflows }

func generator(seed int, tier matter.Tier) *drawing.Generator {
	return must(drawing.New(builtIn(), drawing.Options{Seed: "test " + strconv.Itoa(seed), Tier: string(tier)}))
}

func generate(g *drawing.Generator, taskID string) *matter.Matter {
	return must(g.Generate(taskID))
}
