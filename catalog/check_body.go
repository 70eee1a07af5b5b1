package catalog

import (
	"slices"

	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/synth/yamlnode"
	"github.com/counselbench/counselbench/internal/text/document"
	"github.com/counselbench/counselbench/internal/text/phrase"
)

// A slotCheck walks all that one matter can print, in the scope in which it would be printed.
type slotCheck struct {
	*reader
	m *spec.Matter
	// pinned holds the events that decide an item, and the issue that says so.
	pinned map[string]*spec.Issue
	// open holds the banks and lists being walked, to catch one that draws from itself.
	open map[string]bool
	// sampling holds the texts whose printings are being listed, for the same reason.
	sampling map[*spec.Text]bool
	// walked holds the lists that are known to be sound in any scope.
	walked map[string]bool
}

// A scope is what slots can see at one point of a record.
type scope struct {
	subject *spec.Subject
	// record is false for the text of the prompt, the registers and the memo.
	record, rider bool
	// given are the slots that the engine fills here, and cells how many parts {row} has.
	given []string
	cells int
	*drawn
}

// drawn is what has been drawn further up. Each part of a record adds to a copy of its own.
type drawn struct {
	// labelled are slots with a label, and nouns each trade, group and list under each of its labels.
	labelled, nouns []labelled
}

type labelled struct{ name, label string }

func newScope(subject *spec.Subject) scope { return scope{subject: subject, drawn: &drawn{}} }

func (s scope) with(given ...string) scope {
	s.given, s.drawn = append(slices.Clip(s.given), given...), &drawn{slices.Clip(s.labelled), slices.Clip(s.nouns)}
	return s
}

var rowSlots = []string{spec.DaySlot, "serial"}

// inRow is the scope of a table's row, which draws its trades, groups and lists anew.
func (s scope) inRow() scope {
	s = s.with(rowSlots...)
	s.nouns = nil
	return s
}

// inEntry is the scope of a list's entry. Facts are hidden from it, so that they stand only where they can be read back.
func (s scope) inEntry() scope {
	s = s.with()
	s.given, s.cells = slices.DeleteFunc(slices.Clone(s.given), func(name string) bool { return !slices.Contains(rowSlots, name) }), 0
	return s
}

func newSlotCheck(r *reader, m *spec.Matter) *slotCheck {
	c := &slotCheck{r, m, map[string]*spec.Issue{}, map[string]bool{}, map[*spec.Text]bool{}, map[string]bool{}}
	for _, issue := range m.Workflow.Issues {
		c.pinned[issue.Trigger] = issue
	}
	return c
}

func (c *slotCheck) matter() {
	w := c.m.Workflow
	c.text(w.Role, newScope(nil))
	c.text(c.m.Story, newScope(nil))
	for _, subject := range w.Subjects {
		c.subject(subject)
	}
	for _, issue := range w.Issues {
		if whole(issue) {
			c.text(issue.Consequence, newScope(issue.Subject))
			c.text(issue.Action, newScope(issue.Subject))
		}
	}
	for _, folder := range w.Folders {
		c.text(folder.Scope, newScope(nil))
		c.filled(folder.Scope)
		for _, plan := range slices.Concat(folder.Records, folder.Spares) {
			if plan.Genre.Body != nil && (plan.Of == nil) == (plan.Genre.Rider == "") {
				c.record(plan)
			}
		}
	}
}

func (c *slotCheck) subject(subject *spec.Subject) {
	if subject.Name.Holds(spec.SubjectSlot) {
		c.Problems.Add(subject.At, "write {party} or {person}", "a subject's name cannot hold {subject}")
	}
	c.text(subject.Name, newScope(subject))
	c.filled(subject.Name)
}

