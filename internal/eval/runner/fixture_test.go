package runner

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/eval/llm"
	"github.com/counselbench/counselbench/internal/eval/llmtest"
	"github.com/counselbench/counselbench/internal/eval/runfolder"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
)

// twoTasks is built once, and never changed.
var twoTasks *dataset.Dataset

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "runner")
	if err == nil {
		defer os.RemoveAll(dir)
		twoTasks, err = buildTwoTasks(filepath.Join(dir, "dist"))
	}
	if err != nil {
		panic(fmt.Errorf("the fixture: %w", err))
	}
	m.Run()
}

func buildTwoTasks(dir string) (*dataset.Dataset, error) {
	c, err := catalogs.Load("")
	if err != nil {
		return nil, err
	}
	if _, err := build.Run(context.Background(), catalogs.Handle(c), build.Options{Out: dir, Only: "cb100-00[12]-*"}); err != nil {
		return nil, err
	}
	return dataset.Open(dir)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// optionsFor runs the first task once, with one retry of each fault.
func optionsFor(t *testing.T, m llmtest.Model) (Options, *llmtest.Server) {
	t.Helper()
	server := llmtest.New(t, "", m)
	agent, err := Model(llm.Config{Model: "asked-for", BaseURL: server.URL, Retries: 1, FirstWait: time.Microsecond})
	must(t, err)
	return Options{
		Dataset: twoTasks, Only: "cb100-001-*", Agent: agent, Limits: DefaultLimits, Attempts: 1, Jobs: 1, Out: t.TempDir(), Program: "test",
	}, server
}

func attemptsOf(t *testing.T, o Options) []runfolder.Attempt {
	t.Helper()
	run, err := runfolder.Open(o.Out)
	must(t, err)
	attempts, err := run.Attempts()
	must(t, err)
	return attempts
}

func savedGrade[G any](a runfolder.Attempt) (g G, err error) {
	grades, err := runfolder.SavedGrades[G]([]runfolder.Attempt{a})
	if err != nil {
		return g, err
	}
	return grades[0], nil
}

func readJSON[T any](t *testing.T, path ...string) (v T) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	must(t, json.Unmarshal(data, &v))
	return v
}

var (
	// works is a turn that meets one criterion, for a quarter of a dollar.
	works = llmtest.Reply{Calls: []llmtest.Call{{Name: "list_allowed_directories"}}, Cost: "0.25"}
	quits = llmtest.Reply{Text: "Done.", Cost: "0.25"}
	down  = llmtest.Status(500, `{"error":{"message":"Down"}}`)
)
