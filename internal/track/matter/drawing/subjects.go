package drawing

import (
	"github.com/counselbench/counselbench/internal/synth/cast"
	"github.com/counselbench/counselbench/internal/synth/spec"
)

func (d *draft) nameSubjects() {
	for _, sort := range d.workflow.Subjects {
		for i := range sort.Count {
			var twin *cast.Subject
			if sort.Twins && i == 1 {
				twin = d.subjects[sort][0]
			}
			d.subjects[sort] = append(d.subjects[sort], d.namedSubject(sort, twin))
		}
	}
}

func (d *draft) namedSubject(sort *spec.Subject, twin *cast.Subject) *cast.Subject {
	subject := d.newSubject(sort, twin)
	if !d.composer.Name(subject, twin) {
		d.problems.Add(sort.At, "lower its count, or put {party}, {person} or a longer list in its name",
			"the subject %q cannot be given %d names that no other subject has", sort.ID, sort.Count)
	}
	return subject
}

// newSubject gives a subject a party and a person of its own, who appear nowhere in the background.
func (d *draft) newSubject(sort *spec.Subject, twin *cast.Subject) *cast.Subject {
	subject := &cast.Subject{Sort: sort, Party: d.cast.Party(sort.Party)}
	switch {
	case sort.Party == "" || subject.Party != nil:
	case twin != nil:
		subject.Party = d.cast.Lookalike(sort.Party, twin.Party)
	default:
		subject.Party = d.cast.Found(sort.Party)
	}
	switch {
	case sort.Person == "":
	case twin != nil:
		subject.Person = d.cast.Namesake(sort.Person, twin.Person)
	default:
		subject.Person = d.cast.Recruit(sort.Person)
	}
	return subject
}

// stranger returns the ith subject of a sort that is in the background and fills tables, or nil if there are no more.
func (d *draft) stranger(sort *spec.Subject, i int) *cast.Subject {
	for n := len(d.strangers[sort]); n <= i; n++ {
		subject := &cast.Subject{Sort: sort, Party: d.cast.Party(sort.Party)}
		if sort.Party != "" && subject.Party == nil {
			// Those that prose speaks of come last, or a prospect in one record would hold a contract in another.
			subject.Party = d.cast.Trader(sort.Party, (cast.FamiliarTraders+n)%cast.TradeSize)
		}
		if sort.Person != "" {
			subject.Person = d.cast.Member(sort.Person, n%d.workflow.Group(sort.Person).Size)
		}
		if !d.composer.Name(subject, nil) {
			subject = nil
		}
		d.strangers[sort] = append(d.strangers[sort], subject)
	}
	return d.strangers[sort][i]
}
