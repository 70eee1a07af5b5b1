package release

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track/tracks"
	"github.com/counselbench/counselbench/internal/x/usage"
)

// checkOfficial refuses an official release unless all is approved, in its holdout too. It gives counts and no name,
// since some may be reserved. holdout is nil if that catalog did not load.
func checkOfficial(o Options, public, holdout *spec.Catalog) error {
	if !o.Official {
		return nil
	}
	err := allApproved("the public set", tracks.Review(public, false), "review"+usage.Flag("catalog", o.Catalog))
	if err != nil || holdout == nil {
		return err
	}
	command := "review --reserved" + usage.Flag("catalog", cmp.Or(o.HoldoutCatalog, o.Catalog))
	return allApproved("the holdout", tracks.Review(holdout, true), command)
}

func allApproved(what string, r dataset.Review, command string) error {
	switch {
	case r.Total == 0:
		return errors.New("an official release needs something that was approved, and " + what + " has no issue")
	case r.Label != dataset.Reviewed:
		return fmt.Errorf("an official release needs every issue and family approved, and %s has %d of %d\n"+
			"hint: `counselbench %s` shows what is left; without --official, it is labelled %s", what, r.Approved, r.Total, command, r.Label)
	}
	return nil
}

// checkReview holds the manifest and the card to the catalog's sign-offs, since the content digest covers none of them.
func checkReview(s *gate.Suite, v *gate.Verdict) {
	m := s.Dataset.Manifest
	now := tracks.ReviewOf(s.Catalog, &m)
	v.Expect(m.Review == now, "the manifest gives %s with %d in review, and the catalog's sign-offs now give %s with %d; build again",
		m.Review, m.Review.InReview, now, now.InReview)
	v.Expect(bytes.Equal(s.OnDisk.Card, dataset.WithReview(s.OnDisk.Card, m.Review.Card())), "the card does not give the review status as the manifest has it")
}
