package release

import (
	"context"
	"errors"
	"io/fs"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/track/tracks"
	"github.com/counselbench/counselbench/internal/x/opaque"
)

func isOfOtherRelease(d *dataset.Dataset) bool {
	return d.Manifest.Digests.Protocol != tracks.Protocol()
}

// verifyOtherRelease shows that a dataset is still the one that passed the gates of the release that built it.
// Today's gates would compare it with what today's program writes, and their report would take the place of the true one.
func verifyOtherRelease(ctx context.Context, d *dataset.Dataset, progress gate.Progress) (*Report, error) {
	measured, err := d.Measure(ctx)
	if err != nil {
		return nil, err
	}
	s := &gate.Suite{Dataset: d.AsItIs(), OnDisk: measured, Progress: progress}
	list := []gate.Gate{fileHashesGate(s), storedReportGate(s)}
	if claimsCommitment(s) {
		list = append(list, commitmentGate(s))
	}
	q, err := s.Run(ctx, list)
	if err != nil {
		return nil, err
	}
	return &Report{opaque.Seal(q)}, nil
}

func storedReportGate(s *gate.Suite) gate.Gate {
	return gate.Gate{
		Name:  "stored_report",
		Claim: "The release that built the dataset passed these same bytes through all of its gates.",
		Whole: func(_ context.Context, v *gate.Verdict) {
			v.Note("Another release of counselbench built this dataset, with scoring %s. Its gates were not run again, and nothing was written. "+
				"To run today's gates, build it again.", s.Dataset.Manifest.ScoringVersion)
			stored, err := s.Dataset.Qualification()
			if !v.Expect(!errors.Is(err, fs.ErrNotExist), "it was never verified; build it again, or verify it with the counselbench that built it") || v.Broke(err) {
				return
			}
			if listed, err := dataset.ReadSums(s.Dataset.Hub); !v.Broke(err) {
				v.Expect(listed[dataset.QualificationFile] == s.OnDisk.Hub[dataset.QualificationFile], "%s does not match its hash", dataset.QualificationFile)
			}
			v.Expect(stored.ContentDigest == s.OnDisk.ContentDigest, "%s was measured on other bytes", dataset.QualificationFile)
			for _, g := range stored.Gates {
				v.Expect(g.Passed, "it failed the gate %s", g.Name)
			}
		},
	}
}
