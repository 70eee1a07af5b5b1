package evidence

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track/doctrine"
	"github.com/counselbench/counselbench/internal/track/doctrine/record"
)

// A Drawer draws the files of one catalog under one seed.
type Drawer struct {
	Cases Cases
	Seed  string
	// Bank gives the names, the locks and the IDs that are retired.
	Bank doctrine.Bank
	// Prefix starts each ID, since every seed numbers a case's files alike.
	Prefix string
}

// DrawerOf returns the drawer of a catalog's public files, or of a holdout's.
func DrawerOf(c *spec.Catalog, seed string, holdout bool) Drawer {
	if holdout {
		return Drawer{CasesOf(c), seed, doctrine.Of(c).Holdout, "holdout-"}
	}
	return Drawer{CasesOf(c), seed, doctrine.Of(c).Public, ""}
}

// TaskIDs lists the files that are not retired.
func (d Drawer) TaskIDs() (ids []string) {
	for _, c := range d.Cases {
		for _, id := range c.TaskIDs() {
			if !d.Bank.Retired[id] {
				ids = append(ids, d.Prefix+id)
			}
		}
	}
	return ids
}

// A File is one trial file.
type File struct {
	Case *Case
	// Task lacks nothing but a review status.
	Task       record.Task
	Documents  []Page
	Objections []Objection
	// Names are those of its people and companies, in full.
	Names []string
}

// An Objection is a dispute as it was drawn.
type Objection struct {
	*Dispute
	Code    string
	Variant doctrine.Variant
}

// Ruling is the objection's disposition.
func (o Objection) Ruling() string { return o.Family.Row(o.Variant).Ruling }

// Draw gives the file of an ID. It depends on nothing but the catalog and the seed.
func (d Drawer) Draw(taskID string) (*File, error) {
	id := strings.TrimPrefix(taskID, d.Prefix)
	i := slices.IndexFunc(d.Cases, func(c *Case) bool { return slices.Contains(c.TaskIDs(), id) })
	if i < 0 {
		return nil, fmt.Errorf("the catalog has no trial file %s\nhint: give the catalog that the dataset was built from", taskID)
	}
	e := d.editionOf(d.Cases[i], id)
	stream := func(name string) *random.Stream { return random.NewStream(d.Seed, Track, id, e.view.Stream(name)) }
	f := &File{Case: e.Case, Objections: e.object(stream("objections"))}
	// Names and places come from streams that know nothing of the variants.
	f.write(taskID, e.cast(stream("cast")), stream("places"))
	return f, nil
}

// object chooses three disputes of the case's own domain if it has so many, and others. Each of a dispute's rulings is as likely as any other.
func (e edition) object(lot *random.Stream) (objections []Objection) {
	const own = 3
	disputes, taken := random.Shuffled(lot, e.Disputes), 0
	for i, d := range disputes {
		if d.Family.Domain == e.Domain && taken < own {
			disputes[taken], disputes[i], taken = d, disputes[taken], taken+1
		}
	}
	for i, d := range random.Shuffled(lot, disputes[:lot.Int(FewestObjections, min(MostObjections, len(disputes)))]) {
		objections = append(objections, Objection{Dispute: d, Code: "OBJ-" + strconv.Itoa(i+1)})
	}
	const tries = 50
	for range tries {
		groundless := 0
		for i := range objections {
			o, byRuling := &objections[i], map[string][]doctrine.Variant{}
			for _, v := range o.Variants() {
				byRuling[o.Family.Row(v).Ruling] = append(byRuling[o.Family.Row(v).Ruling], v)
			}
			if o.Variant = random.Pick(lot, byRuling[random.Pick(lot, slices.Sorted(maps.Keys(byRuling)))]); o.Ruling() == "admit" {
				groundless++
			}
		}
		if groundless > 0 && groundless < len(objections) {
			break
		}
	}
	return objections
}

// A name is given in full once in each document, and then in short.
type name struct{ full, short string }

func (e edition) cast(lot *random.Stream) map[string]name {
	names := map[string]name{}
	surnames, stems := random.NewDeck(len(e.surnames)), random.NewDeck(len(e.stems))
	for _, role := range e.Cast {
		if role.Trade == "" {
			short := e.surnames[surnames.Deal(lot)]
			names[role.Name] = name{random.Pick(lot, e.given) + " " + short, short}
		} else {
			short := e.stems[stems.Deal(lot)]
			names[role.Name] = name{short + " " + role.Trade, short}
		}
	}
	return names
}
