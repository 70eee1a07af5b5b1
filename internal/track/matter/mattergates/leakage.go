package mattergates

import (
	"context"
	"slices"

	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track/filetask"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/matter/drawing"
	"github.com/counselbench/counselbench/internal/x/ordered"
)

func writtenMatters(c *spec.Catalog) ([]*matter.Matter, error) {
	g, err := drawing.New(c, drawing.Options{})
	if err != nil {
		return nil, err
	}
	var matters []*matter.Matter
	for _, id := range g.TaskIDs() {
		m, err := g.Generate(id)
		if err != nil {
			return nil, err
		}
		matters = append(matters, m)
	}
	return matters, nil
}

// leakageGateOver is the track's part of a comparison.
func leakageGateOver(s *suite, c *gate.Comparison, generate func(*spec.Catalog) ([]*matter.Matter, error)) taskGate {
	public := &filetask.PublicSet{Comparison: c}
	return taskGate{
		Name: c.Gate,
		Prepare: func(ctx context.Context, v *gate.Verdict) {
			matters, err := generate(c.Public)
			v.Broke(err)
			reserved := reservedIn(s.Spec.Whole.Workflows)
			for _, m := range matters {
				records := make([]filetask.PublicRecord, len(m.Records))
				for i := range m.Records {
					records[i] = filetask.PublicRecord{Path: m.Records[i].Path, Genre: m.Records[i].Genre, Document: &m.Records[i].Document}
				}
				public.Add(m.TaskID, m.Prompt, slices.Concat(m.Companies, m.Cast), records)
				expectNoneOf(reserved, m, v)
			}
			v.Note("Public matters compared: %d. Reserved issues: %d. Reserved wordings, those issues' among them: %d.", len(matters), reserved.Issues, reserved.Wordings)
			v.Broke(ordered.Each(ctx, s.generator.Generate, s.taskIDs,
				func(m *matter.Matter) ([]string, error) { return slices.Concat(m.Companies, m.Cast), nil },
				func(cast []string) { c.HeldNames.Add(cast...) }))
		},
		EachTask: func(_ context.Context, t *task, v *gate.Verdict) { public.Compare(t.Record.Prompt, t.Files, v) },
		Whole:    func(_ context.Context, v *gate.Verdict) { public.ExpectNoHeldName(v) },
	}
}

func expectNoneOf(reserved *reservedText, m *matter.Matter, v *gate.Verdict) {
	for i := range m.Records {
		for _, at := range reserved.In(m.Workflow, &m.Records[i].Document) {
			v.Expect(false, "%s in the public task %s shows what %s reserves; reword one of them", m.Records[i].Path, m.TaskID, at)
		}
	}
}
