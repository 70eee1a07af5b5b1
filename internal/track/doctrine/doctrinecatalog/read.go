// Package doctrinecatalog reads the Doctrine track's part of a catalog.
package doctrinecatalog

import (
	"regexp"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/synth/yamlnode"
	"github.com/counselbench/counselbench/internal/track/doctrine"
	"github.com/counselbench/counselbench/internal/track/doctrine/ask"
	"github.com/counselbench/counselbench/internal/track/doctrine/record"
)

const (
	doctrineFolder = "doctrine"
	usualItems     = 6
	// mostVariants bounds the combinations of a family's facts, each of which is checked against its table.
	mostVariants = 256
)

// Read gives the catalog the families of every layer, and what each layer requires of them. A catalog with no doctrine folder has no such track.
func Read(r *yamlnode.Reader, c *spec.Catalog, layers []yamlnode.Folder, requires []yamlnode.Fields) {
	bank := doctrine.Bank{Issues: ask.Issues{}, Given: c.Names.Given, Surnames: c.Names.Surnames, Stems: c.Names.Stems}
	unread := r.Unread
	var files []yamlnode.Fields
	for _, root := range layers {
		folders, names := r.Entries(root, doctrineFolder)
		r.Strays(root, folders, "put its files in "+doctrineFolder+" itself")
		for _, name := range names {
			f := r.Open(root, name).Fields("a doctrine file", "domain", "codes", "families")
			readIssueCodes(f.May("codes"), bank.Issues)
			files = append(files, f)
		}
	}
	// A file that could not be parsed may define any code, and says nothing about the rest of the catalog.
	codes := issueCodes{bank.Issues, r.Unread == unread}
	r.Unread = unread
	seen := map[string]spec.Place{}
	for _, f := range files {
		domain := ReadDomain(f.Need("domain"))
		for _, n := range f.Need("families").List() {
			family := readFamily(n, domain, codes)
			if first, twice := seen[family.ID]; twice && family.ID != "" {
				n.Fail("give each family its own id", "%q is already used at %s", family.ID, first)
			}
			seen[family.ID] = n.At
			bank.Families = append(bank.Families, family)
		}
	}
	part := &doctrine.Part{Public: bank.Public(), Holdout: bank, Requires: readRequires(requires)}
	part.Public.Locks, part.Public.Retired = c.Locks, yamlnode.NamesOf(c.Retired)
	c.Parts = append(c.Parts, part)
}

// NameHoldoutItems comes after the workflows are read, since their parties' names are not a holdout's to use.
func NameHoldoutItems(c *spec.Catalog) {
	if names, bank := c.HoldoutNames(), &doctrine.Of(c).Holdout; len(names.Surnames) > 0 && len(names.Stems) > 0 {
		bank.Surnames, bank.Stems = names.Surnames, names.Stems
	}
}

// requiresKeys are the track's keys under requires. All may be left out, as a catalog with no such track would.
var requiresKeys = []string{"doctrine_items", "doctrine_families", "doctrine_domains", "doctrine_baseline_percent"}

func readRequires(layers []yamlnode.Fields) doctrine.Requires {
	const usualBaselinePercent = 35
	r := doctrine.Requires{BaselinePercent: usualBaselinePercent}
	for _, f := range layers {
		for i, into := range []*int{&r.Items, &r.Families, &r.Domains, &r.BaselinePercent} {
			if n := f.May(requiresKeys[i]); !n.Absent() {
				*into = n.Number(1, []int{1 << 30, 1 << 30, len(record.Domains), 100}[i])
			}
		}
	}
	return r
}

// issueCodes are the codes that a table may use.
type issueCodes struct {
	ask.Issues
	complete bool
}

var codePattern = regexp.MustCompile(`^[A-Z][A-Z0-9_]*$`)

func readIssueCodes(n yamlnode.Node, into ask.Issues) {
	for _, p := range n.Pairs() {
		code := record.Code(p.Key.Text())
		if _, twice := into[code]; twice {
			p.Key.Fail("define it once; a family in any file may use it", "the issue code %s is already defined", code)
		} else if !codePattern.MatchString(code) {
			p.Key.Fail("write it like BUSINESS_RECORD", "%q cannot be an issue code", p.Key.Text())
		}
		into[code] = p.Value.Plain()
	}
}

