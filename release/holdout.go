package release

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/gate/secrecy"
	"github.com/counselbench/counselbench/internal/publish/commitment"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/scratch"
	"github.com/counselbench/counselbench/internal/x/usage"
)

// A release's output is often a public log. So nothing that this file returns quotes the holdout or its catalog.

// A holdoutPlan is the holdout of a release. Its Out is empty if the holdout is not to be kept.
type holdoutPlan struct {
	sealPlan
	// again is the command that seals it in private.
	again string
	// released is the release's own catalog, if the holdout is made from another.
	released *spec.Catalog
}

// planHoldout refuses to have the secret or the holdout in any of the folders that get published.
func planHoldout(c *spec.Catalog, o Options, published ...string) (p holdoutPlan, err error) {
	p.again = usage.SealAgain(o.Version, o.SecretFile, cmp.Or(o.HoldoutCatalog, o.Catalog))
	if o.HoldoutCatalog != "" {
		p.released = c
		if c, err = catalogs.Load(o.HoldoutCatalog); err != nil {
			return p, fmt.Errorf("the holdout's catalog does not load\nhint: `counselbench lint --catalog %s` says why, and may quote it", usage.Word(o.HoldoutCatalog))
		}
	}
	p.sealPlan, err = planSeal(c, SealOptions{Out: o.Holdout, SecretFile: o.SecretFile, Version: o.Version, Warn: o.Warn, Progress: o.Progress})
	outside := func(what, path, remedy string) error {
		i := slices.IndexFunc(published, func(folder string) bool { return isInside(path, folder) })
		if i < 0 || path == "" {
			return nil
		}
		return fmt.Errorf("%s %s is inside %s, which gets published\nhint: %s", what, path, published[i], remedy)
	}
	return p, errors.Join(err,
		outside("the secret", p.SecretFile, "move it out, and give its new name in "+commitment.SecretVariable),
		outside("the holdout", o.Holdout, "give --holdout another folder"),
	)
}

// A secretHoldout is what a release keeps of its holdout.
type secretHoldout struct {
	commitment *commitment.Commitment
	watchlist  *secrecy.Watchlist
}

// sealQuietly seals the release's holdout, in a folder that is then removed unless the user named one.
func (p holdoutPlan) sealQuietly(ctx context.Context, list gateList) (*secretHoldout, error) {
	if p.Out == "" {
		dir, remove, err := scratch.Make()
		if err != nil {
			return nil, err
		}
		defer remove()
		p.Out = filepath.Join(dir, "holdout")
	}
	// Until a matter is drawn there is nothing to quote, and a folder that is refused should say why.
	drawn, progress := false, p.Progress
	p.Progress = func(stage string, done, total int) {
		drawn = true
		gate.Progress(progress).Report("holdout: "+stage, done, total)
	}
	if p.released != nil {
		list = list.comparingWith(p.released)
	}
	made, err := p.seal(ctx, list)
	if err != nil && !drawn {
		return nil, err
	}
	if err != nil {
		return nil, p.withheld(err, made.report)
	}
	watchlist, err := watchlistOf(p.secret, made.dataset)
	if err != nil {
		return nil, p.withheld(err, nil)
	}
	return &secretHoldout{made.commitment, watchlist}, nil
}

// withheld puts an error in words that name no task and quote no record.
func (p holdoutPlan) withheld(err error, report *Report) error {
	cause := "could not be sealed in " + p.Out
	var disk *fs.PathError
	switch {
	case errors.Is(err, context.Canceled):
		return context.Canceled
	case report != nil && !report.Passed():
		var failed []string
		for _, g := range report.content().Failed() {
			failed = append(failed, fmt.Sprintf("%s (%d of %d cases)", g.Name, g.FailureCount, g.Cases))
		}
		cause = "failed a gate: " + strings.Join(failed, ", ")
	case errors.As(err, &disk):
		cause += ": " + disk.Err.Error()
	}
	remedy := "run `" + p.again + "` in private"
	if strings.Contains(cause, releaseLeakageName) { // Only a release runs this gate.
		remedy = "release with --holdout DIR, and read its " + dataset.QualificationFile
	}
	return fmt.Errorf("the holdout %s\nhint: the details could quote it, so they are kept out of this log; to see them, %s", cause, remedy)
}

// addHoldout puts the commitment in the verified public dataset, and adds the gates that this calls for to its report.
func addHoldout(ctx context.Context, c *spec.Catalog, o Options, h *secretHoldout, repo *repository, tasks account, report *Report) error {
	d, err := dataset.Open(o.Dataset)
	if err != nil {
		return err
	}
	if err := h.commitment.AddTo(d); err != nil {
		return err
	}
	q := report.content()
	if err := amend(ctx, c, o, q, fileHashesGate, commitmentGate); err != nil {
		return err
	}
	if err := recordOutcome(d, q); err != nil {
		return err
	}
	// The search comes after the last write. A pass is recorded in the tag alone: nobody could repeat it
	// without the secret, and verifying a download must leave its report as it was.
	message := tagMessage(d.Manifest, q, h.commitment, packed{}, o.Official, tasks)
	if err := amend(ctx, c, o, q, secrecyGate(h.watchlist, repo, message)); err != nil || q.Passed {
		return err
	}
	return errors.Join(failedGates(q, o.Dataset), recordOutcome(d, q))
}

// amend runs gates on the dataset as it now is, and puts each in the report, in place of any earlier outcome.
func amend(ctx context.Context, c *spec.Catalog, o Options, q *dataset.Qualification, list ...func(*gate.Suite) gate.Gate) error {
	s, err := gate.Open(ctx, c, o.Dataset, o.Progress)
	if err != nil {
		return err
	}
	var started []gate.Gate
	for _, start := range list {
		started = append(started, start(s))
	}
	more, err := s.Run(ctx, started)
	if err != nil {
		return err
	}
	for _, g := range more.Gates {
		if i := slices.IndexFunc(q.Gates, func(earlier dataset.Gate) bool { return earlier.Name == g.Name }); i >= 0 {
			q.Gates[i] = g
		} else {
			q.Gates = append(q.Gates, g)
		}
	}
	q.Passed = q.Passed && more.Passed
	return nil
}
