package foreign

import (
	"context"
	"path"
	"path/filepath"
	"strings"

	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/eval/runfolder"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/auditworld"
	"github.com/counselbench/counselbench/internal/task/mcpserve"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/track/doctrine/record"
)

// folderName keeps an ID from naming a path, since each attempt has a folder of that name.
var folderName = strings.NewReplacer("%", "%25", "/", "%2F", `\`, "%5C", ":", "%3A")

// Paper sets the items as an exam. It refuses a task with a document that cannot be read.
func (s *Set) Paper() (*exam.Paper, error) {
	if err := s.illegible().Err(); err != nil {
		return nil, err
	}
	place, err := filepath.Abs(s.Path)
	p := &exam.Paper{
		Items: runfolder.Items{Kind: string(s.Kind), Path: place, SHA256: s.SHA256}, Protocol: protocolDigest(), Digests: map[string]string{},
		Conduct: exam.Conduct{Noun: Nouns[s.Kind], HandIn: "reply", Baselines: []string{exam.Oracle}},
	}
	if s.Kind == record.Matter {
		p.Tools, p.Forgets = mcpserve.Tools(auditworld.Contracts()), true
	}
	tasks := map[string]*exam.Task{}
	for _, q := range s.questions() {
		t := q.task()
		p.TaskIDs, tasks[t.ID], p.Digests[t.ID] = append(p.TaskIDs, t.ID), t, q.seen()
	}
	p.Task = func(id string) (*exam.Task, error) { return tasks[id], nil }
	p.Baseline = func(context.Context, string, func() (*spec.Catalog, error)) (exam.Script, error) {
		return oracle, nil
	}
	p.Conclude = func(run *runfolder.Run) ([][]string, error) { return s.conclude(run, tasks) }
	return p, err
}

func questionOf(t *exam.Task) *question { return t.Record.(*question) }

func (q *question) task() *exam.Task {
	t := &exam.Task{
		ID: folderName.Replace(q.id), Prompt: q.prompt, Record: q,
		Grader: func() (func(exam.Work) exam.Grade, error) { return q.grade, nil },
	}
	if !q.hasFiles {
		return t
	}
	t.Files = &exam.Files{
		Digest: documentsDigest(q.documents),
		Read:   func() ([]trace.File, error) { return q.documents, nil },
		World: func(documents []trace.File, dir string) (exam.World, error) {
			return world.InFolder(auditworld.NewCorpus(documents, 0), dir, t.ID)
		},
	}
	return t
}

func oracle(ctx context.Context, t *exam.Task, tools exam.Tools) (string, error) {
	gold := questionOf(t).gold()
	for _, f := range gold.Run.Output {
		write := world.Call{Tool: trace.WriteFile, Path: path.Join(trace.OutputRoot, f.Name), Content: string(f.Data)}
		if _, err := exam.Typed(tools).Call(ctx, write); err != nil {
			return "", err
		}
	}
	return gold.Reply, nil
}
