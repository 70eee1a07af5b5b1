package drawing

import (
	"errors"

	"github.com/counselbench/counselbench/internal/synth/cast"
	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/value"
)

// drawFacts draws both outcomes of every pair that is written, items first so that a twin can be made to differ.
func (d *draft) drawFacts() {
	d.pinRecords()
	for _, chosen := range []bool{true, false} {
		for _, p := range d.pairs {
			if p.written && p.chosen == chosen {
				d.drawPair(p)
			}
		}
	}
	for _, t := range d.terms {
		if t.inForce == nil && t.written() {
			d.drawTerm(t)
		}
	}
}

func (d *draft) drawPair(p *pair) {
	rule, stage := &p.issue.Rule, &p.term.stage
	facts := d.drawCase(p)
	if d.problems != nil {
		return
	}
	p.outcomes = [2]check.Facts{rule.Observe(stage, facts, false), rule.Observe(stage, facts, true)}
	if err := rule.Confirm(stage, p.outcomes); err != nil {
		d.cannotDraw(p.issue, err)
	}
	switch {
	case p.echoesTwin(facts):
		// Under one rule for both, only the observation can set the twins apart.
		p.outcomes[1], p.exception = rule.Misreport(stage, facts, p.twin.outcomes), true
	case p.shadows():
		p.exception = d.lot.OneIn(2)
	case p.issue.General && !p.chosen && p.correction == nil:
		if easy, err := rule.Comfortably(stage, p.term.inForce); err == nil {
			p.outcomes[0] = easy
		}
	}
	if p.correction != nil {
		p.stale = rule.Misreport(stage, facts, p.outcomes)
	}
}

// drawCase draws until the twist would mislead: until neither the decoy nor the twin requires what the pair does.
func (d *draft) drawCase(p *pair) (facts check.Facts) {
	const tries = 20
	rule, t := &p.issue.Rule, p.term
	for range tries {
		if t.inForce == nil || !p.issue.General {
			d.drawTerm(t)
		}
		var err error
		if facts, err = rule.Case(&t.stage, t.inForce); err != nil {
			d.cannotDraw(p.issue, err)
		}
		if d.problems != nil {
			return nil
		}
		if !p.echoesTwin(facts) && (t.decoy == nil || rule.Required(&t.stage, facts) != rule.Required(&t.stage, facts.With(t.decoy))) {
			break
		}
	}
	return facts
}

// echoesTwin reports whether the pair's twin is an item that requires what these facts do.
func (p *pair) echoesTwin(facts check.Facts) bool {
	rule, stage := &p.issue.Rule, &p.term.stage
	return p.shadows() && rule.Required(stage, facts) == rule.Required(stage, p.twin.outcomes[0])
}

func (d *draft) cannotDraw(issue *spec.Issue, err error) {
	hint := "widen the range, or its step"
	switch {
	case errors.Is(err, check.ErrNoRoom):
		hint = "shorten its period, or move that event further back"
	case errors.Is(err, check.ErrNoGap):
		hint = "raise the bottom of its ranges, or give them a finer step"
	}
	d.problems.Add(issue.At, hint, "the issue %q cannot be drawn: %v", issue.ID, err)
}

func (d *draft) drawTerm(t *term) {
	rule := &t.issue.Rule
	t.stage = d.stage(t.issue, t.subject, t.host)
	var err error
	switch {
	case t.stage.From > t.stage.To:
		err = check.ErrNoRoom
	case t.rider == nil:
		t.inForce, err = rule.Term(&t.stage)
	case t.rider.Genre.Rider == spec.Amendment:
		t.inForce, t.decoy, err = rule.Versions(&t.stage, check.EitherWay)
	case t.rider.counts:
		t.inForce, t.decoy, err = rule.Versions(&t.stage, check.Tighter)
	default:
		t.inForce, t.decoy, err = rule.Versions(&t.stage, check.Looser)
	}
	if err != nil {
		d.cannotDraw(t.issue, err)
	}
}

// stage sets the scene for one term. Its host is nil for a stranger, which has no record.
func (d *draft) stage(issue *spec.Issue, subject *cast.Subject, host *record) check.Stage {
	var dated value.Day
	if host != nil {
		dated = host.Date
	}
	return d.cast.Stage(issue, subject, dated, d.lot, d.calendar, d.office)
}
