package drawing

import (
	"fmt"
	"slices"

	"github.com/counselbench/counselbench/internal/synth/cast"
	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/text/document"
	"github.com/counselbench/counselbench/internal/track/matter"
)

// An item is a pair under review, with its row of a register.
type item struct {
	*pair
	id, severity string
	owner        *cast.Person
	respondBy    value.Day
	folder       int
	twists       []matter.Twist
}

// twistedItems is about half of all.
var twistedItems = random.Count{Lo: 14, Hi: 18}

// chooseItems takes turns among the twists, and within each prefers an issue that has the fewest items so far.
func (d *draft) chooseItems() {
	if d.tier == matter.Expert {
		d.chooseExpertItems()
		return
	}
	pairs, uses := random.Shuffled(d.lot, d.pairs), map[*spec.Issue]int{}
	take := func(twist matter.Twist) bool {
		var best *pair
		for _, p := range pairs {
			if p.twist == twist && !p.barred && !p.chosen && (best == nil || uses[p.issue] < uses[best.issue]) {
				best = p
			}
		}
		if best == nil {
			return false
		}
		d.choose(best)
		uses[best.issue]++
		return true
	}
	fill := func(twists []matter.Twist, target int) {
		for took := true; took; {
			took = false
			for _, twist := range twists {
				took = len(d.items) < target && take(twist) || took
			}
		}
	}
	twists := random.Shuffled(d.lot, matter.Twists)
	fill(twists, twistedItems.Draw(d.lot))
	fill([]matter.Twist{matter.NoTwist}, matter.Items)
	fill(twists, matter.Items)
	if len(d.items) < matter.Items {
		d.problems.Add(d.workflow.At, "add issues, or raise the counts of subjects; of two twins, only one can be an item of each issue",
			"the workflow leaves too few pairs of issue and subject for a matter's %d items", matter.Items)
	}
	d.chooseBackground()
	for _, it := range d.items {
		if it.twist != matter.NoTwist {
			it.twists = []matter.Twist{it.twist}
		} else {
			it.twists = it.pair.twists(false)
		}
	}
}

func (d *draft) choose(p *pair) {
	if p.chosen, p.written = true, true; p.twin != nil {
		p.twin.barred = true
	}
	d.items = append(d.items, &item{pair: p})
}

// chooseBackground writes most pairs that are not under review, so that a passage on an issue is no sign of an item.
func (d *draft) chooseBackground() {
	for _, p := range d.pairs {
		p.written = p.written || !p.shadows() && !d.lot.OneIn(4)
	}
	for _, r := range d.records {
		pairs := slices.Clone(r.pairs)
		for _, t := range r.terms {
			if !t.issue.Requirement.Inherits {
				pairs = append(pairs, t.pairs...)
			}
		}
		if len(pairs) > 0 && !slices.ContainsFunc(pairs, func(p *pair) bool { return p.written }) {
			pairs[max(0, slices.IndexFunc(pairs, func(p *pair) bool { return !p.shadows() }))].written = true
		}
	}
}

// daysToRespond are business days after the as-of date, in the order of spec.Severities.
var daysToRespond = []random.Count{{Lo: 3, Hi: 6}, {Lo: 7, Hi: 12}, {Lo: 13, Hi: 20}, {Lo: 21, Hi: 30}}

// registerItems lists each item in the folder of its requirement or of its evidence, whichever has fewer.
func (d *draft) registerItems() {
	random.Shuffle(d.lot, d.items)
	var listed [matter.Folders]int
	for _, it := range d.items {
		it.folder = it.term.host.index / matter.RecordsPerFolder
		if other := it.host.index / matter.RecordsPerFolder; listed[other] < listed[it.folder] {
			it.folder = other
		}
		listed[it.folder]++
		it.severity, it.owner = random.Pick(d.lot, it.issue.Severities), d.cast.Person(random.Pick(d.lot, it.issue.Owners))
		it.respondBy = d.calendar.Shift(d.spec.AsOf, daysToRespond[slices.Index(spec.Severities, it.severity)].Draw(d.lot))
	}
	slices.SortStableFunc(d.items, func(a, b *item) int { return a.folder - b.folder })
	for i, it := range d.items {
		it.id = fmt.Sprintf("F-%02d", i+1)
	}
}

func (d *draft) drawVerdicts() {
	for i, it := range random.Shuffled(d.verdicts, d.items) {
		it.exception = (i < matter.Exceptions) != d.flipped
	}
}

func (it *item) labels() (required, observed string) {
	unit := " (" + it.issue.Rule.Unit() + ")"
	return it.issue.Rule.RequiredLabel + unit, it.issue.Rule.ObservedLabel + unit
}

func (d *draft) register(place int) document.Document {
	folder := d.workflow.Folders[place]
	table := &document.Table{Headings: matter.RegisterHeadings}
	for _, it := range d.items {
		if it.folder == place {
			required, observed := it.labels()
			table.Rows = append(table.Rows, []string{
				it.id, it.issue.Label, it.subject.Name, required, observed, it.severity, it.owner.Name, it.respondBy.String(),
			})
		}
	}
	list := document.Block{Kind: document.Grid, Table: table}
	if table.Rows == nil {
		list = document.Block{Text: "No review item is listed here. These records may still bear on items in other registers."}
	}
	return document.Document{
		Title: "Control register: " + folder.Title, ID: d.recordID(place * matter.RecordsPerFolder), Date: d.spec.AsOf,
		Custodian: d.cast.Person(folder.Custodian).Name,
		Blocks:    []document.Block{{Text: d.composer.Text(folder.Scope, nil)}, list},
	}
}
