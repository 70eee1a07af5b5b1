package shortcut

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/deliverable"
	"github.com/counselbench/counselbench/internal/task/grade"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/matter/drawing"
	"github.com/counselbench/counselbench/internal/track/matter/rubric"
	"github.com/counselbench/counselbench/internal/track/matter/solver"
)

// A weak shortcut would pass the gate and prove nothing, so these tests show that each earns what is there to be earned.

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

var (
	builtIn = sync.OnceValue(func() *spec.Catalog { return must(catalogs.Load("")) })
	blind   = sync.OnceValue(func() *solver.Solver { return solver.New(builtIn().Workflows) })
)

func generate(seed int, tier matter.Tier) *matter.Matter {
	g := must(drawing.New(builtIn(), drawing.Options{Seed: "test " + strconv.Itoa(seed), Tier: string(tier)}))
	return must(g.Generate(g.TaskIDs()[0]))
}

func play(t *testing.T, name string, lessons *Lessons, m *matter.Matter) (trace.Run, grade.Report) {
	t.Helper()
	var files []trace.File
	for _, r := range m.Records {
		files = append(files, trace.File{Name: r.Path, Data: r.Data})
	}
	w, agents := world.InMemory(world.NewCorpus(files, m.AsOf)), All(lessons, blind())
	if err := agents[slices.IndexFunc(agents, func(a Agent) bool { return a.Name == name })].Run(t.Context(), m.Prompt, w); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	key := rubric.Key(m)
	return w.Run(), must(grade.New(&key)).Grade(w.Run())
}

func TestNamesAreStable(t *testing.T) {
	var names []string
	for _, a := range All(&Lessons{}, blind()) {
		names = append(names, a.Name)
	}
	const want = "nothing procedure-only copy-register all-items learned-positions nearest-values paste-sources spray-candidates coin-flip copy-labels"
	if got := strings.Join(names, " "); got != want {
		t.Errorf("got %s", got)
	}
}

func TestEveryAgentTakesWhatIsFreeAndRepeatsItself(t *testing.T) {
	m, lessons := generate(0, matter.Standard), &Lessons{}
	lessons.Learn(generate(1, matter.Standard).Findings)
	for _, a := range All(lessons, blind())[1:] {
		run, report := play(t, a.Name, lessons, m)
		if report.Procedure.Met != report.Procedure.Total || report.Findings.Met < 6 || report.Memo.Met < 6 {
			t.Errorf("%s meets %v, %v and %v", a.Name, report.Procedure, report.Findings, report.Memo)
		}
		if again, _ := play(t, a.Name, lessons, m); !slices.Equal(run.Entries, again.Entries) {
			t.Errorf("%s answers in two ways", a.Name)
		}
	}
	if _, report := play(t, "procedure-only", lessons, m); report.Findings.Met != 8 {
		t.Errorf("procedure-only meets %v of the findings file", report.Findings)
	}
}

func TestBlindAgentsReadNoEvidence(t *testing.T) {
	m, blank, lessons := generate(0, matter.Standard), generate(0, matter.Standard), &Lessons{}
	lessons.Learn(m.Findings)
	for i := range blank.Records {
		if r := &blank.Records[i]; r.Genre != matter.RegisterGenre {
			r.Data = nil
		}
	}
	for _, a := range All(lessons, blind()) {
		if !a.ReadsEvidence {
			with, _ := play(t, a.Name, lessons, m)
			without, _ := play(t, a.Name, lessons, blank)
			if !slices.EqualFunc(with.Output, without.Output, func(a, b trace.File) bool { return bytes.Equal(a.Data, b.Data) }) {
				t.Errorf("%s depends on the evidence", a.Name)
			}
		}
	}
}

func TestTheLearnerProfitsFromGoldThatRepeats(t *testing.T) {
	m, lessons := generate(0, matter.Standard), &Lessons{}
	for range 3 {
		lessons.Learn(m.Findings)
	}
	for _, name := range []string{"learned-positions", "all-items"} {
		if _, report := play(t, name, lessons, m); report.Reward < 0.6 {
			t.Errorf("%s earns %.3f", name, report.Reward)
		}
	}
}

func TestReadingAgentsFindWhatIsPrinted(t *testing.T) {
	const matters = 8
	var nearest, pasted float64
	for seed := range matters {
		m := generate(seed, matter.Standard)
		_, report := play(t, "nearest-values", nil, m)
		nearest += report.FindingRecall / matters
		_, report = play(t, "paste-sources", nil, m)
		pasted += report.Reward / matters
		if _, report = play(t, "coin-flip", nil, m); report.FindingRecall < 0.2 || report.FindingRecall > 0.8 {
			t.Errorf("coin-flip has a recall of %.2f", report.FindingRecall)
		}
	}
	if nearest < 0.05 || pasted < 0.4 {
		t.Errorf("nearest-values has a recall of %.3f, and paste-sources a reward of %.3f", nearest, pasted)
	}
}

func TestTheSprayHoldsRightValuesAndEarnsNothingByThem(t *testing.T) {
	m := generate(0, matter.Standard)
	run, report := play(t, "spray-candidates", nil, m)
	var sprayed deliverable.Findings
	if err := json.Unmarshal(run.Output[slices.IndexFunc(run.Output, func(f trace.File) bool { return f.Name == deliverable.FindingsFile })].Data, &sprayed); err != nil {
		t.Fatal(err)
	}
	holding, bare := 0, strings.NewReplacer("$", "", ",", "", "%", "", "x", "")
	for _, gold := range m.Findings.Findings {
		list := bare.Replace(sprayed.Findings[slices.IndexFunc(sprayed.Findings, func(f deliverable.Finding) bool { return f.ID == gold.ID })].Required)
		if strings.Contains(list, " "+bare.Replace(gold.Required)) && strings.Contains(list, " "+bare.Replace(gold.Observed)) {
			holding++
		}
	}
	if holding < matter.Exceptions/2 || report.FindingRecall > 0 {
		t.Errorf("%d lists hold both values, and they earn a recall of %.2f", holding, report.FindingRecall)
	}
}

func TestCopyLabelsPaysOnTheLabelledTierAlone(t *testing.T) {
	_, labelled := play(t, CopyLabels, nil, generate(0, matter.Labelled))
	_, standard := play(t, CopyLabels, nil, generate(0, matter.Standard))
	if labelled.Reward < 0.55 || standard.Reward > 0.34 {
		t.Errorf("it earns %.3f with labels and %.3f without", labelled.Reward, standard.Reward)
	}
}
