package episodes

import (
	"bytes"
	"cmp"
	"context"

	"errors"
	"io"
	"slices"
	"strings"

	json "github.com/go-json-experiment/json/v1"

	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/training"
	"github.com/counselbench/counselbench/internal/x/usage"
)

// A Task names what an agent is to do. Any number of episodes may be open on one.
type Task struct {
	// Seed is required, but for a task of the server's dataset. Whoever knows it can work out the answers.
	Seed string `json:"seed"`
	// Index counts from 0.
	Index int `json:"index"`
	// Tier is a matter's, and "standard" if empty.
	Tier string `json:"tier,omitempty"`
	// Mix weighs workflows by ID. If empty, all weigh alike.
	Mix map[string]int `json:"mix,omitempty"`

	// Track is "matter" or "audit". If empty it is the server's, and then so are the next four, where they are empty.
	Track string `json:"track,omitempty"`
	// Size and Depth are an audit's. Each is one value, or a mix such as "xs=3,s=1".
	Size  string `json:"size,omitempty"`
	Depth string `json:"depth,omitempty"`
	// Split is "train", "test" or "test-wordings".
	Split string `json:"split,omitempty"`
	// Curriculum has the seed's recent rewards choose among the sizes and depths.
	Curriculum bool `json:"curriculum,omitempty"`

	// TaskID takes the place of all but Seed. With a seed it names an audit of that seed, and with none a task of the server's dataset.
	TaskID string `json:"task_id,omitempty"`
}

func (t Task) choice() (c training.Choice, err error) {
	c = training.Choice{Track: t.Track, Seed: t.Seed, Tier: t.Tier, Mix: t.Mix, Split: t.Split}
	if t.Size != "" {
		c.Sizes, err = training.Sizes.Parse(t.Size)
	}
	if t.Depth != "" && err == nil {
		c.Depths, err = training.Depths.Parse(t.Depth)
	}
	return c, err
}

// find returns a task. One that is only to be graded is not proved again.
func (s *Server) find(ctx context.Context, t Task, use training.Use) (*exam.Task, error) {
	if err := s.making.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer s.making.Release(1)
	switch {
	case t.TaskID != "" && t.Seed != "":
		return s.source.Named(t.Seed, t.TaskID, use)
	case t.TaskID != "":
		return s.stored(t.TaskID)
	}
	if d := s.defaults; t.Track == "" || t.Track == d.Track {
		t.Track, t.Size, t.Depth, t.Split = d.Track, cmp.Or(t.Size, d.Size), cmp.Or(t.Depth, d.Depth), cmp.Or(t.Split, d.Split)
		// A test is at the sizes that were asked for.
		t.Curriculum = t.Curriculum || d.Curriculum && t.Split == d.Split
	}
	c, err := t.choice()
	if err != nil {
		return nil, err
	}
	return s.source.Task(ctx, c, t.Index, t.Curriculum, use)
}

var errNoDataset = usage.Errorf("the server has no dataset\nhint: start it with --dataset, or give the seed of a generated task")

func (s *Server) stored(id string) (*exam.Task, error) {
	for _, e := range s.exams {
		if slices.Contains(e.TaskIDs, id) {
			return e.Task(id)
		}
	}
	if s.exams == nil {
		return nil, errNoDataset
	}
	return nil, usage.Errorf("the dataset has no task %q\nhint: GET /v1/tasks lists them", id)
}

// A mix is a size or a depth in JSON: one value, a list, or an object of weights.
type mix string

func (m *mix) UnmarshalJSON(data []byte) error {
	if string(data) != "null" {
		*m = mix(strings.NewReplacer(`"`, "", "[", "", "]", "", "{", "", "}", "", ":", "=").Replace(string(data)))
	}
	return nil
}

// A request is a Task as it comes over the wire.
type request struct {
	Task
	Index *int `json:"index"`
	Size  mix  `json:"size"`
	Depth mix  `json:"depth"`
}

// task refuses a request with no index, which would quietly give task 0 every time.
func (r *request) task() (Task, error) {
	t := r.Task
	if t.Size, t.Depth = string(r.Size), string(r.Depth); r.Index != nil {
		t.Index = *r.Index
	} else if t.TaskID == "" {
		return t, unreadable(errors.New("it has no index"))
	}
	return t, nil
}

// decode is strict, so that a misspelt key is not taken for a missing one.
// The encoding/json of the next Go reads long replies in half the time.
func decode[T any](body []byte) (given T, err error) {
	body = bytes.TrimPrefix(body, []byte("\ufeff"))
	dec := json.NewDecoder(bytes.NewReader(body))
	dec.DisallowUnknownFields()
	err = dec.Decode(&given)
	switch mistyped, _ := errors.AsType[*json.UnmarshalTypeError](err); {
	case mistyped != nil && mistyped.Field != "":
		err = errors.New(strings.TrimPrefix(strings.TrimPrefix(mistyped.Field, "request."), "Task.") + " cannot be a JSON " + mistyped.Value)
	case mistyped != nil || errors.Is(err, io.EOF) || err == nil && len(bytes.TrimSpace(body[dec.InputOffset():])) > 0:
		err = errors.New("it is not one JSON object")
	case err == nil:
		return given, nil
	}
	return given, unreadable(err)
}

func unreadable(cause error) error {
	return usage.Errorf("cannot read the request: %w\n"+`hint: send UTF-8 JSON such as {"seed": "first-run", "index": 0, "tier": "standard"}`, cause)
}
