package drawing

import (
	"slices"

	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track/matter"
)

// The expert tier has no more riders than the others. Each restates more, and items are chosen only where a rider or a twin misleads.

// expertClaims is how many terms or subjects a rider restates, if its parent has them. With more it would read as a new edition.
var expertClaims = map[spec.Rider]int{spec.Amendment: 4, spec.Waiver: 3, spec.Correction: 3}

// doubleItems is how many items are given two twists, where there is a choice.
var doubleItems = random.Count{Lo: 12, Hi: 16}

// Riders that crowd on one parent leave too little, and are then placed anew. A trial gets few placings, so that a workflow
// which passes lint has room to spare.
const placings, trialPlacings = 100, 10

// twistEverything places the riders so that a matter can have its items, and its share of those with two twists.
func (d *draft) twistEverything() {
	twisted, doubles := matter.Items, 0
	for range d.placings {
		riders := d.attachRiders(twisted < matter.Items)
		if d.problems != nil {
			return
		}
		for claims, claimed := 1, true; claimed; claims++ {
			claimed = false
			for _, r := range riders {
				claimed = claims < expertClaims[r.Genre.Rider] && d.claim(r, []*record{r.parent}, false) || claimed
			}
		}
		d.addTwins()
		if twisted, doubles = d.room(1), d.room(2); twisted >= matter.Items && doubles >= matter.FewestDoubles {
			return
		}
		d.detachRiders()
	}
	if twisted < matter.Items {
		d.problems.Add(d.workflow.At, "plan more amendments, waivers or corrections, place more issues in their parents, or put {party} or {person} in the names of more subjects",
			"the workflow %q cannot host the expert tier: a draw had %d items that can take a twist, and it needs %d", d.workflow.ID, twisted, matter.Items)
	}
	if doubles < matter.FewestDoubles {
		d.problems.Add(d.workflow.At, "plan riders for subjects that are named after a {party} or {person}, or a correction of the evidence on terms that a rider restates",
			"the workflow %q cannot host the expert tier: a draw had %d items that can take two twists, and it needs %d", d.workflow.ID, doubles, matter.FewestDoubles)
	}
}

func (d *draft) detachRiders() {
	for _, r := range d.records {
		if r.riders = nil; r.parent != nil {
			r.parent, r.terms, r.pairs = nil, nil, nil
		}
	}
	for _, p := range d.pairs {
		p.term.rider, p.correction, p.twist, p.barred, p.written = nil, nil, matter.NoTwist, false, false
	}
}

// riders counts those that bear on the pair: one on its term, and one on its evidence.
func (p *pair) riders() (n int) {
	for _, r := range [...]*record{p.term.rider, p.correction} {
		if r != nil {
			n++
		}
	}
	return n
}

// mostTwists is how many the pair has if its twin is written. One that could come to three is never an item, and counts as none.
func (p *pair) mostTwists() int {
	if p.twin != nil {
		return (p.riders() + 1) % 3
	}
	return p.riders()
}

// room counts the items that could have so many twists at once. Only one of two twins can be an item.
func (d *draft) room(twists int) int {
	halves := 0
	for _, p := range d.pairs {
		switch {
		case p.mostTwists() < twists:
		case p.twin != nil && p.twin.mostTwists() >= twists:
			halves++
		default:
			halves += 2
		}
	}
	return halves / 2
}

// twists lists the pair's twists: that of its term, that of its evidence, and its twin if that is to be written.
func (p *pair) twists(withTwin bool) []matter.Twist {
	var twists []matter.Twist
	if p.term.rider != nil {
		twists = append(twists, twistOf(p.term.rider))
	}
	if p.correction != nil {
		twists = append(twists, matter.Correction)
	}
	if p.twin != nil && (withTwin || p.twin.written) {
		twists = append(twists, matter.SimilarName)
	}
	return twists
}

// An offer is a pair with the twists that it would have as an item.
type offer struct {
	*pair
	twists []matter.Twist
}

// chooseExpertItems takes the items with two twists first, since those are scarce, and more of them only if the others run out.
func (d *draft) chooseExpertItems() {
	var singles, doubles []offer
	for _, p := range random.Shuffled(d.lot, d.pairs) {
		if p.mostTwists() == 2 {
			doubles = append(doubles, offer{p, p.twists(true)})
		}
		if twists := p.twists(p.riders() == 0); len(twists) == 1 {
			singles = append(singles, offer{p, twists})
		}
	}
	mix := variety{map[*spec.Issue]int{}, map[matter.Twist]int{}}
	fill := func(offers []offer, target int) {
		for len(d.items) < target {
			o, ok := mix.take(offers)
			if !ok {
				return
			}
			if d.choose(o.pair); slices.Contains(o.twists, matter.SimilarName) {
				o.twin.written = true
			}
		}
	}
	fill(doubles, doubleItems.Draw(d.lot))
	fill(singles, matter.Items)
	fill(doubles, matter.Items)
	d.chooseBackground()
	for _, it := range d.items {
		it.twists = it.pair.twists(false)
	}
}

// A variety counts what the items so far have used.
type variety struct {
	issues map[*spec.Issue]int
	twists map[matter.Twist]int
}

// take returns the open offer that repeats least. To repeat an issue costs as much as to repeat a twist several times.
func (v variety) take(offers []offer) (best offer, ok bool) {
	const issueWeight = 4
	least := 0
	for _, o := range offers {
		if o.chosen || o.shadows() {
			continue
		}
		if cost := issueWeight*v.issues[o.issue] + v.twists[o.twists[0]]; !ok || cost < least {
			best, least, ok = o, cost, true
		}
	}
	if ok {
		v.issues[best.issue]++
		for _, twist := range best.twists {
			v.twists[twist]++
		}
	}
	return best, ok
}
