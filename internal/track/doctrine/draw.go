package doctrine

import (
	"slices"
	"strconv"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/track/doctrine/ask"
	"github.com/counselbench/counselbench/internal/track/doctrine/cite"
	"github.com/counselbench/counselbench/internal/track/doctrine/record"
)

// Public returns the bank without its reserved families, and without the issue codes that only they use.
func (b Bank) Public() Bank {
	public := b
	public.Families, public.Issues = nil, ask.Issues{}
	for _, f := range b.Families {
		if f.Reserved {
			continue
		}
		public.Families = append(public.Families, f)
		for _, row := range f.Table {
			for _, issue := range row.Issues {
				public.Issues[issue.Code] = b.Issues[issue.Code]
			}
		}
	}
	return public
}

// Draw gives the items of every family in the bank, each with its prompt. It depends on nothing but the bank and the seed.
func (b Bank) Draw(seed string) []record.Item {
	// A retired item is still drawn, so that the others of its family do not move.
	items, _ := b.draw(seed)
	return slices.DeleteFunc(items, func(it record.Item) bool { return b.Retired[it.ID] })
}

// DrawRetired gives the items that Draw leaves out.
func (b Bank) DrawRetired(seed string) []record.Item {
	items, _ := b.draw(seed)
	return slices.DeleteFunc(items, func(it record.Item) bool { return !b.Retired[it.ID] })
}

// DrawHoldout is Draw under IDs of their own, since every seed numbers a family's items alike.
func (b Bank) DrawHoldout(seed string) []record.Item {
	items := b.Draw(seed)
	for i := range items {
		items[i].ID = holdoutPrefix + items[i].ID
	}
	return items
}

const holdoutPrefix = "holdout-"

// IDs are those that Draw, or DrawHoldout, gives under any seed.
func (b Bank) IDs(holdout bool) (ids []string) {
	for _, f := range b.Families {
		for _, id := range b.edition(f).ItemIDs() {
			switch {
			case b.Retired[id]:
			case holdout:
				ids = append(ids, holdoutPrefix+id)
			default:
				ids = append(ids, id)
			}
		}
	}
	return ids
}

// Names lists in full the people and companies that a seed casts in its items.
func (b Bank) Names(seed string) []string {
	_, names := b.draw(seed)
	return names
}

func (b Bank) draw(seed string) (items []record.Item, names []string) {
	for _, f := range b.Families {
		own, cast := b.edition(f).draw(seed)
		items, names = append(items, own...), append(names, cast...)
	}
	return items, names
}

func (e edition) draw(seed string) (items []record.Item, names []string) {
	for i, v := range e.choose(random.NewStream(seed, Track, e.ID, e.view.Stream("variants"))) {
		// Names, order and irrelevant facts come from a stream that knows nothing of the variant.
		surface := random.NewStream(seed, Track, e.ID, e.view.Stream("surface"), strconv.Itoa(i))
		fill, cast := e.cast(surface)
		it := e.item(v, fill, surface)
		it.ID = e.itemID(i)
		it.Prompt = ask.Prompt(&it, e.Issues)
		items, names = append(items, it), append(names, cast...)
	}
	return items, names
}

// choose draws distinct variants: first a pair that one fact flips, then always one of the rarest ruling so far.
func (f *Family) choose(s *random.Stream) []Variant {
	left := random.Shuffled(s, f.Variants())
	var chosen []Variant
	counts := map[string]int{}
	take := func(i int) {
		chosen = append(chosen, left[i])
		counts[f.Row(left[i]).Ruling]++
		left = slices.Delete(left, i, i+1)
	}
	flip := func(v Variant) int { return slices.IndexFunc(left, func(w Variant) bool { return f.Flips(v, w) }) }
	take(slices.IndexFunc(left, func(v Variant) bool { return flip(v) >= 0 }))
	take(flip(chosen[0]))
	for len(chosen) < f.Items && len(left) > 0 {
		rarest := 0
		for i, v := range left {
			if counts[f.Row(v).Ruling] < counts[f.Row(left[rarest]).Ruling] {
				rarest = i
			}
		}
		take(rarest)
	}
	return random.Shuffled(s, chosen)
}

// A statement is a fact as an item gives it. An irrelevant one has no name.
type statement struct {
	name     string
	wordings []string
}

func (f *Family) item(v Variant, fill func(string) string, s *random.Stream) record.Item {
	it := record.Item{
		Header: record.Header{
			SchemaVersion: record.SchemaVersion, Track: Track, FamilyID: f.ID, Domain: f.Domain,
			Jurisdiction: "federal", CorpusVersion: cite.Edition, Review: record.Review{Status: "DRAFT"},
		},
		Category: strings.ToLower(f.Domain[len("D01_"):]), Difficulty: f.Difficulty,
		Stem: fill(random.Pick(s, f.Stems)), AllowedRulings: slices.Clone(record.Rulings),
	}
	var statements []statement
	for _, text := range random.Shuffled(s, f.Irrelevant)[:s.Int(min(2, len(f.Irrelevant)), min(3, len(f.Irrelevant)))] {
		statements = append(statements, statement{wordings: []string{text}})
	}
	for _, fact := range f.Facts {
		i := slices.IndexFunc(fact.Values, func(value Value) bool { return value.Name == v[fact.Name] })
		statements = append(statements, statement{fact.Name, fact.Values[i].Wordings})
	}
	ids := map[string]string{}
	for i, st := range random.Shuffled(s, statements) {
		ids[st.name] = "F" + strconv.Itoa(i+1)
		it.Facts = append(it.Facts, record.Entry{ID: ids[st.name], Text: fill(random.Pick(s, st.wordings))})
	}
	row := f.Row(v)
	it.Gold = record.Gold{Ruling: row.Ruling, Rationale: fill(row.Why), Authorities: row.Authorities}
	for _, issue := range row.Issues {
		g := record.Grounding{IssueCode: issue.Code}
		for _, fact := range row.Grounds(issue, v) {
			g.FactIDs = append(g.FactIDs, ids[fact])
		}
		slices.Sort(g.FactIDs)
		it.Gold.IssueCodes, it.Gold.Grounding = append(it.Gold.IssueCodes, issue.Code), append(it.Gold.Grounding, g)
	}
	return it
}

// cast names a family's roles, and returns what fills a text with them: in full at first, and then in short.
func (e edition) cast(s *random.Stream) (fill func(string) string, names []string) {
	next, short := map[string]string{}, map[string]string{}
	b := e.Bank
	surnames, stems := random.NewDeck(len(b.Surnames)), random.NewDeck(len(b.Stems))
	for i, role := range slices.Concat(e.Cast, e.laterCast) {
		if i == len(e.Cast) {
			s = s.Branch("later cast")
		}
		slot := "{" + role.Name + "}"
		if role.Trade == "" {
			short[slot] = b.Surnames[surnames.Deal(s)]
			next[slot] = random.Pick(s, b.Given) + " " + short[slot]
		} else {
			short[slot] = b.Stems[stems.Deal(s)]
			next[slot] = short[slot] + " " + role.Trade
		}
		names = append(names, next[slot])
	}
	return func(text string) string {
		return Slot.ReplaceAllStringFunc(text, func(slot string) string {
			name := next[slot]
			next[slot] = short[slot]
			return name
		})
	}, names
}
