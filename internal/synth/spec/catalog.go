// Package spec is a catalog after it has been read and checked. Nothing in it changes afterwards.
package spec

import (
	"strconv"

	"github.com/counselbench/counselbench/internal/synth/calendar"
	"github.com/counselbench/counselbench/internal/synth/lock"
	"github.com/counselbench/counselbench/internal/task/value"
)

// A Place is a line of a catalog file.
type Place struct {
	File string
	Line int
}

func (p Place) String() string {
	if p.Line == 0 {
		return p.File
	}
	return p.File + ":" + strconv.Itoa(p.Line)
}

// A Catalog says what can be generated.
type Catalog struct {
	Name, Version, Seed, Canary string
	// Published is the day of this version, as 2026-09-04, or empty.
	Published string
	// Digest is the SHA-256 of what the files say, however they are saved.
	Digest   string
	Requires Requires
	Holidays []Holiday
	Names    Names
	// Workflows hold nothing that is reserved, so whatever is published from them gives nothing away.
	Workflows []*Workflow
	// Whole is the catalog with all that is reserved for the holdout. It is the catalog itself if nothing is.
	Whole   *Catalog
	Reviews Reviews
	// Common is the library that every workflow starts from.
	Common Library
	// Locks keep the released tasks as they were, and Retired holds those that have left, by ID.
	Locks   lock.Locks
	Retired map[string]Retirement
	// Parts are what tracks have read for themselves, each of its own type.
	Parts []Part
}

// A Part is one track's own part of a catalog.
type Part interface{ Track() string }

// PartOf returns the part of a type, which is zero if the catalog has none.
func PartOf[P Part](c *Catalog) (own P) {
	for _, part := range c.Parts {
		if own, ok := part.(P); ok {
			return own
		}
	}
	return own
}

// Requires are the counts and limits that the catalog holds itself to.
type Requires struct {
	Tasks, Workflows                                        int
	MattersPerWorkflow, IssuesPerWorkflow, KindsPerWorkflow int
	Wordings                                                int
	MinMatterBytes, MaxMatterBytes, RepeatedRunsPercent     int
}

// A Holiday is observed by every matter, or by some if it is optional.
type Holiday struct {
	Name     string
	Rule     calendar.Rule
	Optional bool
}

// A Matter is the parties and story of one task.
type Matter struct {
	At                            Place
	Workflow                      *Workflow
	ID, Number, Title             string
	AsOf                          value.Day
	Jurisdiction, Venue, Industry string
	// City is where the company has its office, written as the names file writes one. It is drawn if empty.
	City string
	// Parties are legal names, in the order of the workflow's.
	Parties []string
	Story   *Text
	// Library is the common one, under the workflow's, under the matter's own.
	Library Library
	// OwnLists and OwnBanks name those that the matter itself gives.
	OwnLists, OwnBanks map[string]bool
	// Nouns says what each name stands for in a slot.
	Nouns map[string]Noun
	// Moves is nil if the story belongs to its own city.
	Moves    *Moves
	Reserved bool
}

// A Noun is the sort of thing that a catalog's name stands for.
type Noun string

// The nouns.
const (
	PartyNoun  Noun = "party"
	TradeNoun  Noun = "trade"
	PersonNoun Noun = "person"
	GroupNoun  Noun = "group"
	ListNoun   Noun = "list"
	EventNoun  Noun = "event"
)

// The parties of every matter.
const (
	Company = "company"
	Firm    = "firm"
)
