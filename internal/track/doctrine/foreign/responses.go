package foreign

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/eval/runfolder"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/x/atomicfile"
)

// A round is the responses of one attempt at each item.
type round struct {
	lines []byte
	// lacking is set if some attempt has no score.
	lacking bool
}

// conclude writes a run's responses, a file for each round, and gives its score if it is whole.
func (s *Set) conclude(run *runfolder.Run, tasks map[string]*exam.Task) (figures [][]string, err error) {
	attempts, err := run.Attempts()
	if err != nil {
		return nil, err
	}
	rounds, whole := make([]round, run.Header.Attempts), true
	grades := map[string][]*exam.Grade{}
	for _, a := range attempts {
		r := &rounds[a.Number-1]
		if !a.Scored() {
			r.lacking, whole = true, false
			continue
		}
		g, err := regrade(tasks[a.Task], a.Dir)
		if err != nil {
			return nil, fmt.Errorf("%w\nhint: restore it, or remove %s and resume the run", err, a.Dir)
		}
		// In ASCII, no reader can take a character for the end of a line.
		r.lines = append(append(r.lines, inASCII(markOf(g).response)...), '\n')
		grades[a.Task] = append(grades[a.Task], g)
	}
	for i, r := range rounds {
		name, err := r.write(run.Dir, i+1)
		if err != nil {
			return nil, err
		}
		if name != "" {
			figures = append(figures, []string{"responses", name})
		}
	}
	if whole {
		var rows exam.Rows
		for id, own := range grades {
			rows = append(rows, exam.Row{Task: tasks[id], Grades: own})
		}
		figures = append(figures, []string{"score", exam.Decimal(s.strataOf(rows, reward).Mean().Mean) + " on " + literal.Counted(len(rows), Nouns[s.Kind])})
	}
	return figures, nil
}

// regrade goes by the evidence, since the gold may have been corrected since the attempt was made.
func regrade(t *exam.Task, dir string) (*exam.Grade, error) {
	if t.Files != nil {
		run, err := trace.Load(dir)
		return new(questionOf(t).grade(exam.Work{Run: run})), err
	}
	reply, err := runfolder.ReadReply(dir)
	if err != nil {
		return nil, err
	}
	return new(questionOf(t).grade(exam.Work{Reply: reply.Text})), nil
}

// write marks the name of a round that lacks an attempt, since a scorer would take the gap for an answer that earns 0.
func (r round) write(dir string, number int) (name string, err error) {
	stem := filepath.Join(dir, "responses")
	if number > 1 {
		stem += fmt.Sprintf("-%d", number)
	}
	name, stale := stem+".jsonl", stem+".partial.jsonl"
	if r.lacking {
		name, stale = stale, name
	}
	if err := os.RemoveAll(stale); err != nil || r.lines == nil {
		return "", err
	}
	return name, atomicfile.Write(name, r.lines)
}
