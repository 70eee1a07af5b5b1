package evidence

import (
	"fmt"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/lock"
	"github.com/counselbench/counselbench/internal/track/doctrine"
	"github.com/counselbench/counselbench/internal/track/doctrine/record"
)

// An edition is a case, with the catalog's names, as it stood when one of its files was locked.
type edition struct {
	*Case
	view                   lock.View
	given, surnames, stems []string
}

func (d Drawer) editionOf(whole *Case, id string) edition {
	e := d.pinned(whole, id)
	// What is left of an edition may be too little to draw from. Its answers have changed then, which the lock reports.
	if !e.view.Plain() && !e.whole() {
		e.Case = whole
	}
	return e
}

func (d Drawer) pinned(whole *Case, id string) edition {
	v, seen, scope := d.Bank.Locks.View(Track, id), *whole, "case "+whole.ID
	e := edition{&seen, v, d.Bank.Given, d.Bank.Surnames, d.Bank.Stems}
	if v.Plain() {
		return e
	}
	for name, list := range map[string]*[]string{"given": &e.given, "surnames": &e.surnames, "stems": &e.stems} {
		*list = lock.Texts(v, lock.CatalogScope, name, *list, lock.Itself)
	}
	// Mended text may name someone who has joined the cast since.
	seen.Cast = slices.Concat(lock.IDs(v, scope, "cast", whole.Cast, func(r doctrine.Role) string { return r.Name }))
	documents, _ := lock.IDs(v, scope, "documents", whole.Documents, func(d *Document) string { return d.ID })
	seen.Documents = nil
	for _, document := range documents {
		own := *document
		own.Paragraphs = lock.Texts(v, scope, "document "+own.ID, own.Paragraphs, lock.Itself)
		seen.Documents = append(seen.Documents, &own)
	}
	disputes, _ := lock.IDs(v, scope, "disputes", whole.Disputes, func(d *Dispute) string { return d.ID })
	seen.Disputes = nil
	for _, dispute := range disputes {
		own := *dispute
		own.Facts = slices.Clone(own.Facts)
		for i := range own.Facts {
			fact := &own.Facts[i]
			fact.Values, _ = lock.IDs(v, scope, own.ID+"."+fact.Name, fact.Values, func(value Value) string { return value.Name })
		}
		seen.Disputes = append(seen.Disputes, &own)
	}
	return e
}

func (c *Case) whole() bool {
	has := func(id string) bool {
		return slices.ContainsFunc(c.Documents, func(d *Document) bool { return d.ID == id })
	}
	return len(c.Disputes) >= FewestObjections && slices.ContainsFunc(c.Documents, func(d *Document) bool { return d.Kind == Order }) &&
		!slices.ContainsFunc(c.Disputes, func(d *Dispute) bool {
			return len(d.Variants()) == 0 || slices.ContainsFunc(d.Facts, func(f Fact) bool { return !has(f.In) }) || slices.ContainsFunc(d.Given, func(p Passage) bool { return !has(p.In) })
		})
}

// Pin asks the locks for every pool that the files see, and draws nothing.
func (d Drawer) Pin() {
	for _, c := range d.Cases {
		for _, id := range c.TaskIDs() {
			d.pinned(c, id)
		}
	}
}

// Survey draws the files for a lock.
func (d Drawer) Survey() (all []lock.Drawn) {
	for _, c := range d.Cases {
		for _, id := range c.TaskIDs() {
			drawn := lock.Drawn{ID: id}
			if !d.Bank.Retired[id] && !d.Bank.Locks.Inherited(Track, id) {
				f, _ := d.Draw(id) // The ID is the case's own.
				drawn.Answers, drawn.Rules = lock.Digest(Answers(&f.Task)), map[string]string{}
				for _, o := range f.Objections {
					drawn.Rules[c.ID+"/"+o.ID] = o.digest()
				}
			}
			all = append(all, drawn)
		}
	}
	return all
}

// digest covers the family's table, and where each fact is stated.
func (d *Dispute) digest() string {
	places := []string{d.Family.RuleDigest()}
	for _, f := range d.Facts {
		places = append(places, f.Name+" "+f.In)
	}
	for _, p := range d.Given {
		places = append(places, p.In)
	}
	return lock.Digest(places)
}

// Answers gives each objection's code, and all that is graded of it.
func Answers(t *record.Task) (answers [][2]string) {
	for _, g := range t.GoldFindings {
		var groups []string
		for _, group := range g.Required {
			groups = append(groups, strings.Join(slices.Sorted(slices.Values(group)), " or "))
		}
		answers = append(answers, [2]string{g.IssueCode, fmt.Sprintf("%s, on %s, under %s; also accepted: %s",
			strings.Join(g.Dispositions, " or "), strings.Join(slices.Concat(g.RequiredFactIDs, g.RequiredRefs), ", "), strings.Join(slices.Sorted(slices.Values(groups)), " and "),
			strings.Join(slices.Concat(g.AcceptedFactIDs, g.AcceptedRefs, slices.Sorted(slices.Values(g.Accepted))), ", "))})
	}
	return answers
}
