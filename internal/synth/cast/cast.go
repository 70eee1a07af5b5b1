// Package cast invents the people, companies and shared dates of one matter.
package cast

import (
	"cmp"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/calendar"
	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/value"
)

// TradeSize is how many background companies a trade has. Prose speaks of the first FamiliarTraders, so that their names recur.
const (
	TradeSize       = 36
	FamiliarTraders = 9
)

// FewestNames is how many surnames, and how many stems, a matter needs to draw from.
const FewestNames = 300

// A Cast is everyone in a matter. Those in the background are made when first asked for.
type Cast struct {
	Parties map[string]*Company
	People  map[string]*Person
	Events  map[string]value.Day

	matter *spec.Matter
	lot    *random.Stream
	names  *spec.Names
	// reserved holds the words of the parties' names, which no one else may have.
	reserved        map[string]bool
	surnames, stems supply
	givenDeck       *random.Deck
	titles          map[string]*random.Deck
	groups          map[string][]*Person
	trades          map[string][]*Company
	companies       []*Company
	// nextLine is the next telephone line to give out, by area code.
	nextLine map[int]int
}

// New draws a matter's parties, cast and events.
func New(m *spec.Matter, names *spec.Names, cal *calendar.Calendar, s *random.Stream) *Cast {
	c := &Cast{
		Parties: map[string]*Company{}, People: map[string]*Person{}, Events: map[string]value.Day{},
		matter: m, lot: s, names: names, reserved: map[string]bool{},
		surnames: supply{names: names.Surnames}, stems: supply{names: names.Stems},
		titles: map[string]*random.Deck{}, groups: map[string][]*Person{}, trades: map[string][]*Company{}, nextLine: map[int]int{},
	}
	c.givenDeck = random.NewDeck(len(names.Given))
	w := m.Workflow
	first := len(w.Parties) - w.Later.Parties
	for i, party := range w.Parties[:first] {
		if party == spec.Company {
			c.Parties[party] = c.incorporate(m.Parties[i], m.Jurisdiction, cmp.Or(m.City, c.anyTown()))
		} else {
			c.Parties[party] = c.incorporate(m.Parties[i], "", c.anyTown())
		}
		for _, word := range strings.Fields(c.Parties[party].Short) {
			c.reserved[word] = true
		}
	}
	if c.Parties[spec.Firm] == nil {
		c.Parties[spec.Firm] = c.incorporate(c.draw(&c.surnames)+" & "+c.draw(&c.surnames)+" LLP", "", c.Parties[spec.Company].town)
	}
	for _, post := range w.People {
		c.People[post.Name] = c.Hire(c.employer(post.Of, 0), post.Title)
	}
	// No later namesake may be taken for an owner.
	c.surnames.kept = len(c.surnames.dealt)
	for _, event := range w.Events {
		c.Events[event.Name] = cal.OnOrBefore(m.AsOf + value.Day(event.Days.Draw(s)))
	}
	for _, event := range w.Later.Events {
		c.Events[event.Name] = cal.OnOrBefore(m.AsOf + value.Day(event.Days.Draw(s.Branch("event "+event.Name))))
	}
	return c
}

// Person returns the holder of a post. One that is later than the matter is filled when it is first asked for.
func (c *Cast) Person(name string) *Person {
	if c.People[name] == nil {
		for _, post := range c.matter.Workflow.Later.People {
			if post.Name == name {
				c.People[name] = c.Hire(c.employer(post.Of, 0), post.Title)
			}
		}
	}
	return c.People[name]
}

// Party returns one of the matter's parties, or nil. One that is later than the matter is made when it is first asked for.
func (c *Cast) Party(name string) *Company {
	if c.Parties[name] == nil {
		if i := slices.Index(c.matter.Workflow.Parties, name); i >= 0 {
			c.Parties[name] = c.incorporate(c.matter.Parties[i], "", c.anyTown())
		}
	}
	return c.Parties[name]
}

// Names lists the companies and the people that have been made so far.
func (c *Cast) Names() (companies, people []string) {
	for _, company := range c.companies {
		companies = append(companies, company.Short)
		for _, p := range company.staff {
			people = append(people, p.Name)
		}
	}
	return companies, people
}

// Surname returns one that no one else in the matter has.
func (c *Cast) Surname() string { return c.draw(&c.surnames) }

// A supply deals names that are each used once, for as long as they last.
type supply struct {
	names []string
	deck  *random.Deck
	dealt []string
	// kept counts the first names dealt that are never dealt again.
	kept, turns int
}

func (c *Cast) draw(from *supply) string {
	if from.deck == nil {
		from.deck = random.NewDeck(len(from.names))
	}
	for from.turns < len(from.names) {
		from.turns++
		if name := from.names[from.deck.Deal(c.lot)]; !c.reserved[name] {
			c.reserved[name], from.dealt = true, append(from.dealt, name)
			return name
		}
	}
	if from.dealt == nil {
		return random.Pick(c.lot, from.names)
	}
	return random.Pick(c.lot, from.dealt[min(from.kept, len(from.dealt)-1):])
}

// employer returns a party, or the ith company of a trade.
func (c *Cast) employer(of string, i int) *Company {
	if party := c.Party(of); party != nil {
		return party
	}
	return c.Trader(of, i%TradeSize)
}

// Trader returns the ith background company of a trade.
func (c *Cast) Trader(trade string, i int) *Company {
	if c.trades[trade] == nil {
		c.trades[trade] = make([]*Company, TradeSize)
	}
	if c.trades[trade][i] == nil {
		c.trades[trade][i] = c.Found(trade)
	}
	return c.trades[trade][i]
}

// Member returns the ith background member of a group.
func (c *Cast) Member(group string, i int) *Person {
	if c.groups[group] == nil {
		c.groups[group] = make([]*Person, c.matter.Workflow.Group(group).Size)
	}
	if c.groups[group][i] == nil {
		c.groups[group][i] = c.Recruit(group)
	}
	return c.groups[group][i]
}

// Pool names all the background members of a group, a trade or a list.
func (c *Cast) Pool(among string) []string {
	var pool []string
	switch c.matter.Nouns[among] {
	case spec.GroupNoun:
		for i := range c.matter.Workflow.Group(among).Size {
			pool = append(pool, c.Member(among, i).Name)
		}
	case spec.TradeNoun:
		for i := range TradeSize {
			pool = append(pool, c.Trader(among, i).Short)
		}
	default:
		for _, entry := range c.matter.Library.Lists[among] {
			pool = append(pool, entry.Literals[0])
		}
	}
	// Once the names have run out, two members may share one, and a roster could not tell them apart.
	seen := make(map[string]bool, len(pool))
	return slices.DeleteFunc(pool, func(name string) (twice bool) {
		twice, seen[name] = seen[name], true
		return twice
	})
}

// A Subject is one thing that items can be about.
type Subject struct {
	Sort   *spec.Subject
	Name   string
	Party  *Company
	Person *Person
	// Entries are the entries of lists that it keeps in every record, by list.
	Entries map[string]Entry
}

// An Entry is one entry of a list, by its place and as printed.
type Entry struct {
	Card int
	Text string
}
