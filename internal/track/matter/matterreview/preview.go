package matterreview

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/text/document"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/x/termtable"
)

// Preview shows an item for each wording of an issue, with its answer.
func Preview(c *spec.Catalog, w *spec.Workflow, issue *spec.Issue, seed string) (string, error) {
	type wording struct{ side, index int }
	var examples []string
	shown := map[wording]bool{}
	for draw := 0; draw < MostDraws && len(shown) < issue.Requirement.Wordings()+issue.Evidence.Wordings(); draw++ {
		m, err := Draw(c, w, issue, seed+" preview "+strconv.Itoa(draw), draw)
		if err != nil {
			return "", err
		}
		for _, item := range m.Items {
			requirement, evidence := wording{0, item.Wordings[0]}, wording{1, item.Wordings[1]}
			if item.IssueID == issue.ID && (!shown[requirement] || !shown[evidence]) {
				shown[requirement], shown[evidence], examples = true, true, append(examples, shownItem(m, issue, item))
			}
		}
	}
	if examples == nil {
		return "", fmt.Errorf("%s: the issue was an item of none of %d matters\nhint: give its subject a higher count", issue.At, MostDraws)
	}
	return fmt.Sprintf("%s (%s), at %s\n\n%s", issue.ID, issue.Rule.Kind.Name, issue.At, strings.Join(examples, "\n")), nil
}

func shownItem(m *matter.Matter, issue *spec.Issue, item matter.Item) string {
	text := fmt.Sprintf("== %s, %s: %s, %s\nRequired: %s\nObserved: %s\nTwist: %s\n",
		m.TaskID, item.ID, item.Issue, item.Subject, item.RequiredLabel, item.ObservedLabel, matter.TwistNames(item.Twists))
	for side, record := range []int{item.Primary, item.Corroborating} {
		wording := strconv.Itoa(item.Wordings[side] + 1)
		if [...]*spec.Side{&issue.Requirement, &issue.Evidence}[side].Reserves(item.Wordings[side]) {
			wording += " (reserved)"
		}
		text += fmt.Sprintf("\n%s, wording %s, in %s\n%s",
			[...]string{"Requirement", "Evidence"}[side], wording, m.Records[record].Path, excerpt(item.Excerpts[side]))
	}
	verdict := "in order"
	if item.Exception {
		verdict = "an exception"
	}
	return text + "\nAnswer: " + verdict + "\n    " + item.Working + "\n"
}

func excerpt(block document.Block) string {
	text := block.Text + "\n"
	if block.Table != nil {
		text = termtable.Format(append([][]string{block.Table.Headings}, block.Table.Rows...), len(block.Table.Headings))
	} else if block.Number != "" {
		text = block.Number + " " + block.Caption + ". " + text
	}
	var indented strings.Builder
	for line := range strings.Lines(text) {
		indented.WriteString("    " + line)
	}
	return indented.String()
}
