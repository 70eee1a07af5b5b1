package matterpages_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/net/html"

	"github.com/counselbench/counselbench/internal/dataset/explorer"
	"github.com/counselbench/counselbench/internal/dataset/htmlpage"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	kinds "github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/matter/brief"
	"github.com/counselbench/counselbench/internal/track/matter/drawing"
	"github.com/counselbench/counselbench/internal/track/matter/matterpages"
)

var builtIn = sync.OnceValue(func() *spec.Catalog { return must(catalogs.Load("")) })

func generator(tier matter.Tier) *drawing.Generator {
	return must(drawing.New(builtIn(), drawing.Options{Tier: string(tier)}))
}

func draw(g *drawing.Generator, index int) *matter.Matter {
	return must(g.Generate(g.TaskIDs()[index]))
}

func explorerOf(write htmlpage.Write) *matterpages.Writer {
	return matterpages.New(explorer.Site{Write: write}, builtIn().Workflows)
}

func pageOf(t *testing.T, m *matter.Matter) (page *html.Node) {
	t.Helper()
	_, err := explorerOf(func(_ string, data []byte) (err error) {
		page, err = html.Parse(bytes.NewReader(data))
		return err
	}).Add(m)
	check(t, err)
	return page
}

func recordID(index int) string { return fmt.Sprintf("r%03d", index+1) }

// unitsOf counts a record's parts as the page's script does.
func unitsOf(record *html.Node) (units []*html.Node) {
	for _, body := range find(record, ".body") {
		for d := range body.Descendants() {
			if d.Type == html.ElementNode && (d.Data == "p" || d.Data == "h3" || d.Data == "li" || d.Data == "tr" && d.Parent.Data == "tbody") {
				units = append(units, d)
			}
		}
	}
	return units
}

// The marks alone must be enough: they are read back from the page, and the item's check is applied to them.
func TestMarkedPassagesHoldTheFacts(t *testing.T) {
	seen := map[string]bool{}
	for i, g := 0, generator(matter.Standard); i < 12; i++ {
		if i == 10 {
			g = generator(matter.Expert)
		}
		m := draw(g, i%10*11)
		nodes, cal := byID(pageOf(t, m)), must(brief.Read(m.Prompt)).Calendar
		for _, it := range m.Items {
			name := m.TaskID + " " + it.ID
			marks := checkPanes(t, name, nodes, &it)
			rule := ruleOf(m, &it)
			if got := rule.Read(factsFrom(t, name, rule, &it, marks), cal); got.Required != it.Required || got.Observed != it.Observed || got.Exception != it.Exception {
				t.Errorf("%s: the marks give %q, and the gold is %q", name, got.Working, it.Working)
			}
			checkArithmetic(t, name, nodes[it.ID], &it)
			checkLabels(t, name, nodes[it.ID])
			if it.Check == kinds.Coverage.Name {
				checkRollCall(t, name, nodes[it.ID], &it)
			}
			seen[it.Check] = true
			for _, twist := range it.Twists {
				seen[string(twist)] = true
			}
		}
	}
	if want := len(kinds.Kinds) + len(matter.Twists); len(seen) != want {
		t.Errorf("saw %v, want all %d kinds and twists", seen, want)
	}
}

// checkPanes expects each passage to be the very part of its record that it will replace, and returns the deciding marks.
func checkPanes(t *testing.T, name string, nodes map[string]*html.Node, it *matter.Item) (marks []string) {
	var shown, wanted []string
	for _, record := range slices.Compact(slices.Concat([]int{it.Primary, it.Corroborating}, it.Others)) {
		wanted = append(wanted, recordID(record))
	}
	for _, pane := range find(nodes[it.ID], ".pane") {
		id := attribute(pane, "data-record")
		shown = append(shown, id)
		units, source := unitsOf(nodes[id]), id == recordID(it.Primary) || id == recordID(it.Corroborating)
		for _, passage := range find(pane, ".passage") {
			var at int
			must(fmt.Sscan(attribute(passage, "data-at"), &at))
			if units[at].Data != passage.Data || textOf(units[at]) != textOf(passage) {
				t.Errorf("%s: the passage %q stands for %q in %s", name, textOf(passage), textOf(units[at]), id)
			}
			for _, mark := range find(passage, "mark") {
				if hasClass(passage, "decides") {
					marks = append(marks, textOf(mark))
				}
			}
		}
		if decides := len(find(pane, ".decides")) > 0; decides != source || !source && len(find(pane, ".misleads")) == 0 {
			t.Errorf("%s: %s has the wrong sort of passage", name, id)
		}
	}
	if !slices.Equal(shown, wanted) {
		t.Errorf("%s shows %v, want %v", name, shown, wanted)
	}
	hasRider := slices.ContainsFunc(it.Twists, func(twist matter.Twist) bool { return twist != matter.SimilarName })
	if hasRider && !slices.ContainsFunc(find(nodes[it.ID], ".passage"), func(n *html.Node) bool { return hasClass(n, "status") }) {
		t.Errorf("%s: nothing shows whether its rider counts", name)
	}
	return marks
}

