package formula

import (
	"cmp"
	"math/big"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/calendar"
	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/task/value"
)

// A function is an operator or a function whose arguments are all worked out first.
type function struct {
	// kind gives the kind of its result, or 0 if it cannot take such arguments.
	kind func([]Kind) Kind
	eval func(Scope, arguments) Value
}

// arguments are passed by value, since a slice of them would be allocated at every call.
type arguments [3]Value

var functions = map[string]function{
	"+": {sumKind(false), func(s Scope, v arguments) Value { return add(s, v[0], v[1], 1) }},
	"-": {sumKind(true), func(s Scope, v arguments) Value { return add(s, v[0], v[1], -1) }},
	"*": {productKind, func(_ Scope, v arguments) Value { return v[0].times(v[1]) }},
	"/": {quotientKind, divide},

	"<": ordering(-1), "<=": ordering(-1, 0), ">": ordering(1), ">=": ordering(0, 1), "==": ordering(0), "!=": ordering(-1, 1),

	"and":  {kind: takes(Truth, Truth, Truth)},
	"or":   {kind: takes(Truth, Truth, Truth)},
	"not":  {takes(Truth, Truth), func(_ Scope, v arguments) Value { return ofTruth(!v[0].truth) }},
	Choose: {kind: choiceKind},

	"min":   {kind: orderedKind},
	"max":   {kind: orderedKind},
	"round": {quantityKind(0), func(_ Scope, v arguments) Value { return OfValue(v[0].Rounded()) }},
	"floor": {quantityKind(0), func(_ Scope, v arguments) Value { return Value{exact: new(big.Rat).SetInt(v[0].floor())} }},
	"ceil":  {quantityKind(0), ceiling},

	"money": {quantityKind(Money), same}, "percent": {quantityKind(Percent), same},
	"ratio": {quantityKind(Ratio), same}, "number": {quantityKind(Number), same},

	"days": periodOf(calendar.Days), "businessDays": periodOf(calendar.BusinessDays), "months": periodOf(calendar.Months),
	"length":  {takes(Number, Period), func(_ Scope, v arguments) Value { return OfCount(v[0].period().N) }},
	"elapsed": {takes(Number, Date, Date, Period), elapsed},
	"lastDay": {takes(Date, Date, Period), lastDay},
	"workday": {takes(Date, Date), func(s Scope, v arguments) Value { return ofDay(s.BusinessDays().OnOrAfter(v[0].day())) }},
	"stopped": {takes(Number, Date, Date), func(s Scope, v arguments) Value { return OfCount(s.Stopped(v[0].day(), v[1].day())) }},

	"date":       {takes(Date, Number, Number, Number), date},
	"year":       {takes(Number, Date), func(_ Scope, v arguments) Value { return OfCount(v[0].day().Year()) }},
	"month":      {takes(Number, Date), func(_ Scope, v arguments) Value { _, month, _ := v[0].day().Civil(); return OfCount(month) }},
	"weekday":    {takes(Number, Date), func(_ Scope, v arguments) Value { return OfCount(v[0].day().Weekday()) }},
	"monthStart": {takes(Date, Date), func(_ Scope, v arguments) Value { return ofDay(monthStart(v[0].day())) }},
	"monthEnd":   {takes(Date, Date), func(_ Scope, v arguments) Value { return ofDay(monthStart(v[0].day()).AddMonths(1) - 1) }},

	"compound": {compoundKind, compound},
	"len":      {takes(Number, List), func(_ Scope, v arguments) Value { return OfCount(len(v[0].stated().Entries)) }},
	"among":    {takes(Number, List, List), among},
}

func takes(result Kind, wanted ...Kind) func([]Kind) Kind {
	return func(given []Kind) Kind {
		if slices.Equal(given, wanted) {
			return result
		}
		return 0
	}
}

// quantityKind takes one quantity, and keeps its kind unless a result is given.
func quantityKind(result Kind) func([]Kind) Kind {
	return func(k []Kind) Kind {
		if len(k) == 1 && k[0].IsQuantity() {
			return cmp.Or(result, k[0])
		}
		return 0
	}
}

// common is the kind that all share. A number goes with any quantity, as the 0 of max(0, balance) does.
func common(kinds []Kind) (shared Kind) {
	for _, k := range kinds {
		switch {
		case shared == 0, shared == Number && k.IsQuantity():
			shared = k
		case k != shared && (k != Number || !shared.IsQuantity()):
			return 0
		}
	}
	return shared
}

func orderedKind(kinds []Kind) Kind {
	if k := common(kinds); len(kinds) > 1 && (k.IsQuantity() || k == Date) {
		return k
	}
	return 0
}

func choiceKind(k []Kind) Kind {
	if k[0] != Truth {
		return 0
	}
	return common(k[1:])
}

func sumKind(minus bool) func([]Kind) Kind {
	return func(k []Kind) Kind {
		switch {
		case k[0] == Date && (k[1] == Period || k[1] == Number):
			return Date
		case k[0] == Date && k[1] == Date && minus:
			return Number
		case k[0].IsQuantity():
			return common(k)
		}
		return 0
	}
}

