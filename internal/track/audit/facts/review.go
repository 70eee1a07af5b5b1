package facts

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/track/audit/formula"
	"github.com/counselbench/counselbench/internal/track/audit/rule"
)

// A Check is one check of a rule, on one subject or one row.
type Check struct {
	*rule.Check
	Entity
}

// An Outcome is what a check comes to.
type Outcome uint8

// The outcomes. A file as generated has no check that is Blocked.
const (
	// Ungoverned is an event that the check's own condition leaves out.
	Ungoverned Outcome = iota
	InOrder
	Breach
	Undetermined
	Blocked
)

func (o Outcome) String() string {
	return [...]string{"ungoverned", "in_order", "breach", "undetermined", "blocked"}[o]
}

// A Verdict is the outcome of one reading of a check, with its two values. An undetermined one has none.
type Verdict struct {
	Outcome            Outcome
	Required, Observed value.Value
}

// A Result is the right reading of a check, with all that it rests on.
type Result struct {
	Check
	Verdict
	// Also are the other pairs of values that say the same as those of a breach.
	Also [][2]value.Value
	// Missing is the mention of the record for want of which the check is undetermined.
	Missing *Fact
	// Links are those whose misreading would change the verdict or a value.
	Links rule.Links
	// Needed are the records without any one of which the result would change or be blocked.
	// Requirement and Evidence are its two sides, and Bearing is those and all else that a reader might rightly cite.
	Needed, Requirement, Evidence, Bearing []Source
	// Err says why it is Blocked.
	Err error
}

// Checks lists every check on everything that it may govern.
func (f *File) Checks() []Check {
	var checks []Check
	for _, subject := range f.subjects {
		for _, c := range subject.entity.Rule.Checks {
			if c.Series == nil {
				checks = append(checks, Check{c, subject.entity})
			}
			for _, r := range subject.rows {
				if r.series == c.Series {
					checks = append(checks, Check{c, r.entity})
				}
			}
		}
	}
	return checks
}

// Review applies every rule to everything that it governs.
func (f *File) Review() ([]Result, error) { return f.review(f.Result) }

// Verdicts is Review, less what the checks that are in order rest on. That takes most of the time, and no finding needs it.
func (f *File) Verdicts() ([]Result, error) {
	return f.review(func(c Check) Result {
		if v := f.Verdict(c, Lens{}); v.Outcome == InOrder {
			return Result{Check: c, Verdict: v}
		}
		return f.Result(c)
	})
}

func (f *File) review(resultOf func(Check) Result) ([]Result, error) {
	checks := f.Checks()
	results := make([]Result, 0, len(checks))
	for _, c := range checks {
		switch result := resultOf(c); result.Outcome {
		case Blocked:
			return nil, fmt.Errorf("%s: %s cannot be checked: %w", c.At, c, result.Err)
		case Ungoverned:
		default:
			results = append(results, result)
		}
	}
	return results, nil
}

func (c Check) String() string {
	return strings.TrimSuffix(fmt.Sprintf("%s, %s, %s", c.Label, c.Subject, c.Entry), ", ")
}

// Verdict reads a check through a lens.
func (f *File) Verdict(c Check, lens Lens) Verdict {
	r, _, v := f.decide(c, lens)
	r.close()
	return v
}

// Value works out one of a check's formulas, and says which links it passed. It serves before the observed fact exists.
func (f *File) Value(c Check, of *rule.Formula, lens Lens) (formula.Value, rule.Links, error) {
	r := f.read(c.Entity, lens)
	defer r.close()
	v := of.Eval(r.enter(c))
	return v, r.passed, r.err
}

// enter returns the scope of a check.
func (r *reading) enter(c Check) formula.Scope {
	if c.Series == nil {
		return r.subject
	}
	rows := r.subject.Rows(c.Series.ID)
	return rows[slices.IndexFunc(rows, func(row formula.Scope) bool { return row.(*scope).entity.Entry == c.Entry })]
}

func (r *reading) compare(c Check, in formula.Scope) Verdict {
	// A requirement that holds no fact is its words alone.
	for _, s := range c.Rule.Statements {
		if s.Facts == nil {
			r.need(Owner(s, c.Entity), Stated+s.ID, requirementSide)
		}
	}
	if c.When != nil && !c.When.Eval(in).True() && r.err == nil {
		return Verdict{}
	}
	v := Verdict{InOrder, c.Required.Eval(in).Rounded(), c.Observed.Eval(in).Rounded()}
	// What a missing amendment might say can run far past the list, where no holiday could alter the verdict.
	if r.Assume == nil && r.calendar != nil && v.Required.Kind == value.Date {
		if listed := r.find(Entity{}, HolidaysListed); listed != nil && (v.Required.Day() < listed.From || v.Required.Day() > listed.To) {
			r.Fail(errors.New("its business days run past those for which holidays are listed"))
		}
	}
	switch {
	case r.err != nil:
		return Verdict{Outcome: Blocked}
	case Broken(c.Bound, v.Required, v.Observed):
		v.Outcome = Breach
	}
	return v
}

