package mattergates

import (
	"context"
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/task/grade"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/text/document"
	"github.com/counselbench/counselbench/internal/track/matter"
)

const criteriaPerTask = 182

func countsGate(s *suite) taskGate {
	counted := make([]dataset.Counts, len(s.taskIDs))
	areas := make([]string, len(s.taskIDs))
	return taskGate{
		Name: gate.Counts,
		EachTask: func(_ context.Context, t *task, v *gate.Verdict) {
			c := countTask(t, v)
			least, most := s.Spec.Requires.MinMatterBytes, s.Spec.Requires.MaxMatterBytes
			v.Expect(least <= c.DocumentBytes && c.DocumentBytes <= most,
				"the matter is %d bytes, and the catalog requires %d to %d", c.DocumentBytes, least, most)
			counted[t.Index], areas[t.Index] = c, t.Record.Metadata.PracticeArea
		},
		Whole: func(_ context.Context, v *gate.Verdict) {
			m := s.Dataset.Manifest
			total := m.Counts.OfOtherTracks()
			total.Workflows = distinct(areas)
			for _, c := range counted {
				total.Add(c)
			}
			v.Expect(total == m.Counts, "the files hold %+v, and the manifest gives %+v", total, m.Counts)
			v.Expect(slices.Equal(m.Tasks, s.taskIDs), "the manifest's two lists of matters differ")
			v.ExpectCount("distinct task IDs", distinct(s.taskIDs), len(s.taskIDs))
			if m.Partial {
				v.Note("This is a partial build, so the numbers of tasks and workflows were not checked. It cannot be released.")
				return
			}
			if m.Series != "" {
				v.ExpectCount("tasks", len(s.taskIDs), m.SeriesSize)
				v.ExpectCount("workflows", total.Workflows, min(m.SeriesSize, len(s.Spec.Workflows)))
				return
			}
			// What is retired and still in the catalog counts towards what it requires, so that to retire a task is one edit.
			const remedy = "found %d %s%s, and the catalog's benchmark.yaml requires exactly %d; if the change is meant, set requires.%[2]s"
			expect := func(what string, found, retired, required int) {
				besides := ""
				if retired > 0 {
					besides = fmt.Sprintf(" besides %d retired", retired)
				}
				v.Expect(found+retired == required, remedy, found, what, besides, required)
			}
			matters, workflows := s.Spec.CountRetired()
			expect("tasks", len(s.taskIDs), matters, s.Spec.Requires.Tasks)
			expect("workflows", total.Workflows, workflows, s.Spec.Requires.Workflows)
		},
	}
}

// Count counts one matter.
func Count(r *dataset.Record, files []trace.File, calls int) dataset.Counts {
	c := dataset.Counts{Tasks: 1, Documents: len(files), Findings: len(r.GoldOutput.Findings.Findings), Criteria: len(r.Rubric.Criteria), ToolCalls: calls}
	for _, f := range files {
		c.DocumentBytes += len(f.Data)
	}
	return c
}

func countTask(t *task, v *gate.Verdict) dataset.Counts {
	r := t.Record
	c := Count(r, t.Files, len(t.Steps))
	var names, formats []string
	folders := map[string]int{}
	for _, f := range t.Files {
		names, formats = append(names, f.Name), append(formats, path.Ext(f.Name))
		folders[path.Dir(f.Name)]++
	}
	v.ExpectCount("records", distinct(names), matter.Records)
	v.ExpectCount("formats", distinct(formats), len(document.Formats))
	v.ExpectCount("folders", len(folders), matter.Folders)
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		v.ExpectCount("records in "+folder, folders[folder], matter.RecordsPerFolder)
	}
	v.ExpectCount("review items", len(t.matter.Items), matter.Items)
	v.ExpectCount("gold findings", c.Findings, matter.Exceptions)
	v.ExpectCount("records in the custody sample", distinct(r.Rubric.CustodySample), matter.CustodySample)
	v.ExpectCount("reference calls", c.ToolCalls, dataset.ReferenceCalls)
	v.ExpectCount("criteria", c.Criteria, criteriaPerTask)
	v.Expect(slices.Equal(r.Rubric.Criteria, grade.Criteria(&r.Rubric.Key)), "the rubric lists other criteria than the grader applies")
	return c
}

func distinct(items []string) int { return len(slices.Compact(slices.Sorted(slices.Values(items)))) }
