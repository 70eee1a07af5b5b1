package facts_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/counselbench/counselbench/internal/track/audit/facts"
	"github.com/counselbench/counselbench/internal/track/audit/opinion"
	"github.com/counselbench/counselbench/internal/track/audit/rule"
	"github.com/counselbench/counselbench/internal/track/audit/rule/ruletest"
)

// The papers that the tests add to ruletest.Supply.
const (
	amendment facts.Source = iota + ruletest.Calendar + 1
	log
	minutes
	mail
)

var (
	day, datum = ruletest.Day, ruletest.Datum
	paper      = facts.Entity{Record: amendment}
	instrument = facts.Entity{Record: ruletest.Agreement}
)

// raise is an amendment of the price to $13.00, signed by Dana Reyes on 20 May.
func raise(deal facts.Entity, from, title string) []facts.Fact {
	return []facts.Fact{
		{Entity: deal, Attribute: "price", Value: datum("$13.00"), From: day(from), Amends: ruletest.Agreement, Source: amendment},
		{Entity: instrument, Attribute: facts.AmendedBy, Value: datum("Amendment No. 1"), Source: amendment},
		{Entity: paper, Attribute: facts.Signer, Value: datum("Dana Reyes"), From: day("2026-05-20"), Source: amendment},
		{Entity: paper, Attribute: facts.SignerTitle, Value: datum(title), Source: amendment},
	}
}

func received(on string) facts.Fact {
	return facts.Fact{Entity: facts.Entity{Entry: "MR-1"}, Attribute: facts.Figure, Value: datum(on), Source: log}
}

// Order PO-2 of 1 June is for 200 units, and was paid at $12.35. Each case gives its outcome, required value, links and needed records.
func TestEachLinkDecidesAsItsPaperSays(t *testing.T) {
	lapses := facts.Fact{Entity: paper, Attribute: facts.Lapses, Value: datum("MR-1"), To: day("2026-05-27"), Source: amendment}
	awaits := facts.Fact{Entity: paper, Attribute: facts.Awaits, Value: datum("MR-1"), Source: amendment}
	office := facts.Fact{Entity: instrument, Attribute: facts.SigningOffice, Value: datum("President"), Source: ruletest.Agreement}
	dana := facts.Entity{Entry: "Dana Reyes"}
	left := func(on string) facts.Fact {
		return facts.Fact{Entity: dana, Attribute: facts.Office, To: day(on), Source: minutes}
	}
	allowed := func(on string) facts.Fact {
		return facts.Fact{Entity: dana, Attribute: facts.Delegation, From: day(on), Source: minutes}
	}
	for name, c := range map[string]struct {
		from, title string
		more        []facts.Fact
		want        string
	}{
		"amended from that day":       {"2026-06-01", "", nil, "breach $2,600.00 [amendment] [1 2 4]"},
		"amended from the next":       {"2026-06-02", "", nil, "in_order $2,470.00 [amendment] [1 2]"},
		"received on the last day":    {"", "", []facts.Fact{lapses, received("2026-05-27")}, "breach $2,600.00 [amendment condition] [1 2 4 5]"},
		"received a day late":         {"", "", []facts.Fact{lapses, received("2026-05-28")}, "in_order $2,470.00 [condition] [1 2 5]"},
		"awaited until that day":      {"", "", []facts.Fact{awaits, received("2026-06-01")}, "breach $2,600.00 [amendment condition] [1 2 4 5]"},
		"awaited until the next":      {"", "", []facts.Fact{awaits, received("2026-06-02")}, "in_order $2,470.00 [amendment condition] [1 2 5]"},
		"signed on a last day":        {"", "President", []facts.Fact{office, left("2026-05-20")}, "breach $2,600.00 [amendment authority] [1 2 4]"},
		"signed after leaving":        {"", "President", []facts.Fact{office, left("2026-05-19")}, "in_order $2,470.00 [authority] [1 2 6]"},
		"signed once allowed":         {"", "Controller", []facts.Fact{office, allowed("2026-05-20")}, "breach $2,600.00 [amendment authority] [1 2 4 6]"},
		"signed before being allowed": {"", "Controller", []facts.Fact{office, allowed("2026-05-21")}, "in_order $2,470.00 [authority] [1 2]"},
	} {
		file, deal := ruletest.Supply(t, ruletest.Rule("price * units", "paid"))
		for _, f := range append(raise(deal, c.from, c.title), c.more...) {
			file.Add(f)
		}
		expect(t, name, file, ruletest.Order(deal, "PO-2"), c.want)
	}
}

func expect(t *testing.T, name string, file *facts.File, c facts.Check, want string) {
	t.Helper()
	result := file.Result(c)
	if got := fmt.Sprintf("%v %v %v %v", result.Outcome, result.Required, result.Links.List(), slices.Sorted(slices.Values(result.Needed))); got != want {
		t.Errorf("%s: got %s, want %s", name, got, want)
	}
	if second, _ := opinion.On(file, c); second != result.Verdict {
		t.Errorf("%s: the second opinion is %v, and not %v", name, second, result.Verdict)
	}
	for _, source := range result.Needed {
		if file.Verdict(c, facts.Lens{Without: source}) == result.Verdict {
			t.Errorf("%s: record %d is not needed", name, source)
		}
	}
}