// Broken reports whether an observed value lies on the wrong side of a required one.
func Broken(b check.Bound, required, observed value.Value) bool {
	return b == check.Exactly && observed != required || b == check.AtMost && observed.N > required.N || b == check.AtLeast && observed.N < required.N
}

func (f *File) decide(c Check, lens Lens) (*reading, formula.Scope, Verdict) {
	r := f.read(c.Entity, lens)
	in := r.enter(c)
	v := r.compare(c, in)
	if r.missing == nil || lens.Assume != nil || v.Outcome == Blocked {
		return r, in, v
	}
	// It is undetermined only if two amendments that would fit the file give opposite verdicts.
	for _, completion := range Completions(r.term, r.find(r.missing.Entity, r.term.ID).Value) {
		lens.Assume = &completion
		if other := f.Verdict(c, lens); other.Outcome != Blocked && (other.Outcome == Breach) != (v.Outcome == Breach) {
			return r, in, Verdict{Outcome: Undetermined}
		}
	}
	if v.Outcome == Breach {
		r.Fail(errors.New("it is a breach whatever the missing amendment says, but of no one value"))
		return r, in, Verdict{Outcome: Blocked}
	}
	return r, in, v
}

// Completions lists values that a missing amendment might give a figure: a spread of its range, and then two far outside it.
func Completions(term *rule.Name, agreed check.Datum) []check.Datum {
	const spread, far = 24, 20
	span := term.Range.Round()
	step := max(1, (span.Hi-span.Lo)/span.Step/spread) * span.Step
	var completions []check.Datum
	add := func(n int64) {
		if agreed.Period.N != 0 {
			agreed.Period.N = max(1, int(n/value.One))
		} else {
			agreed.Value.N = max(1, n)
		}
		completions = append(completions, agreed)
	}
	for n := span.Lo; n <= span.Hi; n += step {
		add(n)
	}
	add(span.Lo / far)
	add(span.Hi * far)
	return completions
}

// Result reads a check rightly, and then once for each link that it passed, to see which of them matter.
func (f *File) Result(c Check) Result {
	r, in, v := f.decide(c, Lens{})
	defer r.close()
	result := Result{Check: c, Verdict: v, Err: r.err}
	if v.Outcome == Blocked || v.Outcome == Ungoverned {
		return result
	}
	for _, link := range r.passed.List() {
		if f.Verdict(c, Lens{Misread: rule.Links(0).With(link)}) != v {
			result.Links = result.Links.With(link)
		}
	}
	result.Bearing = slices.Clone(r.subject.own.sources)
	for _, u := range r.uses {
		result.Bearing = include(result.Bearing, u.source)
		// What a link's paper changes may be absorbed, by a cap or by another link.
		if u.decides && !slices.Contains(result.Needed, u.source) && (u.link == 0 || f.Verdict(c, Lens{Without: u.source}) != v) {
			result.Needed = append(result.Needed, u.source)
		}
		switch u.side {
		case requirementSide:
			result.Requirement = include(result.Requirement, u.source)
		case evidenceSide:
			result.Evidence = include(result.Evidence, u.source)
		case neither:
		}
	}
	// A copy serves as its original does, and a draft or an amendment of a record bears on what that does.
	result.Requirement, result.Evidence = f.with(Copied, result.Requirement), f.with(Copied, result.Evidence)
	result.Bearing = f.with(Copied, f.with(Concerned, result.Bearing))
	if v.Outcome == Undetermined {
		result.Missing = r.missing
	}
	for i := 0; v.Outcome == Breach && i < len(c.Also); i++ {
		pair := [2]value.Value{c.Also[i][0].Eval(in).Rounded(), c.Also[i][1].Eval(in).Rounded()}
		if r.err == nil && pair[0] != pair[1] && pair != [2]value.Value{v.Required, v.Observed} && !slices.Contains(result.Also, pair) {
			result.Also = append(result.Also, pair)
		}
		r.err = nil // A pair that cannot be worked out is merely not offered.
	}
	return result
}

// with adds to some records those that stand in a relation to one of them.
func (f *File) with(relation string, sources []Source) []Source {
	for _, s := range sources {
		for _, related := range f.About(Entity{Record: s}, relation) {
			sources = include(sources, related.Source)
		}
	}
	return sources
}

// Mentions returns every record that names the same amendment as a mention does, and every one that names another of that name.
func (f *File) Mentions(mention *Fact) (own, namesakes []Source) {
	instrument := Entity{Record: f.About(mention.Entity, Stated+strings.TrimPrefix(mention.Attribute, Revised))[0].Source}
	for _, other := range f.all {
		switch {
		case other.Attribute != Recited && !strings.HasPrefix(other.Attribute, Revised) || other.Value.Value != mention.Value.Value:
		case other.Entity == instrument || other.Entity == mention.Entity && other.Attribute == mention.Attribute:
			own = include(own, other.Source)
		default:
			namesakes = include(namesakes, other.Source)
		}
	}
	return f.with(Copied, own), f.with(Copied, namesakes)
}

func include(sources []Source, s Source) []Source {
	if slices.Contains(sources, s) {
		return sources
	}
	return append(sources, s)
}
