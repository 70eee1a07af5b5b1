// Package formula is the arithmetic of rules. A formula is written in the syntax of github.com/expr-lang/expr, and is worked
// out here in exact fractions, since money is never a float. docs/reference/chains.md lists what it may hold.
package formula

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"

	"github.com/counselbench/counselbench/internal/synth/calendar"
	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/task/value"
)

// A Kind is the type of a formula. Up to Address, it is the value.Kind of the same name.
type Kind uint8

// The kinds.
const (
	Date    = Kind(value.Date)
	Money   = Kind(value.Money)
	Percent = Kind(value.Percent)
	Ratio   = Kind(value.Ratio)
	Number  = Kind(value.Number)
	Word    = Kind(value.Name)
	Address = Kind(value.Address)
	Period  = Address + 1
	Truth   = Address + 2
	List    = Address + 3
)

func (k Kind) String() string {
	return [...]string{"nothing", "a date", "money", "a percentage", "a ratio", "a number", "a word", "an address", "a period", "true or false", "a list"}[k]
}

// IsQuantity reports whether values of the kind can be added and multiplied.
func (k Kind) IsQuantity() bool { return Money <= k && k <= Number }

// A Value is what a formula comes to. It is never changed once made.
type Value struct {
	Kind  Kind
	truth bool
	// n is a day, or a quantity in ten-thousandths, as all that are stated can be. Any other quantity is exact. A percentage is its fraction of one.
	n     int64
	exact *big.Rat
	// datum holds a word, an address, a period or a list.
	datum *check.Datum
}

// perWhole is the n of one, and mostN bounds an n, so that no sum of two wraps round.
const perWhole, mostN = 10_000, 1 << 54

// Of returns what a record states. A ledger stands for the total of the rows that count.
func Of(kind Kind, d check.Datum) Value {
	n := d.Value.N
	if kind == Date {
		return Value{Kind: kind, n: n}
	} else if !kind.IsQuantity() {
		return Value{Kind: kind, datum: new(d)}
	}
	for _, e := range d.Entries {
		if !e.Ignored {
			n += e.Value.N
		}
	}
	if max(n, -n) > mostN/perWhole {
		return Value{Kind: kind, exact: big.NewRat(n, hundredths(kind))}
	}
	return Value{Kind: kind, n: n * (perWhole / hundredths(kind))}
}

// plus adds a quantity to another, or with a sign of -1 takes it away.
func (v Value) plus(other Value, sign int) Value {
	if n := v.n + int64(sign)*other.n; v.exact == nil && other.exact == nil && max(n, -n) <= mostN {
		return Value{n: n}
	} else if sign < 0 {
		return Value{exact: new(big.Rat).Sub(v.rat(), other.rat())}
	}
	return Value{exact: new(big.Rat).Add(v.rat(), other.rat())}
}

func (v Value) times(other Value) Value {
	if high, low := bits.Mul64(uint64(v.n), uint64(other.n)); v.exact == nil && other.exact == nil && high == 0 && low%perWhole == 0 && low <= math.MaxInt64 && min(v.n, other.n) >= 0 {
		return Value{n: int64(low / perWhole)}
	}
	return Value{exact: new(big.Rat).Mul(v.rat(), other.rat())}
}

// stated is empty for a fact that could not be had.
func (v Value) stated() (d check.Datum) {
	if v.datum != nil {
		d = *v.datum
	}
	return d
}

// OfValue is Of for one date, quantity or word.
func OfValue(v value.Value) Value { return Of(Kind(v.Kind), check.Datum{Value: v}) }

// OfCount returns a whole number.
func OfCount(n int) Value { return Value{Kind: Number, n: int64(n) * perWhole} }

func ofDay(d value.Day) Value { return OfValue(value.OfDay(d)) }

func ofTruth(truth bool) Value { return Value{Kind: Truth, truth: truth} }

// hundredths is the value.Value.N of one whole.
func hundredths(kind Kind) int64 {
	if kind == Percent {
		return 100 * value.One
	}
	return value.One
}

// Datum returns the value as a record would state it: a quantity is rounded half away from zero, to two decimals.
func (v Value) Datum() check.Datum {
	switch each := perWhole / hundredths(v.Kind); {
	case v.Kind == Date:
		return check.Datum{Value: value.OfDay(v.day())}
	case !v.Kind.IsQuantity():
		return v.stated()
	case v.exact == nil:
		return check.Datum{Value: value.Value{Kind: value.Kind(v.Kind), N: (v.n + int64(cmp.Compare(v.n, 0))*(each/2)) / each}}
	}
	exact := v.rat()
	n := new(big.Int).Mul(exact.Num(), big.NewInt(2*hundredths(v.Kind)))
	n.Quo(n, exact.Denom())
	n.Quo(n.Add(n, big.NewInt(int64(exact.Sign()))), big.NewInt(2))
	// A result that is far past any figure stops there, so that it cannot wrap round to look like one.
	const farPast = 60
	if n.BitLen() > farPast {
		n.SetInt64(int64(exact.Sign()) << farPast)
	}
	return check.Datum{Value: value.Value{Kind: value.Kind(v.Kind), N: n.Int64()}}
}

// Rounded is Datum for one date, quantity or word.
func (v Value) Rounded() value.Value { return v.Datum().Value }

// True reports whether a condition holds.
func (v Value) True() bool { return v.truth }

func (v Value) day() value.Day { return value.Day(v.n) }

func (v Value) period() calendar.Period { return v.stated().Period }

// rat gives zero for a fact that could not be had, so that a blocked formula still runs to its end.
func (v Value) rat() *big.Rat {
	if v.exact == nil {
		return big.NewRat(v.n, perWhole)
	}
	return v.exact
}

func (v Value) floor() *big.Int { return new(big.Int).Div(v.rat().Num(), v.rat().Denom()) }

// mostUnits bounds a count of days or steps, so that no formula can run for long.
const mostUnits = 40_000

func (v Value) count() int {
	n := v.n / perWhole
	if v.exact != nil || v.n%perWhole != 0 {
		n = v.floor().Int64()
	}
	return int(max(-mostUnits, min(mostUnits, n)))
}