func ruleOf(m *matter.Matter, it *matter.Item) *kinds.Rule {
	workflows := builtIn().Workflows
	w := workflows[slices.IndexFunc(workflows, func(w *spec.Workflow) bool { return w.ID == m.Workflow })]
	return &w.Issues[slices.IndexFunc(w.Issues, func(issue *spec.Issue) bool { return issue.ID == it.IssueID })].Rule
}

func factsFrom(t *testing.T, name string, rule *kinds.Rule, it *matter.Item, marks []string) kinds.Facts {
	facts := kinds.Facts{}
	for _, p := range it.Passages {
		for _, f := range p.Facts {
			if p.Bearing != matter.Decides {
				continue
			}
			if !slices.Contains(marks, f.Text) {
				t.Errorf("%s: the %s %q is not among the marks %q", name, f.Name, f.Text, marks)
			}
			fact := kinds.Fact(f.Name)
			datum := datumOf(rule, fact, f.Text)
			if rule.Ledger && fact == rule.Kind.Ledger {
				datum = kinds.Datum{Entries: append(facts.Of(fact).Entries, kinds.Entry{Value: datum.Value, Ignored: f.Ignored})}
			}
			facts.Set(fact, datum)
		}
	}
	return facts
}

func datumOf(rule *kinds.Rule, fact kinds.Fact, text string) (d kinds.Datum) {
	switch kind := rule.KindOf(fact); {
	case fact == kinds.Period:
		d.Period, _ = literal.Period(text)
	case fact == kinds.Roster || fact == kinds.Covered:
		d = kinds.OfNames(strings.Split(strings.NewReplacer(", and ", ", ", " and ", ", ").Replace(text), ", "))
	case kind == value.Date:
		day, _ := literal.Date(text)
		d.Value = value.OfDay(day)
	case kind == value.Name || kind == value.Address:
		d.Value = value.Value{Kind: kind, Text: text}
	default:
		d.Value, _ = literal.Quantity(text)
	}
	return d
}

// checkArithmetic expects the whole working, and a last step whose words are true of the two values.
func checkArithmetic(t *testing.T, name string, item *html.Node, it *matter.Item) {
	steps := find(find(item, ".steps")[0], "li")
	var got string
	for _, p := range slices.Concat(find(steps[1], "p")[:3], find(steps[2], "p")) {
		got += textOf(p)
	}
	if bare := strings.NewReplacer(", being ", "", ".", "", ",", "", ":", "", " ", ""); bare.Replace(got) != bare.Replace(it.Working) {
		t.Errorf("%s: the steps read %q, want %q", name, got, it.Working)
	}
	observed, required := it.Observed.N, it.Required.N
	claim := strings.TrimSuffix(strings.TrimPrefix(textOf(find(steps[3], "p")[0]), "The observed "+it.Observed.String()+" "), " the required "+it.Required.String()+".")
	holds := map[string]bool{
		"is on or after": observed >= required, "is at least": observed >= required, "is before": observed < required, "is less than": observed < required,
		"is on or before": observed <= required, "is at most": observed <= required, "is after": observed > required, "is more than": observed > required,
		"is the same as": it.Observed == it.Required, "is not the same as": it.Observed != it.Required,
	}
	if !holds[claim] || (textOf(find(item, ".badge")[0]) == "Exception") != it.Exception {
		t.Errorf("%s: the verdict reads %q, and exception is %v", name, textOf(steps[3]), it.Exception)
	}
	_, skips, said := strings.Cut(textOf(steps[1]), "The count skips")
	if counts := strings.Contains(textOf(steps[1]), " business day"); said && !counts {
		t.Errorf("%s counts no business days, and skips%s", name, skips)
	}
}

