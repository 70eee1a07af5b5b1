package catalog

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/counselbench/counselbench/internal/synth/calendar"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/synth/yamlnode"
	"github.com/counselbench/counselbench/internal/track/doctrine/doctrinecatalog"
	"github.com/counselbench/counselbench/internal/track/evidence/evidencecatalog"
	"github.com/counselbench/counselbench/internal/track/matter"
)

const (
	benchmarkFile   = "benchmark.yaml"
	namesFile       = "names.yaml"
	commonFolder    = "common"
	workflowsFolder = "workflows"
	// format is the version of the catalog's layout that this program reads.
	format = 1
)

// A commons is what every workflow starts from.
type commons struct {
	people  []spec.Post
	groups  []spec.Group
	library spec.Library
}

var versionPattern = regexp.MustCompile(`^\d+\.\d+\.\d+(-[0-9A-Za-z.]+)?$`)

func (r *reader) catalog(root, layouts folder) *spec.Catalog {
	file := r.Open(root, benchmarkFile)
	if !readsFormat(file) {
		return nil
	}
	layers := []layer{{root, layouts}}
	extension, extends := extensionOf(file)
	if extends {
		layers = []layer{builtInLayer(), r.extensionLayer(root)}
		file = r.Open(layers[0].root, benchmarkFile)
	}
	var parsing sync.WaitGroup
	defer parsing.Wait()
	for i, l := range layers {
		layers[i] = layer{l.root.ReadAhead(&parsing, "*/*.yaml", workflowsFolder+"/*/*.yaml"), l.layouts.ReadAhead(&parsing, "*/*.yaml")}
	}
	f := file.Fields("the benchmark", "format", "name", "version", "published", "seed", "canary", "requires", "holidays", "people", "groups", "trades", "retired")
	f.Need("format")
	requires := []fields{requiresOf(f.Need("requires"))}
	c := &spec.Catalog{
		Name: f.Need("name").Name("-"), Version: readVersion(f.Need("version")), Seed: f.Need("seed").Text(), Canary: f.Need("canary").Text(),
		Requires: readRequires(requires[0], nil), Holidays: readHolidays(f.May("holidays")),
		Names: readNames(r.Open(layers[0].root, namesFile)), Locks: r.locks(layers), Retired: map[string]spec.Retirement{},
	}
	readRetired(f.May("retired"), c.Retired)
	if day := f.May("published"); !day.Absent() {
		c.Published = day.Date().String()
	}
	if extends {
		requires = append(requires, requiresOf(extension.May("requires")))
		c.Requires = readRequires(requires[1], &c.Requires)
		extend(c, extension)
	}
	common := commons{readPeople(f.May("people"), nil), readGroups(f.May("groups"), nil), emptyLibrary()}
	for _, l := range layers {
		r.library(l.layouts, commonFolder, common.library)
	}
	common.library.Trades = readTrades(f.May("trades"))
	c.Common, c.Reviews = common.library, r.reviews(layers)
	roots := yamlnode.Each(layers, func(l layer) folder { return l.root })
	doctrinecatalog.Read(r.Reader, c, roots, requires)
	evidencecatalog.Read(r.Reader, c, roots)
	r.workflows(c, layers, common)
	r.distinctMatters(c.Whole)
	r.checkMoves(c.Whole)
	r.checkReserved(c)
	r.audits(c, layers, common)
	if len(r.Problems) == 0 {
		r.checkRetired(c)
	}
	return c
}

// workflows gives the catalog its workflows, and its Whole.
func (r *reader) workflows(c *spec.Catalog, layers []layer, common commons) {
	var ids []string
	for _, l := range layers {
		_, loose := r.Entries(l.layouts, ".")
		r.Strays(l.layouts, loose, "move it into "+commonFolder+", or into the folder of a workflow")
		folders, loose := r.Entries(l.root, workflowsFolder)
		r.Strays(l.root, loose, "move it into the folder of a workflow")
		for _, dir := range folders {
			if !slices.Contains(ids, path.Base(dir)) {
				ids = append(ids, path.Base(dir))
			}
		}
	}
	unread, whole := r.Unread, *c
	for _, id := range ids {
		r.Unread = unread
		public, all := r.workflow(layers, id, common, c.Requires)
		if whole.Workflows = append(whole.Workflows, all); !all.Reserved {
			c.Workflows = append(c.Workflows, public)
		}
	}
	if len(c.Workflows) == 0 {
		r.Problems.Add(layers[0].root.Place(workflowsFolder), "add a folder with a workflow.yaml that is not reserved", "the catalog has no workflow")
	}
	if c.Whole = c; !slices.Equal(c.Workflows, whole.Workflows) {
		c.Whole, whole.Whole = &whole, &whole
	}
}

func readVersion(n node) string {
	if n.Text() != "" && !versionPattern.MatchString(n.Text()) {
		n.Fail("write it like 1.2.0", "%q is not a version", n.Text())
	}
	return n.Text()
}

