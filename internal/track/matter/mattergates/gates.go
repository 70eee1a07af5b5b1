// Package mattergates holds the gates of the matter track.
package mattergates

import (
	"fmt"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/track/matter/drawing"
)

// gates are in the order of the report. To add one, write a file after the model of
// wrong_fact.go, name it here, and give it a test that plants its defect.
var gates = []func(*suite) taskGate{
	countsGate,
	recordsParseGate,
	tablesAgreeGate,
	oracleGate,
	skippedProcedureGate,
	incompleteReadGate,
	wrongFactGate,
	solvableGate,
	twistsGate,
	flipGate,
	noLeakGate,
	unreachableGate,
	shortcutsGate,
	falseAcceptGate,
	falseRejectGate,
	distinctGate,
	graderPurityGate,
	harborGate,
}

type taskGate = gate.Of[*task]

// All returns the track's gates, and its parts of those that tracks share.
func All(shared *gate.Suite) ([]gate.Gate, error) {
	s, err := open(shared)
	if err != nil {
		return nil, err
	}
	var list []taskGate
	for _, start := range gates {
		list = append(list, start(s))
	}
	for _, c := range s.Comparisons {
		list = append(list, leakageGateOver(s, c, writtenMatters))
	}
	return gate.Over(s.taskIDs, s.loadTask, list...), nil
}

type suite struct {
	*gate.Suite
	// taskIDs are the dataset's matters, which in a partial build are fewer than the generator's.
	taskIDs []string
	// generator has the dataset's seed and tier.
	generator *drawing.Generator
}

func open(shared *gate.Suite) (*suite, error) {
	m := shared.Dataset.Manifest
	g, err := drawing.Of(shared.Catalog, m, m.Seed)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", shared.Dataset.Path(dataset.ManifestFile), err)
	}
	return &suite{shared, Kind.IDs(shared.Dataset), g}, nil
}
