package training

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/task/auditgrade"
	"github.com/counselbench/counselbench/internal/task/auditworld"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/track/audit/auditkey"
	"github.com/counselbench/counselbench/internal/track/audit/oneturn"
	"github.com/counselbench/counselbench/internal/track/audit/reward"
)

// A Use is what a task is wanted for.
type Use bool

// A task that is set is proved first. An audit that is only graded comes with no prompt and no files.
const (
	ToSet   Use = true
	ToGrade Use = false
)

// gradersKept is the tasks of a large batch. The grader of an s audit holds about 60 KB.
const gradersKept = 2048

// graders are those of the small audits that were last set or graded, by seed and ID. To draw an audit takes several times as long as to grade it.
type graders = lru.Cache[[2]string, *auditgrade.Grader]

func newGraders() *graders {
	kept, _ := lru.New[[2]string, *auditgrade.Grader](gradersKept) // Only a size below 1 is refused.
	return kept
}

// Named returns the audit of a seed that has an ID.
func (s *Source) Named(seed, taskID string, use Use) (*exam.Task, error) {
	name := [2]string{seed, taskID}
	if grader, kept := s.graders.Get(name); kept && use == ToGrade {
		t := taskOf(taskID, "", nil, nil, s.grading(taskID, grader))
		t.OneTurn = &exam.OneTurn{Work: oneturn.Work}
		return t, nil
	}
	a, err := s.Audits.Find(seed, taskID)
	if err != nil {
		return nil, err
	}
	key, asOf := auditkey.Of(a), a.Facts.AsOf
	var grader *auditgrade.Grader
	if use == ToSet {
		_, grader, err = s.Audits.Prove(a, &key, false)
	} else {
		grader, err = auditgrade.New(&key)
	}
	if err != nil {
		return nil, err
	}
	t := taskOf(taskID, a.Prompt, a.Files(), func(files []trace.File) *world.Corpus { return auditworld.NewCorpus(files, asOf) }, s.grading(taskID, grader))
	if t.OneTurn = oneturn.Of(a.Size, a.Prompt, t.Files.Read); t.OneTurn != nil {
		s.graders.Add(name, grader)
	}
	return t, nil
}

// PayIn names the reward of audits. Call it before the first task is asked for.
func (s *Source) PayIn(name string) (err error) {
	s.reward, err = reward.Named(name)
	return err
}

func (s *Source) grading(taskID string, grader *auditgrade.Grader) func(exam.Work) exam.Grade {
	return func(w exam.Work) exam.Grade {
		report := grader.Grade(w.Run)
		report.Reward = s.reward.Of(&report)
		s.curricula.note(taskID, report.Reward)
		return exam.Grade{Reward: report.Reward, Net: report.FindingNet, Passed: report.Passed, Report: report}
	}
}
