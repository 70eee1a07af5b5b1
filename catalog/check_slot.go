package catalog

import (
	"slices"
	"strconv"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/cast"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/synth/yamlnode"
	"github.com/counselbench/counselbench/internal/text/phrase"
)

var (
	engineSlots = strings.Fields("party contact person custodian subject matter id date month year last_year " +
		"money number percent period ref pick serial day row parent ordinal")
	personAttrs  = strings.Fields("first last title email phone employer")
	companyAttrs = append(strings.Fields("legal form state address city domain contact"),
		yamlnode.Each(personAttrs, func(attr string) string { return "contact." + attr })...)
	matterAttrs = strings.Fields("number title industry jurisdiction venue")
	parentAttrs = strings.Fields("title id date")
)

func (c *slotCheck) text(t *spec.Text, s scope) {
	if t == nil {
		return
	}
	for _, slot := range t.Slots {
		attrs, needed := c.slot(t.At, slot, s)
		if slot.Attr == "" && !needed || slices.Contains(attrs, slot.Attr) {
			continue
		}
		hint := "remove the dot and what follows it"
		if attrs != nil {
			hint = yamlnode.Choose(slot.Attr, attrs)
		}
		c.Problems.Add(t.At, hint, "%s does not name one of the slot's attributes", slot)
	}
}

// filled refuses a text that may print nothing, which only a paragraph or a cell can do.
func (c *slotCheck) filled(t *spec.Text) {
	if t != nil && t.Bare() && slices.Contains(c.printings(t, ""), "") {
		c.Problems.Add(t.At, "give each choice some words", "%s may print nothing here", t.Slots[0])
	}
}

// person checks a name in @sign or @message.
func (c *slotCheck) person(t *spec.Text, s scope) {
	c.text(t, s)
	for _, slot := range t.Slots {
		attrs, _ := c.slot(t.At, slot, s)
		if slot.Attr != "contact" && (slot.Attr != "" || !slices.Equal(attrs, personAttrs)) {
			c.Problems.Add(t.At, "name one of the cast, a group, contact, person, custodian or a company's .contact", "%s is not a person", slot)
		}
	}
}

// slot checks that a slot can be filled here, and returns its attributes and whether it needs one.
func (c *slotCheck) slot(at spec.Place, slot phrase.Slot, s scope) (attrs []string, needed bool) {
	unless := func(ok bool, hint, why string) {
		if !ok {
			c.Problems.Add(at, hint, "%s cannot be filled here: %s", slot, why)
		}
	}
	const aboutHint = "use it only where the record or the issue is about such a subject; a general rule and a pooled record have none"
	if slices.Contains(s.given, slot.Name) && slot.Name != spec.ParentSlot && (slot.Plain() || slot.Name == "serial") {
		return nil, false
	}
	switch slot.Name {
	case "party", "contact":
		unless(s.subject != nil && s.subject.Party != "", aboutHint, "no subject with a party is in scope")
		if slot.Name == "party" {
			return companyAttrs, false
		}
		return personAttrs, false
	case "person":
		unless(s.subject != nil && s.subject.Person != "", aboutHint, "no subject with a person is in scope")
		return personAttrs, false
	case spec.SubjectSlot:
		unless(s.subject != nil, aboutHint, "no subject is in scope")
	case "custodian":
		unless(s.record, "name one of the cast", "this text is in no record")
		return personAttrs, false
	case "id":
		unless(s.record, "remove it", "this text is in no record")
	case "matter":
		return matterAttrs, true
	case spec.ParentSlot:
		unless(s.rider, "use it in a rider", "this record has no parent")
		return parentAttrs, true
	case "ordinal":
		unless(s.rider, "use it in a rider", "this record has no parent")
	case "serial", spec.DaySlot:
		unless(false, "write {ref: INV} or {date: -30 to -1}", "this text is in no generated table")
	case "row":
		unless(s.cells > 0, "add each: LIST to the table", "no list is dealt to the rows")
		for i := range s.cells {
			attrs = append(attrs, strconv.Itoa(i+1))
		}
		return attrs, true
	case "last_year":
	case "date", "month", "year", "money", "number", "percent", "period", "ref", "pick":
		label, dated := labelled{slot.Name, slot.Label}, slot.Name == "date" || slot.Name == "month" || slot.Name == "year"
		unless(slot.Arg != "" || slices.Contains(s.labelled, label) || dated && slot.Label == "",
			"give it an argument here, or under the same label further up", "nothing says what to draw")
		if slot.Label != "" {
			s.labelled = append(s.labelled, label)
		}
	default:
		return c.noun(at, slot, s), false
	}
	return nil, false
}

func (c *slotCheck) noun(at spec.Place, slot phrase.Slot, s scope) (attrs []string) {
	c.enough(at, slot, s)
	switch c.m.Nouns[slot.Name] {
	case spec.PartyNoun, spec.TradeNoun:
		return companyAttrs
	case spec.PersonNoun, spec.GroupNoun:
		return personAttrs
	case spec.EventNoun:
		if issue := c.pinned[slot.Name]; issue != nil {
			c.Problems.Add(at, "leave the date out, or do not pin the trigger", "%s decides the issue %q, so no other text may print it", slot, issue.ID)
		}
	case spec.ListNoun:
		c.list(at, slot.Name, s)
	default:
		c.Problems.Add(at, yamlnode.Choose(slot.Name, slices.Concat(s.given, yamlnode.Keys(c.m.Nouns), engineSlots)), "%s names nothing that is known here", slot)
		return []string{slot.Attr}
	}
	return nil
}

// enough makes sure that each label of a trade, group or list can have a member of its own.
func (c *slotCheck) enough(at spec.Place, slot phrase.Slot, s scope) {
	var size, taken int
	switch c.m.Nouns[slot.Name] {
	case spec.TradeNoun:
		size = cast.FamiliarTraders
	case spec.GroupNoun:
		size = c.m.Workflow.Group(slot.Name).Size
	case spec.ListNoun:
		size = len(c.m.Library.Lists[slot.Name])
	case spec.PartyNoun, spec.PersonNoun, spec.EventNoun:
		if slot.Label != "" {
			c.Problems.Add(at, "remove the label, or name a trade, a group or a list", "%s cannot differ from {%s}, of which there is one", slot, slot.Name)
		}
		return
	default:
		return
	}
	if noun := (labelled{slot.Name, slot.Label}); !slices.Contains(s.nouns, noun) {
		for _, above := range s.nouns {
			if above.name == noun.name {
				taken++
			}
		}
		if s.nouns = append(s.nouns, noun); taken == size {
			c.Problems.Add(at, "enlarge it, or use fewer labels", "%s must differ from those above it, and %q has only %d to give", slot, slot.Name, size)
		}
	}
}

func (c *slotCheck) list(at spec.Place, name string, s scope) {
	key := "list " + name
	if c.open[key] {
		c.Problems.Add(at, "draw from another list", "the list %q draws from itself", name)
		return
	}
	if c.walked[name] {
		return
	}
	c.open[key], c.walked[name] = true, true
	for _, entry := range c.m.Library.Lists[name] {
		if len(entry.Slots) > 0 {
			c.walked[name] = false
			c.text(entry, s.inEntry())
		}
	}
	delete(c.open, key)
}
