package drawing

import (
	"github.com/counselbench/counselbench/internal/synth/cast"
	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/synth/render"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track/matter"
)

// A term is one statement of a requirement: for one subject, or for all if the issue is a general rule.
type term struct {
	issue   *spec.Issue
	subject *cast.Subject
	host    *record
	pairs   []*pair
	// rider restates the term, whether or not it counts.
	rider *record

	stage check.Stage
	// inForce governs. decoy is the other version, if there is a rider.
	inForce, decoy check.Facts
	// passage states the version in force.
	passage *render.Passage
}

// A pair is an issue as it applies to one subject. It may become an item, be written as background, or be left out.
type pair struct {
	issue      *spec.Issue
	subject    *cast.Subject
	term       *term
	host       *record
	correction *record
	// twin is the same issue for the subject with a similar name.
	twin *pair

	// The expert tier goes by the riders and the twin themselves, and reads neither twist nor barred.
	twist matter.Twist
	// barred pairs cannot be items: they have two twists, or their twin is one.
	barred, written, chosen bool

	// outcomes are the whole facts if in order, and if an exception. stale is what a corrected record says.
	outcomes  [2]check.Facts
	stale     check.Facts
	exception bool
	// passage gives the evidence that counts.
	passage *render.Passage
}

func (p *pair) facts() check.Facts {
	if p.exception {
		return p.outcomes[1]
	}
	return p.outcomes[0]
}

func (p *pair) primary() *record {
	if rider := p.term.rider; rider != nil && rider.counts {
		return rider
	}
	return p.term.host
}

func (p *pair) corroborating() *record {
	if p.correction != nil {
		return p.correction
	}
	return p.host
}

// shadows reports whether the pair could be mistaken for an item.
func (p *pair) shadows() bool { return p.twin != nil && p.twin.chosen }

func (p *pair) free() bool { return p.twist == matter.NoTwist && !p.barred }

func (d *draft) listPairs() {
	// Pooled records of one plan take turns, so that each has something to say.
	turns := map[*spec.Plan]int{}
	host := func(side *spec.Side, subject int) *record {
		records := d.hosts[side.In]
		if side.Inherits {
			return records[subject]
		}
		turns[side.In]++
		return records[turns[side.In]%len(records)]
	}
	for _, issue := range random.Shuffled(d.lot, d.workflow.Issues) {
		var t *term
		first := len(d.pairs)
		for i, subject := range d.subjects[issue.Subject][:issue.Reach()] {
			if t == nil || !issue.General {
				t = &term{issue: issue, host: host(&issue.Requirement, i)}
				d.terms, t.host.terms = append(d.terms, t), append(t.host.terms, t)
			}
			if !issue.General {
				t.subject = subject
			}
			p := &pair{issue: issue, subject: subject, term: t, host: host(&issue.Evidence, i), twist: matter.NoTwist}
			d.pairs, t.pairs, p.host.pairs = append(d.pairs, p), append(t.pairs, p), append(p.host.pairs, p)
			if issue.Subject.Twins && i == 1 {
				p.twin, d.pairs[first].twin = d.pairs[first], p
			}
		}
	}
}

// decoyHost returns the record that holds the version of the term that does not govern.
func (t *term) decoyHost() *record {
	if t.rider.counts {
		return t.host
	}
	return t.rider
}

// written reports whether the term is printed. An instrument has all its terms, as a lease always has a rent.
func (t *term) written() bool {
	for _, p := range t.pairs {
		if p.written {
			return true
		}
	}
	return t.rider != nil || t.issue.Requirement.Inherits
}
