package runner

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/eval/llm"
	"github.com/counselbench/counselbench/internal/eval/llmtest"
	"github.com/counselbench/counselbench/internal/eval/meter"
	"github.com/counselbench/counselbench/internal/eval/runfolder"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/track/doctrine/ask"
	"github.com/counselbench/counselbench/internal/track/doctrine/score"
	"github.com/counselbench/counselbench/internal/track/doctrine/stored"
)

func TestAModelIsAskedEachItemOnceWithNoTools(t *testing.T) {
	c, err := catalogs.Load("")
	must(t, err)
	out := filepath.Join(t.TempDir(), "dist")
	_, err = build.Run(t.Context(), catalogs.Handle(c), build.Options{Out: out, Only: "{cb100-001-*,doctrine}"})
	must(t, err)
	d, err := dataset.Open(out)
	must(t, err)
	items, err := stored.Items(d)
	must(t, err)

	gold := func(i int) llmtest.Reply {
		return llmtest.Reply{Text: "```json\n" + ask.Gold(&items[i]) + "\n```", Cost: "0.25"}
	}
	server := llmtest.New(t, "", llmtest.Sequence(
		quits, gold(0), llmtest.Reply{Refusal: "No.", Cost: "0.25"}, llmtest.Status(402, `{"error":{"message":"Pay"}}`),
		works, llmtest.Reply{Text: "I think", Finish: "length", Cost: "0.25"}, gold(2),
	))
	agent, err := Model(llm.Config{Model: "m", BaseURL: server.URL, Settings: map[string]json.RawMessage{"parallel_tool_calls": []byte("true")}})
	must(t, err)
	only := "{cb100-*"
	for _, it := range items[:5] {
		only += "," + it.ID
	}
	o := Options{Dataset: d, Only: only + "}", Agent: agent, Limits: DefaultLimits, Attempts: 1, Jobs: 1, Out: t.TempDir()}
	if s, err := Run(t.Context(), o); err == nil || s.Scored != 3 || s.Ends[runfolder.Error] != 1 {
		t.Fatalf("an empty account: %+v, %v", s, err)
	}
	s, err := Run(t.Context(), o)
	must(t, err)
	if s.Scored != 6 || !strings.HasSuffix(s.Figures[0][1], " on 5 items") || s.Usage.Cost != 6*meter.Dollar/4 || len(server.Requests()) != 7 {
		t.Errorf("resumed: %+v, after %d requests", s, len(server.Requests()))
	}

	for i, want := range []struct {
		end   runfolder.End
		score float64
	}{{runfolder.Finished, 1}, {runfolder.Refused, 0}, {runfolder.Finished, 1}, {runfolder.Finished, 0}, {runfolder.ReplyLimit, 0}} {
		a := attemptsOf(t, o)[1+i]
		result, err := savedGrade[score.Result](a)
		if must(t, err); a.Outcome.End != want.end || result.Score != want.score {
			t.Errorf("item %d ended as %s, with %v", i, a.Outcome.End, result.Score)
		}
		if transcript := string(readJSON[json.RawMessage](t, a.Dir, runfolder.TranscriptFile)); strings.Contains(transcript, "tool_definitions") {
			t.Errorf("item %d has tools in its transcript", i)
		}
	}
	matter, item := server.Requests()[0], server.Requests()[1]
	if matter.Fields["tools"] == nil || item.Fields["tools"] != nil || item.Fields["parallel_tool_calls"] != nil ||
		len(item.Messages) != 1 || item.Messages[0].Content != items[0].Prompt {
		t.Errorf("an item was asked as %s", item.Fields)
	}
}
