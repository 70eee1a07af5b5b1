package spec

import (
	"slices"

	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/synth/lock"
	"github.com/counselbench/counselbench/internal/synth/random"
)

// A Workflow is one practice area: its cast, file plan, issues and matters.
type Workflow struct {
	At        Place
	ID, Title string
	Role      *Text
	Client    string
	Parties   []string
	People    []Post
	Groups    []Group
	Events    []Event
	Subjects  []*Subject
	Folders   []*Folder
	Issues    []*Issue
	Matters   []*Matter
	Composed  Composed
	Reserved  bool
	// Library is the common one, under the workflow's own.
	Library Library
	// Later is set in the workflow as a released matter sees it.
	Later Later
}

// Later is the cast that has joined a workflow since a matter was released. Mended text may name them, so they are
// there to be named, and are drawn so as to move nothing else.
type Later struct {
	// Parties counts those at the end of the workflow's.
	Parties int
	People  []Post
	Events  []Event
}

// A Post is one person of the cast, and the party that employs them.
type Post struct {
	At              Place
	Name, Title, Of string
}

// A Group is a pool of people, whose titles come from a list.
type Group struct {
	At               Place
	Name, Titles, Of string
	Size             int
}

// Group returns the group of this name, which is zero if there is none.
func (w *Workflow) Group(name string) Group {
	if i := slices.IndexFunc(w.Groups, func(g Group) bool { return g.Name == name }); i >= 0 {
		return w.Groups[i]
	}
	return Group{}
}

// An Event is a date that a whole matter shares, in days from its as-of date.
type Event struct {
	At   Place
	Name string
	Days random.Count
}

// A Subject is a sort of thing that items are about.
type Subject struct {
	At   Place
	ID   string
	Name *Text
	// Party names a trade or a party, and Person a group.
	Party, Person string
	Count         int
	Twins         bool
}

// A Folder is one of a matter's twelve.
type Folder struct {
	At                     Place
	Name, Title, Custodian string
	Scope                  *Text
	Records, Spares        []*Plan
}

// How a record is dated, where no event dates it.
const (
	Old    = "old"
	Recent = "recent"
	Past   = "past"
)

// A Plan is one line of a folder's file plan.
type Plan struct {
	At     Place
	Folder *Folder
	Genre  *Genre
	// About is set for instruments, and Of for riders.
	About *Subject
	Of    *Plan
	Count int
	// Dated is Old, Recent, Past or the name of an event.
	Dated string
	// Undated is set if the catalog leaves Dated to follow from what the record holds.
	Undated   bool
	Custodian string
}

// SettleDates dates each Undated plan by the issues that it holds.
func (w *Workflow) SettleDates() {
	date := func(plan *Plan, dated string) {
		if plan != nil && plan.Undated {
			plan.Dated = dated
		}
	}
	for _, folder := range w.Folders {
		for _, plan := range slices.Concat(folder.Records, folder.Spares) {
			date(plan, Past)
		}
	}
	for _, issue := range w.Issues {
		date(issue.Requirement.In, Old)
	}
	for _, issue := range w.Issues {
		date(issue.Evidence.In, Recent)
	}
}

// Event returns the event that dates the plan's records, if one does.
func (p *Plan) Event() string {
	if p.Dated == Old || p.Dated == Recent || p.Dated == Past {
		return ""
	}
	return p.Dated
}

// An Issue is one thing that is checked, for any subject of a sort.
type Issue struct {
	At        Place
	ID, Label string
	Rule      check.Rule
	// Labels say what each fact of the rule is, in the words of this issue.
	Labels             map[check.Fact]string
	Subject            *Subject
	Severities, Owners []string
	// Trigger and After name events, and Among a group, a trade or a list.
	Trigger, After, Among string
	Requirement, Evidence Side
	// General is set if one requirement applies to every subject alike.
	General             bool
	Consequence, Action *Text
	Reserved            bool
}

// RuleDigest covers what an issue checks, on which figures and where, and none of its wording.
func (i *Issue) RuleDigest() string {
	rule := i.Rule
	rule.Kind, rule.RequiredLabel, rule.ObservedLabel = nil, "", ""
	parts := []any{
		i.Rule.Kind.Name, rule, i.Subject.ID, i.Subject.Count, i.Trigger, i.After, i.Among, i.General,
		slices.Sorted(slices.Values(i.Severities)), slices.Sorted(slices.Values(i.Owners)),
	}
	for _, side := range []*Side{&i.Requirement, &i.Evidence} {
		if parts = append(parts, side.In.Folder.Name, side.In.Genre.ID, side.In.Count); side.Table != nil {
			parts = append(parts, side.Table.Rows)
		}
	}
	return lock.Digest(parts...)
}

// Severities lists the severities, the gravest first.
var Severities = []string{"critical", "high", "medium", "low"}

// A Side is how and where an issue's requirement or evidence is written: in wordings, or as a table.
type Side struct {
	At             Place
	In             *Plan
	Under, Caption string
	Say            []*Text
	Table          *Exhibit
	// Inherits is set if the side's record is an instrument about the issue's subject.
	Inherits bool
	// Reserved counts the wordings, at the end, that only a holdout has.
	Reserved int
}

// Wordings counts the ways in which the side can be written.
func (s *Side) Wordings() int {
	if s.Table == nil {
		return len(s.Say)
	}
	n := 0
	for _, c := range s.Table.Columns {
		n = max(n, len(c.Headings))
	}
	return n
}

// Reserves reports whether only a holdout has this wording.
func (s *Side) Reserves(wording int) bool { return wording >= s.Wordings()-s.Reserved }

// Texts returns the side's wordings, or its table's cells.
func (s *Side) Texts() []*Text {
	if s.Table == nil {
		return s.Say
	}
	cells := make([]*Text, len(s.Table.Columns))
	for i, c := range s.Table.Columns {
		cells[i] = c.Cell
	}
	return cells
}

// Reach counts the subjects, from the first, for which both sides have a record.
func (i *Issue) Reach() int {
	n := i.Subject.Count
	for _, side := range []*Side{&i.Requirement, &i.Evidence} {
		if side.Inherits {
			n = min(n, side.In.Count)
		}
	}
	return n
}

// An Exhibit is evidence as a table.
type Exhibit struct {
	Title           *Text
	Rows            random.Count
	Counts, Ignores []string
	Columns         []Column
}

// Headings returns one wording of the table's headings.
func (e *Exhibit) Headings(wording int) []string {
	headings := make([]string, len(e.Columns))
	for i, c := range e.Columns {
		headings[i] = c.Headings[wording%len(c.Headings)]
	}
	return headings
}
