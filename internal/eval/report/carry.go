package report

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/eval/runfolder"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/x/usage"
)

// A CarryOver says what became of an entry's attempts on other builds. It is the one part of a report that names tasks,
// and a sealed dataset has none.
type CarryOver struct {
	// Kept attempts count, and ByEvidence of them were matched by their prompt and documents alone. LeftOut are in no figure.
	Kept       int `json:"kept"`
	ByEvidence int `json:"by_evidence"`
	LeftOut    int `json:"left_out"`
	// NeedsAttempt lists the tasks with no score, in the tracks that the entry was run on.
	NeedsAttempt []Need `json:"needs_attempt"`
	// Gone lists the tasks that were attempted, and that the dataset lacks.
	Gone []Gone `json:"gone"`
}

// A Need is a task that needs a new attempt.
type Need struct {
	ID    string `json:"id"`
	Track string `json:"track"`
	// Reason is "changed", "unproven" if nothing shows what the task was, or "missing" if it is new or never had a score.
	Reason string `json:"reason"`
}

const missing = "missing"

// A Gone task has the version and the reason of its retirement, if it was retired.
type Gone struct {
	ID      string `json:"id"`
	Version string `json:"retired_in,omitempty"`
	Reason  string `json:"reason,omitempty"`
}

// CarryOverOf is nil if all of an entrant's attempts were on this build.
func (r *Results) CarryOverOf(e *Entrant) *CarryOver {
	c := &CarryOver{LeftOut: len(e.leftOut), NeedsAttempt: []Need{}, Gone: []Gone{}}
	ran, why := map[string]bool{}, map[string]standing{}
	for _, a := range slices.Concat(e.Attempts, e.leftOut) {
		c.Kept += exam.OneIf(a.standing == sameDigest || a.standing == sameSight)
		c.ByEvidence += exam.OneIf(a.standing == sameSight)
		if a.standing == absent && why[a.Task] == "" {
			c.Gone = append(c.Gone, r.gone(a.Task))
		}
		if ran[a.Track] = true; !a.standing.counts() && why[a.Task] != changed {
			why[a.Task] = a.standing
		}
	}
	if c.Kept+c.LeftOut == 0 {
		return nil
	}
	for _, p := range r.Parts {
		for i, attempts := range p.ByTask(e) {
			if id := p.TaskIDs[i]; ran[p.Name] && !slices.ContainsFunc(attempts, func(a *Attempt) bool { return a.Grade != nil }) {
				c.NeedsAttempt = append(c.NeedsAttempt, Need{id, p.Name, cmp.Or(string(why[id]), missing)})
			}
		}
	}
	slices.SortFunc(c.Gone, func(a, b Gone) int { return strings.Compare(a.ID, b.ID) })
	return c
}

func (r *Results) gone(id string) Gone {
	for _, retired := range r.Dataset.Manifest.Retired {
		if retired.ID == id {
			return Gone{id, oneLine(retired.Version), oneLine(retired.Reason)}
		}
	}
	return Gone{ID: oneLine(id)}
}

// needing lists the tasks that need an attempt for a reason.
func (c *CarryOver) needing(reason string) (ids []string) {
	for _, n := range c.NeedsAttempt {
		if n.Reason == reason {
			ids = append(ids, n.ID)
		}
	}
	return ids
}

// Summary is one sentence on how many attempts count.
func (c *CarryOver) Summary() string {
	return fmt.Sprintf("Of %s on another build, %s carry over and %s do not.", literal.Counted(c.Kept+c.LeftOut, "attempt"), value.OfCount(c.Kept), value.OfCount(c.LeftOut))
}

const giveEarlier = "name the build that they were made on beside the runs"

// someOf lists so many tasks, and counts the rest.
func someOf(ids []string, most int) string {
	if len(ids) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(ids[:most], ", "), len(ids)-most)
	}
	return strings.Join(ids, ", ")
}

// Notes name every changed task of a benchmark of the usual size, and the first few of any other kind.
const (
	changedNamed = 100
	othersNamed  = 10
)

func (s *sheet) noteCarryOver(list *noteList) {
	other := 0
	for _, a := range s.Attempts {
		other += exam.OneIf(a.otherProtocol && a.Grade != nil)
	}
	if c := s.entry.CarryOver; c != nil {
		c.note(list, s.Name, s.Harness == ownHarness)
	}
	list.addIf(other > 0, "other_protocol",
		fmt.Sprintf("Another release made %s, under another protocol digest. This program graded them again, but its tools may answer otherwise.", literal.Counted(other, "attempt")), s.Name)
}

