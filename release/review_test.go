package release

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/gate/gatetest"
	"github.com/counselbench/counselbench/internal/publish/signoff"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/testing/catalogtest"
	"github.com/counselbench/counselbench/internal/track/tracks"
)

func (c *checkout) approve(choose func(*spec.Catalog) []*signoff.Subject) {
	loaded := must(catalogs.Load(c.Catalog))
	var signOffs []spec.SignOff
	for _, s := range choose(loaded) {
		signOffs = append(signOffs, spec.SignOff{Issue: s.Name, Text: s.Digest(), Status: spec.Approved, Reviewer: "Test Reviewer", Author: "Test Author", Date: 20000})
	}
	c.write(filepath.Join("catalog", signoff.File), string(must(signoff.Amend(loaded.Reviews.Own, signOffs))))
	c.commit()
}

func TestAnOfficialReleaseNeedsEveryApproval(t *testing.T) {
	c := newCheckout(t)
	c.Official = true
	check(t, os.RemoveAll(c.Catalog))
	check(t, catalogtest.WriteSmallWithReserves(c.Catalog))
	c.approve(func(c *spec.Catalog) []*signoff.Subject { return tracks.Subjects(c, false)[1:] })
	_, err := c.release()
	c.wantRefusal(err, "the public set has", string(dataset.Unreviewed))

	c.approve(func(c *spec.Catalog) []*signoff.Subject { return tracks.Subjects(c, false) })
	_, err = c.release()
	c.wantRefusal(err, "the holdout has", "review --reserved --catalog ")
	if gatetest.ContainsAll(err.Error(), []string{"ownership"}) {
		t.Errorf("the refusal names a reserved issue: %v", err)
	}

	c.approve(tracks.Reserved)
	made, err := c.release()
	check(t, err)
	message := must(c.repo.TagObject(must(c.repo.Tag(made.Tag)).Hash())).Message
	r := must(dataset.ReadManifest(c.Dataset)).Review
	if !gatetest.ContainsAll(message, []string{"\nReview: reviewed_release\n", fmt.Sprintf("\nApproved: %d of %[1]d\n", r.Total), "\nOfficial: true\n"}) {
		t.Errorf("got the tag:\n%s", message)
	}
}

func TestAnEmptySetIsNotOfficial(t *testing.T) {
	if allApproved("the public set", dataset.ReviewOf(0, 0, 0), "review") == nil {
		t.Error("nothing was approved, and that was enough")
	}
}

func TestReproducibleFindsAReviewThatNobodyMade(t *testing.T) {
	f := newFixture(t, build.Options{})
	f.Replace(dataset.CardFile, string(dataset.Unreviewed), string(dataset.Reviewed))
	gatetest.EditJSON(f.Fixture, dataset.ManifestFile, func(m *dataset.Manifest) { m.Review.Approved = 1 })
	f.wantFailure(reproducibleGate, "the card does not give the review status")
	f.wantFailure(reproducibleGate, "the catalog's sign-offs now give")
}
