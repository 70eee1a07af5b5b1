// Package evidencecatalog reads the evidence track's part of a catalog.
package evidencecatalog

import (
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/synth/yamlnode"
	"github.com/counselbench/counselbench/internal/track/doctrine"
	"github.com/counselbench/counselbench/internal/track/doctrine/doctrinecatalog"
	"github.com/counselbench/counselbench/internal/track/evidence"
)

const usualFiles = 5

// Read gives the catalog the cases of every layer. It comes after the Doctrine families. A catalog with no evidence folder has no such track.
func Read(r *yamlnode.Reader, c *spec.Catalog, layers []yamlnode.Folder) {
	var cases evidence.Cases
	families := map[string]*doctrine.Family{}
	for _, f := range doctrine.Of(c).Public.Families {
		families[f.ID] = f
	}
	// A family with a fault of its own has no sound table, and one in a file that could not be parsed is unknown.
	familiesSound, unread := len(r.Problems) == 0, r.Unread
	for _, root := range layers {
		folders, names := r.Entries(root, evidence.Track)
		r.Strays(root, folders, "put its files in "+evidence.Track+" itself")
		if len(names) > 0 && len(families) == 0 && familiesSound {
			r.Problems.Add(root.Place(evidence.Track), "put the doctrine folder back, or remove this one too", "its cases rest on Doctrine families, and the catalog has none")
			continue
		}
		for _, name := range names {
			cr := &caseReader{families: families, familiesSound: familiesSound, said: map[string]bool{}}
			file := r.Open(root, name)
			if cr.read(file); slices.ContainsFunc(cases, func(other *evidence.Case) bool { return other.ID == cr.ID && cr.ID != "" }) {
				file.Fail("give each case its own name", "there is already a case %q", cr.ID)
			}
			cases = append(cases, &cr.Case)
		}
	}
	r.Unread = unread
	slices.SortFunc(cases, func(a, b *evidence.Case) int { return strings.Compare(a.ID, b.ID) })
	c.Parts = append(slices.Clip(c.Parts), cases)
}

type caseReader struct {
	evidence.Case
	families      map[string]*doctrine.Family
	familiesSound bool
	// slots are the roles and the exhibits, documents the IDs of all of those, and said the paragraphs of the disputes.
	slots, documents []string
	said             map[string]bool
}

func (cr *caseReader) read(file yamlnode.Node) {
	sound := len(file.Problems)
	f := file.Fields("a case", "case", "domain", "criminal", "files", "title", "cast", "documents", "disputes")
	cr.ID, cr.Domain, cr.Criminal, cr.Files = f.Need("case").Name("-"), doctrinecatalog.ReadDomain(f.Need("domain")), f.May("criminal").Flag(), usualFiles
	if n := f.May("files"); !n.Absent() {
		cr.Files = n.Number(1, 99)
	}
	cast := f.Need("cast").Fields("a case's cast", "people", "companies")
	for _, n := range cast.Need("people").List() {
		cr.Cast = append(cr.Cast, doctrine.Role{Name: cr.slot(n)})
	}
	for _, p := range cast.May("companies").Pairs() {
		cr.Cast = append(cr.Cast, doctrine.Role{Name: cr.slot(p.Key), Trade: p.Value.Plain()})
	}
	cr.Title = cr.text(f.Need("title"))
	cr.readDocuments(f.Need("documents"))
	for _, n := range f.Need("disputes").List() {
		if d := cr.dispute(n); slices.ContainsFunc(cr.Disputes, func(other *evidence.Dispute) bool { return other.ID == d.ID && d.ID != "" }) {
			n.Fail("give each dispute its own id", "the case already has a dispute %q", d.ID)
		} else {
			cr.Disputes = append(cr.Disputes, d)
		}
	}
	if len(cr.Disputes) < evidence.FewestObjections && len(file.Problems) == sound {
		f.May("disputes").Fail("add more", "a case needs at least %d disputes, and this has %d", evidence.FewestObjections, len(cr.Disputes))
	}
}

func (cr *caseReader) slot(n yamlnode.Node) string {
	name := n.Name("_")
	if slices.Contains(cr.slots, name) {
		n.Fail("give each person, company and exhibit its own name", "the case already has a %q", name)
	}
	cr.slots = append(cr.slots, name)
	return name
}

