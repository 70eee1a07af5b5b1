// Package trialtest gives tests the built-in matters, each with its grader and its gold run.
package trialtest

import (
	"testing"

	"github.com/counselbench/counselbench/internal/dataset/trajectory"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/task/grade"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/matter/drawing"
	"github.com/counselbench/counselbench/internal/track/matter/rubric"
)

// A Task is a matter that is ready to grade.
type Task struct {
	Matter *matter.Matter
	Grader *grade.Grader
	Gold   trace.Run
}

// Tasks returns up to count tasks, spread evenly over the catalog so that they differ in workflow.
func Tasks(t testing.TB, count int) []Task {
	t.Helper()
	c, err := catalogs.Load("")
	stopOn(t, err)
	g, err := drawing.New(c, drawing.Options{})
	stopOn(t, err)
	ids := g.TaskIDs()
	tasks := make([]Task, min(count, len(ids)))
	for i := range tasks {
		m, err := g.Generate(ids[i*len(ids)/len(tasks)])
		stopOn(t, err)
		tasks[i] = taskOf(t, m)
	}
	return tasks
}

func taskOf(t testing.TB, m *matter.Matter) Task {
	t.Helper()
	key := rubric.Key(m)
	grader, err := grade.New(&key)
	stopOn(t, err)
	w := world.InMemory(trajectory.Corpus(m))
	for _, call := range trajectory.Reference(m) {
		_, err := w.Call(t.Context(), call)
		stopOn(t, err)
	}
	return Task{m, grader, w.Run()}
}

func stopOn(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
