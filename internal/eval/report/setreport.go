package report

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/eval/runfolder"
	"github.com/counselbench/counselbench/internal/eval/stats"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track/doctrine/foreign"
)

// What a SetReport says of itself. Keys may be added within a version.
const (
	setFormat        = "counselbench-set-report"
	setFormatVersion = 1
)

// A SetReport sums up runs that were made with --items. It holds no item, response, endpoint or local path, so it can be published.
type SetReport struct {
	Format         string       `json:"format"`
	FormatVersion  int          `json:"format_version"`
	ScoringVersion string       `json:"scoring_version"`
	Method         Method       `json:"method"`
	Sets           []SetResults `json:"sets"`
}

// SetResults are those of every entry on one set.
type SetResults struct {
	foreign.Contents
	// Official is set if the set passes `doctrine validate --official`.
	Official bool `json:"official"`
	// Entries has the models and then the baselines, each in order of score. That order is not a ranking.
	Entries     []SetEntry        `json:"entries"`
	Comparisons []ScoreComparison `json:"comparisons"`
	Notes       []Note            `json:"notes"`

	// faults name local paths, and so are for a terminal alone.
	faults []string
}

// A SetEntry sums up one entrant.
type SetEntry struct {
	Agent
	Routes []runfolder.Route `json:"routes"`
	foreign.Results
}

func (e *SetEntry) mean() float64 {
	if e.Scores == nil {
		return -1
	}
	return e.Scores.Score.Mean
}

func (s *sitting) sum(r *Results) SetResults {
	part, list := r.Parts[0], noteList{}
	out := SetResults{Contents: s.set.Contents(), Official: s.valid && len(s.set.Unofficial()) == 0, faults: r.faults()}
	list.addIf(!s.valid, "invalid_set", "The set has faults, which `counselbench doctrine validate` lists. They may keep a right answer from full marks.")
	list.addIf(s.valid && !out.Official, "unofficial", "The set does not pass the checks for an official one.")
	list.addIf(slices.ContainsFunc(s.runs, func(run *runfolder.Run) bool { return run.Header.Items.SHA256 != out.SHA256 }), "other_set",
		"The set's hash has changed since a run was made. Only attempts at items that are still asked in the same words count, and they were graded on today's gold.")
	list.addIf(r.Unfinished > 0, "unfinished", fmt.Sprintf("The runs are not finished, with %s still to be made.", literal.Counted(r.Unfinished, "attempt")))
	rows := map[string]exam.Rows{}
	for _, e := range r.Entrants {
		own := r.SheetOf(e, part)
		results, caveats := s.set.Sum(own.Rows)
		rows[e.Name], out.Entries = own.Rows, append(out.Entries, SetEntry{e.Agent, routesOf(e.Attempts), results})
		noteSetEntry(&list, &sheet{Entrant: e, tracks: map[string]exam.Sheet{part.Name: own}, caveats: map[string][]exam.Caveat{part.Name: caveats}}, part, results.Coverage)
	}
	slices.SortFunc(out.Entries, func(a, b SetEntry) int {
		return cmp.Or(cmp.Compare(b.Kind, a.Kind), cmp.Compare(b.mean(), a.mean()), cmp.Compare(a.Name, b.Name))
	})
	out.Comparisons, out.Notes = s.compare(out.Entries, rows), list
	return out
}

func noteSetEntry(list *noteList, s *sheet, p *Part, c exam.Coverage) {
	list.addIf(s.Kind == Baseline, "baseline", "A baseline is a program. Its score is not a model's.", s.Name)
	list.addIf(len(s.leftOut) > 0, "changed_items", fmt.Sprintf("No score takes in the %s at items that have since changed or gone.", literal.Counted(len(s.leftOut), "attempt")), s.Name)
	list.addIf(c.Errors > 0, "errors", fmt.Sprintf("No score takes in the %s that ended in an error.", literal.Counted(c.Errors, "attempt")), s.Name)
	list.addIf(c.MissingTasks > 0, "missing_items",
		fmt.Sprintf("The figures cover %s of %s. The rest have no score, and may be harder or easier.", value.OfCount(c.Tasks), literal.Counted(len(p.Tasks), p.Noun)), s.Name)
	s.noteFigures(p, list)
	s.noteEvidence(list)
}

func (s *sitting) compare(entries []SetEntry, rows map[string]exam.Rows) []ScoreComparison {
	comparisons := []ScoreComparison{}
	var paired [][]stats.Cluster
	for i, first := range entries {
		for _, second := range entries[i+1:] {
			if gaps := s.set.Differences(rows[first.Name], rows[second.Name]); len(gaps) > 0 {
				comparisons = append(comparisons, ScoreComparison{Score: string(s.set.Kind), First: first.Name, Second: second.Name, Difference: gaps.Difference()})
				paired = append(paired, gaps.Pooled())
			}
		}
	}
	for i, verdict := range stats.DecideWith(paired, func(i int) *stats.Interval { return comparisons[i].Difference.Interval }) {
		c := &comparisons[i]
		c.Verdict = verdictOn(verdict, c.First, c.Second)
	}
	return comparisons
}