func (cr *caseReader) readDocuments(n yamlnode.Node) {
	var all []yamlnode.Fields
	counts := map[evidence.Kind]int{}
	for _, p := range n.Pairs() {
		f := p.Value.Fields("a case's document", "kind", "title", "text")
		d := &evidence.Document{ID: p.Key.Name("_"), Kind: yamlnode.OneOf(f.Need("kind"), evidence.Kinds)}
		if counts[d.Kind]++; d.Kind == evidence.Exhibit {
			cr.slot(p.Key)
		}
		all, cr.Documents, cr.documents = append(all, f), append(cr.Documents, d), append(cr.documents, d.ID)
	}
	for i, f := range all {
		cr.Documents[i].Title, cr.Documents[i].Paragraphs = cr.text(f.Need("title")), yamlnode.Each(f.Need("text").List(), cr.text)
	}
	for _, kind := range evidence.Kinds {
		if only := kind == evidence.Pleading || kind == evidence.Order; !n.Absent() && (counts[kind] == 0 || only && counts[kind] > 1) {
			n.Fail("give it one pleading, one order, and at least one of each other kind", "the case has %d documents of the kind %s", counts[kind], kind)
		}
	}
}

// ownText is a paragraph that a reader must be able to tell from every other, whoever is named in it.
func (cr *caseReader) ownText(n yamlnode.Node) string {
	text := cr.text(n)
	if nameless := doctrine.Slot.ReplaceAllString(text, "{}"); cr.said[nameless] {
		n.Fail("reword it", "the case already has this paragraph")
	} else {
		cr.said[nameless] = text != ""
	}
	return text
}

func (cr *caseReader) dispute(n yamlnode.Node) *evidence.Dispute {
	sound := len(n.Problems)
	f := n.Fields("a dispute", "id", "family", "offer", "given", "facts")
	d := &evidence.Dispute{ID: f.Need("id").Name("-"), Family: cr.families[f.Need("family").Text()], Offer: cr.ownText(f.Need("offer"))}
	for _, p := range f.May("given").Pairs() {
		for _, text := range p.Value.List() {
			d.Given = append(d.Given, evidence.Passage{In: yamlnode.OneOf(p.Key, cr.documents), Text: cr.text(text)})
		}
	}
	facts := f.Need("facts").Pairs()
	if name := f.May("family"); d.Family == nil && cr.familiesSound && !name.Absent() {
		name.Fail(yamlnode.Choose(name.Text(), yamlnode.Keys(cr.families)), "there is no public Doctrine family %q", name.Text())
	}
	if d.Family == nil || !cr.familiesSound {
		return d
	}
	for _, p := range facts {
		d.Facts = append(d.Facts, cr.fact(p, d.Family))
	}
	elsewhere := func(fact evidence.Fact) bool {
		return cr.Documents[slices.Index(cr.documents, fact.In)].Kind != evidence.Order
	}
	switch {
	case len(n.Problems) > sound:
	case len(d.Facts) < len(d.Family.Facts):
		f.May("facts").Fail("state each of "+strings.Join(factNames(d.Family), ", "), "a fact of %s is left out", d.Family.ID)
	case !slices.ContainsFunc(d.Facts, elsewhere):
		f.May("facts").Fail("put one in a transcript, an exhibit or a disclosure", "every fact is in the order, beside the objection")
	case len(d.Variants()) == 0:
		f.May("facts").Fail("give a fact another of its values", "no change of one fact changes the ruling")
	}
	return d
}

func factNames(f *doctrine.Family) []string {
	return yamlnode.Each(f.Facts, func(fact doctrine.Fact) string { return fact.Name })
}

// fact reads `in`, and under each other key one of the fact's values.
func (cr *caseReader) fact(p yamlnode.Pair, family *doctrine.Family) evidence.Fact {
	fact := evidence.Fact{Name: yamlnode.OneOf(p.Key, factNames(family))}
	if fact.Name != p.Key.Text() {
		return fact
	}
	known := yamlnode.Each(family.Facts[slices.Index(factNames(family), fact.Name)].Values, func(v doctrine.Value) string { return v.Name })
	for _, v := range p.Value.Pairs() {
		if v.Key.Text() == "in" {
			fact.In = yamlnode.OneOf(v.Value, cr.documents)
		} else {
			fact.Values = append(fact.Values, evidence.Value{Name: yamlnode.OneOf(v.Key, known), Text: cr.ownText(v.Value)})
		}
	}
	if fact.In == "" || fact.Values == nil {
		p.Key.Fail("give `in`, a document, and a paragraph for some of "+strings.Join(known, ", "), "the fact %q has no place or no value", fact.Name)
	}
	return fact
}

func (cr *caseReader) text(n yamlnode.Node) string {
	return doctrinecatalog.ReadSentence(n, cr.slots, "the case's people, companies or exhibits")
}
