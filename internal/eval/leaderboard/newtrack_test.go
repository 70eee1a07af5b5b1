package leaderboard_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/eval/exam/examtest"
	"github.com/counselbench/counselbench/internal/eval/llm"
	"github.com/counselbench/counselbench/internal/eval/llmtest"
	"github.com/counselbench/counselbench/internal/eval/report"
	"github.com/counselbench/counselbench/internal/eval/runfolder"
	"github.com/counselbench/counselbench/internal/eval/runner"
	"github.com/counselbench/counselbench/internal/eval/stats"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/track"
	"github.com/counselbench/counselbench/internal/track/tracks"
)

// bells is the least that a track with files must supply. Its one tool rings a bell, and a task is to ring it.
type bells struct{ track.Making }

type bellGrade struct {
	Reward float64 `json:"reward"`
}

var rung = exam.MeasureOf("reward", func(g bellGrade) float64 { return g.Reward })

func (bells) Name() string     { return "bell" }
func (bells) Protocol() string { return "" }

func (bells) Contents(context.Context, *dataset.Dataset, []string) ([]track.Content, error) {
	return nil, nil
}

func (bells) Conduct() exam.Conduct {
	return exam.Conduct{
		Title: "Bell", Noun: "task", OnRequest: true, Baselines: []string{exam.Oracle}, Measures: []exam.Measure{rung},
		Tools: []byte(`[{"name": "ring", "inputSchema": {"type": "object"}}]`),
	}
}

type belfry struct{ *world.World }

func (b belfry) CallJSON(ctx context.Context, tool trace.Tool, _ json.RawMessage) (world.Result, error) {
	return b.Call(ctx, world.Call{Tool: trace.WriteFile, Path: trace.OutputRoot + "/" + string(tool), Content: "dong"})
}

func (bells) Open(exam.Source) (exam.Exam, error) {
	grade := func(w exam.Work) exam.Grade {
		reward := float64(exam.OneIf(w.Run.Written()["ring"] != ""))
		return exam.Grade{Reward: reward, Passed: reward == 1, Report: bellGrade{reward}, Explain: func() exam.Explanation {
			return exam.Explanation{Text: "rung or not", Figures: []exam.Figure{{Name: "Rung", Value: fmt.Sprint(reward)}}}
		}}
	}
	return exam.Exam{
		TaskIDs: []string{"bell-s-1", "bell-l-1"},
		Task: func(id string) (*exam.Task, error) {
			return &exam.Task{
				ID: id, Title: "A bell", Prompt: "Ring.", Facets: map[exam.Facet]string{"size": "size " + id[5:6]},
				Grader: func() (func(exam.Work) exam.Grade, error) { return grade, nil },
				Files: &exam.Files{
					Folder: dataset.DocumentsFolder(id), Read: func() ([]trace.File, error) { return nil, nil },
					World: func(documents []trace.File, dir string) (exam.World, error) {
						w, err := world.InFolder(world.NewCorpus(documents, 0), dir, id)
						return belfry{w}, err
					},
				},
			}, nil
		},
		Baseline: func(context.Context, string, func() (*spec.Catalog, error)) (exam.Script, error) {
			return func(ctx context.Context, _ *exam.Task, tools exam.Tools) (string, error) {
				_, err := tools.CallJSON(ctx, "ring", nil)
				return "", err
			}, nil
		},
	}, nil
}

func (bells) Tally(attempts []runfolder.Attempt) ([][]string, error) {
	grades, err := runfolder.SavedGrades[bellGrade](attempts)
	return [][]string{{"bells", fmt.Sprint(grades)}}, err
}

type bellSection struct {
	exam.Total[stats.Estimate]
	BySize []exam.Group[stats.Estimate] `json:"by_size"`
}

func (bells) NewSection() exam.Section { return &bellSection{} }

