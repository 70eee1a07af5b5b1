// Package rule is what an audit checks, as data: the facts of a rule, the records that state them, and its formulas.
// An issue of the register matters and a chain of an audit file both become a Rule. Nothing changes once it is compiled.
package rule

import (
	"slices"

	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/synth/render"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track/audit/formula"
)

// An Area is a practice area: its rules, and the companies whose files they are applied to.
type Area struct {
	// Workflow has the area's ID, title, role and cast. Its matters are the stories that audits retell.
	*spec.Workflow
	// Rules are in order of ID, so that the order of files and entries decides nothing.
	Rules []*Rule
	// Crowds names its groups and trades, in order.
	Crowds []string
}

// Chains returns the rules that are no issue's.
func (a *Area) Chains() []*Rule {
	return slices.DeleteFunc(slices.Clone(a.Rules), func(r *Rule) bool { return r.Issue != nil })
}

// LeastDepth is that at which an audit can have one of its rules.
func (a *Area) LeastDepth() int {
	return slices.MinFunc(a.Rules, func(x, y *Rule) int { return x.Links.Count() - y.Links.Count() }).Links.Count()
}

// Only returns the area with other rules.
func (a *Area) Only(rules ...*Rule) *Area { return &Area{a.Workflow, rules, a.Crowds} }

// Track is the name of the audit track.
const Track = "audit"

// Areas are the audit track's part of a catalog, in order of ID.
type Areas []*Area

// Track names the part.
func (Areas) Track() string { return Track }

// AreasOf returns a catalog's practice areas, of which it may have none.
func AreasOf(c *spec.Catalog) Areas { return spec.PartOf[Areas](c) }

// A Record is a kind of record.
type Record struct {
	// ID is what a statement calls it.
	ID string
	// Folder is the name that the client gave its folder.
	Folder string
	Genre  *spec.Genre
	// About is set if there is one such record for each subject.
	About     *spec.Subject
	Custodian string
	// Dated is spec.Old, spec.Recent, spec.Past or an event. DatedBy, if set, is the fact that dates it instead.
	Dated, DatedBy string
	Standing       Standing
	// Principal is set if a large file may have it as a long agreement.
	Principal *Principal
}

// A Principal says how a kind of record becomes a long agreement.
type Principal struct {
	At    spec.Place
	Forms []*spec.Genre
	// Words are the record's own for those of the forms, and Keep the banks from which it still deals.
	Words map[string]string
	Keep  []string
	// Replaced gives, for a form's caption, those of the record's clauses that take its place.
	Replaced map[string][]string
}

// A Standing says who can amend a record.
type Standing uint8

// The standings. Nobody amends an order, a statute or a memo.
const (
	Fixed Standing = iota
	// Agreement is between the company and its subject's party or person. Policy is the company's own.
	Agreement
	Policy
)

// A Rule is some checks on one sort of subject, with the facts that they share.
type Rule struct {
	At        spec.Place
	ID, Label string
	Subject   *spec.Subject
	// Issue is set if the rule is an issue of the register matters, whose kind of check draws its facts.
	Issue      *spec.Issue
	Names      []*Name
	Series     []*Series
	Statements []*Statement
	Checks     []*Check
	// SuchThat are conditions that a drawing of the facts must meet.
	SuchThat []*Formula
	Reserved bool

	// Links are those of its own steps. BusinessDays is set if a formula counts them, whatever is drawn.
	Links        Links
	BusinessDays bool
	byID         map[string]*Name
}

// Name returns a fact or a step, or nil.
func (r *Rule) Name(id string) *Name { return r.byID[id] }

// SeriesNamed returns a series, or nil.
func (r *Rule) SeriesNamed(id string) *Series {
	if i := slices.IndexFunc(r.Series, func(s *Series) bool { return s.ID == id }); i >= 0 {
		return r.Series[i]
	}
	return nil
}

// Home is the statement whose record holds the conventions of the rule, such as its business days.
func (r *Rule) Home() *Statement {
	if i := slices.IndexFunc(r.Statements, func(s *Statement) bool { return s.Requirement && s.Series == nil }); i >= 0 {
		return r.Statements[i]
	}
	return nil
}

// A Formula is a formula of the catalog. Node is set once the rule is compiled.
type Formula struct {
	At     spec.Place
	Source string
	*formula.Node
}

// The names that every formula may read, and the slot that gives a row's number.
const (
	Today     = "today"
	Index     = "index"
	EntrySlot = "entry"
)

// A Name is a fact, which is drawn and then stated, or a step, which is worked out.
type Name struct {
	At spec.Place
	// Label says what it is, for the working.
	ID, Label string
	Kind      formula.Kind
	// Series is set if each of its rows has a value.
	Series *Series

	// A chain's fact is drawn from a Range, from Words or by a Draw, unless it is what a check observes.
	Range    random.Range
	Words    []string
	Draw     *Formula
	Observed bool
	// Statement is nil for a step, and for a fact that only helps to draw others.
	Statement *Statement
	Amendable *Amendable

	// A step that is a Link has the value of Ignored for a reader who misses it.
	Step, Ignored *Formula
	Link          Link
}

// Amendable says which events an amendment of a term governs.
type Amendable struct {
	// For completes "applies to ... on or after 1 June", and By is the fact that gives each event's day.
	// With no By, an amendment governs all that the file shows, or none of it.
	For string
	By  *Name
}

// Undated is the For of a term whose events have no day.
const Undated = "matters arising"

// A Series is the events of one sort about one subject, such as the orders under an agreement.
type Series struct {
	At         spec.Place
	ID, Prefix string
	Rows       random.Count
	// On is the fact that puts the rows in order.
	On *Name
}

// A Statement is a paragraph or a table that states some facts of a rule.
type Statement struct {
	// Side has its wordings. Its In is not used.
	*spec.Side
	Rule        *Rule
	ID          string
	Record      *Record
	Requirement bool
	Facts       []*Name
	// Series is set if it is said of each row, and General if it is said once for all subjects.
	Series  *Series
	General bool
}

// Inherits reports whether the statement takes its subject from its record.
func (s *Statement) Inherits() bool { return s.Record.About == s.Rule.Subject }

// Numbered reports whether the statement is printed as a numbered clause, to which a paper can refer.
func (s *Statement) Numbered() bool {
	return s.Table == nil && render.InArticle(s.Record.Genre, s.Under)
}

// Fact returns the fact that a slot of this name gives, or nil.
func (s *Statement) Fact(slot string) *Name {
	if name := s.Rule.byID[slot]; name != nil && name.Statement == s {
		return name
	}
	return nil
}

// A Check compares what is required with what was observed, once for a subject or once for each row.
type Check struct {
	At spec.Place
	// Label names the event. RequiredLabel and ObservedLabel describe its values.
	Label, RequiredLabel, ObservedLabel string
	Series                              *Series
	// When, if set, says whether the check governs this subject or row at all.
	When, Required, Observed *Formula
	Bound                    check.Bound
	// Also are other pairs of values that say the same.
	Also [][2]*Formula
	// Slips are wrong values that people come to. Earliest and Latest bound an observed date.
	Slips            []*Formula
	Earliest, Latest *Formula
}

// Planted returns the fact that is drawn to give the check its verdict, or nil if the verdict falls as other facts do.
func (r *Rule) Planted(c *Check) *Name {
	if name := r.byID[c.Observed.Source]; name != nil && name.Observed {
		return name
	}
	return nil
}
