// Package oneturn is the form of a small audit that needs no tools: the file is in the prompt, and the findings are in the reply.
package oneturn

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/task/deliverable"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/track/audit"
)

// reworded takes the tools out of a prompt.
var reworded = strings.NewReplacer(
	"The file is in `/workspace/documents`.", "The file is below.",
	", and open it with `read_document`", "",
	"Write `/workspace/output/findings.json`:", "End your reply with one JSON object:",
	"/workspace/documents/...", "a record's path",
	" You may keep notes in `/workspace/output`.", "",
)

// Of gives an audit's single-turn form, or nil if it is too large for one.
func Of(size *audit.Size, prompt string, read func() ([]trace.File, error)) *exam.OneTurn {
	if !size.Extracts {
		return nil
	}
	return &exam.OneTurn{
		Prompt: func() (string, error) {
			files, err := read()
			return Prompt(prompt, files), err
		},
		Work: Work,
	}
}

// Work is what a reply hands in.
func Work(reply string) exam.Work { return exam.Work{Run: Run(reply)} }

// Prompt joins an audit's prompt and its records, which are text.
func Prompt(prompt string, files []trace.File) string {
	var b strings.Builder
	b.WriteString(reworded.Replace(prompt))
	for _, f := range files {
		b.WriteString("\n<record path=\"" + f.Name + "\">\n" + strings.TrimSuffix(string(f.Data), "\n") + "\n</record>\n")
	}
	return b.String()
}

// Run is the run that hands in what a reply does: its last JSON object that has findings, outside any reasoning in <think> tags.
func Run(reply string) trace.Run {
	if i := strings.LastIndex(reply, "</think>"); i >= 0 {
		reply = reply[i:]
	}
	reply, _, _ = strings.Cut(reply, "<think>")
	var run trace.Run
	for start := strings.IndexByte(reply, '{'); start >= 0; start = strings.IndexByte(reply, '{') {
		reply = reply[start:]
		var object struct{ Findings json.RawMessage }
		decoder := json.NewDecoder(strings.NewReader(reply))
		err := decoder.Decode(&object)
		end := int(decoder.InputOffset())
		// Each byte is read once, however the braces lie.
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			end = max(1, int(syntax.Offset)-1)
		} else if err != nil {
			break
		} else if object.Findings != nil {
			run.Output = []trace.File{{Name: deliverable.FindingsFile, Data: []byte(reply[:end])}}
		}
		reply = reply[end:]
	}
	return run
}
