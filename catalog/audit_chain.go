package catalog

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/synth/yamlnode"
	"github.com/counselbench/counselbench/internal/track/audit/rule"
)

// chain reads a rule of an audit file. It returns nil if too little of it could be read for it to be checked as a whole.
func (a *areaReader) chain(n node) *rule.Rule {
	f := n.Fields("a chain", "id", "label", "subject", "facts", "steps", "series", "labels", "such_that", "amendable", "requirement", "evidence", "checks", "reserved")
	r := &rule.Rule{
		At: n.At, ID: f.Need("id").Name("-"), Label: f.Need("label").Plain(), Subject: subjectOf(f.Need("subject"), a.workflow),
		SuchThat: yamlnode.Each(f.May("such_that").List(), readExpression), Reserved: f.May("reserved").Flag() || a.workflow.Reserved,
	}
	readNames := func(f fields, series *rule.Series) {
		for _, p := range f.May("facts").Pairs() {
			r.Names = append(r.Names, readFact(p, series))
		}
		for _, p := range f.May("steps").Pairs() {
			r.Names = append(r.Names, readStep(p, series))
		}
	}
	readNames(f, nil)
	complete := r.Subject != nil
	for _, p := range f.May("series").Pairs() {
		own := p.Value.Fields("a series", "prefix", "rows", "order_by", "facts", "steps")
		series := readSeries(p.Key, own)
		readNames(own, series)
		series.On, r.Series = nameOf(own.Need("order_by"), r, func(n *rule.Name) bool { return n.Series == series }), append(r.Series, series)
		complete = complete && series.On != nil
	}
	labels := readLabels(f.May("labels"), yamlnode.Each(r.Names, func(n *rule.Name) string { return n.ID }), func(id string) string { return strings.ReplaceAll(id, "_", " ") })
	for _, name := range r.Names {
		name.Label = labels[name.ID]
	}
	for _, n := range f.May("amendable").List() {
		readAmendable(n, r)
	}
	for _, side := range []string{"requirement", "evidence"} {
		for i, n := range oneOrMore(f.Need(side)) {
			s := a.statement(n, r, side+" "+strconv.Itoa(i+1))
			r.Statements, complete = append(r.Statements, s), complete && s.Record != nil
		}
	}
	for _, n := range oneOrMore(f.Need("checks")) {
		r.Checks = append(r.Checks, readCheck(n, r))
	}
	r.SuchThat = slices.DeleteFunc(r.SuchThat, func(f *rule.Formula) bool { return f == nil })
	if !complete || len(r.Checks) == 0 || slices.ContainsFunc(r.Checks, func(c *rule.Check) bool { return c.Required == nil || c.Observed == nil }) {
		return nil
	}
	r.Compile(&a.Problems)
	return r
}

// oneOrMore reads a list of mappings, for which one alone will do.
func oneOrMore(n node) []node {
	if n.IsMapping() {
		return []node{n}
	}
	return n.List()
}

// formula returns nil for an absent node. A leading = does no harm, since a fact's formula needs one.
func readExpression(n node) *rule.Formula {
	if n.Text() == "" {
		return nil
	}
	return &rule.Formula{At: n.At, Source: strings.TrimSpace(strings.TrimPrefix(n.Text(), "="))}
}

func readFact(p pair, series *rule.Series) *rule.Name {
	name := &rule.Name{At: p.Key.At, ID: p.Key.Name("_"), Series: series}
	switch {
	case p.Value.IsList():
		name.Words = p.Value.Texts()
	case p.Value.Text() == "observed":
		name.Observed = true
	case strings.HasPrefix(p.Value.Text(), "="):
		name.Draw = readExpression(p.Value)
	default:
		name.Range = p.Value.Span()
	}
	return name
}

func readStep(p pair, series *rule.Series) *rule.Name {
	name := &rule.Name{At: p.Key.At, ID: p.Key.Name("_"), Series: series}
	if !p.Value.IsMapping() {
		name.Step = readExpression(p.Value)
		return name
	}
	f := p.Value.Fields("a step that is a link", "is", "link", "ignored")
	links := yamlnode.Each(rule.StepLinks, rule.Link.String)
	if name.Step, name.Ignored = readExpression(f.Need("is")), readExpression(f.Need("ignored")); name.Ignored != nil {
		name.Link = rule.StepLinks[slices.Index(links, yamlnode.OneOf(f.Need("link"), links))]
	}
	return name
}

var prefixPattern = regexp.MustCompile(`^[A-Z][A-Z0-9]{0,7}$`)

