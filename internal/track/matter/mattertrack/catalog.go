package mattertrack

import (
	"context"
	"fmt"

	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/matter/drawing"
	"github.com/counselbench/counselbench/internal/track/matter/matterreview"
)

// Lint draws trial matters and reads them back.
func (Track) Lint(_ context.Context, c *spec.Catalog) (holds, remarks string, err error) {
	expert, err := drawing.New(c, drawing.Options{Tier: string(matter.Expert)})
	if err == nil {
		err = drawing.Lint(c)
	}
	if err != nil {
		return "", "", err
	}
	return literal.Counted(len(expert.TaskIDs()), "matter"), reservedSummary(c) + expertSummary(expert), nil
}

// Previews has one for each issue.
func (Track) Previews(c *spec.Catalog) (all []track.Preview) {
	for _, w := range c.Whole.Workflows {
		for _, issue := range w.Issues {
			all = append(all, track.Preview{Group: w.ID, ID: issue.ID, Text: func(seed string) (string, error) { return matterreview.Preview(c, w, issue, seed) }})
		}
	}
	return all
}

// expertSummary is no error, since a catalog may be meant for the other tiers alone.
func expertSummary(expert *drawing.Generator) string {
	if err := expert.Trials(); err != nil {
		return fmt.Sprintf("It is not ready for --tier %s. The other tiers need none of this:\n%v\n", matter.Expert, err)
	}
	return ""
}

// reservedSummary says what the catalog keeps for the holdout, so that an author sees at once if something was left public.
func reservedSummary(c *spec.Catalog) string {
	if c.Whole == c {
		return ""
	}
	var matters, issues, wordings int
	for _, w := range c.Whole.Workflows {
		for _, m := range w.Matters {
			if m.Reserved {
				matters++
			}
		}
		for _, issue := range w.Issues {
			if issue.Reserved {
				issues++
			} else {
				wordings += issue.Requirement.Reserved + issue.Evidence.Reserved
			}
		}
	}
	return fmt.Sprintf("Reserved for the holdout: %s, %s, %s, and %s of public issues.\n",
		literal.Counted(len(c.Whole.Workflows)-len(c.Workflows), "workflow"), literal.Counted(matters, "matter"), literal.Counted(issues, "issue"), literal.Counted(wordings, "wording"))
}
