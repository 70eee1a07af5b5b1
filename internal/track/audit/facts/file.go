// Package facts holds what a file says, and applies every rule to everything that it governs. The generator fills a File
// before any text exists and the blind solver fills one from the text alone; the gold is whatever Review makes of it.
package facts

import (
	"cmp"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/track/audit/rule"
)

// A Source is a record, counted from 1.
type Source int32

// An Entity is what a fact is about: a rule in general, a subject under a rule, one row of its series,
// a record, or a person or a logged item that is known by its Entry. The zero Entity is the whole file.
type Entity struct {
	Rule *rule.Rule
	// Subject is in lower case, since a sentence may start with it.
	Subject, Entry string
	Record         Source
}

// A Fact is one thing that one record says.
type Fact struct {
	Entity    Entity
	Attribute string
	Value     check.Datum
	// From and To are the first and last days for which it holds. Zero leaves that end open.
	From, To value.Day
	Source   Source
	// Refers is the entry of a log. The Value is then what must be added to the Figure that is logged there.
	Refers string
	// Amends is set if the fact is an amendment of a term of that record.
	Amends Source
}

// The attributes that are not a rule's own facts. None is a name that a rule could have.
const (
	// Of a statement's owner, with the statement's ID added: it is made, and the amendment that Value names is said to change it.
	Stated, Revised = "states ", "revises "
	// Of a subject: the days of a stoppage.
	Stoppage = "has stoppage"
	// Of an instrument: its last working day of the week, the office whose holder must sign an amendment, and each amendment on file.
	LastWorkday, SigningOffice, AmendedBy = "last workday", "signing office", "amended by"
	// Of an amendment: who signed it From a day, and as what. It Awaits a logged item, or Lapses unless that comes by To.
	Signer, SignerTitle, Awaits, Lapses = "signed by", "signed as", "waits for", "lapses without"
	// Of a person: an office held To a day, and power to sign From one.
	Office, Delegation = "holds office", "may sign"
	// Of a record: the Source is a copy of it, is otherwise concerned with it, or names the amendment of it that Value names.
	Copied, Concerned, Recited = "has copy", "is concerned in", "has recital of"
	// Of a logged item: its day or its amount.
	Figure = "is logged as"
	// Of the file: the days for which holidays are listed, and each of them.
	HolidaysListed, Holiday = "lists holidays", "has holiday"
)

// A File is the facts of one audit. It may be read by many goroutines once the last fact is added.
type File struct {
	AsOf value.Day

	all      []*Fact
	dossiers map[Entity]*dossier
	// subjects are in the order first met, and names has the spelling of each.
	subjects []*dossier
	names    map[string]string
}

// A dossier is all that the records say of one entity. A nil one is empty.
type dossier struct {
	entity     Entity
	attributes []attribute
	// A subject under a rule also has the records that speak of it, and the rows of its series in the order first met.
	sources []Source
	rows    []row
}

type attribute struct {
	name  string
	facts []*Fact
}

type row struct {
	series *rule.Series
	*dossier
}

func (d *dossier) find(name string) *attribute {
	for i := 0; d != nil && i < len(d.attributes); i++ {
		if d.attributes[i].name == name {
			return &d.attributes[i]
		}
	}
	return nil
}

func (d *dossier) about(attribute string) []*Fact {
	if a := d.find(attribute); a != nil {
		return a.facts
	}
	return nil
}

// New returns an empty file.
func New(asOf value.Day) *File {
	const fewestFacts, fewestEntities = 48, 14
	return &File{AsOf: asOf, all: make([]*Fact, 0, fewestFacts), dossiers: make(map[Entity]*dossier, fewestEntities), names: map[string]string{}}
}

func (f *File) open(e Entity) *dossier {
	d := f.dossiers[e]
	if d == nil {
		const usualAttributes = 4
		d = &dossier{entity: e, attributes: make([]attribute, 0, usualAttributes)}
		f.dossiers[e] = d
	}
	return d
}

// Add records a fact, and returns it as it is kept.
func (f *File) Add(fact Fact) *Fact {
	f.all = append(f.all, &fact)
	own := f.open(fact.Entity)
	if a := own.find(fact.Attribute); a != nil {
		a.facts = append(a.facts, &fact)
	} else {
		own.attributes = append(own.attributes, attribute{fact.Attribute, slices.Clip(f.all[len(f.all)-1:])})
	}
	r := fact.Entity.Rule
	if r == nil || fact.Entity.Subject == "" {
		return &fact
	}
	subject := own
	if e := (Entity{Rule: r, Subject: fact.Entity.Subject}); e != own.entity {
		subject = f.open(e)
	}
	if subject.sources == nil {
		f.subjects = append(f.subjects, subject)
	}
	subject.sources = include(subject.sources, fact.Source)
	if name := r.Name(fact.Attribute); name != nil && name.Series != nil && name.Series.On == name {
		subject.rows = append(subject.rows, row{name.Series, own})
	}
	return &fact
}

// Subject returns the entity of a subject under a rule.
func (f *File) Subject(r *rule.Rule, name string) Entity {
	lower := strings.ToLower(name)
	f.names[lower] = name
	return Entity{Rule: r, Subject: lower}
}

// NameOf returns an entity's subject as a record spells it.
func (f *File) NameOf(e Entity) string { return f.names[e.Subject] }

// All returns every fact, in the order added.
func (f *File) All() []*Fact { return f.all }

// Entries returns the rows of a subject's series, in no order.
func (f *File) Entries(subject Entity, series *rule.Series) (entries []string) {
	for _, r := range cmp.Or(f.dossiers[subject], &dossier{}).rows {
		if r.series == series {
			entries = append(entries, r.entity.Entry)
		}
	}
	return entries
}

// About returns what the records say of one attribute.
func (f *File) About(e Entity, attribute string) []*Fact { return f.dossiers[e].about(attribute) }

// Owner returns the entity whose facts a statement gives, when it is read for a subject or for one of its rows.
func Owner(s *rule.Statement, e Entity) Entity {
	switch {
	case s.General:
		return Entity{Rule: s.Rule}
	case s.Series == nil:
		e.Entry = ""
	}
	return e
}

// Text returns a name as a fact's value.
func Text(text string) check.Datum { return check.Datum{Value: value.OfName(text)} }
