package rule

import (
	"errors"
	"fmt"
	"slices"

	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track/audit/formula"
)

// A compiler gives each name its kind as it is first needed, so that a rule's entries may come in any order.
type compiler struct {
	*Rule
	problems *spec.Problems
	open     map[*Name]bool
}

// Compile checks a rule's formulas against its names and its statements.
func (r *Rule) Compile(problems *spec.Problems) {
	before := len(*problems)
	c := &compiler{r, problems, map[*Name]bool{}}
	r.byID = map[string]*Name{}
	for _, name := range r.Names {
		if r.byID[name.ID] != nil || r.SeriesNamed(name.ID) != nil || slices.Contains(reservedNames, name.ID) {
			problems.Add(name.At, "rename it", "the name %q is already taken", name.ID)
		}
		r.byID[name.ID] = name
	}
	for _, s := range r.Statements {
		c.statement(s)
	}
	for _, name := range r.Names {
		c.name(name)
	}
	for _, check := range r.Checks {
		c.check(check)
	}
	for _, f := range r.SuchThat {
		c.expect(f, nil, true, formula.Truth)
	}
	if len(*problems) == before {
		c.whole()
	}
}

var reservedNames = []string{Today, Index, EntrySlot, formula.Earlier, spec.SubjectSlot}

func (c *compiler) name(n *Name) {
	if n.Kind != 0 || c.open[n] {
		return
	}
	c.open[n] = true
	defer delete(c.open, n)
	switch observer := slices.IndexFunc(c.Checks, func(check *Check) bool { return c.Planted(check) == n }); {
	case n.Step != nil:
		n.Kind, c.Links = c.formula(n.Step, n.Series, false), c.Links.With(n.Link)
		c.expect(n.Ignored, n.Series, false, n.Kind)
	case n.Draw != nil:
		n.Kind = c.formula(n.Draw, n.Series, true)
	case n.Words != nil:
		n.Kind = formula.Word
	case !n.Observed:
		n.Kind = formula.Drawing(n.Range).Kind
	case observer < 0 || c.Checks[observer].Series != n.Series:
		c.problems.Add(n.At, "name it under observed: in a check of the same series, or give it a range", "no check observes %q", n.ID)
	default:
		n.Kind = c.formula(c.Checks[observer].Required, n.Series, false)
	}
}

// formula compiles a formula once, and returns its kind, which is 0 after a fault.
func (c *compiler) formula(f *Formula, row *Series, draws bool) formula.Kind {
	if f.Node == nil {
		node, err := formula.Compile(f.Source, names{c, row, draws}, idOf(row))
		if f.Node = node; err != nil {
			if f.Node = (&formula.Node{}); !errors.Is(err, errReported) {
				c.problems.Add(f.At, "docs/reference/chains.md lists what a formula may hold", "the formula %q cannot be worked out: %v", f.Source, err)
			}
		}
		f.Walk(func(n *formula.Node) {
			if name := c.byID[n.Name]; name != nil {
				n.Label = name.Label
			}
			if n.Op == formula.Draw && !draws {
				c.problems.Add(f.At, "make it a fact, and state it in a record", "%q draws at random, so no reader could work it out", f.Source)
			}
			c.BusinessDays = c.BusinessDays || !draws && (n.Op == "businessDays" || n.Op == "workday")
		})
	}
	return f.Kind
}

func (c *compiler) expect(f *Formula, row *Series, draws bool, want formula.Kind) {
	if f == nil {
		return
	}
	if got := c.formula(f, row, draws); got != want && got != 0 && want != 0 {
		c.problems.Add(f.At, "mend it, or convert it with money(), percent(), ratio() or number()", "%q is %s, and %s belongs here", f.Source, got, want)
	}
}

func idOf(s *Series) string {
	if s == nil {
		return ""
	}
	return s.ID
}

func (c *compiler) check(check *Check) {
	c.expect(check.When, check.Series, false, formula.Truth)
	for _, pair := range append([][2]*Formula{{check.Required, check.Observed}}, check.Also...) {
		kind := c.formula(pair[0], check.Series, false)
		if c.expect(pair[1], check.Series, false, kind); kind > formula.Address {
			c.problems.Add(pair[0].At, "compare two dates, amounts, numbers or words", "%q is %s, which a finding cannot report", pair[0].Source, kind)
		}
	}
	for _, slip := range check.Slips {
		c.expect(slip, check.Series, false, check.Required.Kind)
	}
	c.expect(check.Earliest, check.Series, false, formula.Date)
	c.expect(check.Latest, check.Series, false, formula.Date)
}

// names is what one formula can see. One that draws a fact sees helpers too, and every term as first agreed.
type names struct {
	*compiler
	row   *Series
	draws bool
}

// errReported stands for a fault in another name's formula, which has a problem of its own.
var errReported = errors.New("reported")

func (v names) IsSeries(id string) bool { return v.SeriesNamed(id) != nil }

func (v names) Holder(id string) (string, bool) {
	n := v.byID[id]
	switch {
	case n == nil:
		return "", false
	case n.Amendable != nil && n.Amendable.By != nil && !v.draws:
		// A term that is amended from a day has a value for each event.
		return idOf(n.Amendable.By.Series), true
	}
	return idOf(n.Series), true
}

func (v names) Find(id string) (formula.Kind, string, error) {
	switch n := v.byID[id]; {
	case id == Today:
		return formula.Date, "", nil
	case id == Index && v.row != nil:
		return formula.Number, v.row.ID, nil
	case n == nil:
		return 0, "", fmt.Errorf("the chain has no fact or step %q", id)
	case v.open[n] && n.Kind == 0:
		return 0, "", fmt.Errorf("%s depends on itself; for its value in the row before, write prior(%s, ...)", id, id)
	case !v.draws && n.Step == nil && n.Statement == nil:
		return 0, "", fmt.Errorf("no wording or table states {%s}", id)
	default:
		series, _ := v.Holder(id)
		if v.name(n); n.Kind == 0 {
			return 0, "", errReported
		}
		return n.Kind, series, nil
	}
}
