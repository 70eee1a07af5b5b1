package facts

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/counselbench/counselbench/internal/synth/calendar"
	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/track/audit/formula"
	"github.com/counselbench/counselbench/internal/track/audit/rule"
)

// A Lens is a way of reading a file other than the right one. The zero Lens is the right one.
type Lens struct {
	// Without is a record that is taken out of the file.
	Without Source
	// Misread are links that the reader gets wrong: what would have effect is missed, and what has none is taken at its face.
	Misread rule.Links
	// Unlinked reads each term as first agreed and each step as if it were no link.
	Unlinked bool
	// Assume is what a missing amendment is supposed to say.
	Assume *check.Datum
}

// A reading is one pass through one check.
type reading struct {
	*File
	Lens
	// at is the scope whose fact is being read.
	subject, at *scope
	// scopes are the subject's and then those of rows, and beyond its length wait to be used again. rows has those of each series together.
	scopes []*scope
	rows   []formula.Scope

	uses   []use
	passed rule.Links
	// missing is the mention of an amendment that would govern term, and is not in the file.
	missing  *Fact
	term     *rule.Name
	calendar *calendar.Calendar
	// steps, if not nil, gathers the working.
	steps *[]Step
	err   error
}

// A use is a record that a reading looked at.
type use struct {
	source Source
	side   side
	// decides is set if the result rests on the record. If it came in through a link, it does so only if its loss would matter.
	decides bool
	link    rule.Link
}

type side uint8

const (
	neither side = iota
	requirementSide
	evidenceSide
)

func sideOf(s *rule.Statement) side {
	if s.Requirement {
		return requirementSide
	}
	return evidenceSide
}

// ErrUnstated is the cause of a check that is blocked for want of a fact.
var ErrUnstated = errors.New("no record states it")

// readings are used again, since a check is read once more for each of its links and records.
var readings = sync.Pool{New: func() any { return new(reading) }}

// read starts a reading, which is to be closed.
func (f *File) read(subject Entity, lens Lens) *reading {
	r := readings.Get().(*reading)
	*r = reading{File: f, Lens: lens, scopes: r.scopes[:0], rows: r.rows[:0], uses: r.uses[:0]}
	subject.Entry = ""
	r.subject = r.open(subject, f.dossiers[subject], nil)
	return r
}

func (r *reading) close() { readings.Put(r) }

func (r *reading) open(e Entity, own *dossier, series *rule.Series) *scope {
	n := len(r.scopes)
	if r.scopes = slices.Grow(r.scopes, 1)[:n+1]; r.scopes[n] == nil {
		r.scopes[n] = new(scope)
	}
	s := r.scopes[n]
	*s = scope{reading: r, entity: e, own: own, series: series, known: s.known[:0]}
	return s
}

// dossierOf spares the lookup of the entities that are at hand.
func (r *reading) dossierOf(e Entity) *dossier {
	switch {
	case r.at != nil && e == r.at.entity:
		return r.at.own
	case e == r.subject.entity:
		return r.subject.own
	}
	return r.dossiers[e]
}

func (r *reading) Fail(err error) { r.err = cmp.Or(r.err, err) }

func (r *reading) Lot() *random.Stream { return nil }

// pass takes a link whose paper has effect or not, and returns what the reader makes of it.
func (r *reading) pass(link rule.Link, effective bool) bool {
	r.passed = r.passed.With(link)
	return effective != r.Misread.Has(link) && !r.Unlinked
}

// said returns the facts of an attribute that the reader has.
func (r *reading) said(e Entity, attribute string) []*Fact {
	facts := r.dossierOf(e).about(attribute)
	if r.Without == 0 {
		return facts
	}
	return slices.DeleteFunc(slices.Clone(facts), func(f *Fact) bool { return f.Source == r.Without })
}

// find returns the fact that no amendment brought in, or nil.
func (r *reading) find(e Entity, attribute string) (found *Fact) {
	for _, f := range r.dossierOf(e).about(attribute) {
		switch {
		case f.Source == r.Without || f.Amends != 0:
		case found != nil:
			r.Fail(fmt.Errorf("%s: records %d and %d both state it", attribute, found.Source, f.Source))
		default:
			found = f
		}
	}
	return found
}

// need is find for a fact without which the check is blocked. It never returns nil.
func (r *reading) need(e Entity, attribute string, s side) *Fact {
	f := r.find(e, attribute)
	if f == nil {
		r.Fail(fmt.Errorf("%s: %w", attribute, ErrUnstated))
		return &Fact{}
	}
	r.uses = append(r.uses, use{source: f.Source, side: s, decides: true})
	return f
}

// A scope is the subject of a reading, or one of its rows.
type scope struct {
	*reading
	entity Entity
	own    *dossier
	series *rule.Series
	index  int
	day    value.Day
	known  []known
	// among is its series, in order.
	among []formula.Scope
}

type known struct {
	name  *rule.Name
	value formula.Value
}

func (s *scope) Read(id string) formula.Value {
	switch id {
	case rule.Today:
		return formula.OfValue(value.OfDay(s.AsOf))
	case rule.Index:
		return formula.OfCount(s.index + 1)
	}
	name := s.entity.Rule.Name(id)
	if byRow := name.Series != nil || name.Amendable != nil && name.Amendable.By != nil && name.Amendable.By.Series != nil; !byRow {
		s = s.subject
	}
	for i := range s.known {
		if s.known[i].name == name {
			return s.known[i].value
		}
	}
	var v formula.Value
	switch {
	case name.Step == nil:
		v = formula.Of(name.Kind, s.fact(name))
	case name.Link != 0 && !s.pass(name.Link, true):
		v = name.Ignored.Eval(s)
	default:
		if v = name.Step.Eval(s); s.steps != nil {
			s.stepped(name, v)
		}
	}
	s.known = append(s.known, known{name, v})
	return v
}

func (s *scope) Rows(id string) []formula.Scope {
	if id == formula.Earlier {
		return s.among[:s.index]
	}
	series := s.entity.Rule.SeriesNamed(id)
	for _, other := range s.scopes {
		if other.series == series {
			return other.among
		}
	}
	first := len(s.rows)
	for i := 0; s.subject.own != nil && i < len(s.subject.own.rows); i++ {
		if r := s.subject.own.rows[i]; r.series == series {
			row := s.open(r.entity, r.dossier, series)
			row.day, s.rows = row.Read(series.On.ID).Rounded().Day(), append(s.rows, row)
		}
	}
	rows := s.rows[first:]
	if len(rows) == 0 {
		s.Fail(fmt.Errorf("%s: %w", id, ErrUnstated))
	}
	slices.SortStableFunc(rows, func(a, b formula.Scope) int { return cmp.Compare(a.(*scope).day, b.(*scope).day) })
	for i, row := range rows {
		row.(*scope).index, row.(*scope).among = i, rows
	}
	return rows
}

// fact returns a fact as it stands for this subject or row, through every link that bears on it.
func (s *scope) fact(name *rule.Name) check.Datum {
	s.at = s
	owner := Owner(name.Statement, s.entity)
	stated := s.need(owner, name.ID, sideOf(name.Statement))
	switch s.stated(name, stated); {
	case stated.Refers != "":
		return s.referred(name, stated)
	case name.Amendable != nil:
		return s.inForce(name, owner, stated)
	}
	return stated.Value
}
