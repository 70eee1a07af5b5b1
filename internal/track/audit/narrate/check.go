package narrate

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/counselbench/counselbench/internal/task/auditgrade"
	"github.com/counselbench/counselbench/internal/task/auditworld"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/text/phrase"
	"github.com/counselbench/counselbench/internal/track/audit"
)

// Play makes a trace's calls, and returns what each one gave. It refuses a trace that uses anything before a call has shown it,
// or that does not end in flawless work.
func Play(ctx context.Context, turns []Turn, review *audit.Review, corpus *world.Corpus, grader *auditgrade.Grader) (answers []string, err error) {
	w, seen := world.InMemory(corpus), &sight{figures: map[string]bool{}, texts: map[string]string{}, unlabelled: unlabelled(labelsOf(review))}
	seen.figures[review.Facts.AsOf.String()] = true // The prompt gives it.
	for i, turn := range turns {
		if err := seen.allows(turn, review); err != nil {
			return nil, fmt.Errorf("turn %d %w", i+1, err)
		}
		if turn.Call == nil {
			continue
		}
		result, err := w.Call(ctx, *turn.Call)
		if err == nil && result.IsError {
			err = errors.New(result.Text)
		}
		if err != nil {
			return nil, fmt.Errorf("turn %d, %s: %w", i+1, turn.Call.Tool, err)
		}
		answers = append(answers, result.Text)
		seen.take(turn.Call, result.Text)
	}
	if report := grader.Grade(w.Run()); !report.Passed {
		return nil, fmt.Errorf("it ends with an F1 of %.3f", report.FindingF1)
	}
	return answers, nil
}

// A sight is what the calls so far have shown.
type sight struct {
	// figures are in the form that figuresOf gives, and texts are the pages that were read of each path.
	figures    map[string]bool
	texts      map[string]string
	listing    string
	unlabelled *strings.Replacer
}

// unlabelled takes out the labels that hold a number, as "hours over 40" does. They name a fact, and state none.
func unlabelled(labels []string) *strings.Replacer {
	labels = slices.DeleteFunc(labels, func(label string) bool { return !strings.ContainsFunc(label, unicode.IsDigit) })
	// One label may begin another.
	slices.SortFunc(labels, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	var pairs []string
	for _, label := range slices.Compact(labels) {
		pairs = append(pairs, label, "", phrase.Capital(label), "")
	}
	return strings.NewReplacer(pairs...)
}

func labelsOf(review *audit.Review) (labels []string) {
	for _, result := range review.Results {
		for _, name := range result.Rule.Names {
			labels = append(labels, name.Label)
		}
	}
	return labels
}

func (s *sight) take(c *world.Call, answer string) {
	// A comma may group digits, or part the cells of a row.
	for figure := range figuresOf(answer + "\n" + strings.ReplaceAll(answer, ",", " ")) {
		s.figures[figure] = true
	}
	if c.Tool == trace.SearchFiles {
		s.listing += answer + "\n"
	}
	if c.Tool == auditworld.ReadDocument {
		page, _ := auditworld.OfPage(answer)
		s.texts[argumentsOf(c).Path] += page
	}
}

type arguments struct{ Path, Query string }

func argumentsOf(c *world.Call) (a arguments) {
	_ = json.Unmarshal(c.Arguments(), &a) // The call has just encoded them.
	return a
}

func (s *sight) allows(turn Turn, review *audit.Review) error {
	for _, line := range turn.Lines {
		for _, source := range line.Sources {
			if s.texts[review.Path(source)] != review.Records[source-1].Text {
				return fmt.Errorf("rests on %s before reading it: %s", review.Path(source), line.Text)
			}
		}
		// What follows an equals sign is worked out from what stands before it.
		text := s.unlabelled.Replace(line.Text)
		given, _, _ := strings.Cut(text, " = ")
		for figure := range figuresOf(given) {
			if !s.figures[figure] && !line.Worked {
				return fmt.Errorf("has %s before any call has shown it: %s", figure, line.Text)
			}
		}
		for figure := range figuresOf(text) {
			s.figures[figure] = true
		}
	}
	if turn.Call == nil {
		return nil
	}
	switch a := argumentsOf(turn.Call); {
	case turn.Call.Tool == auditworld.ReadDocument && !strings.Contains(s.listing, a.Path+"\n"):
		return fmt.Errorf("opens %s before any call has listed it", a.Path)
	case a.Query != "" && !slices.ContainsFunc(slices.Collect(maps.Values(s.texts)), func(text string) bool { return strings.Contains(text, a.Query) }):
		return fmt.Errorf("searches for %q before any record has named it", a.Query)
	}
	return nil
}

// A record's lines may break, and be quoted, inside a date.
var figurePattern = regexp.MustCompile(`\d{4}-\d\d-\d\d|[A-Z][a-z]+[\s>]+\d{1,2},[\s>]+\d{4}|\d{1,2} [A-Z][a-z]{2} \d{4}|\b\d{1,3}(,\d{3})+(\.\d+)?|\b\d+(\.\d+)?`)

// figuresOf gives the dates and numbers of a text, each in one spelling.
func figuresOf(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, figure := range figurePattern.FindAllString(text, -1) {
			if day, ok := literal.Date(strings.Join(strings.Fields(strings.ReplaceAll(figure, ">", "")), " ")); ok {
				figure = day.String()
			} else if figure = strings.ReplaceAll(figure, ",", ""); strings.Contains(figure, ".") {
				figure = strings.TrimSuffix(strings.TrimRight(figure, "0"), ".")
			}
			if !yield(figure) {
				return
			}
		}
	}
}
