// Package evidence draws the trial files of the evidence track from cases. docs/reference/evidence.md describes both.
package evidence

import (
	"fmt"
	"slices"

	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track/doctrine"
)

// Track is the name of the track, of its folder in a catalog and a dataset, and of its section of a lock.
const Track = "evidence"

// A file has from so few to so many objections.
const FewestObjections, MostObjections = 5, 10

// Cases are the track's part of a catalog, in order of ID.
type Cases []*Case

// Track names the part.
func (Cases) Track() string { return Track }

// CasesOf returns a catalog's cases, of which it may have none.
func CasesOf(c *spec.Catalog) Cases { return spec.PartOf[Cases](c) }

// A Case is one story, with its documents and the disputes that may arise in it.
type Case struct {
	ID, Domain, Title string
	Criminal          bool
	// Files is how many trial files are drawn from it.
	Files     int
	Cast      []doctrine.Role
	Documents []*Document
	Disputes  []*Dispute
}

// A Kind is a kind of document.
type Kind string

// The kinds. A case has one pleading and one order, and its list of exhibits is made for it.
const (
	Pleading   Kind = "pleading"
	Order      Kind = "order"
	Exhibit    Kind = "exhibit"
	Transcript Kind = "transcript"
	Expert     Kind = "expert"
)

// Kinds lists them in the order in which a file numbers its facts.
var Kinds = []Kind{Pleading, Exhibit, Transcript, Expert, Order}

// A Document is in every file of its case. Its paragraphs are true whatever is drawn.
type Document struct {
	ID, Title  string
	Kind       Kind
	Paragraphs []string
}

// A Dispute is an objection, which is a Doctrine family told in a case's own terms. The family's table decides it.
type Dispute struct {
	ID     string
	Family *doctrine.Family
	// Offer is what the pretrial order says is offered, and what the objection is.
	Offer string
	// Given are paragraphs that are true of every variant.
	Given []Passage
	// Facts are the family's, each with some of its values.
	Facts []Fact
}

// A Passage is a paragraph, and the ID of the document that it goes in.
type Passage struct{ In, Text string }

// A Fact is one of a family's facts, and the ID of the document that states it.
type Fact struct {
	Name, In string
	Values   []Value
}

// A Value is one way that a fact can be.
type Value struct{ Name, Text string }

// Text returns the paragraph that states a value.
func (f *Fact) Text(value string) string {
	return f.Values[slices.IndexFunc(f.Values, func(v Value) bool { return v.Name == value })].Text
}

// Variants lists the combinations of its values whose ruling a change of one fact would flip.
func (d *Dispute) Variants() []doctrine.Variant {
	all := []doctrine.Variant{{}}
	for _, fact := range d.Facts {
		var longer []doctrine.Variant
		for _, v := range all {
			for _, value := range fact.Values {
				longer = append(longer, v.With(fact.Name, value.Name))
			}
		}
		all = longer
	}
	return slices.DeleteFunc(all, func(v doctrine.Variant) bool { fact, _ := d.Flip(v); return fact == nil })
}

// Flip returns a fact and another of its values that give a variant another ruling, or nil.
func (d *Dispute) Flip(v doctrine.Variant) (*Fact, Value) {
	for i, fact := range d.Facts {
		for _, value := range fact.Values {
			if d.Family.Flips(v, v.With(fact.Name, value.Name)) {
				return &d.Facts[i], value
			}
		}
	}
	return nil, Value{}
}

// Grounds names the facts on which a variant's ruling rests.
func (d *Dispute) Grounds(v doctrine.Variant) (facts []string) {
	row := d.Family.Row(v)
	for _, issue := range row.Issues {
		facts = append(facts, row.Grounds(issue, v)...)
	}
	// A fact that the case never varies, such as its being a prosecution, is told all over the file.
	varying := slices.DeleteFunc(slices.Clone(facts), func(name string) bool {
		return slices.ContainsFunc(d.Facts, func(f Fact) bool { return f.Name == name && len(f.Values) == 1 })
	})
	if len(varying) > 0 {
		return varying
	}
	return facts
}

// TaskIDs lists the files of a case.
func (c *Case) TaskIDs() []string {
	ids := make([]string, c.Files)
	for i := range ids {
		ids[i] = fmt.Sprintf("%s-%s-%02d", Track, c.ID, i+1)
	}
	return ids
}