func (b *bellSection) Sum(s exam.Sheet) []exam.Caveat {
	mean := func(rows exam.Rows) stats.Estimate { return rows.Mean(rung) }
	*b = bellSection{exam.TotalOf(s, mean), exam.GroupsOf(s, "size", mean)}
	return nil
}

func (b *bellSection) Breakdown() []exam.Block {
	t := exam.Table("", "Size", "Rung", "95% interval")
	for _, g := range b.BySize {
		t.Add(g.Name, exam.WithIntervals(g.Scores)...)
	}
	return []exam.Block{t}
}

func (bells) Board(b exam.Board) []exam.Block {
	t := exam.Table("Bells", "", "Rung", "95% interval")
	for _, e := range b.Entries {
		t.Add(e.Label, exam.WithIntervals(e.Section.(*bellSection).Scores)...)
	}
	return []exam.Block{t}
}

func (x bells) Card(b exam.Board) string { return exam.Markdown(x.Board(b)...) }

func TestANewTrackIsOneLineInTheList(t *testing.T) {
	d := buildWith(t, build.Options{Only: "cb100-001-*"})
	defer func(all []track.Track) { tracks.All = all }(tracks.All)
	tracks.All = append(slices.Clip(tracks.All), bells{})
	examtest.Check(t, bells{}, d, nil)

	run := func(agent runner.Agent, track string) (string, *runner.Summary) {
		o := runner.Options{Dataset: d, Track: track, Agent: agent, Limits: runner.DefaultLimits, Attempts: 1, Jobs: 1, Out: t.TempDir()}
		return o.Out, must(runner.Run(t.Context(), o))
	}
	oracle := must(runner.Builtin("builtin:oracle", ""))
	unasked, s := run(oracle, "")
	if entry := must(dataset.Line(must(report.Grade(t.Context(), d, []string{unasked}, nil)).Report())); s.Wanted != 1 || strings.Contains(string(entry), "bell") {
		t.Errorf("a run that did not ask for the track made %d attempts, and its report is %s", s.Wanted, entry)
	}

	done := llmtest.Reply{Text: "Done."}
	server := llmtest.New(t, "", llmtest.Sequence(llmtest.Reply{Calls: []llmtest.Call{{Name: "ring"}}}, done, done))
	ringer, s := run(must(runner.Model(llm.Config{Model: "ringer", BaseURL: server.URL})), "bell")
	if tools := string(server.Requests()[0].Fields["tools"]); fmt.Sprint(s.Figures) != "[[bells [{1} {0}]]]" || !strings.Contains(tools, "ring") || strings.Contains(tools, "write_file") {
		t.Errorf("the model was offered %s, and earned %v", tools, s.Figures)
	}
	perfect, _ := run(oracle, "bell")

	results := must(report.Grade(t.Context(), d, []string{ringer, perfect}, nil))
	stored := must(dataset.Line(results.Report()))
	var read report.Report
	check(t, json.Unmarshal(stored, &read))
	if got := read.Entries[0].Section("bell").(*bellSection); got.Scores.Mean != 0.5 || got.BySize[1].Scores.Mean != 1 || !results.Report().Confirms(read.Entries[0]) {
		t.Errorf("the stored section is %+v", got)
	}
	if c := read.Comparisons; len(c) != 1 || c[0].Track != "bell" || c[0].Difference.By["reward"].Mean != -0.5 {
		t.Errorf("the comparisons are %+v", c)
	}
	if text := results.Text(); !strings.Contains(text, "size s  1.000") || !strings.Contains(text, "2 Bell tasks") || strings.Contains(text, "Procedure") {
		t.Errorf("the text is\n%s", text)
	}
	out := writeReport(t, d, ringer, perfect)
	wantText(t, open(out, "index.html"), "2 Bell tasks", "Bells", "-0.500")
	wantText(t, open(out, "entries", "1.html"), "size l", "Bell attempts")
	wantText(t, open(out, "attempts", "bell-1-001-1.html"), "Rung", "dong")
}
