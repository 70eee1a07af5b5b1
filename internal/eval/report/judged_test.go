package report_test

import (
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/eval/criteria"
	"github.com/counselbench/counselbench/internal/eval/judge"
	"github.com/counselbench/counselbench/internal/eval/llm"
	"github.com/counselbench/counselbench/internal/eval/llmtest"
	"github.com/counselbench/counselbench/internal/eval/scoresheet"
)

func TestVerdictsOnAHarborJobAreReportedAndNeverStored(t *testing.T) {
	job := newJob(t, "codex", "acme/large")
	job.add(0, solves, "")
	job.add(1, solves, "")
	job.add(2, solves, "ApiRateLimitError")
	server := llmtest.New(t, "", llmtest.Sequence(llmtest.Reply{Text: `{"reason": "r", "present": true}`}))
	apply := func(name, behaviour, only string) {
		j := must(judge.NewModel(llm.Config{Model: name, BaseURL: server.URL}, t.TempDir()))
		p := &criteria.Pack{Name: "mine", Criteria: []criteria.Criterion{{ID: "A", Text: behaviour}}}
		must(judge.Apply(t.Context(), j, p, must(judge.OfWork(graded(t, built(), job.dir), job.dir, only)), 2, nil))
	}
	apply("first", "as it was", "")
	apply("first", "as edited", "")
	apply("/models/second", "as edited", built().Manifest.Tasks[0])

	results := graded(t, built(), job.dir)
	judged := results.Report().Entries[0].Judged
	if len(judged) != 2 {
		t.Fatalf("two judges gave %+v", judged)
	}
	want(t, "the first judge's cases", judged[0].Counts, scoresheet.Counts{Passed: 2})
	want(t, "its criterion", judged[0].Criteria[0].Text, "as edited")
	want(t, "the second's label", judged[1].Label(), "Pack mine, model-judged by second")
	want(t, "the attempts that it left", judged[1].Unjudged, 1)
	files, _ := storedRuns(t, results)
	for path, text := range files {
		if strings.Contains(path, scoresheet.Folder) || strings.Contains(text, "as edited") {
			t.Errorf("%s holds verdicts", path)
		}
	}
}
