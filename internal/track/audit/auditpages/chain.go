package auditpages

import (
	"slices"
	"strconv"

	"github.com/counselbench/counselbench/internal/dataset/htmlpage"
	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track/audit"
	"github.com/counselbench/counselbench/internal/track/audit/facts"
	"github.com/counselbench/counselbench/internal/track/audit/formula"
)

// A findingView is a finding as its chain: the records in the order that the working meets them, and then the working.
type findingView struct {
	audit.Finding
	Number             int
	ID, Previous, Next string
	Records            []*chainRecord
	Weighed            []weighing
	Terms              []term
	Arithmetic         []string
	Verdict            string
}

// A chainRecord is one record of a chain, with what it says.
type chainRecord struct {
	Pane     htmlpage.Pane
	Says     []statement
	source   facts.Source
	passages []htmlpage.Passage
}

type statement struct{ Label, Value string }

// A weighing says what some records come to.
type weighing struct {
	Text    string
	Records []string
}

// A term is one that could be amended, as it stood on the day. Day is empty if an amendment would govern throughout.
type term struct{ Label, Day, Value, Agreed, Record string }

// A shownRecord is a record as the page has it.
type shownRecord struct {
	*htmlpage.Record
	number string
	// units are made when a chain first needs them.
	units []unit
}

// A chainer makes the chains of one audit.
type chainer struct {
	*audit.Audit
	// shown is in order of facts.Source.
	shown []shownRecord
}

func newChainer(a *audit.Audit, records []htmlpage.Record) *chainer {
	places := make(map[string]int, len(records))
	for i := range records {
		places[records[i].Path] = i
	}
	c := &chainer{a, make([]shownRecord, len(a.Records))}
	for i := range a.Records {
		place := places[a.Records[i].Path]
		c.shown[i] = shownRecord{Record: &records[place], number: htmlpage.RecordNumber(place)}
	}
	return c
}

func (c *chainer) findings() (views []findingView) {
	results := c.Reportable()
	id := func(i int) string { return "f" + strconv.Itoa((i+len(results))%len(results)+1) }
	for i, result := range results {
		v := c.chain(result)
		v.Number, v.ID, v.Previous, v.Next = i+1, id(i), id(i-1), id(i+1)
		views = append(views, v)
	}
	return views
}

func (c *chainer) chain(result *facts.Result) findingView {
	v, steps := findingView{Finding: c.Answer(result)}, c.Facts.Steps(result)
	steps, v.Verdict = steps[:len(steps)-1], steps[len(steps)-1].Text
	for _, f := range c.rulesOf(result) {
		c.mark(&v, f)
	}
	for _, s := range steps {
		switch s.Kind {
		case facts.Given:
			c.give(&v, &s)
		case facts.Weighed:
			w := weighing{Text: s.Text}
			for _, source := range s.Sources {
				w.Records = append(w.Records, c.shown[source-1].number)
			}
			for _, f := range s.On {
				c.mark(&v, f)
			}
			v.Weighed = append(v.Weighed, w)
		case facts.Worked:
			v.Arithmetic = append(v.Arithmetic, s.Text)
		}
	}
	strikeOutsiders(&v, steps)
	var passages htmlpage.Markup
	for _, r := range v.Records {
		slices.SortFunc(r.passages, func(a, b htmlpage.Passage) int { return a.At - b.At })
		passages.Reset()
		passages.Passages(r.passages)
		shown := &c.shown[r.source-1]
		r.Pane = htmlpage.Pane{Role: roleOf(result, r.source), Number: shown.number, Title: shown.Document.Title, Passages: passages.HTML()}
	}
	return v
}

// rulesOf returns the statements that lay down a result's rule in words alone. Having no figure, they are in no step.
func (c *chainer) rulesOf(result *facts.Result) (stated []*facts.Fact) {
	for _, s := range result.Rule.Statements {
		if len(s.Facts) == 0 {
			stated = append(stated, c.Facts.About(facts.Owner(s, result.Entity), facts.Stated+s.ID)...)
		}
	}
	return stated
}

