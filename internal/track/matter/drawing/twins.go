package drawing

import (
	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track/matter"
)

// spareItems leaves the choice of expert items something to choose.
const spareItems = 2

// addTwins makes up for what the riders leave an expert matter short of. It adds no twins that do not help,
// since a file in which every name has a double is not believable.
func (d *draft) addTwins() {
	lack := func() int {
		return max(0, matter.Items+spareItems-d.room(1)) + max(0, doubleItems.Lo-d.room(2))
	}
	for _, sort := range random.Shuffled(d.lot, d.workflow.Subjects) {
		before := lack()
		if before == 0 {
			return
		}
		twins := d.couldBeTwins(sort)
		for _, two := range twins {
			two[0].twin, two[1].twin = two[1], two[0]
		}
		if lack() < before {
			// No record has been written, so the second subject can still take another name.
			first, second := d.subjects[sort][0], d.subjects[sort][1]
			*second = *d.namedSubject(sort, first)
			continue
		}
		for _, two := range twins {
			two[0].twin, two[1].twin = nil, nil
		}
	}
}

// couldBeTwins returns the pairs of a sort's first two subjects, issue by issue, if their names could be alike and are not yet.
func (d *draft) couldBeTwins(sort *spec.Subject) (twins [][2]*pair) {
	byPerson := sort.Name.Holds("person")
	byParty := sort.Name.Holds("party") && d.cast.Party(sort.Party) == nil && len(d.spec.Library.Trades[sort.Party]) > 1
	if sort.Count < 2 || !byPerson && !byParty {
		return nil
	}
	for i, p := range d.pairs {
		if p.subject == d.subjects[sort][1] && p.twin == nil {
			twins = append(twins, [2]*pair{d.pairs[i-1], p})
		}
	}
	return twins
}
