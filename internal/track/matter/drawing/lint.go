package drawing

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/deliverable"
	"github.com/counselbench/counselbench/internal/task/grade"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/matter/brief"
	"github.com/counselbench/counselbench/internal/track/matter/rubric"
	"github.com/counselbench/counselbench/internal/track/matter/solver"
)

// trialsPerWorkflow is enough draws for each wording of each issue to decide some item, all but surely.
const trialsPerWorkflow = 40

// Lint draws trial matters, written and composed, with what is reserved and without. It reads them back blind,
// to find what loading a catalog cannot: dates that do not fit, too few items, a wording that cannot be read back or that
// matches another, gold that the grader fails. Its error lists every problem.
func Lint(c *spec.Catalog) error {
	g, err := New(c, Options{})
	if err != nil {
		return err
	}
	composed, err := New(c, Options{Series: string(matter.Training)})
	if err != nil {
		return err
	}
	var problems spec.Problems
	for _, whole := range g.catalog.Whole.Workflows {
		i := slices.IndexFunc(g.catalog.Workflows, func(w *spec.Workflow) bool { return w.ID == whole.ID })
		if i < 0 || g.catalog.Workflows[i] != whole {
			problems = append(problems, trials(whole, composed)...)
		}
		if i >= 0 {
			problems = append(problems, trials(g.catalog.Workflows[i], g, composed)...)
		}
	}
	return once(problems)
}

// once keeps one problem of each place and remedy, since one wording fails in many trials, with other values each time.
func once(problems spec.Problems) error {
	slices.SortStableFunc(problems, func(a, b spec.Problem) int { return strings.Compare(a.At.String()+a.Hint, b.At.String()+b.Hint) })
	return slices.CompactFunc(problems, func(a, b spec.Problem) bool { return a.At == b.At && a.Hint == b.Hint }).Err()
}

// Trials reports each workflow that cannot host the tier. It only plans its matters, since the tier changes nothing in how they are written and read back.
func (g *Generator) Trials() error {
	var problems spec.Problems
	workflows := slices.Clone(g.catalog.Workflows)
	for _, whole := range g.catalog.Whole.Workflows {
		if !slices.Contains(workflows, whole) {
			workflows = append(workflows, whole)
		}
	}
	for _, w := range workflows {
		for i := range trialsPerWorkflow {
			trial := g.unlocked()
			trial.seed += " trial " + strconv.Itoa(i)
			d := trial.newDraft(w.Matters[i%len(w.Matters)])
			d.placings = trialPlacings
			d.run(planning)
			problems = append(problems, d.problems...)
		}
	}
	return once(problems)
}

// trials goes through a workflow's matters again and again, with each generator in turn.
func trials(w *spec.Workflow, generators ...*Generator) (problems spec.Problems) {
	blind := solver.New([]*spec.Workflow{w})
	for i := range max(trialsPerWorkflow, len(generators)*len(w.Matters)) {
		round := i / len(w.Matters)
		g, m := generators[round%len(generators)].unlocked(), w.Matters[i%len(w.Matters)]
		if g.series != nil {
			m = g.series.Compose(m, "trial-"+strconv.Itoa(i), uint64(i))
		} else if round > 0 {
			g.seed += " trial " + strconv.Itoa(round)
		}
		d := g.newDraft(m)
		if _, err := d.complete(); err == nil || d.lacking != nil && len(d.problems) == 1 {
			d.readBack(blind)
			d.gradeGold()
		}
		problems = append(problems, d.problems...)
	}
	return problems
}

func (d *draft) readBack(blind *solver.Solver) {
	m := d.matter
	records := make([]solver.Record, len(m.Records))
	for i := range m.Records {
		records[i] = solver.Record{Path: m.Records[i].AbsolutePath(), Document: m.Records[i].Document}
	}
	file, err := blind.Study(brief.Brief{Calendar: d.calendar}, records)
	if both := (solver.Ambiguity{}); errors.As(err, &both) {
		d.problems.Add(both.Second, "reword one of them", "this wording and the one at %s both match %q", both.First, both.Text)
		return
	}
	if err != nil {
		d.problems.Add(d.workflow.At, "reword what it names", "a matter cannot be read back: %v", err)
		return
	}
	for i, it := range d.items {
		answer, err := file.Decide(file.Items[i])
		if gold := &m.Items[i]; err == nil {
			err = compare(answer, gold, m)
		}
		if err != nil {
			d.problems.Add(it.issue.At, "keep words between its slots, and set a list or a name off from what follows it",
				"the issue %q cannot be read back from wording %d of its requirement and wording %d of its evidence: %v",
				it.issue.ID, it.term.passage.Wording+1, it.passage.Wording+1, err)
		}
	}
}

func compare(answer solver.Answer, gold *matter.Item, m *matter.Matter) error {
	if answer.Required != gold.Required || answer.Observed != gold.Observed {
		return fmt.Errorf("it reads as %s against %s, and should be %s against %s", answer.Observed, answer.Required, gold.Observed, gold.Required)
	}
	if answer.Primary != m.Records[gold.Primary].AbsolutePath() || answer.Corroborating != m.Records[gold.Corroborating].AbsolutePath() {
		return fmt.Errorf("the status of its %s was misread", matter.TwistNames(gold.Twists))
	}
	return nil
}

// gradeGold finds text of an issue that the grader would hold against the gold, such as an amount in its consequence.
func (d *draft) gradeGold() {
	key := rubric.Key(d.matter)
	grader, err := grade.New(&key)
	if err != nil {
		d.problems.Add(d.spec.At, "change the value that it names", "the matter cannot be graded: %v", err)
		return
	}
	report := grader.Grade(trace.Run{Output: []trace.File{
		{Name: deliverable.AdviceFile, Data: []byte(d.matter.Memo)}, {Name: deliverable.FindingsFile, Data: d.matter.Findings.JSON()},
	}})
	for _, failed := range report.Failed() {
		switch i := slices.IndexFunc(d.items, func(it *item) bool { return strings.Contains(failed.ID, it.id) }); {
		case failed.Category == grade.Procedure: // No tool was called.
		case i >= 0:
			d.problems.Add(d.items[i].issue.At, "keep dates, amounts, references and the cast out of its label, descriptions, consequence and action",
				"the gold answer to %q fails %s: %s", d.items[i].issue.ID, failed.ID, failed.Reason)
		default:
			d.problems.Add(d.workflow.At, "reword the text that it quotes", "the gold answer fails %s: %s", failed.ID, failed.Reason)
		}
	}
}
