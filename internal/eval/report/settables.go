package report

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track/doctrine/doctrineexam"
	"github.com/counselbench/counselbench/internal/track/doctrine/foreign"
)

// Text returns the report for a terminal.
func (r *SetReport) Text() string {
	var p page
	for i, s := range r.Sets {
		if i > 0 {
			p.WriteString("\n")
		}
		label := func(entry string) string {
			return letter(slices.IndexFunc(s.Entries, func(e SetEntry) bool { return e.Name == entry }))
		}
		p.say("", fmt.Sprintf("%s, scoring version %s, SHA-256 %.12s", s.title(), r.ScoringVersion, s.SHA256))
		p.WriteString("\n")
		for _, e := range s.Entries {
			p.say(label(e.Name)+"  ", (&Entry{Agent: e.Agent, Routes: e.Routes}).describe())
		}
		p.blocks(s.tables(label)...)
		if len(s.Notes) > 0 {
			p.WriteString("\nNotes\n")
		}
		for _, n := range s.Notes {
			p.say("- ", n.about(label))
		}
		if len(s.faults) > 0 {
			p.WriteString("\nFirst errors\n")
		}
		for _, fault := range s.faults {
			p.say("- ", fault)
		}
	}
	return p.String()
}

func (s *SetResults) title() string { return literal.Counted(s.Count, foreign.Nouns[s.Kind]) }

func (s *SetResults) tables(label Labels) []exam.Block {
	scores := exam.Table("", "", "Score", "95% interval", "Items", "Missing", "Attempts", "Errors", "Unreadable", "Cost")
	resolved := exam.Table("Tasks wholly resolved", "", "Rate", "95% interval")
	citations := exam.Table("Citations", "", "Supported", "Unsupported", "Nonexistent", "Unparseable", "Unchecked", "Hallucination rate")
	for _, e := range s.Entries {
		name, figures, unreadable := label(e.Name), exam.WithIntervals(nil), exam.Absent
		if own := e.Scores; own != nil {
			figures, unreadable = exam.WithIntervals(&own.Score), strconv.Itoa(own.Unreadable)
			c := own.Citations
			citations.Add(name, append(exam.Numbers(c.Supported, c.Unsupported, c.Nonexistent, c.Unparseable, c.Unchecked), exam.Decimal(own.HallucinationRate))...)
			if own.Complete != nil {
				resolved.Add(name, exam.WithIntervals(own.Complete)...)
			}
		}
		scores.Add(name, slices.Concat(figures, exam.Numbers(e.Tasks, e.MissingTasks, e.Attempts, e.Errors), []string{unreadable, e.Cost.Text()})...)
	}
	differences := exam.Table("Differences", "Pair", "Finding", "Families", "Difference", "95% interval", "p")
	differences.TextColumns = 2
	for _, c := range s.Comparisons {
		finding, p := c.Words(label, c.Difference.Interval != nil)
		differences.Add(label(c.First)+" - "+label(c.Second), slices.Concat([]string{finding, strconv.Itoa(c.Difference.Clusters)}, signed(c.Difference), []string{p})...)
	}
	return []exam.Block{scores, resolved, s.crossTable("Part", label, partsOf), s.crossTable("Domain", label, domainsOf), citations, differences}
}

func partsOf(s *foreign.Scores) []doctrineexam.Part { return s.Parts }

func domainsOf(s *foreign.Scores) (parts []doctrineexam.Part) {
	for _, d := range s.ByDomain {
		parts = append(parts, doctrineexam.Part{Name: oneLine(d.Name), Estimate: d.Score})
	}
	return parts
}

// crossTable has a column for each entry, and a row for each figure that any of them has.
func (s *SetResults) crossTable(heading string, label Labels, figuresOf func(*foreign.Scores) []doctrineexam.Part) exam.Block {
	headings, cells := []string{heading}, map[string][]string{}
	for i, e := range s.Entries {
		if headings = append(headings, label(e.Name)); e.Scores == nil {
			continue
		}
		for _, figure := range figuresOf(e.Scores) {
			if cells[figure.Name] == nil {
				cells[figure.Name] = slices.Repeat([]string{exam.Absent}, len(s.Entries))
			}
			cells[figure.Name][i] = exam.Decimal(figure.Mean)
		}
	}
	table := exam.Table("", headings...)
	for _, name := range slices.Sorted(maps.Keys(cells)) {
		table.Add(name, cells[name]...)
	}
	return table
}
