package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/eval/scoresheet"
	"github.com/counselbench/counselbench/internal/eval/stats"
	"github.com/counselbench/counselbench/internal/text/literal"
)

// Judged is an entry's results on one pack under one judge. It is no part of any score.
type Judged struct {
	Pack       string            `json:"pack"`
	PackDigest string            `json:"pack_digest"`
	Method     scoresheet.Method `json:"method"`
	// Judge is the model's name, and empty for the check of event logs.
	Judge string `json:"judge"`
	// Tasks have a case that passed or failed. Unjudged counts the graded attempts that have no verdicts.
	Tasks    int `json:"tasks"`
	Unjudged int `json:"unjudged"`
	// PassRate is the mean over Tasks, and nil if there are none.
	PassRate *stats.Estimate `json:"pass_rate"`
	scoresheet.Tally
}

// JudgedOf returns what may be shown of a sheet's heading, with no results yet.
func JudgedOf(h scoresheet.Heading) Judged {
	return Judged{Pack: oneLine(h.Pack), PackDigest: h.PackDigest, Method: h.Judge.Method, Judge: publicName(h.Judge.Model)}
}

// Label says how the results were reached, which must stand wherever they do.
func (j Judged) Label() string {
	if j.Method == scoresheet.ByRule {
		return "Pack " + j.Pack + ", checked by rule from event logs"
	}
	return "Pack " + j.Pack + ", model-judged by " + j.Judge
}

// Matters is the part whose memos and findings a criteria pack judges.
func (r *Results) Matters() *Part {
	return r.Parts[slices.IndexFunc(r.Parts, func(p *Part) bool { return p.Name == matterTrack })]
}

// judged pools only the sheets that have the same criteria, judge, settings and prompt.
func (r *Results) judged(e *Entrant) []Judged {
	headings := map[string]scoresheet.Heading{}
	for _, a := range e.Attempts {
		for _, sheet := range a.Judged {
			headings[panelOf(sheet.Heading)] = sheet.Heading
		}
	}
	var list []Judged
	for _, panel := range slices.Sorted(maps.Keys(headings)) {
		if j, decided := judgedBy(headings[panel], r.Matters().ByTask(e)); !r.Sealed || decided != 1 && j.Tasks != 1 {
			list = append(list, j)
		}
	}
	slices.SortStableFunc(list, func(a, b Judged) int { return cmp.Compare(a.Label(), b.Label()) })
	return list
}

func panelOf(h scoresheet.Heading) string {
	key, _ := json.Marshal(h) // It was just read from JSON.
	return string(key)
}

// judgedBy also counts the tasks on which any criterion was decided.
func judgedBy(h scoresheet.Heading, byTask [][]*Attempt) (j Judged, decided int) {
	j, panel := JudgedOf(h), panelOf(h)
	var clusters []stats.Cluster
	for _, attempts := range byTask {
		before, anyDecided := j.Counts, false
		for _, a := range attempts {
			i := slices.IndexFunc(a.Judged, func(sheet scoresheet.Sheet) bool { return panelOf(sheet.Heading) == panel })
			if i < 0 {
				j.Unjudged += exam.OneIf(a.Grade != nil)
				continue
			}
			j.Add(a.Judged[i].Verdicts)
			anyDecided = anyDecided || scoresheet.Decides(a.Judged[i].Verdicts)
		}
		decided += exam.OneIf(anyDecided)
		if passed, failed := j.Passed-before.Passed, j.Failed-before.Failed; passed+failed > 0 {
			clusters = append(clusters, stats.Cluster{Value: float64(passed) / float64(passed+failed), Weight: 1})
		}
	}
	if j.Tasks = len(clusters); j.Tasks > 0 {
		j.PassRate = new(stats.Mean(clusters))
	}
	return j, decided
}

const staleVerdicts = "stale_verdicts"

// withoutVerdicts leaves a dataset only the figures that its readers can work out again.
func (r *Report) withoutVerdicts() *Report {
	for i := range r.Entries {
		r.Entries[i].Judged = nil
	}
	r.Notes = slices.DeleteFunc(r.Notes, func(n Note) bool { return n.Code == staleVerdicts })
	return r
}

func (s *sheet) noteVerdicts(list *noteList) {
	stale := 0
	for _, a := range s.Attempts {
		stale += exam.OneIf(a.staleSheets > 0)
	}
	list.addIf(stale > 0, staleVerdicts,
		fmt.Sprintf("Verdicts on %s are left out: the attempt has changed since it was judged, or they cannot be read. Judge the run again.",
			literal.Counted(stale, "attempt")), s.Name)
}

func (p *page) judged() {
	if slices.ContainsFunc(p.Entries, func(e Entry) bool { return len(e.Judged) > 0 }) {
		p.WriteString("\n== Criteria packs, which are no part of any score above\n")
	}
	for _, e := range p.Entries {
		for _, j := range e.Judged {
			p.WriteString("\n")
			p.say(p.letter(e.Name)+"  ", j.Label()+". "+j.describe())
			p.blocks(exam.Block{Rows: j.Rows(), TextColumns: 1})
		}
	}
}

func (j Judged) describe() string {
	text := "No case was decided."
	if j.PassRate != nil {
		text = fmt.Sprintf("The pass rate is %s over %s.", exam.Decimal(j.PassRate.Mean), literal.Counted(j.Tasks, "task"))
	}
	if j.PassRate != nil && j.PassRate.Interval != nil {
		text += " Its 95% interval is " + exam.WithIntervals(j.PassRate)[1] + "."
	}
	if j.Unjudged > 0 {
		text += " It leaves out " + literal.Counted(j.Unjudged, "graded attempt") + " with no verdicts."
	}
	return text
}
