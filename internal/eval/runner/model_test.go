package runner

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/counselbench/counselbench/internal/eval/llm"
	"github.com/counselbench/counselbench/internal/eval/llmtest"
	"github.com/counselbench/counselbench/internal/eval/meter"
	"github.com/counselbench/counselbench/internal/eval/runfolder"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/task/grade"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/track/matter/solver"
)

func TestAModelPassesOnThePromptAndTheToolsAlone(t *testing.T) {
	c, err := catalogs.Load("")
	must(t, err)
	o, server := optionsFor(t, llmtest.Solving(solver.New(c.Workflows), "0.1"))
	s, err := Run(t.Context(), o)
	must(t, err)
	route := runfolder.Route{Model: llmtest.ServedModel, Provider: llmtest.Provider}
	if fmt.Sprint(s.Figures[2:]) != "[[reward 1.000] [passed 1 of 1]]" || s.Usage.Cost.Exact() != "0.4" || s.ShortInputs != 0 || !slices.Equal(s.Routes, []runfolder.Route{route}) {
		t.Errorf("got %+v", s)
	}

	record, err := twoTasks.Record(twoTasks.Manifest.Tasks[0])
	must(t, err)
	first := server.Requests()[0]
	var tools []struct{ Function llm.Tool }
	must(t, json.Unmarshal(first.Fields["tools"], &tools))
	if len(first.Messages) != 1 || first.Messages[0].Content != record.Prompt || len(first.Fields) != 3 || len(tools) != 6 {
		t.Errorf("the first request has %d messages, %d fields and %d tools", len(first.Messages), len(first.Fields), len(tools))
	}
	for _, tool := range tools {
		if f := tool.Function; f.Description == "" || !strings.Contains(string(f.Parameters), `"type":"object"`) {
			t.Errorf("got the tool %+v", f)
		}
	}
	for _, m := range server.Requests()[llmtest.SolvingTurns-1].Messages[1:] {
		if m.Role != "assistant" && m.Role != "tool" {
			t.Errorf("the model was also told %q", m.Content)
		}
	}
}

func TestEveryEndOfTheModelsOwnIsGraded(t *testing.T) {
	unmetered := works
	unmetered.Usage = "null"
	for name, c := range map[string]struct {
		then     llmtest.Answer
		limit    func(*runfolder.Limits)
		want     runfolder.End
		requests int
	}{
		"gives up":  {then: quits, want: runfolder.Finished, requests: 2},
		"refuses":   {then: llmtest.Reply{Refusal: "No.", Calls: works.Calls}, want: runfolder.Refused, requests: 2},
		"rambles":   {then: llmtest.Reply{Text: "So", Finish: "length"}, want: runfolder.ReplyLimit, requests: 2},
		"overflows": {then: llmtest.Status(400, `{"error":{"code":"context_length_exceeded"}}`), want: runfolder.ContextOverflow, requests: 2},
		"garbles":   {then: llmtest.Status(500, `{"error":"error parsing tool call"}`), want: runfolder.MalformedCall, requests: 2},
		"turns":     {works, func(l *runfolder.Limits) { l.Turns = 3 }, runfolder.TurnLimit, 3},
		"tokens":    {works, func(l *runfolder.Limits) { l.Tokens = 1 }, runfolder.TokenLimit, 1},
		"time":      {works, func(l *runfolder.Limits) { l.Seconds = 0 }, runfolder.TimeLimit, 1},
		"cost":      {works, func(l *runfolder.Limits) { l.Cost = meter.Dollar }, runfolder.CostLimit, 4},
		// The prompt alone is between 2,000 and 4,000 tokens.
		"uncounted tokens": {unmetered, func(l *runfolder.Limits) { l.Tokens, l.Turns = 4000, 3 }, runfolder.TokenLimit, 2},
	} {
		t.Run(name, func(t *testing.T) {
			o, server := optionsFor(t, llmtest.Sequence(works, c.then))
			if c.limit != nil {
				c.limit(&o.Limits)
			}
			_, err := Run(t.Context(), o)
			must(t, err)
			a := attemptsOf(t, o)[0]
			g, err := savedGrade[grade.Report](a)
			must(t, err)
			if a.Outcome.End != c.want || len(server.Requests()) != c.requests || g.Procedure.Met != 1 {
				t.Errorf("got %+v after %d requests, with %+v", a.Outcome, len(server.Requests()), g.Procedure)
			}
		})
	}
}

