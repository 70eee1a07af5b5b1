// Package examtest holds the contract that the evaluating half of every track must keep.
package examtest

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/track"
)

// Check has the oracle, and an agent that does nothing, attempt every task that a dataset has in a track.
// The one must earn 1 and the other 0, and a report must be able to store and show the result.
func Check(t *testing.T, tr track.Evaluating, d *dataset.Dataset, c *spec.Catalog) {
	t.Helper()
	source, err := exam.SourceOf(d)
	check(t, err)
	e, err := tr.Open(source)
	check(t, err)
	conduct := tr.Conduct()
	if len(e.TaskIDs) == 0 || !slices.Contains(conduct.Baselines, exam.Oracle) || conduct.HasFiles() && len(conduct.Measures) == 0 {
		t.Fatal("a track needs tasks, an oracle, and measures if it has files")
	}
	oracle, err := e.Baseline(t.Context(), exam.Oracle, func() (*spec.Catalog, error) { return c, nil })
	check(t, err)
	var sheet exam.Sheet
	for _, id := range e.TaskIDs {
		task, err := e.Task(id)
		check(t, err)
		gold, nothing := attempt(t, source, task, oracle), attempt(t, source, task, nil)
		if gold.Reward != 1 || !gold.Passed || nothing.Reward != 0 || nothing.Passed || nothing.Copied {
			t.Errorf("%s: the gold earns %v, and nothing earns %v", id, gold.Reward, nothing.Reward)
		}
		if conduct.HasFiles() && (nothing.Explain().Text == "" || conduct.Measures[0].Of(gold) != gold.Reward) {
			t.Errorf("%s: a grade has no text, or the first measure is not its reward", id)
		}
		sheet.Rows = append(sheet.Rows, exam.Row{Task: task, Attempts: []*exam.Attempt{{Grade: gold}, {Grade: nothing}}, Grades: []*exam.Grade{gold, nothing}})
	}
	checkSection(t, tr, sheet)
}

func attempt(t *testing.T, s exam.Source, task *exam.Task, script exam.Script) *exam.Grade {
	t.Helper()
	grade, err := task.Grader()
	check(t, err)
	var work exam.Work
	var w exam.World
	dir := ""
	if task.Files != nil {
		documents, err := task.Files.Read()
		check(t, err)
		dir = t.TempDir()
		w, err = task.Files.World(documents, dir)
		check(t, err)
	}
	if script != nil {
		work.Reply, err = script(t.Context(), task, w)
		check(t, err)
	}
	if w != nil {
		check(t, w.Close())
		work.Run, err = trace.Load(dir)
		if check(t, err); work.Run.TaskID != task.ID || work.Run.Documents != s.DocumentsDigest(task.Files) {
			t.Errorf("%s: the trace is not tied to the task and its documents", task.ID)
		}
	}
	return new(grade(work))
}

// checkSection holds a card to the stored report, from which `verify` writes it again.
func checkSection(t *testing.T, tr track.Evaluating, sheet exam.Sheet) {
	t.Helper()
	made, read := tr.NewSection(), tr.NewSection()
	made.Sum(sheet)
	stored, err := json.Marshal(made)
	check(t, errors.Join(err, json.Unmarshal(stored, read)))
	boardOf := func(s exam.Section) exam.Board { return exam.Board{Entries: []exam.Standing{{Label: "A", Section: s}}} }
	if card := tr.Card(boardOf(made)); card == "" || card != tr.Card(boardOf(read)) || !tr.Board(boardOf(read))[0].HasTable() {
		t.Errorf("the section has no board, or another card once it has been stored:\n%s", card)
	}
	for _, r := range sheet.Rows {
		if bytes.Contains(stored, []byte(r.ID)) {
			t.Errorf("the section names %s", r.ID)
		}
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
