package auditpages

import (
	"slices"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/dataset/explorer"
	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/testing/depth"
	"github.com/counselbench/counselbench/internal/track/audit"
	"github.com/counselbench/counselbench/internal/track/audit/audittest"
	"github.com/counselbench/counselbench/internal/track/audit/facts"
)

func eachChainer(t *testing.T, visit func(*chainer)) {
	w := New(explorer.Site{Write: func(string, []byte) error { return nil }}, nil)
	for size, count := range map[*audit.Size]int{audit.XS: depth.Pick(40, 100), audit.S: depth.Pick(20, 50), audit.M: depth.Pick(3, 12)} {
		for _, a := range audittest.Audits(t, size, count) {
			records, err := w.records(a)
			if err != nil {
				t.Fatal(err)
			}
			visit(newChainer(a, records))
		}
	}
}

// Checks in order are tried too, since any of them could have been a finding.
func TestEveryFactHasOnePassage(t *testing.T) {
	kinds := map[string]bool{}
	eachChainer(t, func(c *chainer) {
		seen := map[*facts.Fact]bool{}
		for i := range c.Results {
			if c.Results[i].Outcome == facts.Ungoverned {
				continue
			}
			for _, f := range c.rulesOf(&c.Results[i]) {
				wantOnePassage(t, c, f)
			}
			for _, s := range c.Facts.Steps(&c.Results[i]) {
				for _, f := range append(s.On, s.Fact) {
					if f != nil && !seen[f] {
						seen[f], kinds[f.Attribute] = true, true
						wantOnePassage(t, c, f)
					}
				}
			}
		}
	})
	for _, kind := range []string{facts.Figure, facts.Stoppage, facts.LastWorkday, facts.Signer, facts.Awaits, facts.Lapses, facts.Office, facts.Delegation} {
		if !kinds[kind] {
			t.Errorf("no fact %q was tried", kind)
		}
	}
}

func wantOnePassage(t *testing.T, c *chainer, f *facts.Fact) {
	shown := &c.shown[f.Source-1]
	if shown.units == nil {
		shown.units = unitsOf(shown.Document)
	}
	for _, claim := range claimsOf(c.Facts, f) {
		found, want := claim.locate(shown.units), 1
		if claim.ledger {
			found = slices.DeleteFunc(found, func(u *unit) bool { return slices.ContainsFunc(claim.ignores, u.prints) })
			want = len(slices.DeleteFunc(slices.Clone(f.Value.Entries), func(e check.Entry) bool { return e.Ignored }))
		}
		switch {
		case len(found) != want:
			t.Errorf("%s: %s %q has %d passages in %s, want %d", c.TaskID, f.Attribute, claim.spellings, len(found), shown.Path, want)
		case claim.wordings != nil && !claim.tabled && !found[0].follows(claim.wordings) && !found[0].captioned(claim.caption):
			t.Errorf("%s: %s %q is not worded as %q", c.TaskID, f.Attribute, claim.spellings, found[0].text)
		}
	}
}

func TestAChainShowsAllThatAFindingNeeds(t *testing.T) {
	amended, struck := 0, 0
	eachChainer(t, func(c *chainer) {
		results := c.Reportable()
		for i, v := range c.findings() {
			for _, source := range results[i].Needed {
				if !slices.ContainsFunc(v.Records, func(r *chainRecord) bool { return r.source == source && r.Pane.Passages != "" }) {
					t.Errorf("%s, %s: no passage of %s", c.TaskID, v.ID, c.Path(source))
				}
			}
			if working := strings.Join(v.Arithmetic, " "); !strings.Contains(working, v.Required) || !strings.Contains(working, v.Observed) {
				t.Errorf("%s, %s: %q does not reach %s and %s", c.TaskID, v.ID, working, v.Required, v.Observed)
			}
			for _, term := range v.Terms {
				if term.Agreed != "" {
					amended++
					if term.Agreed == term.Value || !slices.ContainsFunc(v.Weighed, func(w weighing) bool {
						return strings.HasSuffix(w.Text, " governs.") && w.Records[0] == term.Record
					}) {
						t.Errorf("%s, %s: no amendment that governs gives %+v", c.TaskID, v.ID, term)
					}
				}
			}
			for _, r := range v.Records {
				struck += strings.Count(string(r.Pane.Passages), "<s>")
			}
		}
	})
	if amended == 0 || struck == 0 {
		t.Errorf("%d terms were amended, and %d names struck out", amended, struck)
	}
}
