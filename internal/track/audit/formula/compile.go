package formula

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"

	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/task/value"
)

// A Node is a formula whose names and kinds have been checked.
type Node struct {
	// Op is an operator, a function's name, or one of the constants below.
	Op   string
	Kind Kind
	// Name is the fact, step or series that the node reads, or the text of a constant.
	Name string
	// Label is what Show calls the name, which the formula's owner sets.
	Label string
	Args  []*Node
	Range random.Range

	constant Value
	// function is set if all its arguments are worked out first.
	function func(Scope, arguments) Value
}

// The operations that have no spelling of their own.
const (
	Constant = "constant"
	// Read reads a name of the subject, or of the row at hand. Field reads one of the row that a sum or a count has come to.
	Read, Field = "read", "field"
	Choose      = "?"
	// These go through the rows of the series Name that meet Args[0], and take Args[1] of each.
	Sum, Most, Least, First, Last = "sum", "most", "least", "first", "last"
	// Prior reads Name in the row before, or else gives Args[0].
	Prior = "prior"
	Draw  = "draw"
)

// Earlier stands for the rows of the series at hand that come before the row at hand.
const Earlier = "earlier"

// Names says what a formula's names mean.
type Names interface {
	// Find gives a name's kind, and the series in whose rows it has a value, if it is not the subject's.
	Find(name string) (kind Kind, series string, err error)
	// Holder is Find for the series alone. It does not look at the name's own formula, which may be the one being compiled.
	Holder(name string) (series string, known bool)
	IsSeries(name string) bool
}

type compiler struct {
	names Names
	// row is the series whose row is at hand, and inner the one that a sum is going through.
	row, inner string
	err        error
}

// Compile checks a formula. It is worked out for a row of the given series, or for the subject if that is empty.
func Compile(source string, names Names, series string) (*Node, error) {
	tree, err := parser.Parse(source)
	if syntax, ok := errors.AsType[*file.Error](err); ok {
		return nil, fmt.Errorf("%s, at character %d", syntax.Message, syntax.Column+1)
	} else if err != nil {
		return nil, err
	}
	c := &compiler{names: names, row: series}
	return c.node(tree.Node), c.err
}

func (c *compiler) fail(format string, args ...any) *Node {
	if c.err == nil {
		c.err = fmt.Errorf(format, args...)
	}
	return number("0")
}

func number(text string) *Node {
	exact, _ := new(big.Rat).SetString(text) // The parser has read it as a number.
	constant := Value{Kind: Number, exact: exact}
	if n, err := strconv.ParseInt(text, 10, 32); err == nil {
		constant = OfCount(int(n))
	}
	return &Node{Op: Constant, Kind: Number, Name: text, constant: constant}
}

func truth(holds bool) *Node {
	return &Node{Op: Constant, Kind: Truth, Name: strconv.FormatBool(holds), constant: ofTruth(holds)}
}

func (c *compiler) node(n ast.Node) *Node {
	switch n := n.(type) {
	case *ast.IntegerNode:
		return number(strconv.Itoa(n.Value))
	case *ast.FloatNode:
		// The shortest spelling that gives this float is the one that was typed.
		return number(strconv.FormatFloat(n.Value, 'f', -1, 64))
	case *ast.BoolNode:
		return truth(n.Value)
	case *ast.StringNode:
		return &Node{Op: Constant, Kind: Word, Name: n.Value, constant: OfValue(value.OfName(n.Value))}
	case *ast.IdentifierNode:
		return c.read(n.Value)
	case *ast.MemberNode:
		return c.member(n)
	case *ast.PredicateNode:
		return c.node(n.Node)
	case *ast.UnaryNode:
		if n.Operator == "not" || n.Operator == "!" {
			return c.apply("not", c.node(n.Node))
		}
		return c.apply(n.Operator, number("0"), c.node(n.Node))
	case *ast.BinaryNode:
		return c.binary(n)
	case *ast.ConditionalNode:
		return c.apply(Choose, c.node(n.Cond), c.node(n.Exp1), c.node(n.Exp2))
	case *ast.BuiltinNode:
		return c.call(n.Name, n.Arguments)
	case *ast.CallNode:
		return c.call(n.Callee.String(), n.Arguments)
	}
	return c.fail("a formula cannot hold %s", n)
}

func (c *compiler) find(name string) (Kind, string) {
	kind, series, err := c.names.Find(name)
	if err != nil && c.err == nil {
		c.err = err
	}
	return kind, series
}

func (c *compiler) read(name string) *Node {
	kind, series := c.find(name)
	if series != "" && series != c.row {
		return c.fail("%s has a value in each row of %s; write .%s inside a sum over them", name, series, name)
	}
	return &Node{Op: Read, Kind: kind, Name: name}
}

func (c *compiler) field(name string) *Node {
	kind, series := c.find(name)
	if series != c.inner || series == "" {
		return c.fail("the rows here have no .%s", name)
	}
	return &Node{Op: Field, Kind: kind, Name: name}
}