func (c *slotCheck) record(plan *spec.Plan) {
	g := plan.Genre
	s := newScope(plan.About)
	if s.record, s.rider = true, plan.Of != nil; s.rider {
		s.subject = plan.Of.About
	}
	c.text(g.Title, s)
	c.filled(g.Title)
	for _, field := range g.Fields {
		c.text(field.Value, s)
	}
	if g.Rider != "" {
		c.statuses(g, s)
	}
	if g.Grantor == "party" {
		c.slot(g.At, phrase.Slot{Name: g.Grantor}, s)
	} else if g.Grantor != "" && c.m.Nouns[g.Grantor] != spec.PartyNoun {
		c.Problems.Add(g.At, yamlnode.Choose(g.Grantor, append([]string{"party"}, c.m.Workflow.Parties...)), "the grantor %q is not a party", g.Grantor)
	}
	mail := slices.Contains(g.Formats, document.Mail)
	if mail && len(slices.Compact(slices.Clone(g.Formats))) > 1 {
		c.Problems.Add(g.At, "give it eml alone, or leave eml out", "the genre %q is mail in one format and not in another", g.ID)
	}
	if opened := c.body(plan, g.Body, s, mail, false); mail && !opened {
		c.Problems.Add(g.At, "start it with @message FROM -> TO", "the mail genre %q may have no message", g.ID)
	}
}

func (c *slotCheck) statuses(g *spec.Genre, s scope) {
	for _, status := range statusesOf(g) {
		for _, wording := range *status.wordings {
			c.text(wording, s.with(status.slots[g.Rider]...))
		}
	}
}

// body reports whether a message is sure to be open at its end.
func (c *slotCheck) body(plan *spec.Plan, body spec.Body, s scope, mail, opened bool) bool {
	for _, line := range body {
		switch line.Kind {
		case spec.Message, spec.Sign:
			for _, person := range line.Parts {
				c.person(person, s)
			}
			if opened = opened || line.Kind == spec.Message; line.Kind == spec.Message && !mail {
				c.Problems.Add(line.At, "give the genre formats: [eml]", "@message stands in %q, which is not mail", plan.Genre.ID)
			}
		case spec.Generated:
			c.table(line, s)
		case spec.Deal, spec.Terms:
			if line.Kind == spec.Terms {
				c.passages(plan, line.Tag, s)
			}
			if line.Name != "" {
				opened = c.bank(plan, line, s, mail, opened)
			}
		default:
			for _, text := range append([]*spec.Text{line.Caption, line.Text}, line.Parts...) {
				if c.text(text, s); line.Kind != spec.Paragraph && line.Kind != spec.Row {
					c.filled(text)
				}
			}
		}
		if mail && !opened && line.Kind != spec.Retitle && line.Kind != spec.Deal {
			c.Problems.Add(line.At, "put @message FROM -> TO above it", "this line of the mail genre %q is in no message", plan.Genre.ID)
			return true
		}
	}
	return opened
}

func (c *slotCheck) bank(plan *spec.Plan, line spec.Line, s scope, mail, opened bool) bool {
	entries, found := c.m.Library.Banks[line.Name]
	switch key := "bank " + line.Name; {
	case !found:
		c.Problems.Add(line.At, yamlnode.Choose(line.Name, yamlnode.Keys(c.m.Library.Banks)), "there is no bank %q", line.Name)
	case c.open[key]:
		c.Problems.Add(line.At, "draw from another bank", "the bank %q draws from itself", line.Name)
	case len(entries) < line.Count.Lo:
		c.Problems.Add(line.At, "add entries, or draw fewer", "this draws %d entries of %q, which has %d", line.Count.Lo, line.Name, len(entries))
	default:
		c.open[key] = true
		defer delete(c.open, key)
		all := line.Count.Lo > 0
		for _, entry := range entries {
			all = c.body(plan, entry, s.with(), mail, opened) && all
		}
		return opened || all
	}
	return true
}

// passages checks the wordings that issues place at one @terms line, or that a rider restates there.
func (c *slotCheck) passages(plan *spec.Plan, tag string, s scope) {
	for _, issue := range c.m.Workflow.Issues {
		if !whole(issue) {
			continue
		}
		for _, side := range []*spec.Side{&issue.Requirement, &issue.Evidence} {
			if side.In != plan || side.Under != tag {
				continue
			}
			facts, inner := issue.Rule.Evidence, s
			if inner.subject = issue.Subject; side == &issue.Requirement {
				if facts = issue.Rule.Requirement; issue.General {
					inner.subject = nil
				}
			}
			inner = inner.with(yamlnode.Each(facts, func(f check.Fact) string { return string(f) })...)
			if side.Table != nil {
				c.text(side.Table.Title, s.with())
				c.filled(side.Table.Title)
				inner = inner.inRow().with(spec.StatusSlot)
			}
			for _, text := range side.Texts() {
				c.text(text, inner.with())
			}
		}
	}
}
