package rule

import (
	"slices"

	"github.com/counselbench/counselbench/internal/synth/calendar"
	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/track/audit/formula"
)

// OfIssue makes a rule of an issue as it stands, given the records of its two sides. It is yet to be compiled.
func OfIssue(issue *spec.Issue, requirement, evidence *Record) *Rule {
	r := &Rule{
		At: issue.At, ID: issue.ID, Label: issue.Label, Subject: issue.Subject, Issue: issue, Reserved: issue.Reserved,
		Statements: []*Statement{
			{Side: &issue.Requirement, ID: "requirement", Record: requirement, Requirement: true},
			{Side: &issue.Evidence, ID: "evidence", Record: evidence},
		},
	}
	kind := &issue.Rule
	for _, fact := range slices.Concat(kind.Requirement, kind.Evidence) {
		r.Names = append(r.Names, &Name{At: issue.At, ID: string(fact), Label: issue.Labels[fact], Kind: kindOf(kind, fact), Range: kind.RangeOf(fact)})
	}
	if requirement.Standing != Fixed && r.Statements[0].Numbered() {
		r.openToAmendment()
	}
	pairs, bound := formulasOf(kind)
	c := &Check{At: issue.At, Label: issue.Label, RequiredLabel: kind.RequiredLabel, ObservedLabel: kind.ObservedLabel, Bound: bound}
	for _, pair := range pairs {
		c.Also = append(c.Also, [2]*Formula{{At: issue.At, Source: pair[0]}, {At: issue.At, Source: pair[1]}})
	}
	c.Required, c.Observed, c.Also = c.Also[0][0], c.Also[0][1], c.Also[1:]
	r.Checks = []*Check{c}
	return r
}

func kindOf(r *check.Rule, fact check.Fact) formula.Kind {
	switch fact {
	case check.Period:
		return formula.Period
	case check.Roster, check.Covered, check.Member:
		return formula.List
	}
	return formula.Kind(r.KindOf(fact))
}

// openToAmendment finds the one term that an amendment may change. A table of approvers or a roster is not changed by a word.
func (r *Rule) openToAmendment() {
	named := func(fact check.Fact) *Name {
		if i := slices.IndexFunc(r.Names, func(n *Name) bool { return n.ID == string(fact) }); i >= 0 {
			return r.Names[i]
		}
		return nil
	}
	kind, amendable := &r.Issue.Rule, &Amendable{For: Undated}
	term := named(kind.Movable())
	switch kind.Kind {
	case check.NoticeAddress, check.NameOfRecord:
		term = named(kind.Requirement[0])
	case check.Deadline:
		amendable = &Amendable{"a period that is measured from something that happens", named(check.Trigger)}
	case check.AdvanceNotice:
		amendable = &Amendable{"a period that is counted back from a day that falls", named(check.Trigger)}
	}
	if term != nil {
		term.Amendable = amendable
	}
}

// formulasOf gives a kind of check as formulas: its required and observed values, and then the other pairs that say the same.
func formulasOf(r *check.Rule) ([][2]string, check.Bound) {
	switch r.Kind {
	case check.Deadline:
		const stopped, taken = "stopped(trigger, trigger + period)", "elapsed(trigger, event, period)"
		return inDays(r, [][2]string{
			{"trigger + period + " + stopped, "event"}, {"length(period) + " + stopped, taken}, {"length(period)", taken + " - " + stopped},
		}), check.AtMost
	case check.AdvanceNotice:
		return append(inDays(r, [][2]string{{"trigger - period", "event"}, {"length(period)", "elapsed(event, trigger, period)"}}),
			[2]string{"event + period", "trigger"}), check.AtMost
	case check.TermInForce:
		return inDays(r, [][2]string{{"lastDay(start, period)", "event"}, {"length(period)", "elapsed(start - 1, event, period)"}}), check.AtMost
	case check.OrderOfEvents:
		return [][2]string{{"approved", "event"}, {"event", "approved"}}, check.AtLeast
	case check.Ceiling, check.Floor:
		if r.Uses(check.Limit) {
			return [][2]string{{"limit", "amount"}}, r.Bound
		}
		return [][2]string{{"base * share", "amount"}, {"share", "percent(amount / base)"}}, r.Bound
	case check.Ratio:
		return [][2]string{{"limit", r.KindOf(check.Limit).String() + "(numerator / denominator)"}, {"denominator * limit", "numerator"}}, r.Bound
	case check.Reconciliation:
		// Of two totals that should agree, either may be taken for the standard.
		return [][2]string{{"stated", "amount"}, {"amount", "stated"}}, r.Bound
	case check.Rate:
		return rateFormulas(r), r.Bound
	case check.Authority:
		return [][2]string{
			{"amount <= threshold ? approver1 : amount <= threshold2 ? approver2 : approver3", "approver"},
			{"approver == approver1 ? threshold : approver == approver2 ? threshold2 : amount", "amount"},
		}, check.Exactly
	case check.Coverage:
		return [][2]string{{"len(roster)", "among(roster, " + string(r.Evidence[0]) + ")"}}, check.AtLeast
	}
	return [][2]string{{string(r.Requirement[0]), "used"}}, check.Exactly
}

// inDays drops the pairs that count days, if the period may be in months.
func inDays(r *check.Rule, pairs [][2]string) [][2]string {
	if slices.Contains(r.Ranges[check.Period].Units, calendar.Months) {
		return pairs[:1]
	}
	return pairs
}

func rateFormulas(r *check.Rule) [][2]string {
	unit, paid := "price", "amount"
	if r.Uses(check.Quantity) {
		paid = "amount / quantity"
	}
	var pairs [][2]string
	if r.Uses(check.Share) {
		factor := map[check.Application]string{check.Increase: "1 + share", check.Discount: "1 - share", check.ShareOf: "share"}[r.Apply]
		implied := map[check.Application]string{check.Increase: paid + " / price - 1", check.Discount: "1 - " + paid + " / price", check.ShareOf: paid + " / price"}[r.Apply]
		if unit = "compound(price, " + factor + ", steps)"; !r.Uses(check.Steps) {
			unit, pairs = "compound(price, "+factor+", 1)", [][2]string{{"share", "percent(" + implied + ")"}}
		}
	}
	pairs = append([][2]string{{unit, paid}}, pairs...)
	if r.Uses(check.Quantity) {
		total := unit + " * quantity"
		if r.KindOf(check.Price) == value.Percent {
			total = "percent(" + total + ")"
		}
		pairs = append([][2]string{{total, "amount"}}, pairs...)
	}
	return pairs
}
