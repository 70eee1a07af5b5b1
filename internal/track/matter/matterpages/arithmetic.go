package matterpages

import (
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/dataset/htmlpage"
	"github.com/counselbench/counselbench/internal/synth/calendar"
	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/text/phrase"
	"github.com/counselbench/counselbench/internal/track/matter"
)

// factsOf lists the inputs of the check. A ledger's rows make one entry.
func factsOf(it *matter.Item) (rows []factRow) {
	for _, p := range it.Passages {
		if p.Bearing != matter.Decides {
			continue
		}
		var names []string
		counted, ignored := map[string][]string{}, map[string][]string{}
		for _, f := range p.Facts {
			if !slices.Contains(names, f.Name) {
				names = append(names, f.Name)
			}
			switch {
			case f.Ignored:
				ignored[f.Name] = append(ignored[f.Name], f.Text)
			case p.Excerpt.Table != nil || counted[f.Name] == nil: // A sentence may state one fact twice.
				counted[f.Name] = append(counted[f.Name], f.Text)
			}
		}
		for _, name := range names {
			texts, separator := counted[name], " + "
			if check.Fact(name) != check.Amount {
				texts, separator = slices.Compact(texts), "; "
			}
			rows = append(rows, factRow{
				Name: phrase.Capital(it.Labels[check.Fact(name)]), Record: htmlpage.RecordNumber(p.Record),
				Text: strings.Join(texts, separator), Ignored: strings.Join(ignored[name], "; "),
			})
		}
	}
	return rows
}

// workingsOf takes apart an item's Working, which has a sentence for each value: "Label: value, why."
func workingsOf(it *matter.Item) (required, observed working) {
	label := func(cell string) string {
		if unit := strings.LastIndex(cell, " ("); unit >= 0 {
			cell = cell[:unit]
		}
		return phrase.Capital(cell)
	}
	required = working{Label: label(it.RequiredLabel), Value: it.Required.String()}
	observed = working{Label: label(it.ObservedLabel), Value: it.Observed.String()}
	first, second, _ := strings.Cut(strings.TrimPrefix(it.Working, required.Label+": "+required.Value), " "+observed.Label+": "+observed.Value)
	why := func(rest string) string {
		return strings.TrimPrefix(strings.TrimLeft(strings.TrimSuffix(rest, "."), ", "), "being ")
	}
	required.Why, observed.Why = why(first), why(second)
	return required, observed
}

// testOf states the comparison that gives the verdict.
func testOf(it *matter.Item) string {
	dated := it.Required.Kind == value.Date
	var holds, fails string
	switch bound := check.Bound(it.Bound); {
	case dated && bound == check.AtLeast:
		holds, fails = "is on or after", "is before"
	case dated:
		holds, fails = "is on or before", "is after"
	case bound == check.AtLeast:
		holds, fails = "is at least", "is less than"
	case bound == check.AtMost:
		holds, fails = "is at most", "is more than"
	default:
		holds, fails = "is the same as", "is not the same as"
	}
	if it.Exception {
		holds = fails
	}
	return "The observed " + it.Observed.String() + " " + holds + " the required " + it.Required.String()
}

// holidaysOf names the holidays that a count of business days steps over. It is empty for an item that has no such count.
func holidaysOf(it *matter.Item, holidays []calendar.Holiday) string {
	var from value.Day
	counted := false
	for _, p := range it.Passages {
		for _, f := range p.Facts {
			switch fact := check.Fact(f.Name); {
			case p.Bearing != matter.Decides:
			case fact == check.Period:
				counted = strings.Contains(f.Text, calendar.BusinessDays.Singular())
			case fact == check.Trigger:
				from, _ = literal.Date(f.Text)
			}
		}
	}
	if !counted || from == 0 {
		return ""
	}
	var skipped []string
	for _, h := range holidays {
		if to := it.Required.Day(); min(from, to) < h.Day && h.Day < max(from, to) {
			skipped = append(skipped, h.Name+" ("+h.Day.String()+")")
		}
	}
	if skipped == nil {
		return "The count skips weekends. No listed holiday falls in it."
	}
	return "The count skips " + literal.List(append([]string{"weekends"}, skipped...)) + "."
}
