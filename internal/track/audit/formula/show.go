package formula

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/counselbench/counselbench/internal/text/literal"
)

// String spells a value as a person would.
func (v Value) String() string {
	switch v.Kind {
	case Period:
		return literal.Plain(v.period())
	case List:
		return literal.List(v.stated().Names())
	case Truth:
		return map[bool]string{true: "yes", false: "no"}[v.truth]
	}
	return v.Rounded().String()
}

// binding is how tightly each operator holds its two sides, with its word in prose.
var binding = map[string]struct {
	level int
	word  string
}{
	"or": {1, "or"}, "and": {2, "and"}, "<": {3, "<"}, "<=": {3, "≤"}, ">": {3, ">"}, ">=": {3, "≥"}, "==": {3, "is"}, "!=": {3, "is not"},
	"+": {4, "+"}, "-": {4, "-"}, "*": {5, "×"}, "/": {5, "/"},
}

// phrases word the functions. One that is not here only changes the kind of its argument.
var phrases = map[string]string{
	"not": "not (%s)", "round": "(%s, rounded)", "floor": "(%s, rounded down)", "ceil": "(%s, rounded up)",
	"days": "%s days", "businessDays": "%s business days", "months": "%s months",
	"elapsed": "the days from %[1]s to %[2]s", "lastDay": "the last day of %[2]s starting on %[1]s", "workday": "the first business day from (%s)",
	"date": "day %[3]s of month %[2]s of %[1]s", "year": "the year of %s", "month": "the month of %s", "weekday": "the weekday of %s",
	"monthStart": "the first of the month of (%s)", "monthEnd": "the end of the month of (%s)", "compound": "(%s × (%s), applied %s times and rounded each time)",
	"len": "the number of (%s)", "among": "the number of (%s) who are among (%s)",
}

// Show writes a formula out with the values that it has in a scope. Of a choice it gives the side that is taken, and why.
func (n *Node) Show(s Scope) string { return n.show(s, nil, 0) }

func (n *Node) show(s, inner Scope, around int) string {
	switch n.Op {
	case Read, Field:
		if v := n.eval(s, inner).as(n.Kind); n.Kind == Truth || n.Kind == Word && around > 0 {
			return cmp.Or(n.Label, n.Name) + " (" + v.String() + ")"
		}
		return n.eval(s, inner).as(n.Kind).String()
	case Constant:
		return n.Name
	case Prior, First, Last:
		return n.eval(s, inner).as(n.Kind).String()
	case Choose:
		if n.Args[0].eval(s, inner).truth {
			return n.Args[1].show(s, inner, around) + " [since " + n.Args[0].show(s, inner, 0) + "]"
		}
		return n.Args[2].show(s, inner, around) + " [since " + n.Args[0].showUntrue(s, inner) + "]"
	case Sum, Most, Least:
		return n.showRows(s)
	case "stopped":
		return n.eval(s, inner).String() + " days of stoppage"
	}
	if op, infix := binding[n.Op]; infix {
		return n.showInfix(s, inner, around, op.level, op.word)
	}
	args := make([]string, len(n.Args))
	for i, arg := range n.Args {
		args[i] = arg.show(s, inner, 0)
	}
	switch {
	case n.Op == "min":
		return "the least of (" + strings.Join(args, "; ") + ")"
	case n.Op == "max":
		return "the greatest of (" + strings.Join(args, "; ") + ")"
	case n.Op == "compound" && args[2] == "1":
		return n.Args[0].show(s, inner, binding["*"].level) + " × " + n.Args[1].show(s, inner, binding["*"].level+1)
	case phrases[n.Op] == "":
		return n.Args[0].show(s, inner, around)
	}
	words := make([]any, len(args))
	for i := range args {
		words[i] = args[i]
	}
	return fmt.Sprintf(phrases[n.Op], words...)
}

var opposites = map[string]string{"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}

// showUntrue says what holds in place of a condition that does not.
func (n *Node) showUntrue(s, inner Scope) string {
	if op, compares := binding[opposites[n.Op]]; compares {
		return n.showInfix(s, inner, 0, op.level, op.word)
	}
	return "it is not so that " + n.show(s, inner, 0)
}

func (n *Node) showInfix(s, inner Scope, around, level int, word string) string {
	left, right := n.Args[0], n.Args[1]
	// What was never worked out, or adds nothing, is left out.
	if n.Kind == Truth && level <= binding["and"].level && left.eval(s, inner).truth == (n.Op == "or") || right.Op == "stopped" && right.eval(s, inner).count() == 0 {
		return left.show(s, inner, around)
	}
	text := left.show(s, inner, level) + " " + word + " " + right.show(s, inner, level+1)
	if level < around {
		return "(" + text + ")"
	}
	return text
}

func (n *Node) showRows(s Scope) string {
	var terms []string
	for _, row := range s.Rows(n.Name) {
		if n.Args[0].eval(s, row).truth {
			terms = append(terms, n.Args[1].eval(s, row).as(n.Kind).String())
		}
	}
	switch {
	case len(terms) < 2:
		return n.overRows(s).String()
	case n.Op == Sum:
		return "(" + strings.Join(terms, " + ") + ")"
	}
	return map[string]string{Most: "the greatest of (", Least: "the least of ("}[n.Op] + strings.Join(terms, "; ") + ")"
}
