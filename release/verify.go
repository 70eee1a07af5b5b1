// Package release proves a built dataset and tags it. Verify runs the gates; Seal makes a holdout;
// Run builds, verifies, seals, packs and tags a commit.
package release

import (
	"cmp"
	"context"
	"fmt"

	"github.com/counselbench/counselbench/catalog"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/x/opaque"
)

// VerifyOptions say what to verify. The zero value verifies dist.
type VerifyOptions struct {
	// Dataset is a build's folder, or its Hugging Face folder alone.
	Dataset string
	// Progress, if set, is told how far each stage has come, by one goroutine at a time.
	Progress func(stage string, done, total int)
}

type qualification = opaque.Box[dataset.Qualification]

// A Report is the outcome of every gate. The dataset holds it in full, as reports/qualification.json.
type Report struct{ qualification }

// Passed reports whether every gate passed.
func (r *Report) Passed() bool { return r.content().Passed }

// ContentDigest identifies the bytes that the gates were run on.
func (r *Report) ContentDigest() string { return r.content().ContentDigest }

// Failures returns the failures that the report lists, each as "gate: task: what went wrong".
func (r *Report) Failures() []string {
	var failures []string
	for _, g := range r.content().Gates {
		for _, f := range g.Failures {
			failures = append(failures, g.Name+": "+f.String())
		}
	}
	return failures
}

func (r *Report) content() *dataset.Qualification { return opaque.Open[dataset.Qualification](r) }

// Verify runs every gate on a dataset that was built from the catalog, and records the outcome in the dataset.
// A failed gate is in the report and is not an error. If the outcome cannot be stored, both are returned.
//
// A dataset that another release built is only held to its checksums and its stored report, and is left as it is.
func Verify(ctx context.Context, c *catalog.Catalog, o VerifyOptions) (*Report, error) {
	if d, err := dataset.Open(cmp.Or(o.Dataset, dataset.DefaultFolder)); err == nil && isOfOtherRelease(d) {
		return verifyOtherRelease(ctx, d, o.Progress)
	}
	return verify(ctx, catalogs.Open(c), o, gates)
}

func verify(ctx context.Context, c *spec.Catalog, o VerifyOptions, list gateList) (*Report, error) {
	s, err := gate.Open(ctx, c, cmp.Or(o.Dataset, dataset.DefaultFolder), o.Progress)
	if err != nil {
		return nil, err
	}
	chosen, err := list(s)
	if err != nil {
		return nil, err
	}
	q, err := s.Run(ctx, append(chosen, claimedGates(s)...))
	if err != nil {
		return nil, err
	}
	report := &Report{opaque.Seal(q)}
	if err := recordOutcome(s.Dataset, q); err != nil {
		return report, fmt.Errorf("the report could not be stored: %w\nhint: verify a copy that you can write to", err)
	}
	return report, nil
}
