package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/counselbench/counselbench/internal/eval/runfolder"
	"github.com/counselbench/counselbench/internal/eval/runner"
	"github.com/counselbench/counselbench/internal/task/grade"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/x/termtable"
)

// runProgress keeps a bar on a terminal, and anywhere else prints a line for each attempt.
type runProgress struct {
	mu  sync.Mutex
	bar *progress
	// noted is when a retry was last mentioned, so that an outage does not fill the screen.
	noted time.Time
}

func newRunProgress(out io.Writer) *runProgress {
	bar := newProgress(out)
	bar.throttle = 0 // The next report may be minutes away, so none can be skipped.
	return &runProgress{bar: bar}
}

func (p *runProgress) status(s runner.Status) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bar.stage == "" && s.Scored > 0 {
		p.bar.note(fmt.Sprintf("Resuming: %d of %s already scored.", s.Scored, literal.Counted(s.Wanted, "attempt")))
	}
	p.bar.report("Running "+literal.Counted(s.Wanted, "attempt"), s.Scored, s.Wanted)

	words := "cost " + s.Usage.CostText()
	if s.Errors > 0 {
		words += ", " + literal.Counted(s.Errors, "error")
	}
	if left := s.Left.Round(time.Second); left > 0 {
		words += ", about " + left.String() + " left"
	}
	p.bar.describe(words)
	if o := s.Ended; o != nil && o.End != runfolder.Interrupted && (!p.bar.terminal || o.End == runfolder.Error) {
		p.bar.note(fmt.Sprintf("%s, attempt %d: %s. %d of %d scored, %s", o.Task, o.Number, o.End, s.Scored, s.Wanted, words))
	}
}

func (p *runProgress) retry(cause string, wait time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Since(p.noted) >= 10*time.Second {
		p.noted = time.Now()
		p.bar.note(fmt.Sprintf("Trying again in %s: %s", wait.Round(100*time.Millisecond), cause))
	}
}

func printRun(out io.Writer, s *runner.Summary, o runner.Options) {
	h := &s.Header
	rows := [][]string{{"model", h.Model.Name}}
	if h.Model.Builtin {
		rows[0] = []string{"baseline", h.Model.Name + " (a program, not a model)"}
	}
	if h.Items == nil && h.Dataset.Tier != string(matter.Standard) {
		rows = append(rows, []string{"tier", h.Dataset.Tier})
	}
	for _, route := range s.Routes {
		rows = append(rows, []string{"served as", termtable.Printable(strings.TrimSuffix(route.Model+" by "+route.Provider, " by "))})
	}
	rows = append(rows, []string{"attempts", fmt.Sprintf("%d of %d scored%s", s.Scored, s.Wanted, describeEnds(s))})
	if len(o.Carry) > 0 {
		rows = append(rows, []string{"carried over", literal.Counted(s.Carried, "task")})
	}
	if !h.Model.Builtin {
		rows = append(rows, []string{"tokens", describeTokens(s)}, []string{"cost", s.Usage.CostText()})
	}
	fmt.Fprint(out, termtable.Format(append(rows, s.Figures...), 2))
	if s.ShortInputs > 0 {
		fmt.Fprintf(out, "\nIn %s the endpoint counted far fewer tokens than it was sent. It may have dropped old messages;\n"+
			"check its context length before you trust the score.\n", literal.Counted(s.ShortInputs, "attempt"))
	}
	if note := grade.Regraded(h.Dataset.ScoringVersion); note != "" && h.Items == nil {
		fmt.Fprintf(out, "\n%s\n", note)
	} else if slices.ContainsFunc(h.Tracks, func(p runfolder.Plan) bool { return p.Protocol != p.DatasetProtocol }) {
		fmt.Fprint(out, "\nAnother release built the dataset, and the source of its tools or its grader differs from this program's.\n"+
			"The scoring version is the same. To keep to a commitment's protocol, use that release.\n")
	}
	if h.Dataset.Sealed {
		fmt.Fprintf(out, "\nThe dataset is sealed, and %s holds its text. Keep that folder private.\n", o.Out)
	}
	switch {
	case s.Scored < s.Wanted:
	case len(o.Carry) > 0:
		fmt.Fprintf(out, "\nFor the whole score: counselbench report %s %s --dataset %s\n", strings.Join(o.Carry, " "), o.Out, o.Dataset.Root)
	default:
		fmt.Fprintf(out, "\nFor intervals and what went wrong: counselbench report %s\n", o.Out)
	}
}

func describeTokens(s *runner.Summary) string {
	u := s.Usage
	if u.Replies > 0 && u.InputTokens+u.OutputTokens == 0 {
		return "not counted by the endpoint"
	}
	text := fmt.Sprintf("%s in, %s out", tokens(u.InputTokens), tokens(u.OutputTokens))
	if u.CachedTokens+u.CacheWriteTokens > 0 {
		text += fmt.Sprintf("; %s read from the cache, %s written to it", tokens(u.CachedTokens), tokens(u.CacheWriteTokens))
	}
	return text
}

func tokens(n int64) string { return value.OfCount(int(n)).String() }

func describeEstimate(e *runner.Estimate) string {
	rows := [][]string{{"Estimate for " + literal.Counted(e.Attempts, "attempt"), "Tokens in", "Tokens out", "Cost", "If nothing is cached"}}
	for _, way := range []struct {
		name string
		runner.Spending
	}{{"least: all records read at once", e.Least}, {"most: one record a turn", e.Most}} {
		rows = append(rows, []string{way.name, tokens(way.InputTokens), tokens(way.OutputTokens), way.CostText(), way.Uncached.CostText()})
	}
	text := termtable.Format(rows, 1)
	if !e.Most.CostKnown() {
		text += "For a cost, give prices in a model manifest.\n"
	}
	return text
}

func describeEnds(s *runner.Summary) string {
	var parts []string
	for _, end := range slices.Concat(runfolder.UnscoredEnds, runfolder.ScoredEnds) {
		if s.Ends[end] > 0 {
			parts = append(parts, fmt.Sprintf("%s %d", end, s.Ends[end]))
		}
	}
	if parts == nil {
		return ""
	}
	return " (" + strings.Join(parts, ", ") + ")"
}
