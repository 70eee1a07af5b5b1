package changes

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/x/termtable"
)

// How much of each list is shown to people. The JSON has all.
const shownTasks, shownValues, shownPassages, shownWords = 20, 8, 30, 60

// String gives the diff for people.
func (d *Diff) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "From %s to %s\n\n%s", d.Old, d.New, termtable.Format(d.counts(), 1))
	for _, track := range slices.Sorted(maps.Keys(d.New.Protocols)) {
		if old := d.Old.Protocols[track]; old != "" && old != d.New.Protocols[track] {
			fmt.Fprintf(&b, "\nThe %s track has another protocol digest, so its tools or its scoring may differ even in a task that is the same.\n", track)
		}
	}
	list(&b, "Answers changed", d.linesOf(Answers), shownTasks)
	list(&b, "Added", d.linesOf(Added), shownTasks)
	list(&b, "Removed", d.linesOf(Removed), shownTasks)
	list(&b, "Text changed, and no answer", d.linesOf(Text), shownTasks)
	list(&b, "Changes to what the agent sees", d.passages(func(c *TaskChange) []Edit { return c.Texts }), shownPassages)
	list(&b, "Changes to the gold's explanations, which are neither seen nor graded", d.passages(func(c *TaskChange) []Edit { return c.Explanations }), shownPassages)
	// A dataset may be anyone's, and its text must not steer the terminal.
	return strings.Map(func(r rune) rune {
		if r != '\n' && unicode.IsControl(r) {
			return utf8.RuneError
		}
		return r
	}, b.String())
}

func (s Side) String() string {
	if s.Partial {
		return s.Benchmark + " " + s.Version + " (a partial build)"
	}
	return s.Benchmark + " " + s.Version
}

func (d *Diff) counts() [][]string {
	var tracks []string
	counts := map[[2]string]int{}
	for _, c := range d.Tasks {
		if counts[[2]string{c.Track, string(c.Change)}]++; !slices.Contains(tracks, c.Track) {
			tracks = append(tracks, c.Track)
		}
	}
	rows := [][]string{{"track", string(Same), string(Text), string(Answers), string(Added), string(Removed)}}
	for _, track := range tracks {
		row := []string{track}
		for _, change := range rows[0][1:] {
			row = append(row, strconv.Itoa(counts[[2]string{track, change}]))
		}
		rows = append(rows, row)
	}
	return rows
}

func list(b *strings.Builder, heading string, entries []string, shown int) {
	if len(entries) > 0 {
		fmt.Fprintf(b, "\n%s:%s\n", heading, indented(entries, shown))
	}
}

func indented(entries []string, shown int) string {
	if more := len(entries) - shown; more > 0 {
		entries = append(entries[:shown:shown], fmt.Sprintf("and %d more, which --json lists", more))
	}
	return strings.ReplaceAll("\n"+strings.Join(entries, "\n"), "\n", "\n  ")
}

func (d *Diff) linesOf(change Change) (lines []string) {
	for _, c := range d.Tasks {
		switch {
		case c.Change != change:
		case c.Retired != "":
			lines = append(lines, c.ID+", retired: "+c.Retired)
		case c.Redrawn:
			lines = append(lines, c.ID+", redrawn: "+counted(len(c.Values), "value")+" and most of its text")
		case c.Values != nil:
			var values []string
			for _, v := range c.Values {
				values = append(values, fmt.Sprintf("%s: %s -> %s", v.Name, cmp.Or(v.Old, "(none)"), cmp.Or(v.New, "(none)")))
			}
			lines = append(lines, c.ID+indented(values, shownValues))
		default:
			lines = append(lines, c.ID)
		}
	}
	return lines
}

// A recurrence is one change, wherever it was made. One fix of a template shows in many records.
type recurrence struct {
	firstPlace, example string
	places              int
	tasks               map[string]bool
}

// passages gives each distinct change once, the most frequent first.
func (d *Diff) passages(editsOf func(*TaskChange) []Edit) (lines []string) {
	var all []*recurrence
	byChange := map[string]*recurrence{}
	for i := range d.Tasks {
		id := d.Tasks[i].ID
		add := func(name, change, example string) {
			if byChange[change] == nil {
				byChange[change] = &recurrence{firstPlace: id + ", " + name, example: example, tasks: map[string]bool{}}
				all = append(all, byChange[change])
			}
			byChange[change].places++
			byChange[change].tasks[id] = true
		}
		for _, e := range editsOf(&d.Tasks[i]) {
			if e.Kind != Edited {
				add(e.Name, e.Name+" "+string(e.Kind), "("+string(e.Kind)+")")
			}
			for _, p := range e.Passages {
				add(e.Name, p.Old+"\n"+p.New, "- "+p.around(p.Old)+"\n  + "+p.around(p.New))
			}
		}
	}
	slices.SortStableFunc(all, func(a, b *recurrence) int { return b.places - a.places })
	for _, r := range all {
		if r.places > 1 {
			r.firstPlace = fmt.Sprintf("%s in %s, first in %s", counted(r.places, "place"), counted(len(r.tasks), "task"), r.firstPlace)
		}
		lines = append(lines, r.firstPlace+"\n  "+r.example)
	}
	return lines
}

func (p Passage) around(text string) string {
	if words := strings.Fields(text); len(words) > shownWords {
		text = strings.Join(words[:shownWords], " ") + " ..."
	}
	return strings.TrimSpace(p.Before + " [" + text + "] " + p.After)
}

var counted = literal.Counted