func productKind(k []Kind) Kind {
	switch {
	case !k[0].IsQuantity() || !k[1].IsQuantity() || k[0] == Money && k[1] == Money:
		return 0
	case k[0] == Money || k[1] == Money:
		return Money
	case k[0] == Percent && k[1] == Percent:
		return Percent
	}
	return Number
}

func quotientKind(k []Kind) Kind {
	switch {
	case !k[0].IsQuantity() || !k[1].IsQuantity():
		return 0
	case k[0] == Money && k[1] != Money, k[0] == Percent && k[1] == Number:
		return k[0]
	}
	return Number
}

func compoundKind(k []Kind) Kind {
	if len(k) == 3 && k[0].IsQuantity() && k[1].IsQuantity() && k[2] == Number {
		return k[0]
	}
	return 0
}

// compare overlooks letter case, since a word that opens a cell has a capital.
func compare(a, b Value) int {
	if a.exact != nil || b.exact != nil {
		return a.rat().Cmp(b.rat())
	}
	if a.n != b.n || a.datum == nil && b.datum == nil {
		return cmp.Compare(a.n, b.n)
	}
	return strings.Compare(strings.ToLower(a.stated().Value.Text), strings.ToLower(b.stated().Value.Text))
}

// ordering is the comparison that holds for these results of compare. Words are only the same or not.
func ordering(results ...int) function {
	equality := slices.Contains(results, -1) == slices.Contains(results, 1)
	return function{
		func(k []Kind) Kind {
			if orderedKind(k) != 0 || equality && common(k) == Word {
				return Truth
			}
			return 0
		},
		func(_ Scope, v arguments) Value { return ofTruth(slices.Contains(results, compare(v[0], v[1]))) },
	}
}

func same(_ Scope, v arguments) Value { return v[0] }

// everyDay counts days and months, which need no holidays.
var everyDay = calendar.New(nil)

func calendarFor(s Scope, p calendar.Period) *calendar.Calendar {
	if p.Unit == calendar.BusinessDays {
		return s.BusinessDays()
	}
	return everyDay
}

func add(s Scope, a, b Value, sign int) Value {
	switch {
	case b.Kind == Period:
		p := b.period()
		p.N *= sign
		return ofDay(calendarFor(s, p).After(a.day(), p))
	case b.Kind == Date:
		return OfCount(int(a.day() - b.day()))
	case a.Kind == Date:
		return ofDay(a.day() + value.Day(sign*b.count()))
	}
	return a.plus(b, sign)
}

func divide(s Scope, v arguments) Value {
	if v[1].rat().Sign() == 0 {
		s.Fail(ErrZero)
		return Value{}
	}
	return Value{exact: new(big.Rat).Quo(v[0].rat(), v[1].rat())}
}

func ceiling(_ Scope, v arguments) Value {
	below := Value{exact: new(big.Rat).Neg(v[0].rat())}.floor()
	return Value{exact: new(big.Rat).SetInt(below.Neg(below))}
}

func periodOf(unit calendar.Unit) function {
	return function{takes(Period, Number), func(_ Scope, v arguments) Value {
		return Value{datum: &check.Datum{Period: calendar.Period{N: v[0].count(), Unit: unit}}}
	}}
}

// elapsed counts from one day to a later one, in business days if the period is in those, and otherwise in days.
func elapsed(s Scope, v arguments) Value {
	if v[2].period().Unit == calendar.BusinessDays {
		return OfCount(cmp.Compare(v[1].day(), v[0].day()) * s.BusinessDays().BusinessDaysBetween(v[0].day(), v[1].day()))
	}
	return OfCount(int(v[1].day() - v[0].day()))
}

// lastDay ends a term whose first day is its start.
func lastDay(s Scope, v arguments) Value {
	start, p := v[0].day(), v[1].period()
	if p.Unit == calendar.Months {
		return ofDay(start.AddMonths(p.N) - 1)
	}
	return ofDay(calendarFor(s, p).After(start-1, p))
}

// date lets a month or a day run over, so that date(2026, 13, 0) is the last day of 2026.
func date(_ Scope, v arguments) Value {
	return ofDay(value.DayOf(max(1, v[0].count()), 1, 1).AddMonths(v[1].count()-1) + value.Day(v[2].count()-1))
}

func monthStart(d value.Day) value.Day {
	_, _, day := d.Civil()
	return d - value.Day(day-1)
}

// compound multiplies an amount by a factor some times, and rounds it each time.
func compound(_ Scope, v arguments) Value {
	amount := v[0]
	for range v[2].count() {
		amount = OfValue(amount.times(v[1]).as(amount.Kind).Rounded())
	}
	return amount
}

// among counts the names of the first list that the second has, in an entry that counts.
func among(_ Scope, v arguments) Value {
	n := 0
	for _, wanted := range v[0].stated().Entries {
		if slices.ContainsFunc(v[1].stated().Entries, func(e check.Entry) bool { return !e.Ignored && strings.EqualFold(e.Value.Text, wanted.Value.Text) }) {
			n++
		}
	}
	return OfCount(n)
}
