package matterexam

import (
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/task/grade"
)

func TestFindingNetIsWorkedOut(t *testing.T) {
	key := &grade.Key{
		Items:      []grade.Item{{ID: "F-01"}, {ID: "F-02"}, {ID: "F-03"}, {ID: "F-04"}, {ID: "F-05"}, {ID: "F-06"}},
		Exceptions: []grade.Exception{{ID: "F-01"}, {ID: "F-02"}, {ID: "F-03"}, {ID: "F-04"}},
	}
	right, wrong := grade.Row{Reported: true, Right: true}, grade.Row{Reported: true}
	for net, want := range map[float64]string{
		0.5:  "0.500: 3 right, less 1 wrongly reported, over 4.",
		0.25: "0.250: 3 right, less 1 wrongly reported, less 1 that repeat an item or name none, over 4.",
		0:    "0.000: 3 right, less 1 wrongly reported, less 2 or more that repeat",
	} {
		g := graded{key: key, rows: []grade.Row{right, right, right, wrong, {}, wrong}}
		g.FindingNet = net
		text, unfounded := g.reckon(func() map[string]string { return map[string]string{"F-06": "Late notice"} })
		if !strings.Contains(text, want) || len(unfounded) != 1 || unfounded[0].ID != "F-06" || unfounded[0].Description != "Late notice" {
			t.Errorf("got %q and %v, want %q and F-06", text, unfounded, want)
		}
	}
}

func TestAShareOfFailuresIsNotCutShort(t *testing.T) {
	for want, f := range map[string]failureCount{
		"43.75%": {Failed: 7, Judged: 16}, "66.67%": {Failed: 2, Judged: 3}, "100%": {Failed: 4, Judged: 4},
		"<0.01%": {Failed: 1, Judged: 30_000}, ">99.99%": {Failed: 29_999, Judged: 30_000},
	} {
		if got := f.Percent(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