func roleOf(result *facts.Result, source facts.Source) string {
	requires, shows := slices.Contains(result.Requirement, source), slices.Contains(result.Evidence, source)
	switch {
	case requires && shows:
		return "What was required, and what happened"
	case requires:
		return "What was required"
	case shows:
		return "What happened"
	case slices.Contains(result.Needed, source):
		return "Needed to settle it"
	}
	return "Considered"
}

// give adds a fact that a record states, and what it had become by the day if there are amendments.
func (c *chainer) give(v *findingView, s *facts.Step) {
	r := c.mark(v, s.Fact)
	said := statement{s.Label, s.Value}
	r.Says = append(r.Says, said)
	name := nameOf(s.Fact)
	for _, stood := range s.Stood {
		t := term{Label: said.Label, Value: formula.Of(name.Kind, stood.Term.Value).String(), Record: c.shown[stood.Term.Source-1].number}
		if name.Amendable.By != nil {
			t.Day = stood.Day.String()
		}
		if stood.Term != s.Fact {
			t.Agreed = said.Value
		}
		v.Terms = append(v.Terms, t)
	}
}

// mark adds the passages that state a fact to its record's place in the chain.
func (c *chainer) mark(v *findingView, f *facts.Fact) *chainRecord {
	i := slices.IndexFunc(v.Records, func(r *chainRecord) bool { return r.source == f.Source })
	if i < 0 {
		i, v.Records = len(v.Records), append(v.Records, &chainRecord{source: f.Source})
	}
	r, shown := v.Records[i], &c.shown[f.Source-1]
	if shown.units == nil {
		shown.units = unitsOf(shown.Document)
	}
	for _, claim := range claimsOf(c.Facts, f) {
		for _, u := range claim.locate(shown.units) {
			p := r.passageAt(u)
			if slices.ContainsFunc(u.Row, func(cell string) bool { return slices.Contains(claim.ignores, cell) }) {
				p.Class = "decides ignored"
			}
			for _, spelling := range claim.spellings {
				if u.holds(spelling) {
					p.Marks = append(p.Marks, htmlpage.Mark{Text: spelling})
				}
			}
		}
	}
	return r
}

func (r *chainRecord) passageAt(u *unit) *htmlpage.Passage {
	i := slices.IndexFunc(r.passages, func(p htmlpage.Passage) bool { return p.At == u.At })
	if i < 0 {
		i, r.passages = len(r.passages), append(r.passages, htmlpage.Passage{Unit: u.Unit, Class: "decides"})
	}
	return &r.passages[i]
}

// strikeOutsiders strikes out the names in the evidence of a coverage check that are not on the list in force.
func strikeOutsiders(v *findingView, steps []facts.Step) {
	var roster, evidence *facts.Fact
	for _, s := range steps {
		if s.Fact == nil || s.Fact.Entity.Rule.Issue == nil {
			continue
		}
		switch fact := check.Fact(s.Fact.Attribute); {
		case fact == check.Roster && s.Stood != nil:
			roster = s.Stood[0].Term
		case fact == check.Roster:
			roster = s.Fact
		case fact == check.Covered || fact == check.Member:
			evidence = s.Fact
		}
	}
	if roster == nil || evidence == nil {
		return
	}
	listed, named := roster.Value.Names(), evidence.Value.Names()
	outsiders := slices.DeleteFunc(slices.Clone(named), func(name string) bool { return slices.Contains(listed, name) })
	r := v.Records[slices.IndexFunc(v.Records, func(r *chainRecord) bool { return r.source == evidence.Source })]
	for _, p := range r.passages {
		for i, mark := range p.Marks {
			if mark.Text == literal.List(named) || slices.Contains(named, mark.Text) {
				p.Marks[i].Struck = outsiders
			}
		}
	}
}
