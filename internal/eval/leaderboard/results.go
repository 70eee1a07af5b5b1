// Package leaderboard writes the pages of a report. docs/reference/explorer.md describes them.
package leaderboard

import (
	"context"
	"embed"
	"fmt"
	"maps"
	"slices"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/htmlpage"
	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/eval/report"
	"github.com/counselbench/counselbench/internal/text/literal"
)

//go:embed pages
var pageFiles embed.FS

var pages = htmlpage.Parse(pageFiles, exam.Templates)

// The files at the top of a report's folder, beside its checksums.
const (
	leaderboardPage = "index.html"
	reportFile      = "report.json"
)

type leaderboardView struct {
	htmlpage.Frame
	*report.Report
	// Sizes says how many tasks each track has.
	Sizes                             []string
	Rows                              []*entryView
	Tracks                            []trackView
	OverallScores, OverallDifferences exam.Block
}

// An entryView is a row of the leaderboard, and the page behind it.
type entryView struct {
	htmlpage.Frame
	*report.Entry
	// Place counts from 1. It names the entry's files, as its name could not safely do.
	Place int
	// Coverage is over all of its Tracks.
	Coverage exam.Coverage
	Tracks   []trackView

	entrant *report.Entrant
	redact  func(string) string
}

// Path leads to the entry's page.
func (e *entryView) Path() string { return fmt.Sprintf("entries/%d.html", e.Place) }

// Baseline is set for a program.
func (e *entryView) Baseline() bool { return e.Kind == report.Baseline }

// Standing is the entry as a board's row has it, still with no section.
func (e *entryView) Standing() exam.Standing {
	return exam.Standing{Label: e.Name, Appearance: exam.Appearance{Path: e.Path(), Harness: e.Harness, Baseline: e.Baseline(), Place: e.Place, Redact: e.redact}}
}

// SettingsText lists the model's settings, in order of name.
func (e *entryView) SettingsText() (list []string) {
	for _, name := range slices.Sorted(maps.Keys(e.Settings)) {
		list = append(list, name+" "+string(e.Settings[name]))
	}
	return list
}

// fill gives the entry its part of each track that it was run on, and writes the pages of its attempts.
func (e *entryView) fill(ctx context.Context, r *report.Results, write htmlpage.Write) (err error) {
	var all exam.Rows
	for _, p := range r.Parts {
		if len(p.Tasks) == 0 || !e.Ran(p.Name) {
			continue
		}
		board := boardOf(r, p, e)
		t := trackOf(p, board, e.Section(p.Name).Breakdown())
		all = append(all, board.Entries[0].Sheet.Rows...)
		switch {
		case r.Sealed:
		case p.HasFiles():
			if t.Attempts, err = e.writeAttempts(ctx, p, write); err != nil {
				return err
			}
		default:
			e.Canary = p.Tasks[0].Canary // The tasks stand on this page.
		}
		e.Tracks = append(e.Tracks, t)
	}
	e.Coverage = all.Coverage()
	return nil
}

func writeResults(ctx context.Context, r *report.Results, write htmlpage.Write) error {
	sum := r.Report()
	top := htmlpage.Frame{Title: "Leaderboard", Benchmark: sum.Dataset.Benchmark, Version: sum.Dataset.Version, Links: []htmlpage.Link{{Text: "Leaderboard", Path: leaderboardPage, Current: true}}}
	view := leaderboardView{Frame: top, Report: sum}
	view.OverallScores, view.OverallDifferences = sum.OverallTables(report.ByName)
	for i := range sum.Entries {
		e := &entryView{Entry: &sum.Entries[i], Place: i + 1}
		e.entrant = r.Entrants[slices.IndexFunc(r.Entrants, func(en *report.Entrant) bool { return en.Name == e.Name })]
		e.Frame, e.redact = top.At(e.Path(), e.Name), r.Redactor(e.entrant)
		if err := e.fill(ctx, r, write); err != nil {
			return err
		}
		if err := htmlpage.Render(pages, write, e.Path(), "entry", e); err != nil {
			return err
		}
		view.Rows = append(view.Rows, e)
	}
	for _, p := range r.Parts {
		if len(p.Tasks) > 0 && sum.AnyRan(p.Name) {
			board := boardOf(r, p, view.Rows...)
			t := trackOf(p, board, p.Track.Board(board))
			t.addComparisons(sum.ComparisonsOn(p.Name))
			view.Sizes, view.Tracks = append(view.Sizes, literal.Counted(len(p.Tasks), p.Titled(p.Noun))), append(view.Tracks, t)
		}
	}
	aggregates, err := dataset.Indented(sum)
	if err != nil {
		return err
	}
	if err := write(reportFile, aggregates); err != nil {
		return err
	}
	return htmlpage.Render(pages, write, leaderboardPage, "leaderboard", view)
}
