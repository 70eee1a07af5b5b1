package catalog

import (
	"slices"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track/audit/rule"
	"github.com/counselbench/counselbench/internal/x/opaque"
)

// One check serves many issues, so its own words for a fact mislead: the "price" of a rate may be a year's revenue.
func TestEveryBuiltInFactHasALabelOfItsOwn(t *testing.T) {
	c, err := Load("")
	if err != nil {
		t.Fatal(err)
	}
	bands := []check.Fact{check.Threshold, check.Threshold2, check.Approver1, check.Approver2, check.Approver3}
	for _, area := range rule.AreasOf(opaque.Open[spec.Catalog](c).Whole) {
		for _, issue := range area.Issues {
			bare := check.Rule{Kind: issue.Rule.Kind}
			for fact, label := range issue.Labels {
				if label == "" || label == bare.DefaultLabel(fact) && !slices.Contains(bands, fact) {
					t.Errorf("%s: %s is called %q", issue.At, fact, label)
				}
			}
		}
		for _, r := range area.Rules {
			taken := map[string]bool{}
			for _, name := range r.Names {
				if shown := name.Step != nil || name.Statement != nil; shown && (taken[name.Label] || r.Issue == nil && name.Label == name.ID && !strings.Contains(r.Label, name.ID)) {
					t.Errorf("%s: %s is called %q", name.At, name.ID, name.Label)
				}
				taken[name.Label] = true
			}
		}
	}
}
