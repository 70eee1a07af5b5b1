package catalog

import (
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/synth/yamlnode"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/text/phrase"
)

func readIssue(n node, w *spec.Workflow, added additions) *spec.Issue {
	f := n.Fields("an issue", "id", "label", "check", "subject", "severity", "owners", "required", "observed", "facts", "labels",
		"bound", "apply", "among", "after", "waivable", "requirement", "evidence", "consequence", "action", "reserved")
	issue := &spec.Issue{
		At: n.At, ID: f.Need("id").Name("-"), Label: f.Need("label").Plain(), Subject: subjectOf(f.Need("subject"), w),
		Severities: yamlnode.Each(f.Need("severity").List(), func(n node) string { return yamlnode.OneOf(n, spec.Severities) }),
		Owners:     yamlnode.Each(f.Need("owners").List(), func(n node) string { return personOf(n, w) }),
		After:      eventOf(f.May("after"), w), Among: f.May("among").Text(),
		Consequence: readSentence(f.Need("consequence")), Action: readFragment(f.Need("action")), Reserved: f.May("reserved").Flag() || w.Reserved,
	}
	issue.Requirement = readSide(f.Need("requirement").Fields("a requirement", "in", "under", "caption", "say", "reserved"), added.to(issue, "requirement"), issue, w)
	issue.Evidence = readSide(f.Need("evidence").Fields("the evidence", "in", "under", "caption", "say", "table", "reserved"), added.to(issue, "evidence"), issue, w)

	names := yamlnode.Each(check.Kinds, func(k *check.Kind) string { return k.Name })
	if kind := f.Need("check"); strings.EqualFold(yamlnode.OneOf(kind, names), kind.Text()) {
		readRule(f, issue, check.Kinds[slices.Index(names, kind.Text())], w)
	}
	return issue
}

func readSide(f fields, added []fields, issue *spec.Issue, w *spec.Workflow) spec.Side {
	side := spec.Side{
		At: f.At, In: planOf(f.Need("in"), w, nil), Under: f.May("under").Text(),
		Caption: f.May("caption").Plain(),
	}
	if side.Caption == "" {
		side.Caption = captionOf(issue.Label)
	}
	readWordings(f, &side)
	addWordings(&side, f, added)
	if issue.Reserved {
		side.Reserved = side.Wordings()
	}
	side.Inherits = side.In != nil && side.In.About != nil && side.In.About == issue.Subject
	return side
}

func readWordings(f fields, side *spec.Side) {
	switch table := f.May("table"); {
	case table.Absent():
		side.Say = readSentences(f.Need("say"))
	case f.May("say").Absent():
		side.Table = readExhibit(table)
	default:
		f.Fail("keep one", "%s has both say: and table:", f.What)
	}
}

func readRule(f fields, issue *spec.Issue, kind *check.Kind, w *spec.Workflow) {
	label := func(key string) string { return strings.TrimPrefix(f.Need(key).Plain(), "the ") }
	rule := &issue.Rule
	*rule = check.Rule{
		Kind: kind, Ranges: map[check.Fact]random.Range{}, RequiredLabel: label("required"), ObservedLabel: label("observed"),
		Requirement: factsOf(readerOf(f.Node), &issue.Requirement, kind), Evidence: factsOf(readerOf(f.Node), &issue.Evidence, kind),
	}
	if kind.Bounds != nil {
		rule.Bound = yamlnode.OneOf(f.May("bound"), kind.Bounds)
	}
	rule.Unwaivable = !f.May("waivable").Absent() && !f.May("waivable").Flag()
	rule.Apply = yamlnode.OneOf(f.May("apply"), check.Applications)
	if kind == check.Authority && issue.Among == "" {
		issue.Among = "manager"
	}
	for key, wanted := range map[string]bool{
		"bound": kind.Bounds != nil, "apply": kind == check.Rate, "among": kind == check.Authority || kind == check.Coverage,
	} {
		if stray := f.May(key); !wanted && !stray.Absent() {
			stray.Fail("remove it", "the check %s has no use for %q", kind.Name, key)
		}
	}
	for _, p := range f.May("facts").Pairs() {
		switch fact := check.Fact(p.Key.Text()); {
		case fact == check.Trigger && kind.Has(fact):
			issue.Trigger = eventOf(p.Value, w)
		case !slices.Contains(kind.Ranged, fact) && (fact != check.Threshold2 || !kind.Has(fact)):
			p.Key.Fail(yamlnode.Choose(string(fact), kind.Ranged), "the check %s takes no range for %q", kind.Name, fact)
		case !rule.Uses(fact):
			p.Key.Fail("use it in the wordings, or remove it", "no wording holds {%s}", fact)
		default:
			before := len(f.Problems)
			rule.Ranges[fact] = readFactRange(p.Value, fact, kind)
			if fact == check.Limit && len(f.Problems) == before && rule.Limits() < check.FewestLimits {
				p.Value.Fail("widen its range, or give it a finer step after by",
					"the limit has %d values; with fewer than %d, the observed value would give the verdict away", rule.Limits(), check.FewestLimits)
			}
		}
	}
	if table := issue.Evidence.Table; table != nil && rule.Uses(kind.Ledger) {
		// A limit may as well be tested by one figure a subject, so there the statuses mark a ledger.
		rule.Ledger = len(table.Counts) > 0 || kind != check.Ceiling && kind != check.Floor
	}
	issue.Labels = readLabels(f.May("labels"), slices.Concat(rule.Requirement, rule.Evidence), rule.DefaultLabel)
	issue.General = !issue.Requirement.Inherits && !slices.ContainsFunc(issue.Requirement.Say, func(t *spec.Text) bool { return t.Holds(spec.SubjectSlot) })
}

