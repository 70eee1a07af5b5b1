package drawing

import (
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/text/document"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/matter/advice"
	"github.com/counselbench/counselbench/internal/track/matter/brief"
	"github.com/counselbench/counselbench/internal/track/matter/rubric"
)

// writeGold applies each item's check to its facts, and writes the prompt and both deliverables.
func (d *draft) writeGold() {
	m := d.matter
	for _, post := range d.workflow.People {
		m.People = append(m.People, d.cast.Person(post.Name).Name)
	}
	for _, it := range d.items {
		if it.issue.Rule.Uses(check.Approver) {
			m.People = append(m.People, it.term.stage.Pool...)
		}
	}
	m.People = slices.Compact(slices.Sorted(slices.Values(m.People)))
	review := advice.Review{Brief: d.brief(), Exceptions: make([]advice.Exception, 0, matter.Exceptions)}
	m.Items = make([]matter.Item, 0, len(d.items))
	for _, it := range d.items {
		gold := d.gold(it)
		m.Items = append(m.Items, gold)
		// These are printed for every item, so that what they draw does not depend on the verdicts.
		consequence, action := d.composer.Text(it.issue.Consequence, it.subject), d.composer.Text(it.issue.Action, it.subject)
		if !gold.Exception {
			review.InOrder = append(review.InOrder, it.id)
			continue
		}
		review.Exceptions = append(review.Exceptions, advice.Exception{
			ID: gold.ID, Issue: gold.Issue, Subject: gold.Subject, Severity: gold.Severity, Owner: gold.Owner, RespondBy: gold.RespondBy,
			Primary: m.Records[gold.Primary].AbsolutePath(), Corroborating: m.Records[gold.Corroborating].AbsolutePath(),
			Reading: gold.Reading, Caution: gold.Caution, Consequence: consequence, Action: strings.TrimSuffix(action, "."),
		})
	}
	m.Companies, m.Cast = d.cast.Names()
	m.Findings, m.Memo = review.Findings(), review.Memo()
	var err error
	if m.Prompt, err = review.Brief.Prompt(); err != nil {
		d.problems.Add(d.spec.At, "report this as a bug", "%v", err)
	}
}

func (d *draft) brief() brief.Brief {
	m := d.matter
	b := brief.Brief{
		Role: d.composer.Text(d.workflow.Role, nil), Story: d.composer.Text(d.spec.Story, nil),
		TaskID: m.TaskID, Number: m.Number, Title: m.Title, Client: m.Client, Jurisdiction: m.Jurisdiction, Venue: m.Venue,
		AsOf: m.AsOf, Deadline: m.Deadline, Calendar: d.calendar, Labelled: d.tier == matter.Labelled, Rules: strings.TrimSpace(rubric.Rules),
	}
	deck := random.NewDeck(matter.Records)
	for range matter.CustodySample {
		m.Custody = append(m.Custody, deck.Deal(d.lot))
	}
	slices.Sort(m.Custody)
	for _, i := range m.Custody {
		b.Custody = append(b.Custody, m.Records[i].AbsolutePath())
	}
	return b
}

func (d *draft) gold(it *item) matter.Item {
	rule, t := &it.issue.Rule, it.term
	gold := matter.Item{
		ID: it.id, IssueID: it.issue.ID, Issue: it.issue.Label, Subject: it.subject.Name, Severity: it.severity,
		Owner: it.owner.Name, RespondBy: it.respondBy, Check: rule.Kind.Name, Twists: it.twists,
		Wordings: [2]int{t.passage.Wording, it.passage.Wording}, Excerpts: [2]document.Block{t.passage.Excerpt, it.passage.Excerpt},
		Register: it.folder * matter.RecordsPerFolder, Primary: it.primary().index, Corroborating: it.corroborating().index,
		Reading: rule.Read(it.facts(), d.calendar),
	}
	gold.RequiredLabel, gold.ObservedLabel = it.labels()
	misread := func(primary, corroborating *record, facts check.Facts, ignores ...matter.Twist) {
		gold.Misreadings = append(gold.Misreadings, matter.Misreading{
			Ignores: ignores, Primary: primary.index, Corroborating: corroborating.index, Reading: rule.Read(facts, d.calendar),
		})
		for _, i := range []int{primary.index, corroborating.index} {
			if i != gold.Primary && i != gold.Corroborating && !slices.Contains(gold.Others, i) {
				gold.Others = append(gold.Others, i)
			}
		}
	}
	if t.rider != nil {
		misread(t.decoyHost(), it.corroborating(), it.facts().With(t.decoy), twistOf(t.rider))
	}
	if it.correction != nil {
		misread(it.primary(), it.host, it.stale, matter.Correction)
	}
	if it.riders() == 2 {
		misread(t.decoyHost(), it.host, it.stale.With(t.decoy), twistOf(t.rider), matter.Correction)
	}
	if twin := it.twin; twin != nil && twin.written {
		gold.Namesake = twin.subject.Name
		misread(twin.primary(), twin.corroborating(), twin.facts(), matter.SimilarName)
	}
	gold.Labels = it.issue.Labels
	gold.Passages, gold.Bound, gold.Caution = d.bearingOn(it, &gold), string(boundOf(rule)), cautions(it)
	return gold
}

// cautions say why the records that a hasty reader would take do not govern.
func cautions(it *item) string {
	sentences := make([]string, len(it.twists))
	for i, twist := range it.twists {
		sentences[i] = caution(it, twist)
	}
	return strings.Join(sentences, " ")
}

func caution(it *item, twist matter.Twist) string {
	original, rider := it.term.host, it.term.rider
	switch twist {
	case matter.Amendment:
		return "The signed amendment in record " + rider.number() + " governs in place of the original term in record " + original.number() + "."
	case matter.Draft:
		return "The amendment in record " + rider.number() + " is an unsigned draft, and changes nothing."
	case matter.Waiver:
		switch status := rider.Status; {
		case rider.counts:
			return "The waiver in record " + rider.number() + " was validly given, and this is the limit as it was waived."
		case status.Signed > status.Cutoff:
			return "The waiver in record " + rider.number() + " was signed too late to have effect."
		default:
			return "The waiver in record " + rider.number() + " has no effect, because it needed the " + status.Entitled + " and was signed by the " + status.Signer.Title + "."
		}
	case matter.Correction:
		return "The correction in record " + it.correction.number() + " replaces what record " + it.host.number() + " first reported."
	case matter.SimilarName:
		return "What the records say of the " + it.twin.subject.Name + " does not bear on this item."
	case matter.NoTwist:
	}
	return ""
}
