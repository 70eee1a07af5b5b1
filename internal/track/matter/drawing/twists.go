package drawing

import (
	"slices"

	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track/matter"
)

const (
	// enoughOfATwist is how many pairs with one twist the choice of items can use.
	enoughOfATwist = 5
	// mostClaims is how many terms or subjects one rider restates.
	mostClaims = 3
)

// placeTwists gives each rider a parent and something to restate, and marks the pairs that this or a twin makes misleading.
func (d *draft) placeTwists() {
	if d.tier == matter.Expert {
		d.twistEverything()
		return
	}
	riders := d.attachRiders(false)
	for range mostClaims - 1 {
		for _, r := range riders {
			if d.count(twistOf(r)) < enoughOfATwist && d.count(matter.NoTwist) > matter.Items*3/4 {
				d.claim(r, []*record{r.parent}, true)
			}
		}
	}
	d.placeSimilarNames()
}

// attachRiders gives each rider its parent and its first claim. Those with the fewest things to choose from go first.
// If apart, half of them keep off the first two instruments of a plan, which may be twins, and so yield one item between them.
func (d *draft) attachRiders(apart bool) (riders []*record) {
	for _, sort := range []spec.Rider{spec.Correction, spec.Waiver, spec.Amendment} {
		counts := d.lot.OneIn(2)
		for _, r := range random.Shuffled(d.lot, d.records) {
			if r.Genre.Rider == sort {
				r.counts, counts, riders = counts || sort == spec.Correction, !counts, append(riders, r)
			}
		}
	}
	for _, r := range riders {
		parents := d.hosts[r.plan.Of]
		if apart && len(parents) > 2 && d.lot.OneIn(2) && d.claim(r, parents[2:], true) {
			continue
		}
		if !d.claim(r, parents, true) && !d.claim(r, parents, false) {
			d.problems.Add(r.plan.At, "place more issues in its parent, or plan fewer riders", "this %s has nothing left to restate", r.Genre.Rider)
			return nil
		}
	}
	return riders
}

func twistOf(rider *record) matter.Twist {
	switch {
	case rider.Genre.Rider == spec.Correction:
		return matter.Correction
	case rider.Genre.Rider == spec.Waiver:
		return matter.Waiver
	case rider.counts:
		return matter.Amendment
	}
	return matter.Draft
}

func (d *draft) count(twist matter.Twist) (n int) {
	for _, p := range d.pairs {
		if p.twist == twist && !p.barred {
			n++
		}
	}
	return n
}

// claim gives a rider one more thing to restate in one of these parents. If clean, it touches no pair that has a twist.
func (d *draft) claim(rider *record, parents []*record, clean bool) bool {
	for _, parent := range random.Shuffled(d.lot, parents) {
		var touched []*pair
		if rider.Genre.Rider == spec.Correction {
			touched = d.claimSubject(rider, parent, clean)
		} else {
			touched = d.claimTerm(rider, parent, clean)
		}
		for _, p := range touched {
			p.barred, p.twist = !p.free(), twistOf(rider)
			// A general rule stands by itself, so a rider to it needs no evidence about any one subject.
			p.written = p.written || p.correction != nil || !p.issue.General
		}
		if touched != nil {
			attach(rider, parent)
			return true
		}
	}
	return false
}

func allFree(pairs []*pair) bool {
	return !slices.ContainsFunc(pairs, func(p *pair) bool { return !p.free() })
}

func (d *draft) claimTerm(rider, parent *record, clean bool) []*pair {
	for _, t := range random.Shuffled(d.lot, parent.terms) {
		fits := t.issue.Rule.Amendable() && (rider.Genre.Rider != spec.Waiver || t.issue.Rule.Waivable())
		if fits && t.rider == nil && (!clean || allFree(t.pairs)) {
			t.rider, rider.terms = rider, append(rider.terms, t)
			return t.pairs
		}
	}
	return nil
}

// claimSubject takes all that the parent reports of one subject, since a correction replaces all of it.
func (d *draft) claimSubject(rider, parent *record, clean bool) []*pair {
	for _, first := range random.Shuffled(d.lot, parent.pairs) {
		pairs := slices.DeleteFunc(slices.Clone(parent.pairs), func(p *pair) bool { return p.subject != first.subject })
		if first.correction == nil && (!clean || allFree(pairs)) {
			for _, p := range pairs {
				p.correction = rider
			}
			rider.pairs = append(rider.pairs, pairs...)
			return pairs
		}
	}
	return nil
}

func attach(rider, parent *record) {
	if rider.parent != nil {
		return
	}
	rider.parent, rider.Parent, rider.Subject = parent, &parent.Sheet, parent.Subject
	parent.riders = append(parent.riders, rider)
	if rider.Genre.Rider == spec.Correction && slices.Contains(rider.Genre.Formats, parent.Format) {
		rider.Format = parent.Format
	}
}

func (d *draft) placeSimilarNames() {
	pairs := random.Shuffled(d.lot, d.pairs)
	for _, p := range pairs {
		if p.twin != nil && p.free() && p.twin.written {
			p.twist = matter.SimilarName
		}
	}
	for _, p := range pairs {
		if p.twin != nil && p.free() && p.twin.free() && d.count(matter.SimilarName) < enoughOfATwist {
			p.twist, p.twin.written, p.twin.barred = matter.SimilarName, true, true
		}
	}
}