// readsFormat refuses a catalog from a later release before any of its keys can look like a mistake.
func readsFormat(file node) bool {
	for _, p := range file.Pairs() {
		if p.Key.Text() == "format" && p.Value.Number(1, 1<<30) > format {
			p.Value.Fail("use a newer counselbench", "the catalog has format %s, and this program reads format %d", p.Value.Text(), format)
			return false
		}
	}
	return true
}

func requiresOf(n node) fields {
	return n.Fields("requires",
		"tasks", "workflows", "matters_per_workflow", "issues_per_workflow", "kinds_per_workflow", "wordings", "min_matter_bytes", "max_matter_bytes", "repeated_runs_percent",
		"doctrine_items", "doctrine_families", "doctrine_domains", "doctrine_baseline_percent")
}

// readRequires needs every count, unless there are inherited ones to fall back on.
func readRequires(f fields, inherited *spec.Requires) (r spec.Requires) {
	if inherited != nil {
		r = *inherited
	}
	read := func(into *int, key string, most int) {
		if inherited == nil || !f.May(key).Absent() {
			*into = f.Need(key).Number(1, most)
		}
	}
	for key, into := range map[string]*int{
		"tasks": &r.Tasks, "workflows": &r.Workflows, "matters_per_workflow": &r.MattersPerWorkflow, "issues_per_workflow": &r.IssuesPerWorkflow,
		"kinds_per_workflow": &r.KindsPerWorkflow, "wordings": &r.Wordings, "min_matter_bytes": &r.MinMatterBytes, "max_matter_bytes": &r.MaxMatterBytes,
	} {
		read(into, key, 1<<30)
	}
	read(&r.RepeatedRunsPercent, "repeated_runs_percent", 100)
	return r
}

func readHolidays(n node) []spec.Holiday {
	const most = 40
	holidays := yamlnode.Each(n.List(), readHoliday)
	if len(holidays) > most {
		n.Fail("list fewer, or periods will not fit between them", "there are %d holidays, and the limit is %d", len(holidays), most)
	}
	return holidays
}

func readHoliday(n node) spec.Holiday {
	f := n.Fields("a holiday", "name", "date", "optional")
	date := f.Need("date")
	rule, ok := calendar.ParseRule(date.Text())
	if !ok && !date.Absent() {
		date.Fail("write it like July 4 or last Monday of May", "%q does not place a holiday", date.Text())
	}
	name := f.Need("name")
	if strings.Contains(name.Text(), ";") {
		name.Fail("use a comma", "the prompt puts a semicolon between holidays, so a name cannot hold one")
	}
	return spec.Holiday{Name: name.Plain(), Rule: rule, Optional: f.May("optional").Flag()}
}

func readPeople(n node, common []spec.Post) []spec.Post {
	people := slices.Clone(common)
	for _, p := range n.Pairs() {
		f := p.Value.Fields("a person", "title", "of")
		post := spec.Post{At: p.Key.At, Name: p.Key.Name("_"), Title: f.Need("title").Plain(), Of: f.May("of").TextOr(spec.Company)}
		people = append(slices.DeleteFunc(people, func(other spec.Post) bool { return other.Name == post.Name }), post)
	}
	return people
}

func readGroups(n node, common []spec.Group) []spec.Group {
	const largest = 60
	groups := slices.Clone(common)
	for _, p := range n.Pairs() {
		f := p.Value.Fields("a group", "titles", "of", "size")
		group := spec.Group{
			At: p.Key.At, Name: p.Key.Name("_"), Titles: f.Need("titles").Text(),
			Of: f.May("of").TextOr(spec.Company), Size: f.Need("size").Number(1, largest),
		}
		groups = append(slices.DeleteFunc(groups, func(other spec.Group) bool { return other.Name == group.Name }), group)
	}
	return groups
}

func readTrades(n node) map[string][]string {
	trades := map[string][]string{}
	for _, p := range n.Pairs() {
		words := p.Value.Texts()
		if i := slices.IndexFunc(words, unlistable); i >= 0 {
			p.Value.Fail("write & for and", "the trade word %q holds a comma or \"and\", so a list of such companies could not be read", words[i])
		}
		if words = slices.Compact(words); len(words) < 2 {
			p.Value.Fail("add another, so that two companies can have similar names", "a trade needs two or more words")
		}
		trades[p.Key.Name("_")] = words
	}
	return trades
}

// unlistable reports whether a name would break "A, B and C".
func unlistable(name string) bool {
	return strings.Contains(name, ",") || strings.Contains(name, " and ")
}

func (r *reader) distinctMatters(c *spec.Catalog) {
	seen := map[string]spec.Place{}
	for _, w := range c.Workflows {
		for _, m := range w.Matters {
			if series, _, _ := strings.Cut(m.ID, "-"); series == string(matter.Holdout) || series == string(matter.Training) {
				r.Problems.Add(m.At, "start it with another word", "an id that starts with %q belongs to a composed matter", series)
			}
			for _, name := range []string{m.ID, m.Number} {
				if first, twice := seen[name]; twice && name != "" {
					r.Problems.Add(m.At, "give each matter its own id and number", "%q is already used at %s", name, first)
				}
				seen[name] = m.At
			}
		}
	}
}
