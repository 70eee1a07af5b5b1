package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/eval/stats"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track/tracks"
	"github.com/counselbench/counselbench/internal/x/termtable"
)

const width = 100

// A page is a report being written for a terminal.
type page struct {
	strings.Builder
	*Report
}

// Text returns the results for a terminal of 100 columns: the report, and where to look for the first errors.
func (r *Results) Text() string {
	p := &page{Report: r.Report()}
	p.heading(r.Parts)
	p.boards()
	for i := range p.Entries {
		p.breakdowns(&p.Entries[i])
	}
	p.judged()
	p.notes(r.faults())
	return p.String()
}

// letter labels an entry, since a model's name can be long.
func (p *page) letter(entry string) string {
	return letter(slices.IndexFunc(p.Entries, func(e Entry) bool { return e.Name == entry }))
}

// letter counts as a spreadsheet's columns do.
func letter(i int) string {
	if i < 26 {
		return string(rune('A' + i))
	}
	return letter(i/26-1) + letter(i%26)
}

func (p *page) say(lead, text string) { p.WriteString(termtable.Wrap(lead, text, width)) }

func (p *page) blocks(blocks ...exam.Block) {
	for _, b := range blocks {
		if b.HasTable() && b.Title != "" {
			p.WriteString("\n" + b.Title)
		}
		if b.HasTable() {
			p.WriteString("\n" + termtable.Format(b.Rows, b.TextColumns))
		}
		if b.Remark != "" {
			p.WriteString(strings.Repeat("\n", exam.OneIf(b.HasTable())))
			p.say(b.Lead, b.Remark)
		}
	}
}

func (p *page) heading(parts []*Part) {
	d := p.Dataset
	holds := []string{d.Tier + " tier", literal.Counted(d.Tasks, "task"), "scoring version " + p.ScoringVersion}
	if d.Tasks == 0 {
		holds = nil // The tier and the scoring version are the matters'.
	}
	for _, part := range parts {
		if len(part.Tasks) > 0 && (part.OnRequest && p.AnyRan(part.Name) || d.Tasks == 0) {
			holds = append(holds, literal.Counted(len(part.Tasks), part.Titled(part.Noun)))
		}
	}
	p.say("", fmt.Sprintf("%s %s, %s, content %.12s", d.Benchmark, d.Version, strings.Join(holds, ", "), d.ContentDigest))
	if d.Commitment != nil {
		p.say("", "Sealed under the commitment "+d.Commitment.Root.String())
	}
	p.WriteString("\n")
	for _, e := range p.Entries {
		p.say(p.letter(e.Name)+"  ", e.describe())
	}
}

func (e *Entry) describe() string {
	if e.Kind == Baseline {
		return e.Name + " (baseline, not a model)"
	}
	parts := []string{e.Name}
	if e.API != "" {
		parts = append(parts, "api "+oneLine(e.API))
	}
	for _, name := range slices.Sorted(maps.Keys(e.Settings)) {
		parts = append(parts, oneLine(name+" "+string(e.Settings[name])))
	}
	var served []string
	for _, r := range e.Routes {
		if r.Provider != "" {
			served = append(served, r.Model+" by "+r.Provider)
		} else if r.Model != e.Model && r.Model != "" {
			served = append(served, r.Model)
		}
	}
	if len(served) > 0 {
		parts = append(parts, "served as "+strings.Join(slices.Compact(served), " and "))
	}
	return strings.Join(parts, ", ")
}

// boards starts with the overall score. A board that stands alone needs no title.
func (p *page) boards() {
	var boards [][]exam.Block
	for _, t := range tracks.All {
		if !p.AnyRan(t.Name()) {
			continue
		}
		board := append(t.Board(p.BoardOf(t.Name(), p.letter)), p.comparisonTable(t, p.letter))
		if InOverall(t.Name()) {
			scores, differences := p.OverallTables(p.letter)
			boards = slices.Insert(boards, 0, []exam.Block{scores}, append(board, differences))
		} else {
			boards = append(boards, board)
		}
	}
	if len(boards) == 1 {
		boards[0][0].Title = ""
	}
	p.blocks(slices.Concat(boards...)...)
}

func (p *page) breakdowns(e *Entry) {
	var blocks []exam.Block
	for _, t := range tracks.All {
		if e.Ran(t.Name()) {
			blocks = append(blocks, e.Section(t.Name()).Breakdown()...)
		}
	}
	if len(blocks) > 0 {
		p.WriteString("\n")
		p.say("== "+p.letter(e.Name)+"  ", e.Name)
		p.blocks(blocks...)
	}
}

func (p *page) notes(faults []string) {
	p.WriteString("\nNotes\n")
	p.say("- ", fmt.Sprintf("Intervals resample whole tasks. A dash marks too little data: an interval needs %d tasks.", stats.MinClusters))
	for _, n := range p.Notes {
		p.say("- ", n.about(p.letter))
	}
	if len(faults) > 0 {
		p.WriteString("\nFirst errors\n")
	}
	for _, fault := range faults {
		p.say("- ", fault)
	}
}
