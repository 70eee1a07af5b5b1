package formula

import (
	"errors"

	"github.com/counselbench/counselbench/internal/synth/calendar"
	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/task/value"
)

// A Scope is one subject, or one row of a series about it.
type Scope interface {
	// Read returns a fact or a step. If it cannot be had, the scope keeps the cause and returns any value.
	Read(name string) Value
	// Rows returns a series in order of date, or for Earlier the rows before this one.
	Rows(series string) []Scope
	// BusinessDays is asked for only by a formula that counts them.
	BusinessDays() *calendar.Calendar
	// Stopped counts the days of any stoppage that begins after one day and no later than another.
	Stopped(after, through value.Day) int
	// Lot is nil where nothing may be drawn.
	Lot() *random.Stream
	Fail(error)
}

// The causes for which a formula that compiles can have no value.
var (
	ErrZero   = errors.New("it divides by zero")
	ErrNoRows = errors.New("it takes the first, last, most or least of no rows")
	errDraws  = errors.New("it draws at random, which only a fact may")
)

// Eval works a formula out.
func (n *Node) Eval(s Scope) Value { return n.eval(s, nil) }

func (n *Node) eval(s, inner Scope) Value {
	switch n.Op {
	case Constant:
		return n.constant
	case Read:
		return s.Read(n.Name)
	case Field:
		return inner.Read(n.Name)
	case Choose:
		if n.Args[0].eval(s, inner).truth {
			return n.Args[1].eval(s, inner).as(n.Kind)
		}
		return n.Args[2].eval(s, inner).as(n.Kind)
	case "and", "or":
		if left := n.Args[0].eval(s, inner); left.truth == (n.Op == "or") {
			return left
		}
		return n.Args[1].eval(s, inner)
	case Prior:
		if rows := s.Rows(Earlier); len(rows) > 0 {
			return rows[len(rows)-1].Read(n.Name).as(n.Kind)
		}
		return n.Args[0].eval(s, inner)
	case Draw:
		return n.draw(s)
	case Sum, Most, Least, First, Last:
		return n.overRows(s)
	case "min", "max":
		found := n.Args[0].eval(s, inner)
		for _, arg := range n.Args[1:] {
			if v := arg.eval(s, inner); n.Op == "min" && compare(v, found) < 0 || n.Op == "max" && compare(v, found) > 0 {
				found = v
			}
		}
		return found.as(n.Kind)
	}
	var args arguments
	for i, arg := range n.Args {
		args[i] = arg.eval(s, inner).as(arg.Kind) // A fact that could not be had has no kind.
	}
	return n.function(s, args).as(n.Kind)
}

func (v Value) as(kind Kind) Value {
	v.Kind = kind
	return v
}

func (n *Node) draw(s Scope) Value {
	v := Value{Kind: n.Kind}
	switch lot := s.Lot(); {
	case lot == nil:
		s.Fail(errDraws)
	case n.Kind == Period:
		// An offset between two events is any number of days, and not a round one.
		v.datum = &check.Datum{Period: calendar.Period{N: int(n.Range.Draw(lot).N / value.One), Unit: random.Pick(lot, n.Range.Units)}}
	default:
		v = OfValue(n.Range.Draw(lot))
	}
	return v
}

func (n *Node) overRows(s Scope) Value {
	var found Value
	some := false
	for _, row := range s.Rows(n.Name) {
		if !n.Args[0].eval(s, row).truth || some && n.Op == First {
			continue
		}
		switch v := n.Args[1].eval(s, row).as(n.Kind); {
		case !some, n.Op == Last, n.Op == Most && compare(v, found) > 0, n.Op == Least && compare(v, found) < 0:
			found, some = v, true
		case n.Op == Sum:
			found = found.plus(v, 1)
		}
	}
	if !some && n.Op != Sum {
		s.Fail(ErrNoRows)
	}
	return found.as(n.Kind)
}
