package facts

import (
	"fmt"
	"slices"

	"github.com/counselbench/counselbench/internal/synth/calendar"
	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/track/audit/formula"
	"github.com/counselbench/counselbench/internal/track/audit/rule"
)

// referred works out a fact that is given by reference to a log.
func (s *scope) referred(name *rule.Name, stated *Fact) check.Datum {
	entry := s.need(Entity{Entry: stated.Refers}, Figure, evidenceSide)
	logged := entry.Value
	if s.pass(rule.Reference, true) {
		logged.Value.N += stated.Value.Value.N
	}
	s.weigh(func() string {
		return fmt.Sprintf("%s: given by reference to entry %s, which is logged as %s. So the %s = %s.", s.labelOf(name), stated.Refers, entry.Value.Value, name.Label, logged.Value)
	}, stated, entry)
	return logged
}

// inForce returns a term as it stands on the day of the event at hand.
func (s *scope) inForce(name *rule.Name, owner Entity, agreed *Fact) check.Datum {
	changes, mentions := s.said(owner, name.ID), s.said(owner, Revised+name.Statement.ID)
	if len(changes) < 2 && len(mentions) == 0 {
		return agreed.Value
	}
	day := s.AsOf
	if by := name.Amendable.By; by != nil {
		day = s.Read(by.ID).Rounded().Day()
	}
	term := agreed
	for _, change := range changes {
		if change.Amends != 0 && s.governs(name, change, day) && change.From >= term.From {
			term = change
		}
	}
	s.stood(agreed, Standing{day, term})
	for _, mention := range mentions {
		onFile := slices.ContainsFunc(s.said(Entity{Record: agreed.Source}, AmendedBy), func(f *Fact) bool { return f.Value.Value == mention.Value.Value })
		lacking := !onFile && s.pass(rule.MissingRecord, mention.From <= day)
		s.uses = append(s.uses, use{source: mention.Source, decides: lacking, link: rule.MissingRecord})
		if !onFile {
			s.weigh(func() string {
				return fmt.Sprintf("%s is mentioned as changing the %s, and is not in the file. It %s.", mention.Value.Value.Text, name.Label, reach(lacking, day))
			}, mention)
		}
		if lacking {
			if s.missing, s.term = mention, name; s.Assume != nil {
				return *s.Assume
			}
		}
	}
	return term.Value
}

func reach(reaches bool, day value.Day) string {
	if reaches {
		return "reaches " + day.String()
	}
	return "starts too late for " + day.String()
}

// governs reports whether an amendment of a term has effect for an event of a day.
func (r *reading) governs(term *rule.Name, change *Fact, day value.Day) bool {
	amendment := Entity{Record: change.Source}
	from := change.From
	// Each paper that lets the amendment through is needed only if the amendment governs in the end.
	through := []use{{source: change.Source, side: requirementSide, link: rule.Amendment}}
	inTime := func(effective bool) bool { return effective }
	if awaited := r.find(amendment, Awaits); awaited != nil {
		from = r.received(awaited)
		inTime = func(effective bool) bool { return r.pass(rule.Condition, effective) }
	}
	holds := r.pass(rule.Amendment, inTime(from <= day))
	r.weigh(func() string {
		would := fmt.Sprintf("%s would change the %s to %s", r.titleOf(change), term.Label, formula.Of(term.Kind, change.Value))
		if from == 0 {
			return would + " throughout."
		}
		return fmt.Sprintf("%s from %s, so it %s.", would, from, reach(holds, day))
	}, change)
	reaches := holds
	holds = holds && r.authorized(change, &through)
	if lapses := r.find(amendment, Lapses); holds && lapses != nil {
		holds = r.pass(rule.Condition, r.received(lapses) <= lapses.To)
		r.weigh(func() string {
			return fmt.Sprintf("%s lapses unless that came by %s, so it %s.", r.titleOf(change), lapses.To, map[bool]string{true: "stands", false: "lapsed"}[holds])
		}, lapses)
	}
	for _, u := range through {
		if u.decides = holds; !holds {
			u.side = neither
		}
		r.uses = append(r.uses, u)
	}
	if reaches {
		r.weigh(func() string {
			return r.titleOf(change) + map[bool]string{true: " governs.", false: " has no effect."}[holds]
		}, change)
	}
	return holds
}

