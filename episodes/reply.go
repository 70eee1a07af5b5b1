package episodes

import (
	"context"

	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/training"
	"github.com/counselbench/counselbench/internal/x/usage"
)

// Prompt gives a task as one prompt, for a model with no tools. The task is an audit of size xs or s, or one that has no files.
func (s *Server) Prompt(ctx context.Context, t Task) (taskID, prompt string, err error) {
	task, form, err := s.oneTurn(ctx, t, training.ToSet)
	if err == nil {
		taskID = task.ID
		prompt, err = form.Prompt()
	}
	return taskID, prompt, err
}

// GradeReplies grades replies to a task's Prompt. It needs no episode, and no earlier call.
func (s *Server) GradeReplies(ctx context.Context, t Task, replies ...string) ([]Grade, error) {
	task, form, err := s.oneTurn(ctx, t, training.ToGrade)
	if err != nil {
		return nil, err
	}
	grader, err := task.Grader()
	grades := make([]Grade, len(replies))
	for i := 0; i < len(replies) && err == nil; i++ {
		grades[i], err = gradeOf(grader(form.Work(replies[i])))
	}
	return grades, err
}

func (s *Server) oneTurn(ctx context.Context, t Task, use training.Use) (*exam.Task, *exam.OneTurn, error) {
	task, err := s.find(ctx, t, use)
	switch {
	case err != nil:
		return nil, nil, err
	case task.Files == nil:
		return task, &exam.OneTurn{Prompt: func() (string, error) { return task.Prompt, nil }, Work: func(reply string) exam.Work { return exam.Work{Reply: reply} }}, nil
	case task.OneTurn == nil:
		return nil, nil, usage.Errorf("%s has no single-turn form\nhint: open an episode on it, or ask for an audit of size xs or s", task.ID)
	}
	return task, task.OneTurn, nil
}
