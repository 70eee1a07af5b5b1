package proof

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/testing/depth"
	"github.com/counselbench/counselbench/internal/track/audit"
	"github.com/counselbench/counselbench/internal/track/audit/facts"
	"github.com/counselbench/counselbench/internal/track/audit/rule"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func builtIn() *spec.Catalog { return must(catalogs.Load("")) }

func TestAuditsOfEveryAreaAreProvedAndHaveAllNineLinks(t *testing.T) {
	c := builtIn()
	trials, areas := must(NewTrials(c, "proof")), len(rule.AreasOf(c))
	var tally Tally
	for size, count := range map[*audit.Size]int{audit.XS: 4 * areas, audit.S: 2 * areas, audit.M: depth.Pick(2, areas)} {
		for i := range count {
			if a := must(trials.drawer.Draw(trials.drawer.TaskID(size, i))); trials.prove(a, &tally) != nil {
				t.Errorf("%s: %v", a.TaskID, trials.prove(a, &tally))
			}
		}
	}
	for _, link := range rule.AllLinks {
		if tally.Links[link].FalseAlarms == 0 {
			t.Errorf("no misreading of %s raised a false alarm: %+v", link, tally.Links[link])
		}
	}
}

func TestEachClaimCanFail(t *testing.T) {
	trials := must(NewTrials(builtIn(), "spoiled"))
	draw := func() (*audit.Audit, *facts.Result) {
		a := must(trials.drawer.Draw("audit-s-0001"))
		return a, &a.Results[slices.IndexFunc(a.Results, func(r facts.Result) bool { return r.Outcome == facts.InOrder && r.Links != 0 })]
	}
	fails := func(name string, o Outcome, cause string) {
		t.Helper()
		if !strings.Contains(strings.Join(o.Failures, "\n"), cause) {
			t.Errorf("%s: got %q, want %q", name, o.Failures, cause)
		}
	}

	a, result := draw()
	recovered := must(trials.solver.Study(a.Prompt, a.Files(), (*facts.File).Review))
	result.Required.N++
	fails("a gold that the files do not give", Complete(&a.Review, recovered), "and the files give")
	fails("a gold that the facts do not give", SecondOpinion(&a.Review), "and the second opinion")
	a.Results = a.Results[1:]
	fails("a check that the gold lacks", Complete(&a.Review, recovered), "the gold has no such check")

	a, result = draw()
	idle := facts.Source(1)
	for slices.Contains(result.Bearing, idle) {
		idle++
	}
	result.Needed = append(result.Needed, idle)
	fails("a record that decides nothing", Needed(&a.Review), "comes out the same without "+a.Records[idle-1].Path)
	fails("a check that is too deep", LinksMatter(&a.Review, 0, &LinkTallies{}), "and the depth is 0")
	result.Links = result.Links.With(rule.AllLinks[slices.IndexFunc(rule.AllLinks, func(l rule.Link) bool { return !result.Links.Has(l) })])
	fails("a link that changes nothing", LinksMatter(&a.Review, 9, &LinkTallies{}), "is misread")
}

func TestTheSolverReadsTheBytesAndNotTheFacts(t *testing.T) {
	trials := must(NewTrials(builtIn(), "bytes"))
	a := must(trials.drawer.Draw("audit-s-0001"))
	for i, record := range a.Records {
		if !slices.ContainsFunc(a.Results, func(r facts.Result) bool { return slices.Contains(r.Needed, facts.Source(i+1)) }) {
			continue
		}
		files := slices.DeleteFunc(a.Files(), func(f trace.File) bool { return bytes.Equal(f.Data, record.Data) })
		if recovered, err := trials.solver.Study(a.Prompt, files, (*facts.File).Review); err == nil && Complete(&a.Review, recovered).Failures == nil {
			t.Errorf("the gold was recovered without %s", record.Path)
		}
	}
}