// readLabels gives each of some facts the label that the catalog has for it, or else its own.
func readLabels[Name ~string](n node, names []Name, own func(Name) string) map[Name]string {
	labels := make(map[Name]string, len(names))
	for _, name := range names {
		labels[name] = own(name)
	}
	for _, p := range n.Pairs() {
		switch name := Name(p.Key.Text()); {
		case p.Value.Absent() || p.Value.Plain() == "":
			p.Key.Fail("write FACT: LABEL, and quote a label that holds a comma", "%q is given no label", name)
		case !slices.Contains(names, name):
			p.Key.Fail(yamlnode.Choose(string(name), names), "there is no fact %q to label", name)
		default:
			labels[name] = strings.TrimPrefix(p.Value.Text(), "the ")
		}
	}
	return labels
}

// factsOf returns the facts that a side holds, in the kind's order, and checks that each wording holds them all.
func factsOf(r *reader, side *spec.Side, kind *check.Kind) []check.Fact {
	var held []check.Fact
	for _, fact := range slices.Concat(kind.Requirement, kind.Either, kind.Evidence) {
		if !slices.ContainsFunc(side.Texts(), func(t *spec.Text) bool { return t.States(string(fact)) }) {
			continue
		}
		held = append(held, fact)
		for _, wording := range side.Say {
			if !wording.States(string(fact)) {
				r.Problems.Add(wording.At, "give every wording of a side the same facts", "this wording lacks {%s}, which another holds", fact)
			}
		}
	}
	return held
}

// readFactRange gives a range that it refuses no kind, so that nothing is worked out from it.
func readFactRange(n node, fact check.Fact, kind *check.Kind) random.Range {
	before := len(n.Problems)
	span := n.Span()
	const mostSteps, narrowest = 30 * value.One, 60
	scale := span.Kind == value.Percent || span.Kind == value.Ratio
	switch {
	case len(n.Problems) > before:
	case span.IsPeriod() != (fact == check.Period):
		n.Fail("give period, and no other fact, a unit: days, business days or months", "%s cannot be %q", fact, n.Text())
	case span.Lo == 0:
		n.Fail("start it above zero", "%s cannot be zero", fact)
	case fact == check.Share && span.Kind != value.Percent:
		n.Fail("write it like 2% to 8%", "a share is a percentage")
	case fact == check.Limit && kind == check.Ratio && !scale:
		n.Fail("write it like 2.50x to 4.50x or 40% to 65%", "a ratio's limit is a ratio or a percentage")
	case fact == check.Steps && (span.Kind != value.Number || span.Decimals || span.Hi > mostSteps):
		n.Fail("write it like 2 to 4", "steps are a whole number up to %d", mostSteps/value.One)
	case fact == check.Quantity && span.Kind != value.Number:
		n.Fail("write it like 200 to 9,000", "a quantity is a number")
	case scale && fact != check.Share && fact != check.Limit && fact != check.Price:
		n.Fail("write it like $50,000 to $400,000 or 200 to 9,000", "%s is an amount or a number", fact)
	case (fact == check.Stated || fact == check.Price) && span.Lo < 3*span.Step:
		n.Fail("give it a finer step, or a higher bottom", "the step of %s is so coarse that a wrong amount could be nothing or less", fact)
	case !slices.Contains(kind.Wide, fact):
	case scale && span.Top()-span.Lo < narrowest, !scale && span.Top() < 2*span.Lo:
		n.Fail("make its top twice its bottom, or for a ratio or a percentage 0.60 above it",
			"the range of %s is so narrow that the observed value would give the verdict away", fact)
	}
	if len(n.Problems) > before {
		span.Kind = 0
	}
	return span
}

var smallWords = strings.Fields("a an and as at by for in of on or the to under")

// captionOf turns "notice of assignment" into "Notice of Assignment".
func captionOf(label string) string {
	words := strings.Fields(label)
	for i, word := range words {
		if i == 0 || !slices.Contains(smallWords, word) {
			words[i] = phrase.Capital(word)
		}
	}
	return strings.Join(words, " ")
}
