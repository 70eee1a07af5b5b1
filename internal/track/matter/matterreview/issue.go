// Package matterreview says what a lawyer is shown of an issue.
package matterreview

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/publish/signoff"
	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/text/phrase"
)

// Every word that this file puts in a subject's terms is under its digest. To change one lapses approvals.

// Subjects lists the issues of some of a catalog's workflows. Their examples must be drawn one at a time.
func Subjects(c *spec.Catalog, workflows []*spec.Workflow) (all []*signoff.Subject) {
	drawn := &exampleMatters{catalog: c}
	for _, w := range workflows {
		for _, issue := range w.Issues {
			s := ofIssue(w, issue)
			s.Examples = func() ([]signoff.Example, []string, error) { return drawn.examples(w, issue) }
			all = append(all, s)
		}
	}
	return all
}

func ofIssue(w *spec.Workflow, issue *spec.Issue) *signoff.Subject {
	name := w.ID + "/" + issue.ID
	if !issue.Reserved && issue.Requirement.Reserved+issue.Evidence.Reserved > 0 {
		name += "+reserved"
	}
	advice := signoff.Section{Heading: "The advice given for an exception"}
	advice.Add("Consequence", issue.Consequence.Source)
	advice.Add("Action", issue.Action.Source)
	return &signoff.Subject{Name: name, Title: phrase.Capital(issue.Label), Terms: []signoff.Section{
		registerOf(w, issue), testOf(issue),
		sideOf("The requirement", &issue.Requirement), sideOf("The evidence", &issue.Evidence), advice,
	}}
}

func registerOf(w *spec.Workflow, issue *spec.Issue) signoff.Section {
	var owners []string
	for _, owner := range issue.Owners {
		owners = append(owners, w.People[slices.IndexFunc(w.People, func(p spec.Post) bool { return p.Name == owner })].Title)
	}
	s := signoff.Section{Heading: "What the register lists"}
	s.Add("About", issue.Subject.Name.Source)
	s.Add("Required value", issue.Rule.RequiredLabel)
	s.Add("Observed value", issue.Rule.ObservedLabel)
	s.Add("Severity", strings.Join(issue.Severities, " or "))
	s.Add("Owner", strings.Join(owners, "; or "))
	return s
}

func testOf(issue *spec.Issue) signoff.Section {
	rule := &issue.Rule
	s := signoff.Section{Heading: "The test"}
	s.Add("In order when", inOrderWhen(rule))
	for _, fact := range slices.Sorted(maps.Keys(rule.Ranges)) {
		s.Add("The "+string(fact)+" is", rangeText(rule.Ranges[fact]))
	}
	s.Add("The trigger is the date of", signoff.Words(issue.Trigger))
	s.Add("Its dates fall after", signoff.Words(issue.After))
	s.Add("Names are drawn from", signoff.Words(issue.Among))
	s.Add("One rule for every subject", yesOrNo(issue.General))
	s.Add("An amendment may change it", yesOrNo(rule.Amendable()))
	s.Add("A waiver may loosen it", yesOrNo(rule.Waivable()))
	return s
}

func inOrderWhen(r *check.Rule) string {
	limit := "the {limit}"
	if r.Uses(check.Share) {
		limit = "the {share} of the {base}"
	}
	amount := "the {amount}"
	if r.Ledger {
		amount = "the sum of each {amount} that counts"
	}
	switch r.Kind {
	case check.Deadline:
		return "the {event} falls no later than the {period} after the {trigger}"
	case check.AdvanceNotice:
		return "the {event} falls at least the {period} before the {trigger}"
	case check.TermInForce:
		return "the {event} falls no later than the last day of a term that runs for the {period} from the {start}"
	case check.OrderOfEvents:
		return "the {event} falls on or after the day when it was {approved}"
	case check.Ceiling:
		return amount + " is at most " + limit
	case check.Floor:
		return amount + " is at least " + limit
	case check.Ratio:
		return fmt.Sprintf("the {numerator} divided by the {denominator} is %s the {limit}", r.Bound)
	case check.Reconciliation:
		return fmt.Sprintf("%s is %s the {stated} figure", amount, r.Bound)
	case check.Rate:
		return fmt.Sprintf("the {amount} is %s %s", r.Bound, priceOf(r))
	case check.Authority:
		return "the {approver} is the one whom the requirement names for an {amount} of that size; a band includes its upper threshold"
	case check.Coverage:
		return "everyone on the {roster} is shown as covered"
	case check.NoticeAddress:
		return "the address {used} is the {address} required"
	case check.NameOfRecord:
		return "the name {used} is the {name} required"
	}
	return ""
}

func priceOf(r *check.Rule) string {
	text := "the {price}"
	if r.Uses(check.Share) {
		text += map[check.Application]string{
			check.Increase: ", increased by the {share}", check.Discount: ", reduced by the {share}", check.ShareOf: ", multiplied by the {share}",
		}[r.Apply]
	}
	if r.Uses(check.Steps) {
		text += " once for each of the {steps}"
	}
	if r.Uses(check.Quantity) {
		text += ", times the {quantity}"
	}
	return text
}

func rangeText(r random.Range) string {
	text := strings.Replace(r.String(), " by ", " in steps of ", 1)
	if r.Lo == r.Hi {
		_, value, _ := strings.Cut(text, " to ")
		return "always " + value
	}
	return "from " + text
}

func sideOf(heading string, side *spec.Side) signoff.Section {
	s := signoff.Section{Heading: heading}
	s.Add("Found in", fmt.Sprintf("%s, in the folder %s", signoff.Words(side.In.Genre.ID), signoff.Words(side.In.Folder.Name)))
	s.Add("In its part on", signoff.Words(side.Under))
	s.AddWordings(side)
	return s
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}
