package matterexam

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/htmlpage"
	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/task/deliverable"
	"github.com/counselbench/counselbench/internal/task/grade"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/x/termtable"
)

func explain(g *graded, record *dataset.Record, titles func() map[string]string) exam.Explanation {
	r := &g.Report
	met := func(name string, s grade.Score) exam.Figure {
		return exam.Figure{Name: name, Value: strconv.Itoa(s.Met), Of: strconv.Itoa(s.Total)}
	}
	e := exam.Explanation{
		Text: textOf(r), Failed: failedOf(r, record),
		Figures: []exam.Figure{
			{Name: "Reward", Value: exam.Decimal(r.Reward)}, {Name: "finding_net", Value: exam.Decimal(r.FindingNet)},
			met("Procedure", r.Procedure), met("Findings", r.Findings), met("Memo", r.Memo),
		},
		Gold: []trace.File{
			{Name: deliverable.FindingsFile, Data: record.GoldOutput.Findings.JSON()},
			{Name: deliverable.AdviceFile, Data: []byte(record.GoldOutput.AdviceMarkdown)},
		},
	}
	e.Reckoning, e.Unfounded = g.reckon(titles)
	if r.CapReason != "" {
		e.Notice = fmt.Sprintf("The reward is capped at %s, because %s.", exam.Decimal(r.Cap), r.CapReason)
	}
	return e
}

func textOf(r *grade.Report) (text string) {
	failed := r.Failed()
	if len(failed) > 0 {
		rows := [][]string{{"Not met", "Reason"}}
		for _, c := range failed {
			rows = append(rows, []string{c.ID, termtable.Printable(c.Reason)})
		}
		text = termtable.Format(rows, 2) + "\n"
	}
	met := func(s grade.Score) string { return fmt.Sprintf("%d of %d", s.Met, s.Total) }
	reward, passed := exam.Decimal(r.Reward), "yes"
	if r.Reward < r.UncappedReward {
		reward += fmt.Sprintf(" (capped from %s: %s)", exam.Decimal(r.UncappedReward), r.CapReason)
	}
	if !r.Passed {
		passed = fmt.Sprintf("no (%d of %d criteria not met)", len(failed), len(r.Criteria))
	}
	text += termtable.Format([][]string{
		{"task", r.TaskID},
		{"procedure", met(r.Procedure)},
		{"findings", met(r.Findings)},
		{"memo", met(r.Memo)},
		{"finding_precision", exam.Decimal(r.FindingPrecision)},
		{"finding_recall", exam.Decimal(r.FindingRecall)},
		{"finding_f1", exam.Decimal(r.FindingF1)},
		{"finding_net", exam.Decimal(r.FindingNet)},
		{"reward", reward},
		{"passed", passed},
	}, 2)
	if r.DatasetScoringVersion != "" {
		text += "\n" + grade.Regraded(r.DatasetScoringVersion) + "\n"
	}
	return text
}

func failedOf(r *grade.Report, record *dataset.Record) (groups []exam.Failures) {
	descriptions := map[string]string{}
	for _, c := range record.Rubric.Criteria {
		descriptions[c.ID] = c.Description
	}
	findings := record.GoldOutput.Findings.Findings
	for _, c := range r.Failed() {
		title, gold, id := htmlpage.Words(c.Category), goldOfTask(c.ID, record), itemID.FindString(c.ID)
		if i := slices.IndexFunc(findings, func(f deliverable.Finding) bool { return f.ID == id }); i >= 0 {
			title, gold = id+": "+findings[i].Issue, goldOfFinding(strings.TrimPrefix(c.ID, id+"."), &findings[i])
		}
		i := slices.IndexFunc(groups, func(g exam.Failures) bool { return g.Title == title })
		if i < 0 {
			i, groups = len(groups), append(groups, exam.Failures{Title: title})
		}
		list := &groups[i].Criteria
		if follows(c) {
			list = &groups[i].Following
		}
		*list = append(*list, exam.Failure{ID: c.ID, Description: descriptions[c.ID], Reason: c.Reason, Gold: gold})
	}
	return groups
}

// goldOfFinding returns the part of a gold finding that one of its criteria is about.
func goldOfFinding(criterion string, f *deliverable.Finding) string {
	primary, corroborating := inDocuments(f.PrimarySource), inDocuments(f.CorroboratingSource)
	values := "Required: " + f.Required + "\nObserved: " + f.Observed
	switch criterion {
	case "id":
		return "One row with the ID " + f.ID
	case "issue":
		return f.Issue
	case "severity":
		return f.Severity
	case "primary_source":
		return primary
	case "corroborating_source":
		return corroborating
	case "fact_anchors":
		return values
	case "facts_source_bounded":
		return f.Determination
	case "action_anchors":
		return f.RecommendedAction
	case "present":
		return primary + "\n" + corroborating + "\n" + values
	}
	return f.ID + ", " + f.Issue + ", " + f.Severity + "\n" + primary + "\n" + corroborating + "\n" + values
}

func inDocuments(path string) string { return strings.TrimPrefix(path, trace.DocumentsRoot+"/") }

// goldOfTask returns what a perfect run has for a criterion, or nothing where its description says all.
func goldOfTask(criterion string, record *dataset.Record) string {
	gold := &record.GoldOutput.Findings
	var list []string
	switch criterion {
	case "top_level_schema_version":
		return gold.SchemaVersion
	case "top_level_task_id":
		return gold.TaskID
	case "top_level_matter_number":
		return gold.MatterNumber
	case "top_level_prepared_for":
		return gold.PreparedFor
	case "top_level_as_of":
		return gold.AsOf
	case "findings_exact_count", "finding_ids_unique":
		for _, f := range gold.Findings {
			list = append(list, f.ID)
		}
		return strings.Join(list, ", ")
	case "chain_of_custody_metadata_checked":
		for _, path := range record.Rubric.CustodySample {
			list = append(list, inDocuments(path))
		}
	}
	return strings.Join(list, "\n")
}
