package drawing

import (
	"strings"

	"github.com/counselbench/counselbench/internal/synth/calendar"
	"github.com/counselbench/counselbench/internal/synth/cast"
	"github.com/counselbench/counselbench/internal/synth/edition"
	"github.com/counselbench/counselbench/internal/synth/lock"
	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/synth/render"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/track/matter"
)

// planning and then writing draw a matter, in order. No step before drawVerdicts can know a verdict, and none after it draws on one.
var planning = []func(*draft){
	(*draft).nameSubjects,
	(*draft).planRecords,
	(*draft).listPairs,
	(*draft).placeTwists,
	(*draft).coverFormats,
	(*draft).chooseItems,
	(*draft).drawFacts,
	(*draft).dateRecords,
	(*draft).numberRecords,
	(*draft).registerItems,
	(*draft).drawVerdicts,
	(*draft).placePassages,
}

var writing = []func(*draft){
	(*draft).writeRecords,
	(*draft).writeGold,
}

// A draft is a matter while it is being drawn.
type draft struct {
	spec     *spec.Matter
	workflow *spec.Workflow
	tier     matter.Tier
	flipped  bool
	// placings is how often the expert tier may place its riders.
	placings int

	lot, verdicts *random.Stream
	// calendar has the holidays that the prompt lists, which alone decide items. office has them all, in every year.
	calendar, office *calendar.Calendar
	cast             *cast.Cast
	composer         *render.Composer

	subjects, strangers map[*spec.Subject][]*cast.Subject
	// records are in order of number, without the registers.
	records []*record
	hosts   map[*spec.Plan][]*record
	terms   []*term
	pairs   []*pair
	// items are in order of ID, once they have one.
	items []*item

	matter   *matter.Matter
	problems spec.Problems
	// lacking are the formats that no record can have.
	lacking []string
}

// stream returns one of a matter's streams. A composed matter's have one name more than a written one's, so no seed can make them meet.
func (g *Generator) stream(taskID, name string) *random.Stream {
	if g.series == nil {
		return random.NewStream(g.seed, string(g.tier), taskID, name)
	}
	return g.series.Stream(taskID, name)
}

// edition returns what a matter is drawn from. A composed one is not locked, so all that is new in the catalog reaches it.
func (g *Generator) edition(m *spec.Matter) (edition.Edition, lock.View) {
	if g.series != nil {
		return edition.Edition{Matter: m, Names: &g.series.Names, Holidays: g.catalog.Holidays}, lock.View{}
	}
	view := g.locks.View(matter.Track, m.ID)
	return edition.Of(g.catalog, m, view), view
}

func (g *Generator) newDraft(m *spec.Matter) *draft {
	e, view := g.edition(m)
	m = e.Matter
	stream := func(name string) *random.Stream { return g.stream(m.ID, view.Stream(name)) }
	d := &draft{
		spec: m, workflow: m.Workflow, tier: g.tier, placings: placings, lot: stream("plan"), verdicts: stream("verdicts"),
		subjects: map[*spec.Subject][]*cast.Subject{}, strangers: map[*spec.Subject][]*cast.Subject{}, hosts: map[*spec.Plan][]*record{},
	}
	d.calendar, d.office = calendars(e.Holidays, m.AsOf, stream("holidays"))
	d.cast = cast.New(m, e.Names, d.office, stream("cast"))
	if g.series != nil {
		g.series.FillLists(m, d.cast)
	}
	d.composer = render.New(m, d.cast, d.office, stream("text"))
	d.matter = &matter.Matter{
		TaskID: m.ID, Title: m.Title, Number: m.Number, Workflow: m.Workflow.ID, Jurisdiction: m.Jurisdiction, Venue: m.Venue,
		Client: d.cast.Party(m.Workflow.Client).Legal, AsOf: m.AsOf, Deadline: d.calendar.Shift(m.AsOf, daysToAdvise), Tier: g.tier,
		Records: make([]matter.Record, matter.Records),
	}
	return d
}

func (d *draft) complete() (*matter.Matter, error) {
	// A missing format stops no step, so that lint can say what else is wrong too.
	_ = d.run(planning) && d.run(writing)
	if d.lacking != nil {
		d.problems.Add(d.workflow.At, "add each to the formats of a planned genre", "no record of a matter can have these formats: %s", strings.Join(d.lacking, ", "))
	}
	if d.problems != nil {
		return nil, d.problems.Err()
	}
	return d.matter, nil
}

// run reports whether the steps met no problem.
func (d *draft) run(steps []func(*draft)) bool {
	for _, step := range steps {
		if step(d); d.problems != nil {
			return false
		}
	}
	return true
}

const (
	daysToAdvise = 2
	// The prompt lists the holidays from this many days before the as-of date to this many after it.
	holidaysBefore, holidaysAfter  = 500, 100
	officeYearsBack, officeYearsOn = 12, 3
)

func calendars(holidays []spec.Holiday, asOf value.Day, s *random.Stream) (listed, office *calendar.Calendar) {
	var near []calendar.Holiday
	all := make([]calendar.Holiday, 0, len(holidays)*(officeYearsBack+1+officeYearsOn))
	for _, h := range holidays {
		counted := !h.Optional || s.OneIn(2)
		for year := asOf.Year() - officeYearsBack; year <= asOf.Year()+officeYearsOn; year++ {
			day := calendar.Holiday{Day: h.Rule.In(year), Name: h.Name}
			if all = append(all, day); counted && asOf-holidaysBefore <= day.Day && day.Day <= asOf+holidaysAfter {
				near = append(near, day)
			}
		}
	}
	return calendar.New(near), calendar.New(all)
}