func (c *CarryOver) note(list *noteList, entry string, ownRun bool) {
	list.addIf(true, "carried_over", c.Summary()+" Only those at unchanged tasks count, and they were graded again.", entry)
	list.addIf(c.ByEvidence > 0, "matched_by_evidence",
		fmt.Sprintf("The evidence alone matched %s. It shows the same prompt and documents, but not whether an answer has since been corrected. To check that, %s.",
			literal.Counted(c.ByEvidence, "attempt"), giveEarlier), entry)
	var lacked []string
	for _, g := range c.Gone {
		list.addIf(g.Version != "", "retired", fmt.Sprintf("%s was retired in %s, and is in no score: %s", g.ID, g.Version, g.Reason), entry)
		if g.Version == "" {
			lacked = append(lacked, g.ID)
		}
	}
	list.addIf(lacked != nil, "removed_tasks", fmt.Sprintf("The dataset lacks %s, now in no score: %s.", literal.Counted(len(lacked), "task"), someOf(lacked, othersNamed)), entry)
	for _, kind := range []struct {
		reason, cause string
		named         int
	}{
		{string(changed), "changed", changedNamed},
		{string(unproven), "that nothing shows to be unchanged (to keep those attempts, " + giveEarlier + ")", othersNamed},
		{missing, "new, or with no score yet", othersNamed},
	} {
		ids := c.needing(kind.reason)
		list.addIf(ids != nil, "needs_attempt", fmt.Sprintf("A new attempt is needed at %s, %s: %s.", literal.Counted(len(ids), "task"), kind.cause, someOf(ids, kind.named)), entry)
	}
	list.addIf(ownRun && len(c.NeedsAttempt) > 0, "needs_attempt",
		"To make just those, give the run's own command this --dataset, a new --out, and --carry with the run's folder. Then report both folders.", entry)
}

// refuse is for an entrant of which no attempt counts, since a wrong --dataset is likelier than a release that changed all its tasks.
func (r *Results) refuse(e *Entrant) error {
	first, c, kind := e.leftOut[0].source, r.CarryOverOf(e), "run"
	if first.harbor {
		kind = "job"
	}
	text := fmt.Sprintf("%s is a %s of another dataset than %s, and none of its attempts carries over", first.dir, kind, r.Dataset.Root)
	var lacked []string
	for _, g := range c.Gone {
		lacked = append(lacked, strings.TrimSuffix(g.ID+" (retired: "+g.Reason+")", " (retired: )"))
	}
	for i, ids := range [][]string{c.needing(string(changed)), c.needing(string(unproven)), lacked} {
		if ids != nil {
			text += "\n  " + []string{"changed", "not shown to be unchanged", "not in the dataset"}[i] + ": " + someOf(ids, shownFaults)
		}
	}
	if c.needing(string(unproven)) != nil {
		text += "\nhint: to keep the attempts at unchanged tasks, " + giveEarlier
	}
	return errors.New(text + "\nhint: give --dataset the build that it was made on, or attempt these tasks afresh")
}

// Kept returns the tasks at which some earlier runs have an attempt that counts on a dataset, and has a score.
// It refuses runs that could not be reported as one entry with the next, so that this is found before any money is spent.
func Kept(ctx context.Context, d *dataset.Dataset, dirs []string, next *runfolder.Run) (map[string]bool, error) {
	rd, err := gather(ctx, d, dirs, nil)
	if err != nil {
		return nil, err
	}
	e := entrantOfRun(&next.Header)
	if err := cmp.Or(rd.checkProtocol(next), rd.checkLimits(next, e)); err != nil {
		return nil, err
	}
	e, kept := rd.enter(e), map[string]bool{}
	for _, other := range rd.Entrants {
		if other != e {
			return nil, usage.Errorf("--carry names attempts by another agent: %s, at its own endpoint and with its own settings\n"+
				"hint: give the --model, --base-url and settings of that run, as its %s has them", other.Name, runfolder.HeaderFile)
		}
	}
	for _, a := range e.Attempts {
		kept[a.Task] = kept[a.Task] || a.Grade != nil
	}
	return kept, nil
}
