package doctrinepages_test

import (
	"strings"
	"testing"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/internal/dataset/explorer"
	"github.com/counselbench/counselbench/internal/track/doctrine/stored"
)

func TestThePageHidesEachAnswer(t *testing.T) {
	d := buildWith(t, build.Options{Only: "{cb100-001-*,doctrine}"})
	items := must(stored.Items(d))
	wantText(t, byID(open(d.Root, explorer.FrontPage))["doctrine"], "not legal advice", "Browse")

	nodes := byID(open(d.Root, explorer.Folder, "doctrine.html"))
	for _, it := range items {
		answer := find(nodes[it.ID], ".answer")[0]
		wantText(t, answer, it.Gold.Rationale, it.Gold.IssueCodes[0], it.Gold.Required[0][0])
		answer.Parent.RemoveChild(answer)
		wantText(t, nodes[it.ID], it.Stem, it.Facts[0].Text)
		shown := textOf(nodes[it.ID])
		if len(answer.Attr) != 1 || strings.Contains(shown, it.Gold.Rationale) || strings.Contains(shown, it.Gold.IssueCodes[0]) {
			t.Errorf("%s shows its answer unasked", it.ID)
		}
	}
}
