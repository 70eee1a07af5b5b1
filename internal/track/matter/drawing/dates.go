package drawing

import (
	"cmp"
	"slices"

	"github.com/counselbench/counselbench/internal/synth/cast"
	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/value"
)

// recentDays is how old a record of evidence can be.
const recentDays = 45

// pinRecords dates the records that facts depend on. The others are dated to suit the facts.
func (d *draft) pinRecords() {
	for _, r := range d.records {
		if event := r.plan.Event(); event != "" {
			r.Date = d.cast.Events[event]
			continue
		}
		hosted := make([]*spec.Issue, len(r.terms))
		for i, t := range r.terms {
			hosted[i] = t.issue
		}
		r.Date = d.cast.ApprovalDay(hosted, d.lot, d.office)
	}
}

func (d *draft) dateRecords() {
	for _, r := range d.records {
		if r.parent != nil {
			continue
		}
		firstAct, start := d.firstDays(r)
		d.reportSince(r)
		if r.Date == 0 {
			r.Date = d.drawDate(r, firstAct, start)
		}
		d.dateRiders(r, firstAct)
	}
}

// firstDays returns the first day on which something that the record governs happens, and the first on which a term of it starts.
func (d *draft) firstDays(r *record) (firstAct, start value.Day) {
	firstAct = d.spec.AsOf - cast.EarliestDue
	for _, t := range r.terms {
		if began := t.inForce.Of(check.Start).Value.Day(); began != 0 && (start == 0 || began < start) {
			start = began
		}
		if !t.issue.Rule.Kind.Dated && t.issue.After == "" {
			firstAct = min(firstAct, value.DayOf(d.spec.AsOf.Year()-1, 1, 1))
		}
		for _, p := range t.pairs {
			for _, facts := range p.versions() {
				first, _ := t.issue.Rule.Dates(facts, d.calendar)
				firstAct = min(firstAct, cmp.Or(first, firstAct))
			}
		}
	}
	return firstAct, start
}

// versions returns every whole set of facts that a reader could take from the records, under either verdict.
func (p *pair) versions() []check.Facts {
	if !p.written {
		return nil
	}
	versions := []check.Facts{p.outcomes[0], p.outcomes[1]}
	if p.term.decoy != nil {
		versions = append(versions, p.outcomes[0].With(p.term.decoy))
	}
	if p.stale != nil {
		versions = append(versions, p.stale)
	}
	return versions
}

// reportSince finds the last day that a record's evidence speaks of as past.
func (d *draft) reportSince(r *record) {
	for _, p := range r.pairs {
		for _, facts := range p.versions() {
			_, last := p.issue.Rule.Dates(facts, d.calendar)
			if last >= d.spec.AsOf {
				d.problems.Add(p.issue.At, "shorten its period, or move its trigger further back", "the event of %q can fall after the matter's as-of date", p.issue.ID)
			}
			_, to := d.cast.RowDays(p.issue, d.office)
			r.Since = max(r.Since, last, to, p.term.stage.To)
		}
	}
}

func (d *draft) drawDate(r *record, firstAct, start value.Day) value.Day {
	asOf := d.spec.AsOf
	// An agreement is older than all that it governs by enough for riders to come between.
	const roomForRiders, longestLife, longestLeadIn, daysToCorrect = 60, 700, 20, 14
	switch {
	case r.plan.Dated == spec.Recent:
		latest := asOf - 1
		if r.riders != nil {
			latest = asOf - daysToCorrect
		}
		earliest := max(asOf-recentDays, r.Since+1)
		return min(asOf, d.office.OnOrAfter(d.lot.Day(earliest, d.office.OnOrBefore(latest))))
	case r.plan.Dated == spec.Past && !slices.ContainsFunc(r.terms, func(t *term) bool { return t.issue.Rule.Kind.Dated }):
		return d.office.OnOrBefore(d.lot.Day(asOf-365, asOf-daysToCorrect))
	case r.plan.Dated == spec.Past:
		return d.office.OnOrBefore(min(firstAct, cmp.Or(start, firstAct)) - d.lot.Day(1, longestLeadIn))
	case start != 0:
		return d.office.OnOrBefore(min(firstAct-roomForRiders, start-d.lot.Day(0, longestLeadIn)))
	}
	return d.office.OnOrBefore(firstAct - d.lot.Day(roomForRiders, longestLife))
}

// dateRiders puts a record's riders between it and the first thing that it governs, or else in the weeks after it. Drafts come last.
func (d *draft) dateRiders(parent *record, firstAct value.Day) {
	const soon, someWeeks = 12, 70
	from, to := parent.Date+(firstAct-parent.Date)/4, firstAct-soon
	if left := d.spec.AsOf - parent.Date; to-from < soon {
		from, to = parent.Date+1+min(soon, left/20), parent.Date+max(soon, min(someWeeks, left/3))
	}
	days := make([]value.Day, len(parent.riders))
	for i := range days {
		days[i] = min(d.spec.AsOf, d.office.OnOrAfter(d.lot.Day(from, to)))
	}
	slices.Sort(days)
	for i := 1; i < len(days); i++ {
		days[i] = min(d.spec.AsOf, max(days[i], d.office.Shift(days[i-1], 1)))
	}
	ordinals := map[spec.Rider]int{}
	for _, drafts := range []bool{false, true} {
		for _, r := range parent.riders {
			if isDraft := r.Genre.Rider == spec.Amendment && !r.counts; isDraft == drafts {
				ordinals[r.Genre.Rider]++
				r.Date, r.Ordinal, r.Since, days = days[0], ordinals[r.Genre.Rider], parent.Date, days[1:]
				d.settleStatus(r)
			}
		}
	}
}

var (
	entitledTitles = []string{"Chief Financial Officer", "Chief Operating Officer", "General Counsel", "Chief Executive Officer"}
	juniorTitles   = []string{"Controller", "Contracts Manager", "Assistant Treasurer", "Deputy General Counsel"}
)

// settleStatus makes a rider's own text show whether it counts. A waiver that does not is late or signed by the wrong person.
func (d *draft) settleStatus(r *record) {
	status := &r.Status
	switch r.Genre.Rider {
	case spec.Amendment:
		status.Draft, status.Signed = !r.counts, r.Date
	case spec.Waiver:
		status.Entitled, status.Cutoff = random.Pick(d.lot, entitledTitles), d.office.Shift(r.Date, d.lot.Int(2, 5))
		status.Signed = min(d.spec.AsOf, d.office.OnOrBefore(d.lot.Day(r.Date+1, status.Cutoff)))
		title, late := status.Entitled, d.office.Shift(status.Cutoff, d.lot.Int(1, 3))
		switch {
		case r.counts:
		case d.lot.OneIn(2) && late <= d.spec.AsOf:
			status.Signed = late
		default:
			title = random.Pick(d.lot, juniorTitles)
		}
		status.Signer, status.Offered, r.Date = d.cast.Officer(d.grantor(r), title), r.Date, status.Signed
	case spec.Correction:
	}
}

func (d *draft) grantor(waiver *record) *cast.Company {
	if party := d.cast.Party(waiver.Genre.Grantor); party != nil {
		return party
	}
	return waiver.Subject.Party
}