func (r *reading) received(condition *Fact) value.Day {
	item := condition.Value.Value.Text
	logged := r.need(Entity{Entry: item}, Figure, neither)
	r.weigh(func() string {
		return fmt.Sprintf("The amendment turns on item %s, which was received on %s.", item, logged.Value.Value)
	}, condition, logged)
	return logged.Value.Value.Day()
}

// authorized reports whether an amendment was signed as its instrument demands.
func (r *reading) authorized(change *Fact, through *[]use) bool {
	office := r.find(Entity{Record: change.Amends}, SigningOffice)
	if office == nil {
		return true
	}
	amendment := Entity{Record: change.Source}
	signed, title := r.find(amendment, Signer), r.find(amendment, SignerTitle)
	if signed == nil || title == nil {
		return false
	}
	signer, onItsFace := Entity{Entry: signed.Value.Value.Text}, title.Value.Value == office.Value.Value
	signing := func() string {
		return fmt.Sprintf("Only the %s, or someone whom the board has authorized, may sign an amendment. %s signed on %s as %s", office.Value.Value, signer.Entry, signed.From, title.Value.Value)
	}
	var inFact bool
	minute := r.find(signer, Delegation)
	if onItsFace {
		minute = r.find(signer, Office)
	}
	switch {
	case minute == nil:
		r.weigh(func() string { return signing() + "." }, office, signed)
		return onItsFace
	case onItsFace:
		inFact = signed.From <= minute.To
		r.weigh(func() string { return fmt.Sprintf("%s, and held that office through %s.", signing(), minute.To) }, office, signed, minute)
	default:
		inFact = minute.From <= signed.From
		r.weigh(func() string {
			return fmt.Sprintf("%s, and had the board's authority from %s.", signing(), minute.From)
		}, office, signed, minute)
	}
	if u := (use{source: minute.Source, link: rule.Authority}); inFact && !onItsFace {
		*through = append(*through, u)
	} else {
		u.decides = inFact != onItsFace
		r.uses = append(r.uses, u)
	}
	return r.pass(rule.Authority, inFact)
}

// Stopped counts the days of the subject's stoppages.
func (r *reading) Stopped(after, through value.Day) (days int) {
	for _, stoppage := range r.said(r.subject.entity, Stoppage) {
		counts := r.pass(rule.Cure, after < stoppage.From && stoppage.From <= through)
		if r.uses = append(r.uses, use{source: stoppage.Source, decides: counts, link: rule.Cure}); counts {
			days += int(stoppage.To-stoppage.From) + 1
		}
		r.weigh(func() string {
			effect := map[bool]string{true: "began within the period, which is so much the longer", false: "did not begin within the period, and changes nothing"}
			return fmt.Sprintf("The stoppage from %s through %s %s.", stoppage.From, stoppage.To, effect[counts])
		}, stoppage)
	}
	return days
}

// BusinessDays returns the calendar that the rule's own record defines.
func (r *reading) BusinessDays() *calendar.Calendar {
	if r.calendar != nil {
		return r.calendar
	}
	home := r.subject.entity.Rule.Home()
	record := r.need(Owner(home, r.subject.entity), Stated+home.ID, requirementSide).Source
	defined, listed := r.need(Entity{Record: record}, LastWorkday, requirementSide), r.need(Entity{}, HolidaysListed, neither)
	last := int(defined.Value.Value.N / value.One)
	var holidays []calendar.Holiday
	for _, holiday := range r.said(Entity{}, Holiday) {
		holidays = append(holidays, calendar.Holiday{Day: holiday.From})
	}
	r.calendar = calendar.New(holidays)
	if last != 0 && last != r.calendar.LastWorkday && r.pass(rule.DefinedTerm, true) {
		r.calendar.LastWorkday = last
	}
	r.weigh(func() string {
		return "Business days run from Monday through " + value.WeekdayNames[r.calendar.LastWorkday] + ", less the holidays that the calendar lists."
	}, defined, listed)
	return r.calendar
}