// checkLabels expects no figure to go by the name that its check has for it.
func checkLabels(t *testing.T, name string, item *html.Node) {
	for _, dt := range find(find(find(item, ".steps")[0], "dl")[0], "dt") {
		label := strings.TrimSpace(dt.FirstChild.Data)
		if label == "" || slices.Contains([]string{"Price", "Quantity", "Base", "Share", "Amount", "Numerator", "Denominator", "Figure"}, label) {
			t.Errorf("%s calls a fact %q", name, label)
		}
	}
}

// checkRollCall expects as many names to be left standing in the evidence as were observed, and the working to say so.
func checkRollCall(t *testing.T, name string, item *html.Node, it *matter.Item) {
	standing := 0
	for _, p := range it.Passages {
		for _, f := range p.Facts {
			if fact := kinds.Fact(f.Name); p.Bearing == matter.Decides && !f.Ignored && (fact == kinds.Covered || fact == kinds.Member) {
				standing += len(literal.Names(f.Text))
			}
		}
	}
	for _, passage := range find(item, ".decides") {
		if !hasClass(passage, "ignored") {
			standing -= len(find(passage, "s"))
		}
	}
	if worked := textOf(find(find(item, ".roll")[0], "dd")[2]); value.OfCount(standing) != it.Observed || worked != it.Observed.String() {
		t.Errorf("%s leaves %d names standing and works out %s, but %s were observed", name, standing, worked, it.Observed)
	}
}

func TestRecordsAreShownWholeAndRaw(t *testing.T) {
	m := draw(generator(matter.Standard), 0)
	nodes := byID(pageOf(t, m))
	for i, r := range m.Records {
		record := nodes[recordID(i)]
		if textOf(find(record, "pre")[0]) != string(r.Data) {
			t.Errorf("%s: the raw text is not the file", r.Path)
		}
		shown := textOf(find(record, ".paper")[0])
		for text := range r.Document.Texts() {
			if !strings.Contains(shown, text) {
				t.Errorf("%s lacks %q", r.Path, text)
			}
		}
		if len(find(record, ".message")) != len(r.Document.Messages) || len(find(record, "mark"))+len(find(record, ".passage")) > 0 {
			t.Errorf("%s has lost a message, or has a mark", r.Path)
		}
	}
	if textOf(find(nodes["prompt"], "pre")[0]) != m.Prompt {
		t.Error("the raw prompt is not the task's")
	}
}

// Outside the folded answers, reversing every verdict may change the text of records, as it does for an agent, and nothing else.
func TestNothingInSightGivesAVerdictAway(t *testing.T) {
	g := generator(matter.Standard)
	inSight := func(m *matter.Matter) string {
		page := pageOf(t, m)
		answers := find(page, ".answer")
		for _, answer := range answers {
			if slices.ContainsFunc(answer.Attr, func(a html.Attribute) bool { return a.Key == "open" }) {
				t.Error("an answer is open")
			}
			answer.RemoveChild(find(answer, "div")[0])
		}
		if len(answers) != matter.Items+1 {
			t.Errorf("got %d answers, want one an item and the gold", len(answers))
		}
		for d := range find(page, ".reader")[0].Descendants() {
			if d.Type == html.TextNode {
				d.Data = ""
			}
		}
		var b strings.Builder
		check(t, html.Render(&b, page))
		return b.String()
	}
	straight := draw(g, 0)
	if flipped := must(g.Flipped(straight.TaskID)); inSight(straight) != inSight(flipped) {
		t.Error("the page changes with the verdicts")
	}
}

func TestAPassageThatIsNotInItsRecordIsAnError(t *testing.T) {
	m := draw(generator(matter.Standard), 0)
	it := &m.Items[0]
	m.Records[it.Primary].Document = m.Records[it.Register].Document
	if _, err := explorerOf(nil).Add(m); err == nil || !strings.Contains(err.Error(), "F-01: a deciding passage is not in") {
		t.Errorf("got %v", err)
	}
}