func TestWaitingForTheEndpointIsNotTheModelsTime(t *testing.T) {
	o, _ := optionsFor(t, llmtest.Sequence(llmtest.Status(429, "", "Retry-After", "3"), works, quits))
	o.Limits.Seconds = 3
	_, err := Run(t.Context(), o)
	must(t, err)
	if got := attemptsOf(t, o)[0].Outcome; got.End != runfolder.Finished || got.Retries != 1 || got.Milliseconds < (3*time.Second).Milliseconds() {
		t.Errorf("got %+v", got)
	}
}

func TestALimitOnCostNeedsACost(t *testing.T) {
	for _, limit := range []func(*Options){func(o *Options) { o.Limits.Cost = meter.Dollar }, func(o *Options) { o.Budget = meter.Dollar }} {
		o, server := optionsFor(t, llmtest.Sequence(llmtest.Reply{Calls: works.Calls}))
		limit(&o)
		o.Attempts = 3
		if s, err := Run(t.Context(), o); !errors.Is(err, errNoCost) || s.Scored != 0 || len(server.Requests()) != 1 {
			t.Errorf("got %v after %d requests", err, len(server.Requests()))
		}
	}
}

func TestBadCallsAreAnsweredTracedAndKept(t *testing.T) {
	const cut = `{"path": "/workspace/output/advice.md", "content": "Ha`
	o, server := optionsFor(t, llmtest.Sequence(llmtest.Reply{Finish: "length", Cost: "0.5", Calls: []llmtest.Call{
		{Name: "read_text_file", Arguments: `{"path": 7}`}, {Name: "shell", Arguments: `{}`}, works.Calls[0], {Name: "write_file", Arguments: cut},
	}}, quits))
	_, err := Run(t.Context(), o)
	must(t, err)
	for i, want := range []string{"expected string, received number", "Tool shell not found", "Allowed directories", "expected object"} {
		if got := server.Requests()[1].Messages[2+i].Content; !strings.Contains(got, want) {
			t.Errorf("call %d was answered %q", i, got)
		}
	}
	dir := attemptsOf(t, o)[0].Dir
	run, err := trace.Load(dir)
	must(t, err)
	if e := run.Entries; len(e) != 4 || e[0].OK || e[1].OK || !e[2].OK || e[3].OK || len(run.Output) != 0 {
		t.Errorf("got %+v", run)
	}
	transcript := string(readJSON[json.RawMessage](t, dir, runfolder.TranscriptFile))
	quoted, _ := json.Marshal(cut)
	for _, want := range []string{
		`"malformed_arguments": ` + string(quoted), `"is_error": true`, `"reasoning_content": "Thinking <about> turn 1."`,
		`"model_name": "` + llmtest.ServedModel, `"total_cost_usd": 0.75`, `"notes": "finished"`,
	} {
		if !strings.Contains(transcript, want) {
			t.Errorf("the transcript lacks %s", want)
		}
	}
}

func TestAFaultKeepsTheEvidenceAndGivesNoGrade(t *testing.T) {
	o, _ := optionsFor(t, llmtest.Sequence(works, down))
	if _, err := Run(t.Context(), o); err == nil {
		t.Fatal("there was no error")
	}
	a := attemptsOf(t, o)[0]
	run, err := trace.Load(a.Dir)
	must(t, err)
	transcript := readJSON[struct{ Notes string }](t, a.Dir, runfolder.TranscriptFile)
	if a.Outcome.End != runfolder.Error || a.Outcome.Usage.Cost.Exact() != "0.25" || len(run.Entries) != 1 || !strings.Contains(transcript.Notes, "HTTP 500: Down") {
		t.Errorf("got %+v, %d calls and %q", a.Outcome, len(run.Entries), transcript.Notes)
	}
	if _, err := savedGrade[grade.Report](a); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the grade: %v", err)
	}
}
