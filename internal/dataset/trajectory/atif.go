package trajectory

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/eval/meter"
	"github.com/counselbench/counselbench/internal/task/auditworld"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/world"
)

const atifVersion = "ATIF-v1.7"

// The part of Harbor's Agent Trajectory Interchange Format that we write.
type (
	atif struct {
		SchemaVersion string      `json:"schema_version"`
		SessionID     string      `json:"session_id"`
		Agent         Agent       `json:"agent"`
		Steps         []atifStep  `json:"steps"`
		Notes         string      `json:"notes,omitempty"`
		Totals        *atifTotals `json:"final_metrics,omitempty"`
	}
	atifStep struct {
		StepID    int       `json:"step_id"`
		Timestamp time.Time `json:"timestamp,omitzero"`
		Source    string    `json:"source"`
		Model     string    `json:"model_name,omitempty"`
		Message   string    `json:"message"`
		Reasoning string    `json:"reasoning_content,omitempty"`
		// LLMCallCount is 0 on an agent's step that no model made.
		LLMCallCount *int       `json:"llm_call_count,omitempty"`
		ToolCalls    []atifCall `json:"tool_calls,omitempty"`
		Observation  struct {
			Results []atifResult `json:"results"`
		} `json:"observation,omitzero"`
		Metrics *atifMetrics `json:"metrics,omitempty"`
	}
	atifCall struct {
		ID        string          `json:"tool_call_id"`
		Tool      trace.Tool      `json:"function_name"`
		Arguments json.RawMessage `json:"arguments"`
		Extra     struct {
			Malformed string `json:"malformed_arguments"`
		} `json:"extra,omitzero"`
	}
	atifResult struct {
		CallID  string `json:"source_call_id"`
		Content string `json:"content"`
		Extra   struct {
			IsError bool `json:"is_error"`
		} `json:"extra,omitzero"`
	}
	atifMetrics struct {
		Input  int64      `json:"prompt_tokens"`
		Output int64      `json:"completion_tokens"`
		Cached int64      `json:"cached_tokens"`
		Cost   *meter.USD `json:"cost_usd,omitempty"`
	}
	atifTotals struct {
		Input  int64      `json:"total_prompt_tokens"`
		Output int64      `json:"total_completion_tokens"`
		Cached int64      `json:"total_cached_tokens"`
		Cost   *meter.USD `json:"total_cost_usd,omitempty"`
		Steps  int        `json:"total_steps"`
	}
)

// A Step is a recorded call with the answer that it got.
type Step struct {
	Call   world.Call
	Result world.Result
}

// Record plays the reference calls in a world, and returns the prompt, the calls and their answers as ATIF.
// The version is the dataset's. A call that the world refuses is an error.
func Record(task dataset.Head, corpus *world.Corpus, calls []world.Call, version string) ([]byte, error) {
	doc := NewTranscript(task.TaskID, Agent{Name: "counselbench-reference", Version: version}, task.Prompt)
	w := world.InMemory(corpus)
	for i, call := range calls {
		result, err := w.Call(context.Background(), call)
		if err == nil && result.IsError {
			err = errors.New(result.Text)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: reference call %d, %s: %w", task.TaskID, i+1, call.Tool, err)
		}
		doc.AddScripted(call.Tool, call.Arguments(), result)
	}
	data, err := dataset.Indented(doc)
	if err != nil {
		return nil, fmt.Errorf("%s: encoding the trajectory: %w", task.TaskID, err)
	}
	return data, nil
}

func scriptedID(n int) string { return fmt.Sprintf("call-%03d", n) }

// Calls reads back what Record wrote: each call with its recorded answer, in order.
func Calls(data []byte) ([]Step, error) {
	var doc atif
	if err := dataset.Decode(data, &doc); err != nil {
		return nil, fmt.Errorf("not a recorded trajectory: %w", err)
	}
	if doc.SchemaVersion != atifVersion {
		return nil, fmt.Errorf("the trajectory's schema_version is %q, and this program reads %s", doc.SchemaVersion, atifVersion)
	}
	var steps []Step
	for i, step := range doc.Steps {
		if step.StepID != i+1 {
			return nil, fmt.Errorf("step %d is where step %d belongs", step.StepID, i+1)
		}
		for _, call := range step.ToolCalls {
			paired, err := pair(call, step.Observation.Results)
			if err != nil {
				return nil, fmt.Errorf("step %d: %w", step.StepID, err)
			}
			steps = append(steps, paired)
		}
	}
	if len(steps) == 0 {
		return nil, errors.New("the trajectory has no tool calls")
	}
	return steps, nil
}

func pair(recorded atifCall, results []atifResult) (Step, error) {
	call, err := world.ParseCall(recorded.Tool, recorded.Arguments)
	if recorded.Tool == auditworld.SearchText || recorded.Tool == auditworld.ReadDocument {
		call.Added = recorded.Arguments
	} else if err != nil {
		return Step{}, err
	}
	i := slices.IndexFunc(results, func(r atifResult) bool { return r.CallID == recorded.ID })
	if i < 0 {
		return Step{}, fmt.Errorf("call %q has no recorded result", recorded.ID)
	}
	return Step{call, world.Result{Text: results[i].Content, IsError: results[i].Extra.IsError}}, nil
}
