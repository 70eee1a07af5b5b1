package episodes

import (
	"cmp"
	"context"
	"crypto/rand"
	"net/http"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/task/mcpserve"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/training"
	"github.com/counselbench/counselbench/internal/x/usage"
)

// An Episode is one attempt at a Task. Prompt and MCPURL are for the agent, and ID is for Close.
type Episode struct {
	ID     string `json:"id"`
	TaskID string `json:"task_id"`
	Prompt string `json:"prompt"`
	MCPURL string `json:"mcp_url"`
}

// A Grade is the result of an episode.
type Grade struct {
	// Reward is the benchmark's, or that of Options.Reward. Train on that for an audit, and on FindingNet for a matter, where procedure earns a part of Reward.
	FindingNet, Reward float64
	// Passed needs every criterion.
	Passed bool
	// Report is the whole grade in JSON, as `counselbench grade --json` has it.
	Report string
}

// Open makes a task, and starts an episode on it.
func (s *Server) Open(ctx context.Context, t Task) (Episode, error) { return s.open(ctx, t, s.url) }

// Close ends an episode and grades it. A second Close gives the same Grade, until thousands of later episodes have ended.
func (s *Server) Close(id string) (Grade, error) { return s.episodes.close(id) }

// open takes the URL at which the trainer reached the server.
func (s *Server) open(ctx context.Context, t Task, reachedAt string) (Episode, error) {
	e, err := s.admit(ctx, t)
	if err != nil {
		return Episode{}, err
	}
	return Episode{ID: e.id, TaskID: e.taskID, Prompt: e.prompt, MCPURL: cmp.Or(s.agentURL, reachedAt) + agentPath(e.secret)}, nil
}

func (s *Server) admit(ctx context.Context, t Task) (*episode, error) {
	return s.episodes.admit(func() (*episode, error) {
		task, err := s.find(ctx, t, training.ToSet)
		if err != nil {
			return nil, err
		}
		return episodeOn(task)
	})
}

func episodeOn(task *exam.Task) (*episode, error) {
	if task.Files == nil || task.Files.Corpus == nil {
		return nil, usage.Errorf("%s has no files to work on\nhint: ask POST /v1/prompts for it, and send the reply to POST /v1/grades", task.ID)
	}
	documents, err := task.Files.Read()
	if err != nil {
		return nil, err
	}
	corpus, err := task.Files.Corpus(documents)
	if err != nil {
		return nil, err
	}
	grader, err := task.Grader()
	e := newEpisode(corpus, grader)
	e.taskID, e.prompt = task.ID, task.Prompt
	return e, err
}

const (
	// outputBytes is twice what the two deliverables can hold. Each episode has its own, so none can starve another.
	outputBytes = 4 * trace.MaxFileBytes
	// requestsAtOnce bounds the bodies that one agent can have in memory. Its other requests wait.
	requestsAtOnce = 4
)

type episode struct {
	// The trainer knows an episode by its id and the agent by its secret. Neither tells anything of the other.
	id, secret     string
	taskID, prompt string
	// tools know the world alone, so no request of an agent's can come near the grader.
	tools    http.Handler
	world    *world.World
	requests *semaphore.Weighted
	// grade ends the run. It lets go of the matter once it has been called.
	grade func() (Grade, error)
}

func newEpisode(corpus *world.Corpus, grader func(exam.Work) exam.Grade) *episode {
	w := world.Limited(corpus, outputBytes)
	return &episode{
		id: rand.Text(), secret: rand.Text(), world: w, tools: mcpserve.Handler(w), requests: semaphore.NewWeighted(requestsAtOnce),
		grade: sync.OnceValues(func() (Grade, error) {
			if err := w.Close(); err != nil {
				return Grade{}, err
			}
			return gradeOf(grader(exam.Work{Run: w.Run()}))
		}),
	}
}

func gradeOf(g exam.Grade) (Grade, error) {
	line, err := dataset.Line(g.Report)
	return Grade{FindingNet: g.Net, Reward: g.Reward, Passed: g.Passed, Report: string(line)}, err
}
