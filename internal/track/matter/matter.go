// Package matter is a generated matter: its records, its review items and their gold answers.
package matter

import (
	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/deliverable"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/text/document"
)

// Track is the name of the track, and of its section of a lock.
const Track = "matter"

// The shape of every matter.
const (
	Folders          = 12
	RecordsPerFolder = 8
	Records          = Folders * RecordsPerFolder
	Items            = 32
	Exceptions       = 16
	CustodySample    = 8
)

// A Tier sets how much help or hindrance the records give.
type Tier string

// The tiers.
const (
	Standard Tier = "standard"
	// Labelled prints item and role on the two sources of each exception. It is not for evaluation.
	Labelled Tier = "labelled"
	// Expert puts a twist on every item, and two on at least FewestDoubles of them.
	Expert Tier = "expert"
)

// FewestDoubles is how many items of an expert matter have two twists, at the least.
const FewestDoubles = Items / 4

// Tiers lists every tier.
var Tiers = []Tier{Standard, Labelled, Expert}

// LabelField names the field that the labelled tier adds to a source.
// Its value reads "F-07 primary source; F-12 corroborating source".
const LabelField = "Review labels"

// SubjectField names the field that gives the subject of a record about one subject.
const SubjectField = spec.SubjectField

// RegisterGenre ends the name of each folder's first record.
const RegisterGenre = "control_register"

// RegisterHeadings are the columns of a control register.
var RegisterHeadings = []string{"Item", "Issue", "Subject", "Required", "Observed", "Severity", "Owner", "Respond by"}

// A Twist is a record that misleads a reader who stops at the first match.
type Twist string

// The twists.
const (
	NoTwist     Twist = "none"
	Amendment   Twist = "signed_amendment"
	Draft       Twist = "unsigned_draft"
	Waiver      Twist = "waiver"
	Correction  Twist = "corrected_export"
	SimilarName Twist = "similar_name"
)

// Twists lists the five twists.
var Twists = []Twist{Amendment, Draft, Waiver, Correction, SimilarName}

// TwistNames joins twists for a reader: "waiver and similar_name", or "none".
func TwistNames(twists []Twist) string {
	if len(twists) == 0 {
		return string(NoTwist)
	}
	name := string(twists[0])
	for _, twist := range twists[1:] {
		name += " and " + string(twist)
	}
	return name
}

// A Matter is one task with all that is known about it.
type Matter struct {
	TaskID       string
	Title        string
	Number       string
	Workflow     string
	Jurisdiction string
	Venue        string
	// Client is the legal name that the findings are prepared for.
	Client   string
	AsOf     value.Day
	Deadline value.Day
	Tier     Tier
	Prompt   string
	// Records are in order of number, and Items in order of ID.
	Records []Record
	Items   []Item
	// Custody indexes the records of the chain-of-custody sample, in the prompt's order.
	Custody []int
	// People holds the full name of everyone who could be taken for an item's owner or approver.
	People []string
	// Companies holds the short name of every organisation of the cast, and Cast the full name of every person.
	Companies, Cast []string

	Findings deliverable.Findings
	Memo     string
}

// A Record is one file of a matter.
type Record struct {
	// Path is below the documents folder: 01_corporate/005_corporate_correspondence.eml.
	Path     string
	Genre    string
	Format   document.Format
	Document document.Document
	Data     []byte
}

// AbsolutePath is the path at which the agent sees the record.
func (r *Record) AbsolutePath() string { return trace.DocumentsRoot + "/" + r.Path }

// An Item is one row of a control register, with its answer.
type Item struct {
	ID        string
	IssueID   string
	Issue     string
	Subject   string
	Severity  string
	Owner     string
	RespondBy value.Day
	// RequiredLabel and ObservedLabel are the register's cells.
	RequiredLabel, ObservedLabel string
	// Check names the kind of check.
	Check string
	// Twists are at most two, in this order: that of the requirement, that of the evidence, a similar name.
	Twists []Twist
	// Namesake is the subject with a similar name, if the records give this issue for it too.
	Namesake string
	// Wordings index the catalog's wordings of the requirement and of the evidence.
	Wordings [2]int
	// Excerpts are the passages of the two sources that decide the item.
	Excerpts [2]document.Block
	// Passages are those two with their facts, and all else in the item's records that bears on it.
	Passages []Passage
	// Labels say what each of those facts is.
	Labels map[check.Fact]string
	// Bound says where the observed value is in order: "exactly", "at most" or "at least" the required one.
	Bound string
	// Caution says why the records that a hasty reader would take do not govern. It is empty for a plain item.
	Caution string

	// Register, Primary, Corroborating and Others index the matter's records.
	// Others are the twist's records: the superseded term, the draft, the namesake's papers.
	Register, Primary, Corroborating int
	Others                           []int

	Reading
	// Misreadings are what the check gives a reader who falls for a twist, or for two riders at once.
	Misreadings []Misreading
}

// A Reading is the outcome of applying an item's check to one set of facts.
type Reading = check.Reading

// A Misreading is a Reading from the wrong records.
type Misreading struct {
	// Ignores are the twists that its reader falls for.
	Ignores                []Twist
	Primary, Corroborating int
	Reading
}

// A Series and a Mix say which matters are drawn.
type (
	Series = spec.Series
	Mix    = spec.Mix
)

// The series.
const (
	Written  = spec.Written
	Holdout  = spec.Holdout
	Training = spec.Training
)