func readSeries(key node, f fields) *rule.Series {
	const mostRows = 24
	s := &rule.Series{At: key.At, ID: key.Name("_"), Prefix: f.Need("prefix").Text(), Rows: f.Need("rows").Count()}
	if s.Prefix != "" && !prefixPattern.MatchString(s.Prefix) {
		f.May("prefix").Fail("write it like INV", "%q cannot start the number of a row", s.Prefix)
	}
	if s.Rows.Hi > mostRows {
		f.May("rows").Fail("draw fewer; a larger audit has more subjects", "a series has at most %d rows", mostRows)
	}
	return s
}

// nameOf reads the name of one of a chain's facts.
func nameOf(n node, r *rule.Rule, fits func(*rule.Name) bool) *rule.Name {
	var known []string
	for _, name := range r.Names {
		if name.Step != nil || !fits(name) {
			continue
		}
		if known = append(known, name.ID); name.ID == n.Text() {
			return name
		}
	}
	if n.Text() != "" {
		n.Fail(yamlnode.Choose(n.Text(), known), "there is no fact %q here", n.Text())
	}
	return nil
}

func readAmendable(n node, r *rule.Rule) {
	term, amendable, anyFact := n, &rule.Amendable{For: rule.Undated}, func(*rule.Name) bool { return true }
	if n.IsMapping() {
		f := n.Fields("an amendable term", "fact", "for", "by")
		term, amendable = f.Need("fact"), &rule.Amendable{For: f.Need("for").Plain(), By: nameOf(f.Need("by"), r, anyFact)}
	}
	if name := nameOf(term, r, anyFact); name != nil {
		name.Amendable = amendable
	}
}

func (a *areaReader) statement(n node, r *rule.Rule, id string) *rule.Statement {
	f := n.Fields("a statement", "in", "under", "caption", "say", "table")
	s := &rule.Statement{
		Side: &spec.Side{At: f.At, Under: f.May("under").Text(), Caption: cmp.Or(f.May("caption").Plain(), captionOf(r.Label))},
		ID:   id, Record: a.records[f.Need("in").Text()], Requirement: strings.HasPrefix(id, "requirement"),
	}
	readWordings(f, s.Side)
	switch in := f.May("in"); {
	case s.Record == nil && in.Text() != "":
		in.Fail(yamlnode.Choose(in.Text(), yamlnode.Keys(a.records)), "there is no record %q", in.Text())
	case s.Record == nil:
	case !slices.ContainsFunc(s.Record.Genre.Body, func(line spec.Line) bool { return line.Kind == spec.Terms && line.Tag == s.Under }):
		in.Fail("add that line to its body at "+s.Record.Genre.At.String(), "the record %q has no line %q", in.Text(), strings.TrimSpace("@terms "+s.Under))
	}
	return s
}

func readCheck(n node, r *rule.Rule) *rule.Check {
	f := n.Fields("a check", "label", "each", "when", "required", "observed", "bound", "values", "also", "slips", "earliest", "latest")
	c := &rule.Check{
		At: n.At, Label: cmp.Or(f.May("label").Plain(), r.Label), Series: r.SeriesNamed(f.May("each").Text()), RequiredLabel: "required", ObservedLabel: "observed",
		When: readExpression(f.May("when")), Required: readExpression(f.Need("required")), Observed: readExpression(f.Need("observed")),
		Bound: yamlnode.OneOf(f.Need("bound"), []check.Bound{check.Exactly, check.AtMost, check.AtLeast}),
		Slips: yamlnode.Each(f.May("slips").List(), readExpression), Earliest: readExpression(f.May("earliest")), Latest: readExpression(f.May("latest")),
	}
	c.Slips = slices.DeleteFunc(c.Slips, func(f *rule.Formula) bool { return f == nil })
	if series := f.May("each"); c.Series == nil && series.Text() != "" {
		series.Fail(yamlnode.Choose(series.Text(), yamlnode.Each(r.Series, func(s *rule.Series) string { return s.ID })), "the chain has no series %q", series.Text())
		c.Required = nil
	}
	if labels := f.May("values"); !labels.Absent() {
		own := labels.Fields("values", "required", "observed")
		c.RequiredLabel, c.ObservedLabel = own.Need("required").Plain(), own.Need("observed").Plain()
	}
	for _, n := range oneOrMore(f.May("also")) {
		own := n.Fields("another pair", "required", "observed")
		if pair := [2]*rule.Formula{readExpression(own.Need("required")), readExpression(own.Need("observed"))}; pair[0] != nil && pair[1] != nil {
			c.Also = append(c.Also, pair)
		}
	}
	if slices.ContainsFunc(r.Checks, func(other *rule.Check) bool { return other.Label == c.Label }) {
		n.Fail("give each a label of its own", "two checks are called %q", c.Label)
	}
	return c
}