func TestAMissingAmendmentLeavesOpenOnlyWhatItCouldDecide(t *testing.T) {
	mention := func(deal facts.Entity) facts.Fact {
		return facts.Fact{Entity: deal, Attribute: facts.Revised + "terms", Value: datum("Amendment No. 1"), From: day("2026-06-01"), Source: mail}
	}
	file, deal := ruletest.Supply(t, ruletest.Rule("price * units", "paid"))
	file.Add(mention(deal))
	expect(t, "after it", file, ruletest.Order(deal, "PO-2"), "undetermined  [missing_record] [1 2 7]")
	expect(t, "before it", file, ruletest.Order(deal, "PO-1"), "in_order $1,235.00 [missing_record] [1 2]")
	for _, f := range raise(deal, "2026-06-01", "") {
		file.Add(f)
	}
	expect(t, "once it is on file", file, ruletest.Order(deal, "PO-2"), "breach $2,600.00 [amendment] [1 2 4]")

	file, deal = ruletest.Supply(t, ruletest.Rule("min(price * units, 1)", "money(1)"))
	file.Add(mention(deal))
	expect(t, "where no price could matter", file, ruletest.Order(deal, "PO-2"), "in_order $1.00 [] [1 2]")
}

func TestDefinitionsStoppagesAndReferencesMoveAValue(t *testing.T) {
	file, deal := ruletest.Supply(t, ruletest.Rule("placed + period", "today"))
	expect(t, "the usual week", file, ruletest.Order(deal, "PO-1"), "breach 2026-06-01 [] [1 2 3]")
	file.About(instrument, facts.LastWorkday)[0].Value = datum("4")
	expect(t, "no Fridays", file, ruletest.Order(deal, "PO-1"), "breach 2026-06-03 [defined_term] [1 2 3]")

	file, deal = ruletest.Supply(t, ruletest.Rule("placed + 10 + stopped(placed, placed + 10) + length(period) * 0", "today"))
	file.Add(facts.Fact{Entity: deal, Attribute: facts.Stoppage, From: day("2026-05-25"), To: day("2026-05-28"), Source: mail})
	expect(t, "stopped on its last day", file, ruletest.Order(deal, "PO-1"), "breach 2026-05-29 [cure] [1 2 7]")
	expect(t, "stopped before it began", file, ruletest.Order(deal, "PO-2"), "breach 2026-06-11 [cure] [1 2]")

	file, deal = ruletest.Supply(t, ruletest.Rule("paid", "price * units"))
	order := ruletest.Order(deal, "PO-1")
	paid := file.About(order.Entity, "paid")[0]
	paid.Refers, paid.Value = "MR-1", datum("-$30")
	file.Add(received("$1,265"))
	expect(t, "thirty off the estimate", file, order, "in_order $1,235.00 [reference] [1 2 5]")
}

func TestAStepIsALinkOnlyWhereMissingItChangesAValue(t *testing.T) {
	r := ruletest.Rule("before >= 300 ? paid - 1 : price * units", "paid")
	r.Names = append(r.Names, &rule.Name{
		ID: "before", Series: r.Series[0], Step: ruletest.Formula("sum(earlier, .units)"), Link: rule.RunningTotal, Ignored: ruletest.Formula("0"),
	})
	file, deal := ruletest.Supply(t, r)
	expect(t, "below the threshold", file, ruletest.Order(deal, "PO-2"), "in_order $2,470.00 [] [1 2]")
	expect(t, "at the threshold", file, ruletest.Order(deal, "PO-3"), "breach $3,704.00 [running_total] [2]")
	if got := file.Verdict(ruletest.Order(deal, "PO-3"), facts.Lens{Unlinked: true}); got.Outcome != facts.InOrder {
		t.Errorf("with no links: got %v", got)
	}
}

func TestEveryRowThatARuleGovernsIsReviewed(t *testing.T) {
	r := ruletest.Rule("price * units", "paid")
	r.Checks[0].When = ruletest.Formula(`state == "Accepted"`)
	file, deal := ruletest.Supply(t, r)
	if results, err := file.Review(); err != nil || len(results) != 2 || slices.ContainsFunc(results, func(r facts.Result) bool { return r.Entry == "PO-2" }) {
		t.Errorf("got %v, %v", results, err)
	}
	file.Add(facts.Fact{Entity: deal, Attribute: "price", Value: datum("$9.00"), Source: mail})
	if _, err := file.Review(); err == nil {
		t.Error("a price that two records state was not refused")
	}
}

func TestAGivenStepKeepsItsLabelAndValueApart(t *testing.T) {
	r := ruletest.Rule("price * 100", "paid")
	for _, name := range r.Names {
		name.Label = "fee: net"
	}
	file, deal := ruletest.Supply(t, r)
	file.About(deal, "price")[0].Value = datum("$1,235.00")
	var got []string
	for _, s := range file.Steps(new(file.Result(ruletest.Order(deal, "PO-1")))) {
		if s.Kind == facts.Given && s.Value == "$1,235.00" {
			got = append(got, s.Label+" of "+s.Fact.Attribute)
		}
	}
	if want := []string{"Fee: net of price", "PO-1, fee: net of paid"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