// ReadDomain reads one of the twelve codes.
func ReadDomain(n yamlnode.Node) string {
	domain := record.Code(n.Text())
	if domain != "" && !slices.Contains(record.Domains, domain) {
		n.Fail(yamlnode.Choose(domain, record.Domains), "%q is not a domain", n.Text())
	}
	return domain
}

// A familyReader reads the parts of one family, which refer to each other.
type familyReader struct {
	*doctrine.Family
	codes issueCodes
}

func readFamily(n yamlnode.Node, domain string, codes issueCodes) *doctrine.Family {
	sound := len(n.Problems)
	f := n.Fields("a family", "id", "difficulty", "reserved", "items", "people", "companies", "stem", "facts", "irrelevant", "accept", "table")
	fr := familyReader{&doctrine.Family{
		ID: f.Need("id").Name("-"), Domain: domain, Difficulty: yamlnode.OneOf(f.May("difficulty"), record.Difficulties),
		Reserved: f.May("reserved").Flag(), Items: usualItems,
	}, codes}
	if items := f.May("items"); !items.Absent() {
		fr.Items = items.Number(2, 99)
	}
	for _, person := range f.May("people").List() {
		fr.addRole(person, "")
	}
	for _, company := range f.May("companies").Pairs() {
		fr.addRole(company.Key, company.Value.Plain())
	}
	fr.Stems, fr.Irrelevant = yamlnode.Each(f.Need("stem").List(), fr.sentence), yamlnode.Each(f.Need("irrelevant").List(), fr.sentence)
	fr.readFacts(f.Need("facts"))
	accepted, rows := yamlnode.Each(f.May("accept").List(), readRule), f.Need("table").List()
	fr.Table = yamlnode.Each(rows, func(row yamlnode.Node) doctrine.Row { return fr.row(row, accepted) })
	if len(n.Problems) == sound {
		fr.checkTable(f.May("table"), rows)
	}
	return fr.Family
}

func (fr familyReader) roles() []string {
	return yamlnode.Each(fr.Cast, func(role doctrine.Role) string { return role.Name })
}

func (fr familyReader) addRole(n yamlnode.Node, trade string) {
	name := n.Name("_")
	if slices.Contains(fr.roles(), name) {
		n.Fail("give each person and company its own name", "%q is already in the family's cast", name)
	}
	fr.Cast = append(fr.Cast, doctrine.Role{Name: name, Trade: trade})
}

// sentence reads text whose slots are the family's people and companies.
func (fr familyReader) sentence(n yamlnode.Node) string {
	return ReadSentence(n, fr.roles(), "the family's people or companies")
}

// ReadSentence reads text that may hold some slots, which what describes.
func ReadSentence(n yamlnode.Node, slots []string, what string) string {
	text := n.Text()
	for _, slot := range doctrine.Slot.FindAllStringSubmatch(text, -1) {
		if !slices.Contains(slots, slot[1]) {
			n.Fail(yamlnode.Choose(slot[1], slots), "%s is not among %s", slot[0], what)
		}
	}
	if strings.ContainsAny(doctrine.Slot.ReplaceAllString(text, ""), "{}") {
		n.Fail("write a slot like {witness}", "a brace is not paired")
	}
	return text
}

func (fr familyReader) readFacts(n yamlnode.Node) {
	variants := 1
	said := map[string]bool{}
	for _, p := range n.Pairs() {
		fact := doctrine.Fact{Name: p.Key.Name("_")}
		for _, v := range p.Value.Pairs() {
			value := doctrine.Value{Name: v.Key.Name("_"), Wordings: yamlnode.Each(v.Value.List(), fr.sentence)}
			for _, text := range value.Wordings {
				if text != "" && (said[text] || slices.Contains(fr.Irrelevant, text)) {
					v.Value.Fail("reword it, or no reader could tell them apart", "the family already has this sentence")
				}
				said[text] = true
			}
			fact.Values = append(fact.Values, value)
		}
		if len(fact.Values) < 2 {
			p.Key.Fail("give it another value, or state it in the stem", "the fact %q does not vary", fact.Name)
		}
		fr.Facts, variants = append(fr.Facts, fact), min(variants*len(fact.Values), mostVariants+1)
	}
	if variants > mostVariants {
		n.Fail("split the family", "the facts have more than %d combinations", mostVariants)
	}
}
