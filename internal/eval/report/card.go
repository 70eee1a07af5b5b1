package report

import (
	"fmt"
	"strings"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track"
	"github.com/counselbench/counselbench/internal/track/tracks"
)

// card is the Markdown that stands under the card's heading for model results.
func (r *Report) card() string {
	var b strings.Builder
	fmt.Fprintf(&b, "\nThe publisher supplied these runs, and the build graded them again. [%[1]s](%[1]s) has every figure.\n", modelsReport)
	b.WriteString("Intervals are 95%, and resample whole tasks. The order of the rows is no ranking.\n\n")
	var remarks []string
	for _, t := range tracks.All {
		board := r.BoardOf(t.Name(), ByName)
		if len(board.Entries) == 0 || t.Name() == matterTrack && r.Dataset.Tasks == 0 {
			continue
		}
		text := t.Card(board)
		if InOverall(t.Name()) {
			scores, differences := r.OverallTables(ByName)
			text = exam.Markdown(scores) + text + exam.Markdown(differences) + dataset.MarkdownText(OverallMethod) + "\n\n"
		}
		b.WriteString(text)
		remarks = append(remarks, r.leads(t)...)
	}
	for _, n := range r.Notes {
		remarks = append(remarks, n.about(ByName))
	}
	for _, remark := range remarks {
		b.WriteString("- " + dataset.MarkdownText(remark) + "\n")
	}
	return strings.TrimRight(b.String(), "\n") + "\n\n"
}

// leads states all of a track's ranking that the data supports.
func (r *Report) leads(t track.Track) (leads []string) {
	comparisons, c := r.ComparisonsOn(t.Name()), t.Conduct()
	for _, pair := range comparisons {
		if pair.Ahead == nil {
			continue
		}
		behind := pair.Second
		if *pair.Ahead == pair.Second {
			behind = pair.First
		}
		leads = append(leads, fmt.Sprintf("On %s, %s is ahead of %s, over %d tasks.", c.Titled("reward"), *pair.Ahead, behind, pair.Tasks))
	}
	if open := len(comparisons) - len(leads); open > 0 {
		leads = append(leads, fmt.Sprintf("The data does not say which is ahead in %s of %s.", value.OfCount(open), literal.Counted(len(comparisons), c.Titled("pair"))))
	}
	return leads
}
