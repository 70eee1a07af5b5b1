package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/eval/stats"
	"github.com/counselbench/counselbench/internal/task/grade"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track/matter"
)

// A Note is something that a reader must know before quoting a figure.
type Note struct {
	// Code is for programs, and Text for people.
	Code string `json:"code"`
	// Entries names those that it concerns. It is empty for a note on the whole report.
	Entries []string `json:"entries"`
	Text    string   `json:"text"`
}

// about returns the text, after the names of the entries that it concerns.
func (n Note) about(label Labels) string {
	if len(n.Entries) == 0 {
		return n.Text
	}
	labels := make([]string, len(n.Entries))
	for i, name := range n.Entries {
		labels[i] = label(name)
	}
	return strings.Join(labels, ", ") + ": " + n.Text
}

// enoughAttempts is how many attempts at a task begin to show how much an agent varies.
const enoughAttempts = 3

type noteList []Note

// addIf adds a note, or adds the entries to an earlier one that says the same.
func (list *noteList) addIf(applies bool, code, text string, entries ...string) {
	if !applies {
		return
	}
	if i := slices.IndexFunc(*list, func(n Note) bool { return n.Text == text }); i >= 0 {
		(*list)[i].Entries = append((*list)[i].Entries, entries...)
		return
	}
	*list = append(*list, Note{code, append([]string{}, entries...), text})
}

func (r *Results) notes(sheets []*sheet) []Note {
	list, m := noteList{}, r.Dataset.Manifest
	harnesses := map[string]bool{}
	for _, s := range sheets {
		if s.Kind == Model {
			harnesses[s.Harness] = true
		}
	}
	builtByAnother := func(p *Part) bool {
		return len(p.Tasks) > 0 && m.Track(p.Name).Protocol != p.Track.Protocol() && slices.ContainsFunc(sheets, func(s *sheet) bool { return s.entry.Ran(p.Name) })
	}
	list.addIf(r.Sealed, "sealed", "The dataset is sealed. A figure that rests on a single task is withheld.")
	list.addIf(r.Sealed && r.Commitment == nil, "no_commitment", "The dataset holds no commitment, so nothing shows that its tasks were fixed before these runs.")
	regraded := grade.Regraded(m.ScoringVersion)
	list.addIf(regraded != "", "earlier_scoring", regraded)
	list.addIf(regraded == "" && slices.ContainsFunc(r.Parts, builtByAnother), "other_release",
		"Another release built the dataset. The evidence was graded by this program, under the same scoring version but another protocol digest.")
	list.addIf(m.Partial, "partial_dataset", "The dataset is a partial build. These are not scores on the whole benchmark.")
	list.addIf(m.Tier == string(matter.Labelled), "labelled_tier", "The labelled tier marks its answers, and is not for evaluation.")
	list.addIf(r.Unfinished > 0, "unfinished", fmt.Sprintf("The runs are not finished, with %s still to be made.", literal.Counted(r.Unfinished, "attempt")))
	list.addIf(len(harnesses) > 1, "mixed_harnesses", "The models ran in different harnesses, so a difference may be due to the harness.")
	for _, s := range sheets {
		list.addIf(s.Kind == Baseline, "baseline", "A baseline is a program. Its score is not a model's.", s.Name)
		s.noteCarryOver(&list)
		for i, p := range r.Parts {
			s.noteOverall(p, &list, func() { s.noteCoverage(p, &list) })
			if s.noteFigures(p, &list); i == 0 {
				s.noteEvidence(&list)
				s.noteVerdicts(&list)
			}
		}
	}
	return list
}

// at gives " at Doctrine items", or nothing for the track with no title.
func (p *Part) at() string {
	if p.Title == "" {
		return ""
	}
	return " at " + p.Titled(p.Noun) + "s"
}

func (s *sheet) noteCoverage(p *Part, list *noteList) {
	own := s.tracks[p.Name]
	c := own.Coverage()
	list.addIf(c.Errors > 0, "errors",
		fmt.Sprintf("No score takes in the %s%s that ended in an error (%s).", literal.Counted(c.Errors, "attempt"), p.at(), exam.Causes(own.Attempts()).Text()), s.Name)
	list.addIf(c.MissingTasks > 0 && s.entry.Ran(p.Name), "missing_"+p.Noun+"s",
		fmt.Sprintf("The %s cover %s of %s. The rest have no score, and may be harder or easier.", p.Titled("figures"), value.OfCount(c.Tasks), literal.Counted(len(p.Tasks), p.Noun)), s.Name)
}

func (s *sheet) noteFigures(p *Part, list *noteList) {
	graded, few, copied := s.tracks[p.Name].Graded(), 0, 0
	for _, r := range graded {
		few += exam.OneIf(len(r.Grades) < enoughAttempts)
		for _, g := range r.Grades {
			copied += exam.OneIf(g.Copied)
		}
	}
	if len(p.Measures) > 0 && len(graded) > 0 {
		list.addIf(len(graded) < stats.MinClusters, "too_little_data",
			fmt.Sprintf("There is too little data for an interval, which needs %s.", literal.Counted(stats.MinClusters, p.Titled(p.Noun))), s.Name)
		list.addIf(few > 0, "few_attempts",
			fmt.Sprintf("Fewer than %d attempts were graded on %d of %s, which says little of how results vary from run to run.",
				enoughAttempts, few, literal.Counted(len(graded), p.Titled(p.Noun))), s.Name)
	}
	for _, c := range s.caveats[p.Name] {
		list.addIf(true, c.Code, c.Text, s.Name)
	}
	list.addIf(s.Kind == Model && copied > 0, "copied_gold",
		fmt.Sprintf("The %s of %s is the gold's, byte for byte. It was replayed or copied, and is not a model's work.", p.HandIn, literal.Counted(copied, "attempt")), s.Name)
}

func (s *sheet) noteEvidence(list *noteList) {
	changed, shortened, forgetful := 0, 0, 0
	for _, a := range s.Attempts {
		shortened += exam.OneIf(a.Grade != nil && a.ShortInput)
		forgetful += exam.OneIf(a.Grade != nil && a.Forgotten > 0)
		changed += exam.OneIf(a.Grade != nil && a.recorded != nil && math.Abs(*a.recorded-a.Grade.Reward) > 1e-6)
	}
	list.addIf(changed > 0, "regraded",
		fmt.Sprintf("The stored reward of %s is not what the evidence earns, and was ignored.", literal.Counted(changed, "attempt")), s.Name)
	list.addIf(shortened > 0, "short_input", fmt.Sprintf("In %s the endpoint counted fewer tokens than it was sent (short_input), and may have dropped the start of the task. "+
		"Raise its context length and run again before you quote the score.", literal.Counted(shortened, "attempt")), s.Name)
	list.addIf(forgetful > 0, "context_full", fmt.Sprintf("The context filled in %s, and the oldest results of tools gave way.", literal.Counted(forgetful, "attempt")), s.Name)
	list.addIf(s.Harness == servedHarness, "served",
		"Another harness made the attempts. Its model, prompt, limits and cost are not known, and an attempt that it broke off is graded as it stands.", s.Name)
	list.addIf(s.aided, "changed_setup", "The agent had extra instructions, skills or servers, or another time limit than the task's.", s.Name)
}
