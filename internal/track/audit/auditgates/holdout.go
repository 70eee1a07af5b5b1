package auditgates

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/explorer"
	"github.com/counselbench/counselbench/internal/dataset/parquetfile"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/gate/secrecy"
	"github.com/counselbench/counselbench/internal/track/audit"
	"github.com/counselbench/counselbench/internal/track/audit/auditpages"
	"github.com/counselbench/counselbench/internal/track/audit/auditplan"
	"github.com/counselbench/counselbench/internal/track/audit/auditrecord"
	"github.com/counselbench/counselbench/internal/track/audit/facts"
	"github.com/counselbench/counselbench/internal/track/audit/rule"
	"github.com/counselbench/counselbench/internal/track/filetask"
	"github.com/counselbench/counselbench/internal/x/ordered"
)

// leakageGate is the track's part of a comparison.
func leakageGate(s *suite, c *gate.Comparison) taskGate {
	public := &filetask.PublicSet{Comparison: c}
	return taskGate{
		Name: c.Gate,
		Prepare: func(ctx context.Context, v *gate.Verdict) {
			source := c.Public
			p, err := auditplan.New(source, &dataset.Manifest{}, nil, source.Seed)
			if v.Broke(err) {
				return
			}
			v.Broke(ordered.Each(ctx, p.Draw, p.IDs, func(a *audit.Audit) (*audit.Audit, error) { return a, s.expectNothingReserved(a) }, func(a *audit.Audit) {
				records := make([]filetask.PublicRecord, len(a.Records))
				for i := range a.Records {
					doc, err := a.Records[i].Document()
					v.Broke(err)
					records[i] = filetask.PublicRecord{Path: a.Records[i].Path, Genre: a.Records[i].Genre, Document: &doc}
				}
				public.Add(a.TaskID, a.Prompt, a.Names, records)
			}))
			v.Note("Public audits compared: %d.", len(p.IDs))
			v.Broke(ordered.Each(ctx, s.plan.Draw, s.taskIDs, func(a *audit.Audit) ([]string, error) { return a.Names, nil }, func(names []string) { c.HeldNames.Add(names...) }))
		},
		EachTask: func(_ context.Context, t *task, v *gate.Verdict) { public.Compare(t.Record.Prompt, t.Files, v) },
		Whole:    func(_ context.Context, v *gate.Verdict) { public.ExpectNoHeldName(v) },
	}
}

// expectNothingReserved reads a public audit with the holdout's wordings, if its area has a reserved rule.
func (s *suite) expectNothingReserved(a *audit.Audit) error {
	isReserved := func(r *rule.Rule) bool { return r != nil && r.Reserved }
	if !slices.ContainsFunc(s.plan.Areas, func(area *rule.Area) bool { return area.ID == a.Area && slices.ContainsFunc(area.Rules, isReserved) }) {
		return nil
	}
	read, err := s.blind.Study(a.Prompt, a.Files(), (*facts.File).Review)
	if err != nil || slices.ContainsFunc(read.Facts.All(), func(f *facts.Fact) bool { return isReserved(f.Entity.Rule) }) {
		return fmt.Errorf("the public task %s shows a wording that a reserved rule of %s has; reword one of them", a.TaskID, a.Area)
	}
	return nil
}

// Watch adds to a watchlist all by which an audit of a holdout could be known.
func Watch(w *secrecy.Watchlist, holdout *dataset.Dataset) error {
	return kind.Watch(w, holdout, func(r *auditrecord.Record) (names, gold []string) {
		for _, f := range r.GoldOutput.Findings.Findings {
			gold = append(gold, f.Explanation)
		}
		return []string{r.Metadata.Client}, gold
	})
}

// Excuse stops watching for what the public audits have in common with the holdout's.
// They are drawn afresh, so nothing that has slipped into the files can excuse itself.
func Excuse(ctx context.Context, shared *gate.Suite, w *secrecy.Watchlist) error {
	s, err := open(shared)
	if err != nil {
		return err
	}
	var public []secrecy.Mark
	err = ordered.Each(ctx, s.plan.Draw, s.taskIDs, func(a *audit.Audit) ([]secrecy.Mark, error) {
		line, err := dataset.Line(auditrecord.Of(a, parquetfile.Origin{}).Record)
		marks := w.Marks(line)
		for i := range a.Records {
			doc, readErr := a.Records[i].Document()
			marks, err = slices.Concat(marks, w.Marks([]byte(a.Records[i].Text)), filetask.MarksOf(w, a.Records[i].Data, &doc)), cmp.Or(err, readErr)
		}
		_, pageErr := auditpages.New(explorer.Site{Write: func(_ string, page []byte) error {
			marks = append(marks, w.Marks(page)...)
			return nil
		}}, s.plan.Areas).Add(a)
		slices.Sort(marks)
		return slices.Compact(marks), cmp.Or(err, pageErr)
	}, func(marks []secrecy.Mark) { public = append(public, marks...) })
	w.Excuse(public)
	return err
}
