package facts

import (
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/text/phrase"
	"github.com/counselbench/counselbench/internal/track/audit/formula"
	"github.com/counselbench/counselbench/internal/track/audit/rule"
)

// A Step is one line of the working of a check.
type Step struct {
	Kind StepKind
	Text string
	// Sources are the records that must have been read for it.
	Sources []Source
	// Fact is set if the step is Given, and its Text is then made of Label and Value.
	Fact         *Fact
	Label, Value string
	// Stood is what a Given term had become on each day that it was read for. It is nil unless the file has or mentions an amendment of it.
	Stood []Standing
	// On are the facts that are Weighed.
	On []*Fact
	// Entry is the row that it is about, if any.
	Entry string
}

// A Standing is the version of a term that governs on a day.
type Standing struct {
	Day  value.Day
	Term *Fact
}

// A StepKind says what a step adds.
type StepKind uint8

// The kinds of step.
const (
	// Given is what a record says, Weighed is what a link's paper comes to, and Worked is arithmetic.
	Given StepKind = iota
	Weighed
	Worked
)

// Steps derives a result from the facts, each step after those that it rests on. The last gives the verdict.
func (f *File) Steps(result *Result) []Step {
	steps := []Step{}
	r := f.read(result.Entity, Lens{})
	defer r.close()
	r.steps = &steps
	in := r.enter(result.Check)
	v := r.compare(result.Check, in)
	if result.When != nil {
		r.note(Step{Kind: Worked, Text: "The rule applies, since " + result.When.Show(in) + "."})
	}
	r.note(worked(result.RequiredLabel, result.Check.Required.Node, in, v.Required.String()))
	r.note(worked(result.ObservedLabel, result.Check.Observed.Node, in, v.Observed.String()))
	r.note(Step{Kind: Worked, Text: verdictOf(result, v, r.missing)})
	return steps
}

func verdictOf(result *Result, v Verdict, missing *Fact) string {
	if result.Outcome == Undetermined {
		return "That is on the old term. Whether it is in order depends on what " + missing.Value.Value.Text + " says, so it is undetermined."
	}
	relation := "differs from"
	switch more := v.Observed.N > v.Required.N; {
	case v.Observed == v.Required:
		relation = "matches"
	case v.Required.Kind == value.Date:
		relation = map[bool]string{true: "is after", false: "is before"}[more]
	case result.Bound != check.Exactly:
		relation = map[bool]string{true: "is more than", false: "is less than"}[more]
	}
	text := v.Observed.String() + " " + relation + " " + v.Required.String()
	switch {
	case result.Outcome == Breach:
		return text + ": a breach."
	case missing != nil:
		return text + ": in order, and no likely wording of " + missing.Value.Value.Text + " would change that."
	}
	return text + ": in order."
}

// Conclusion is the steps of a result as one paragraph, less the bare facts and what concerns other rows.
func (f *File) Conclusion(result *Result) string {
	var texts []string
	for _, s := range f.Steps(result) {
		if s.Kind != Given && (s.Entry == "" || s.Entry == result.Entry) {
			texts = append(texts, s.Text)
		}
	}
	return strings.Join(texts, " ")
}

func (r *reading) note(s Step) {
	if s.Text = phrase.Capital(s.Text); !slices.ContainsFunc(*r.steps, func(other Step) bool { return other.Text == s.Text && other.Kind == s.Kind && other.Fact == s.Fact }) {
		*r.steps = append(*r.steps, s)
	}
}

// weigh notes what some papers come to. Its text is asked for only if the working is wanted.
func (r *reading) weigh(text func() string, on ...*Fact) {
	if r.steps != nil {
		s := Step{Kind: Weighed, Text: text(), On: slices.Clone(on)}
		for _, f := range on {
			s.Sources = include(s.Sources, f.Source)
		}
		r.note(s)
	}
}

// stood adds to the step that gave a term as it was agreed.
func (r *reading) stood(agreed *Fact, standing Standing) {
	if r.steps == nil {
		return
	}
	for i := range *r.steps {
		if s := &(*r.steps)[i]; s.Fact == agreed && !slices.Contains(s.Stood, standing) {
			s.Stood = append(s.Stood, standing)
		}
	}
}

func worked(label string, n *formula.Node, in formula.Scope, result string) Step {
	if shown := n.Show(in); shown != result {
		result = shown + " = " + result
	}
	return Step{Kind: Worked, Text: label + ": " + result + "."}
}

// stepped notes one of a rule's own steps.
func (s *scope) stepped(name *rule.Name, v formula.Value) {
	step := worked(s.labelOf(name), name.Step.Node, s, v.String())
	step.Entry = s.entity.Entry
	s.note(step)
}

// labelOf names a fact or a step, after its row if it has one.
func (s *scope) labelOf(name *rule.Name) string {
	if name.Series != nil {
		return s.entity.Entry + ", " + name.Label
	}
	return name.Label
}

func (s *scope) stated(name *rule.Name, f *Fact) {
	if s.steps == nil || f.Refers != "" {
		return
	}
	text := formula.Of(name.Kind, f.Value).String()
	if name.Kind != formula.List && f.Value.Entries != nil {
		var counted []string
		for _, e := range f.Value.Entries {
			if !e.Ignored {
				counted = append(counted, e.Value.String())
			}
		}
		text = "the entries that count, " + strings.Join(counted, " + ") + " = " + text
	}
	label := phrase.Capital(s.labelOf(name))
	s.note(Step{Text: label + ": " + text + ".", Label: label, Value: text, Sources: []Source{f.Source}, Fact: f, Entry: f.Entity.Entry})
}

// titleOf is what an amendment calls itself.
func (f *File) titleOf(change *Fact) string {
	for _, listed := range f.About(Entity{Record: change.Amends}, AmendedBy) {
		if listed.Source == change.Source {
			return listed.Value.Value.Text
		}
	}
	return "the amendment"
}