// member reads .name, and first(rows).name or last(rows).name.
func (c *compiler) member(n *ast.MemberNode) *Node {
	property, named := n.Property.(*ast.StringNode)
	if _, ofRow := n.Node.(*ast.PointerNode); named && ofRow {
		return c.field(property.Value)
	}
	if end, ok := n.Node.(*ast.BuiltinNode); ok && named && (end.Name == First || end.Name == Last) && len(end.Arguments) == 1 {
		return c.overRows(end.Name, end.Arguments[0], func() *Node { return c.field(property.Value) })
	}
	return c.fail("a formula cannot hold %s", n)
}

func (c *compiler) binary(n *ast.BinaryNode) *Node {
	if choices, ok := n.Right.(*ast.ArrayNode); ok && n.Operator == "in" {
		found := truth(false)
		for _, choice := range choices.Nodes {
			found = c.apply("or", found, c.apply("==", c.node(n.Left), c.node(choice)))
		}
		return found
	}
	return c.apply(strings.NewReplacer("&&", "and", "||", "or").Replace(n.Operator), c.node(n.Left), c.node(n.Right))
}

func (c *compiler) call(name string, args []ast.Node) *Node {
	second := func() *Node { return c.node(args[1]) }
	tally := func() *Node {
		return c.overRows(Sum, args[0], func() *Node {
			if len(args) == 1 {
				return number("1")
			}
			return c.apply(Choose, second(), number("1"), number("0"))
		})
	}
	switch {
	case name == "sum" && len(args) == 2:
		return c.overRows(Sum, args[0], second)
	case name == "count" && len(args) > 0:
		return tally()
	case name == "any":
		return c.apply(">", tally(), number("0"))
	case (name == "max" || name == "min") && len(args) == 1:
		if each, ok := args[0].(*ast.BuiltinNode); ok && each.Name == "map" {
			return c.overRows(map[string]string{"max": Most, "min": Least}[name], each.Arguments[0], func() *Node { return c.node(each.Arguments[1]) })
		}
	case name == Prior && len(args) == 2:
		if series, _ := c.names.Holder(args[0].String()); series == "" || series != c.row {
			return c.fail("prior needs a name that each row of this series has, and %s is none", args[0])
		}
		otherwise := second()
		return &Node{Op: Prior, Kind: otherwise.Kind, Name: args[0].String(), Args: []*Node{otherwise}}
	case name == Draw && len(args) == 1:
		return c.draw(args[0])
	}
	nodes := make([]*Node, len(args))
	for i, arg := range args {
		nodes[i] = c.node(arg)
	}
	return c.apply(name, nodes...)
}

func (c *compiler) draw(arg ast.Node) *Node {
	text, ok := arg.(*ast.StringNode)
	if !ok {
		return c.fail(`draw takes a range in quotes, such as "10 to 40 days"`)
	}
	span, err := random.ParseRange(text.Value)
	if err != nil {
		return c.fail("%q is not a range: %w", text.Value, err)
	}
	return Drawing(span)
}

// Drawing returns the formula that draws from a range.
func Drawing(span random.Range) *Node {
	if span.IsPeriod() {
		return &Node{Op: Draw, Kind: Period, Range: span}
	}
	return &Node{Op: Draw, Kind: Kind(span.Kind), Range: span}
}

// overRows compiles an operation on a series, or on filter(series, condition).
func (c *compiler) overRows(op string, rows ast.Node, each func() *Node) *Node {
	var filters []ast.Node
	for filter, ok := rows.(*ast.BuiltinNode); ok && filter.Name == "filter"; filter, ok = rows.(*ast.BuiltinNode) {
		rows, filters = filter.Arguments[0], append(filters, filter.Arguments[1])
	}
	name, outer := rows.String(), c.inner
	defer func() { c.inner = outer }()
	if c.inner = name; name == Earlier {
		c.inner = c.row
	}
	if !c.names.IsSeries(c.inner) {
		return c.fail("%s is no series here", name)
	}
	chosen := truth(true)
	for _, filter := range filters {
		chosen = c.apply("and", chosen, c.node(filter))
	}
	taken := each()
	if !taken.Kind.IsQuantity() && (op == Sum || taken.Kind != Date && (op == Most || op == Least)) {
		return c.fail("there is no %s of %s", op, taken.Kind)
	}
	return &Node{Op: op, Kind: taken.Kind, Name: name, Args: []*Node{chosen, taken}}
}

// apply compiles an operator or a plain function.
func (c *compiler) apply(op string, args ...*Node) *Node {
	f, known := functions[op]
	if !known {
		names := slices.DeleteFunc(slices.Sorted(maps.Keys(functions)), func(name string) bool { return name[0] < 'a' })
		return c.fail("%s is not known in this form; the functions are sum, count, any, first, last, prior, draw, %s", op, strings.Join(names, ", "))
	}
	kinds, names := make([]Kind, len(args)), make([]string, len(args))
	for i, arg := range args {
		kinds[i], names[i] = arg.Kind, arg.Kind.String()
	}
	kind := f.kind(kinds)
	if kind == 0 {
		return c.fail("%s cannot take %s", op, strings.Join(names, " and "))
	}
	return &Node{Op: op, Kind: kind, Args: args, function: f.eval}
}

// Walk visits a formula's nodes, itself first. A nil formula has none.
func (n *Node) Walk(visit func(*Node)) {
	if n == nil {
		return
	}
	visit(n)
	for _, arg := range n.Args {
		arg.Walk(visit)
	}
}
