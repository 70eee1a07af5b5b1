package drawing

import (
	"slices"

	"github.com/counselbench/counselbench/internal/synth/cast"
	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/synth/render"
	"github.com/counselbench/counselbench/internal/synth/spec"
)

// A dealer hands out the wordings of each side, so that a matter repeats none until it must.
type dealer struct {
	lot   *random.Stream
	decks map[*spec.Side]*random.Deck
}

func (w dealer) deal(side *spec.Side, unlike int) int {
	if w.decks[side] == nil {
		w.decks[side] = random.NewDeck(side.Wordings())
	}
	wording, _ := w.decks[side].DealExcept(w.lot, func(wording int) bool { return wording == unlike })
	return wording
}

const anyWording = -1

func (d *draft) placePassages() {
	wordings := dealer{d.lot, map[*spec.Side]*random.Deck{}}
	for _, t := range d.terms {
		if t.written() {
			placeTerm(t, wordings)
		}
	}
	for _, r := range d.records {
		if r.parent == nil {
			d.placeEvidence(r, wordings)
		}
	}
}

func placeTerm(t *term, wordings dealer) {
	side := &t.issue.Requirement
	original := &render.Passage{Issue: t.issue, Side: side, Wording: wordings.deal(side, anyWording), Subject: t.subject, Facts: t.inForce}
	t.host.Passages, t.passage = append(t.host.Passages, original), original
	if t.rider == nil {
		return
	}
	restated := &render.Passage{Issue: t.issue, Side: side, Wording: original.Wording, Subject: t.subject, Facts: t.decoy, Replaces: original}
	// Another wording may differ in more than its figure, which an amendment can and a waiver cannot.
	if t.rider.Genre.Rider == spec.Amendment {
		restated.Wording = wordings.deal(side, original.Wording)
	}
	if t.rider.counts {
		original.Facts, restated.Facts, t.passage = t.decoy, t.inForce, restated
	}
	t.rider.Passages = append(t.rider.Passages, restated)
}

func (d *draft) placeEvidence(r *record, wordings dealer) {
	// All of a table's passages share its wording, and the first is kept to model the strangers' on.
	var tables []*render.Passage
	tableOf, rows := map[*spec.Issue]*render.Passage{}, map[*spec.Issue]int{}
	for _, p := range r.pairs {
		if !p.written {
			continue
		}
		side := &p.issue.Evidence
		passage := &render.Passage{Issue: p.issue, Side: side, Subject: p.subject, Facts: p.facts()}
		passage.From, passage.To = d.cast.RowDays(p.issue, d.office)
		if first := tableOf[p.issue]; first != nil {
			passage.Wording = first.Wording
		} else if passage.Wording = wordings.deal(side, anyWording); side.Table != nil {
			tableOf[p.issue], tables = passage, append(tables, passage)
		}
		if side.Table != nil {
			rows[p.issue] += passage.Rows()
		}
		r.Passages, p.passage = append(r.Passages, passage), passage
		if p.correction != nil {
			corrected := *passage
			if corrected.Replaces, passage.Facts = passage, p.stale; side.Table == nil {
				corrected.Wording = wordings.deal(side, passage.Wording)
			}
			p.correction.Passages, p.passage = append(p.correction.Passages, &corrected), &corrected
		}
	}
	for _, first := range tables {
		if !first.Side.Inherits {
			d.addStrangers(r, first, first.Side.Table.Rows.Draw(d.lot)-rows[first.Issue])
		}
	}
}

// addStrangers fills a table with rows about subjects that have no record of their own.
func (d *draft) addStrangers(r *record, model *render.Passage, rows int) {
	issue := model.Issue
	t := r.pairs[slices.IndexFunc(r.pairs, func(p *pair) bool { return p.issue == issue })].term
	// If strangers always kept to the version in force, they would show whether its rider counts.
	followed := t.inForce
	if t.decoy != nil && !issue.Rule.Kind.Waivable && d.lot.OneIn(2) {
		followed = t.decoy
	}
	// Records of one plan share the strangers out, so that none is reported twice.
	siblings := d.hosts[r.plan]
	for i := slices.Index(siblings, r); rows > 0; i += len(siblings) {
		passage := *model
		if passage.Subject = d.stranger(issue.Subject, i); passage.Subject == nil {
			return
		}
		var err error
		if issue.General {
			passage.Facts, err = issue.Rule.Comfortably(&t.stage, followed)
		} else {
			passage.Facts, err = d.strangersFacts(issue, passage.Subject)
		}
		if err != nil {
			d.cannotDraw(issue, err)
			return
		}
		if _, event := issue.Rule.Dates(passage.Facts, d.calendar); event <= r.Date {
			r.Passages = append(r.Passages, &passage)
		}
		rows -= passage.Rows()
	}
}

func (d *draft) strangersFacts(issue *spec.Issue, stranger *cast.Subject) (check.Facts, error) {
	stage := d.stage(issue, stranger, nil)
	facts, err := issue.Rule.Case(&stage, nil)
	if err != nil {
		return nil, err
	}
	return issue.Rule.Observe(&stage, facts, false), nil
}
