// Package narrate writes a review up as a careful reviewer would do it, to train on: what to look for, what each record gives,
// which term governs and why, each step, and the verdict. Its words come from the evaluator's own derivation.
package narrate

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/task/auditworld"
	"github.com/counselbench/counselbench/internal/task/deliverable"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/text/phrase"
	"github.com/counselbench/counselbench/internal/track/audit"
	"github.com/counselbench/counselbench/internal/track/audit/facts"
)

// A Turn is what the reviewer says, and then the call that it makes. The last has no call.
type Turn struct {
	Lines []Line
	Call  *world.Call
}

// A Line is one line of a turn, and the records that must have been read before it.
type Line struct {
	Text    string
	Sources []facts.Source
	// Worked is set if it may hold figures that no record gives.
	Worked bool
}

// Text is all that a turn says.
func (t Turn) Text() string {
	texts := make([]string, len(t.Lines))
	for i, l := range t.Lines {
		texts[i] = l.Text
	}
	return strings.Join(texts, "\n")
}

type narrator struct {
	*audit.Review
	turns   []Turn
	pending []Line
	read    map[facts.Source]bool
	// searched holds the names that have been looked for.
	searched map[string]bool
}

// Trace reviews an audit through the tools, a subject at a time.
func Trace(review *audit.Review, taskID string) []Turn {
	n := &narrator{Review: review, read: map[facts.Source]bool{}, searched: map[string]bool{}}
	n.say("I will list the file, and then check each term against what happened.")
	n.call(world.Call{Tool: trace.SearchFiles, Path: trace.DocumentsRoot, Pattern: "**/*.*"})
	for _, results := range dealings(review) {
		n.gather(results)
		n.pending = append(n.pending, working(review, results)...)
	}
	// A reviewer cannot know that a record decides nothing. In a small file it costs little to see.
	for i := range review.Records {
		if len(review.Results) <= audit.S.MostChecks {
			n.open(facts.Source(i+1), "I have not yet seen %s.")
		}
	}
	findings := review.Answers(taskID)
	n.pending = append(n.pending, Line{Text: tally(review), Worked: true})
	n.call(world.Call{Tool: trace.WriteFile, Path: trace.OutputRoot + "/" + deliverable.FindingsFile, Content: string(findings.JSON())})
	n.say("I have written " + deliverable.FindingsFile + " to " + trace.OutputRoot + ".")
	return append(n.turns, Turn{Lines: n.pending})
}

// Reply reviews an audit whose records are all in the prompt.
func Reply(review *audit.Review, taskID string) string {
	var all Turn
	for _, results := range dealings(review) {
		all.Lines = append(all.Lines, working(review, results)...)
	}
	findings := strings.ReplaceAll(string(review.Answers(taskID).JSON()), `"`+trace.DocumentsRoot+"/", `"`)
	return strings.TrimSpace(all.Text()) + "\n\n" + tally(review) + "\n\n```json\n" + findings + "```"
}

func tally(review *audit.Review) string {
	return fmt.Sprintf("That is every check. Findings: %d.", len(review.Reportable()))
}

// dealings groups the checks of one rule on one subject, in the order of the records that set them, which knows no verdict.
func dealings(review *audit.Review) (groups [][]*facts.Result) {
	places := map[facts.Entity]int{}
	for i := range review.Results {
		r := &review.Results[i]
		subject := facts.Entity{Rule: r.Rule, Subject: r.Subject}
		if _, met := places[subject]; !met {
			places[subject], groups = len(groups), append(groups, nil)
		}
		groups[places[subject]] = append(groups[places[subject]], r)
	}
	slices.SortStableFunc(groups, func(a, b []*facts.Result) int { return cmp.Compare(a[0].Requirement[0], b[0].Requirement[0]) })
	return groups
}

func (n *narrator) say(text string) { n.pending = append(n.pending, Line{Text: text}) }

func (n *narrator) call(c world.Call) {
	n.turns, n.pending = append(n.turns, Turn{n.pending, &c}), nil
}

func (n *narrator) open(s facts.Source, why string) {
	if n.read[s] {
		return
	}
	n.read[s] = true
	n.say(fmt.Sprintf(why, nameOf(n.Review, s)))
	for page := range auditworld.Pages(n.Records[s-1].Text) {
		n.call(auditworld.Read(n.Path(s), page+1))
	}
}

// gather reads the record that sets a rule, searches for the subject that it names, and reads what bears on that.
func (n *narrator) gather(results []*facts.Result) {
	home := results[0].Requirement[0]
	n.open(home, "Next I read %s, for the terms that it sets.")
	var unread []facts.Source
	for _, r := range results {
		unread = append(unread, r.Bearing...)
	}
	unread = slices.DeleteFunc(unread, func(s facts.Source) bool { return n.read[s] })
	if name := n.nameIn(home, results[0]); len(unread) > 0 && name != "" && !n.searched[name] {
		n.searched[name] = true
		n.say("I look for every record that speaks of " + name + ".")
		n.call(auditworld.Search(name, 1))
	}
	for _, s := range unread {
		n.open(s, "%s may bear on it.")
	}
}

var properName = regexp.MustCompile(`\p{Lu}\pL+( \p{Lu}\pL+)*`)

// nameIn returns the last proper name in that of a subject, as a rule its party's, if a record has it.
func (n *narrator) nameIn(s facts.Source, r *facts.Result) string {
	if names := properName.FindAllString(n.Facts.NameOf(r.Entity), -1); names != nil && strings.Contains(n.Records[s-1].Text, names[len(names)-1]) {
		return names[len(names)-1]
	}
	return ""
}

func nameOf(review *audit.Review, s facts.Source) string {
	return `"` + path.Base(review.Records[s-1].Path) + `"`
}

// working says nothing twice, and joins the facts that one record gives in a row.
func working(review *audit.Review, results []*facts.Result) []Line {
	first := results[0]
	lines := []Line{{}, {Text: phrase.Capital(review.Facts.NameOf(first.Entity)) + ": " + first.Rule.Label + ".", Sources: first.Bearing}}
	type saying struct {
		text string
		of   *facts.Fact
	}
	said, from := map[saying]bool{}, facts.Source(0)
	for _, r := range results {
		steps := review.Facts.Steps(r)
		if len(results) > 1 {
			lines, from = append(lines, Line{Text: "Checking " + strings.TrimSpace(r.Label+" "+r.Entry) + ".", Sources: r.Needed}), 0
		}
		for i, s := range steps {
			const closing = 3 // The two values and the verdict are the check's own, though another's read the same.
			switch last := &lines[len(lines)-1]; {
			case said[saying{s.Text, s.Fact}] && i < len(steps)-closing:
			case s.Kind != facts.Given:
				lines, from = append(lines, Line{"- " + s.Text, s.Sources, s.Kind == facts.Worked}), 0
			case s.Sources[0] == from:
				last.Text += " " + s.Text
			default:
				lines, from = append(lines, Line{Text: "- From " + nameOf(review, s.Sources[0]) + ". " + s.Text, Sources: s.Sources}), s.Sources[0]
			}
			said[saying{s.Text, s.Fact}] = true
		}
	}
	return lines
}
