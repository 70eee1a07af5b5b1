package matterexam

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/htmlpage"
	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/task/grade"
	"github.com/counselbench/counselbench/internal/text/document"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/text/phrase"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/matter/solver"
)

// reckon works out finding_net, and names the items in order that were reported. No criterion is about those.
func (g *graded) reckon(titles func() map[string]string) (text string, unfounded []exam.Failure) {
	right, all := 0, len(g.key.Exceptions)
	for i, it := range g.key.Items {
		right += exam.OneIf(g.rows[i].Right)
		if !g.rows[i].Reported || slices.ContainsFunc(g.key.Exceptions, func(e grade.Exception) bool { return e.ID == it.ID }) {
			continue
		}
		reason := "It is in order."
		if len(it.Twists) > 0 {
			reason += " Its records have a twist: " + strings.ToLower(htmlpage.Words(literal.List(it.Twists))) + "."
		}
		unfounded = append(unfounded, exam.Failure{ID: it.ID, Description: cmp.Or(titles()[it.ID], htmlpage.Words(it.Check)), Reason: reason})
	}
	text = fmt.Sprintf("finding_net is %s: %d right", exam.Decimal(g.FindingNet), right)
	if unfounded != nil {
		text += fmt.Sprintf(", less %d wrongly reported", len(unfounded))
	}
	// The grader keeps no count of the other rows that cost a point, but the figure gives it, unless it was held at 0.
	net := int(math.Round(g.FindingNet * float64(all)))
	if others := right - len(unfounded) - net; others > 0 && net == 0 {
		text += fmt.Sprintf(", less %d or more that repeat an item or name none", others)
	} else if others > 0 {
		text += fmt.Sprintf(", less %d that repeat an item or name none", others)
	}
	if text += fmt.Sprintf(", over %d", all); right < len(unfounded) {
		text += ", and never below 0"
	}
	return text + ". A finding is right when its item, both sources and both values are.", unfounded
}

// titles gives each item's issue and subject, by ID. The key has those of the exceptions alone, so they are read from the registers.
// An item whose register cannot be read has no title, which moves no score.
func (s matters) titles(record *dataset.Record) map[string]string {
	files, _ := s.Documents(record)
	var registers []solver.Record
	for _, f := range files {
		if strings.Contains(f.Name, matter.RegisterGenre) {
			doc, _ := document.Decode(document.FormatOf(f.Name), f.Data)
			registers = append(registers, solver.Record{Path: f.Name, Document: doc})
		}
	}
	items, _ := solver.ReadRegisters(registers)
	titles := map[string]string{}
	for _, it := range items {
		titles[it.ID] = phrase.Capital(it.Issue) + ", " + it.Subject
	}
	return titles
}
