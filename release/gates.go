package release

import (
	"context"
	"slices"

	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track"
	"github.com/counselbench/counselbench/internal/track/tracks"
)

// A gateList makes the gates of one verification. Tests have shorter ones than gates.
type gateList func(*gate.Suite) ([]gate.Gate, error)

// gates lists those that every dataset meets, in the order of the report.
func gates(s *gate.Suite) ([]gate.Gate, error) {
	list := []gate.Gate{countsGate(s), fileHashesGate(s)}
	for i, t := range tracks.All {
		own, err := t.Gates(s)
		if err != nil {
			return nil, err
		}
		if !s.Dataset.Manifest.Has(t.Name()) {
			// Its public tasks are still compared with a holdout.
			own = slices.DeleteFunc(own, func(g gate.Gate) bool {
				return !slices.ContainsFunc(s.Comparisons, func(c *gate.Comparison) bool { return c.Gate == g.Name })
			})
		}
		if list = append(list, own...); i == 0 {
			list = append(list, reproducibleGate(s)) // Released reports have it here.
		}
	}
	return list, nil
}

// claimedGates lists those that only some datasets call for.
func claimedGates(s *gate.Suite) (list []gate.Gate) {
	for _, c := range slices.Backward(s.Comparisons) {
		list = append(list, gate.Gate{
			Name: c.Gate,
			Claim: "The holdout shares no company or person with the public set, none of its records is a near duplicate of a public one, " +
				"and the public set shows no reserved issue or wording.",
		})
	}
	if claimsModels(s) {
		list = append(list, modelsGate(s))
	}
	if claimsCommitment(s) {
		list = append(list, commitmentGate(s))
	}
	return list
}

// countsGate goes by the catalog, so a track or a task that was dropped is missed. Each track adds a part.
func countsGate(s *gate.Suite) gate.Gate {
	return gate.Gate{
		Name:  gate.Counts,
		Claim: "The dataset has the tasks and workflows that the catalog requires, and each task its records, items, criteria and calls.",
		Whole: func(_ context.Context, v *gate.Verdict) {
			m := &s.Dataset.Manifest
			choice := track.Choice{Tracks: m.OnlyTracks, Only: m.Only, Settings: m.Settings()}
			chosen, _, err := choice.Choose(tracks.All, track.Request{Catalog: s.Catalog, Manifest: m})
			v.Broke(err)
			for _, t := range chosen {
				v.ExpectCount("tasks of the "+t.Name+" track", m.Track(t.Name).Size, t.Size)
				for _, id := range m.Track(t.Name).Tasks {
					v.Expect(!s.Spec.IsRetired(id), "%s is retired, and is in the dataset", id)
				}
			}
			v.Expect(m.Series != "" || slices.Equal(m.Retired, track.Errata(s.Spec)), "the manifest's retired tasks are not those of the catalog's benchmark.yaml")
		},
	}
}

const releaseLeakageName = "release_leakage"

// comparingWith is for a holdout whose catalog is not its release's. The public set that the
// leakage gate compares it with is then not the one that gets published.
func (list gateList) comparingWith(released *spec.Catalog) gateList {
	return func(s *gate.Suite) ([]gate.Gate, error) {
		s.Compare(releaseLeakageName, released)
		return list(s)
	}
}
