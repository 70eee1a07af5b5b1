// Package exam holds the terms in which a track is run and reported, and the pieces from which it builds its section of a report.
// Tracks import it, so it knows no track, no model client and no runner.
package exam

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/world"
)

// Oracle names the baseline that hands in the gold. Every track has one.
const Oracle = "oracle"

// A Conduct is how a track is run and spoken of.
type Conduct struct {
	// Title sets the track apart in a sentence, as in "the Doctrine figures". It is empty for the track that a bare "task" means.
	Title string
	// Noun is what one task is called, and HandIn the part of an attempt that no model would write as the gold does.
	Noun, HandIn string
	// OnRequest leaves the track out of a run unless --track names it.
	OnRequest bool
	// Forgets is set if a task may be larger than a model's context, so that old tool results give way when that is full.
	Forgets bool
	// Tools lists those of the track's world, as MCP does. It is nil if a task has no files, and is answered in one reply.
	Tools json.RawMessage
	// Baselines are named without "builtin:".
	Baselines []string
	// Measures are those on which entries are compared task by task. The first is the reward, and the last is shown beside it.
	// A track with files must have some. Another has none if its tasks are not independent of each other.
	Measures []Measure
}

// HasFiles reports whether the track's tasks are done with tools.
func (c Conduct) HasFiles() bool { return c.Tools != nil }

// Titled gives "Doctrine figures", or "figures" for the track with no title.
func (c Conduct) Titled(noun string) string { return strings.TrimSpace(c.Title + " " + noun) }

// Beside is the measure that is shown beside the reward.
func (c Conduct) Beside() Measure { return c.Measures[len(c.Measures)-1] }

// An Exam is one track of one dataset. Many goroutines may call its functions at once.
type Exam struct {
	TaskIDs []string
	// Task reads one of them, but not its documents.
	Task func(id string) (*Task, error)
	// Baseline returns one of the Conduct's. The catalog is the dataset's, and only a baseline that needs it asks for it.
	Baseline func(ctx context.Context, name string, catalog func() (*spec.Catalog, error)) (Script, error)
}

// A Script is a baseline at work on one task. It has tools if the task has files, and otherwise gives a reply.
type Script func(context.Context, *Task, Tools) (reply string, err error)

// A Task is what an agent is given, and how its work is graded.
type Task struct {
	ID, Title, Prompt, Canary string
	// Facets are what a report may group tasks by, such as their workflow.
	Facets map[Facet]string
	// Record is of the track's own type, for its section and its pages.
	Record any
	// Files is nil if the track has no Tools.
	Files *Files
	// OneTurn is set if a task with files can also be put in one prompt, and answered in one reply.
	OneTurn *OneTurn
	// Grader returns what grades any number of attempts, one at a time. Whatever an agent wrote gets a grade.
	Grader func() (func(Work) Grade, error)
}

// OneTurn is a task's form with no tools.
type OneTurn struct {
	Prompt func() (string, error)
	Work   func(reply string) Work
}

// A Facet is a property by which scores are broken down.
type Facet string

// Files are a task's documents, and the world in which an agent finds them.
type Files struct {
	// Folder, in the hub folder, is what the agent sees as its documents. Read reads them, and holds each to its checksum.
	Folder string
	Read   func() ([]trace.File, error)
	// Digest is what a trace of the task holds, if it is in no dataset and so has no Folder.
	Digest string
	// World starts a run that is kept in a folder, or carries on the one that is there.
	World func(documents []trace.File, dir string) (World, error)
	// Corpus is for a run that is kept in memory. It is nil if the track has a world of another kind.
	Corpus func(documents []trace.File) (*world.Corpus, error)
}

// Tools answers calls as they come over the wire. An error is a fault of the world, never of the call.
type Tools interface {
	CallJSON(context.Context, trace.Tool, json.RawMessage) (world.Result, error)
}

// A World is one attempt at a task with files. It leaves a trace and an output folder, which trace.Load reads.
type World interface {
	Tools
	Run() trace.Run
	Close() error
}

// Typed gives tools to a program that makes its calls as values.
func Typed(tools Tools) world.Tools { return typed{tools} }

type typed struct{ Tools }

func (t typed) Call(ctx context.Context, call world.Call) (world.Result, error) {
	return t.CallJSON(ctx, call.Tool, call.Arguments())
}

// Work is all that a grader sees of an attempt: the run if the task has files, and otherwise the reply.
type Work struct {
	Run   trace.Run
	Reply string
}

// A Grade is what an attempt earned.
type Grade struct {
	// Reward is from 0 to 1, and Passed is set for flawless work.
	Reward float64
	Passed bool
	// Net is finding_net, in a track that has it.
	Net float64
	// Copied is set if the Conduct's HandIn is the gold's, byte for byte.
	Copied bool
	// Report is of the track's own type, which its measures take back. Its JSON is the attempt's grade.json,
	// and gives the reward as "reward" or "score".
	Report any
	// Explain is set for a task with files.
	Explain func() Explanation
}

// An Explanation is a grade for people.
type Explanation struct {
	// Text is what `counselbench grade` prints. The rest is for the attempt's page.
	Text    string
	Figures []Figure
	Notice  string
	Failed  []Failures
	// Reckoning works out a figure that the failed criteria do not explain, and Unfounded are the findings that count against it.
	Reckoning string
	Unfounded []Failure
	// Gold holds the files that a perfect run writes.
	Gold []trace.File
}

// A Figure is one of those at the head of an attempt's page. Of, if set, is the most that it could be.
type Figure struct{ Name, Value, Of string }

// Failures are the criteria that failed on one subject. Following failed only because one of the others did.
type Failures struct {
	Title               string
	Criteria, Following []Failure
}

// A Failure is a criterion that was not met. Its Reason may quote the agent.
type Failure struct{ ID, Description, Reason, Gold string }
