package catalog

import (
	"path"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/synth/yamlnode"
)

// workflowFiles are the parsed files of one workflow.
type workflowFiles struct {
	id                        string
	head                      node
	issues, wordings, matters []node
	// templates are the workflow's own.
	templates spec.Library
}

// workflow reads one folder of workflows/, without what is reserved and with it. The two are one if nothing is.
func (r *reader) workflow(layers []layer, id string, common commons, requires spec.Requires) (public, whole *spec.Workflow) {
	files := workflowFiles{id: id, head: node{Reader: r.Reader}, templates: emptyLibrary()}
	for _, l := range layers {
		if !files.head.Absent() {
			// An extension may add names to a built-in workflow, and replace none.
			files.templates = common.library.Under(files.templates)
		}
		r.library(l.layouts, id, files.templates)
		r.gather(l.root, &files)
	}
	if files.head.Absent() && r.Unread == 0 {
		files.head.Fail("add one, or give the folder the name of a workflow, or remove it", "this folder has no workflow.yaml")
	}
	if files.head.Absent() || r.Unread > 0 {
		w := &spec.Workflow{}
		return w, w
	}
	r.Whole, r.Withheld = false, false
	if public = r.assemble(files, common, requires); !r.Withheld {
		return public, public
	}
	// What is not reserved has been counted by itself.
	r.Whole, r.Withheld = true, false
	return public, r.assemble(files, common, spec.Requires{Wordings: requires.Wordings})
}

func (r *reader) gather(root folder, into *workflowFiles) {
	dir := path.Join(workflowsFolder, into.id)
	if into.head.Absent() {
		into.head.At = root.Place(dir)
	}
	folders, files := r.Entries(root, dir)
	r.Strays(root, folders, "move its files up into "+root.Place(dir).File)
	for _, name := range files {
		switch base := strings.ToLower(path.Base(name)); {
		case strings.HasPrefix(base, "workflow.") && into.head.Absent():
			into.head = r.Open(root, name)
		case strings.HasPrefix(base, "workflow."):
			r.Strays(root, []string{name}, "remove it, or give its folder a new name; "+into.head.At.File+" already defines this workflow")
		case strings.HasPrefix(base, "issues"):
			f := r.Open(root, name).Fields("an issues file", "issues", "wordings")
			if f.May("wordings").Absent() {
				f.Need("issues")
			}
			into.issues, into.wordings = append(into.issues, f.May("issues").List()...), append(into.wordings, f.May("wordings").List()...)
		case strings.HasPrefix(base, "matters"):
			into.matters = append(into.matters, r.Open(root, name).Fields("a matters file", "matters").Need("matters").List()...)
		default:
			r.Strays(root, []string{name}, "name it workflow.yaml, issues*.yaml or matters*.yaml, or move it to templates/")
		}
	}
}

// assemble reads a workflow's parts, and checks them against one another.
func (r *reader) assemble(files workflowFiles, common commons, requires spec.Requires) *spec.Workflow {
	f := files.head.Fields("a workflow", "id", "title", "role", "client", "parties", "people", "groups", "events", "trades", "subjects", "folders",
		"composed", "reserved")
	files.templates.Trades = readTrades(f.May("trades"))
	library := common.library.Under(files.templates)
	w := readWorkflow(f, common)
	w.Library = library
	if w.ID != files.id && w.ID != "" {
		f.May("id").Fail("give both one name", "the workflow %q is in the folder %q", w.ID, files.id)
	}
	// A reserved workflow has no public part, so it is read once.
	w.Reserved = f.May("reserved").Flag()
	r.Whole = r.Whole || w.Reserved
	readFolders(f.Need("folders"), w, library)
	added := readAdditions(files.wordings)
	w.Issues = yamlnode.Each(files.issues, func(n node) *spec.Issue { return readIssue(n, w, added) })
	added.checkTargets(w.Issues)
	w.Matters = yamlnode.Each(files.matters, func(n node) *spec.Matter { return readMatter(n, w, library) })
	w.Issues = slices.DeleteFunc(w.Issues, func(issue *spec.Issue) bool { return r.Withholds(issue.Reserved) })
	w.Matters = slices.DeleteFunc(w.Matters, func(m *spec.Matter) bool { return r.Withholds(m.Reserved) })
	w.Composed = readComposed(f.May("composed"), w)
	r.settleDates(w)
	r.checkWorkflow(w, requires)
	return w
}

func readWorkflow(f fields, common commons) *spec.Workflow {
	w := &spec.Workflow{
		At: f.At, ID: f.Need("id").Name("-"), Title: f.Need("title").Plain(), Role: readSentence(f.Need("role")),
		Parties: yamlnode.Each(f.Need("parties").List(), func(n node) string { return n.Name("_") }),
		People:  readPeople(f.May("people"), common.people), Groups: readGroups(f.May("groups"), common.groups),
		Events: yamlnode.Each(f.May("events").Pairs(), readEvent), Subjects: yamlnode.Each(f.Need("subjects").Pairs(), readSubject),
	}
	if !slices.Contains(w.Parties, spec.Company) {
		f.May("parties").Fail("add company, the party that keeps the records", "the parties lack company")
		w.Parties = append(w.Parties, spec.Company)
	}
	w.Client = yamlnode.OneOf(f.Need("client"), w.Parties)
	return w
}

func readEvent(p pair) spec.Event {
	text, ago := strings.CutSuffix(p.Value.Text(), " days ago")
	text, ahead := strings.CutSuffix(text, " days ahead")
	days, ok := yamlnode.ParseCount(strings.ReplaceAll(text, ",", ""))
	if !ok || ago == ahead || days.Lo < 0 {
		p.Value.Fail("write it like 220 to 320 days ago or 30 to 90 days ahead", "%q does not place an event", p.Value.Text())
	}
	if ago {
		days = random.Count{Lo: -days.Hi, Hi: -days.Lo}
	}
	if name := p.Key.Text(); name == spec.Old || name == spec.Recent || name == spec.Past {
		p.Key.Fail("rename it", "dated: %s means something else, so no event can have that name", name)
	}
	return spec.Event{At: p.Key.At, Name: p.Key.Name("_"), Days: days}
}

func readSubject(p pair) *spec.Subject {
	const most = 20
	f := p.Value.Fields("a subject", "name", "party", "person", "count", "twins")
	s := &spec.Subject{
		At: p.Key.At, ID: p.Key.Name("_"), Name: readFragment(f.Need("name")), Party: f.May("party").Text(), Person: f.May("person").Text(),
		Count: f.May("count").Number(1, most), Twins: f.May("twins").Flag(),
	}
	if s.Twins && (s.Count < 2 || !s.Name.Holds("party") && !s.Name.Holds("person")) {
		p.Value.Fail("give it a count of two or more, and {party} or {person} in its name", "the subject %q cannot have twins", s.ID)
	}
	return s
}

// subjectOf reads the name of one of the workflow's subjects.
func subjectOf(n node, w *spec.Workflow) *spec.Subject {
	ids := yamlnode.Each(w.Subjects, func(s *spec.Subject) string { return s.ID })
	if i := slices.Index(ids, n.Text()); i >= 0 {
		return w.Subjects[i]
	}
	if n.Text() != "" {
		n.Fail(yamlnode.Choose(n.Text(), ids), "the workflow has no subject %q", n.Text())
	}
	return nil
}

// eventOf reads the name of one of the workflow's events, or one of some other words.
func eventOf(n node, w *spec.Workflow, words ...string) string {
	known := append(words, yamlnode.Each(w.Events, func(e spec.Event) string { return e.Name })...)
	if n.Text() != "" && !slices.Contains(known, n.Text()) {
		n.Fail(yamlnode.Choose(n.Text(), known), "the workflow has no event %q", n.Text())
		return ""
	}
	return n.Text()
}

// personOf reads the name of one of the cast.
func personOf(n node, w *spec.Workflow) string {
	known := yamlnode.Each(w.People, func(p spec.Post) string { return p.Name })
	if n.Text() != "" && !slices.Contains(known, n.Text()) {
		n.Fail(yamlnode.Choose(n.Text(), known), "the cast has no person %q", n.Text())
	}
	return n.Text()
}

func readMatter(n node, w *spec.Workflow, library spec.Library) *spec.Matter {
	f := n.Fields("a matter", "id", "number", "title", "as_of", "jurisdiction", "venue", "industry", "city", "moves", "parties", "story",
		"trades", "lists", "banks", "reserved")
	own := emptyLibrary()
	own.Trades = readTrades(f.May("trades"))
	readBanksAndLists(f, own)
	m := &spec.Matter{
		At: n.At, Workflow: w, ID: f.Need("id").Name("-"), Number: f.Need("number").Text(), Title: f.Need("title").Plain(),
		AsOf: f.Need("as_of").Date(), Jurisdiction: f.Need("jurisdiction").Plain(), Venue: f.Need("venue").Plain(),
		Industry: f.Need("industry").Plain(), City: readCity(f.May("city")), Story: readSentence(f.Need("story")), Library: library.Under(own),
		OwnLists: yamlnode.NamesOf(own.Lists), OwnBanks: yamlnode.NamesOf(own.Banks), Reserved: f.May("reserved").Flag() || w.Reserved,
		Moves: readMoves(f.May("moves"), f.May("city")),
	}
	// Day zero, in 1970, stands for no date, and the grader takes no year after 2199 for one.
	const earliest, latest = 1980, 2190
	if year := m.AsOf.Year(); m.AsOf != 0 && (year < earliest || year > latest) {
		f.May("as_of").Fail("check the year", "the as-of date is not between %d and %d", earliest, latest)
	}
	if strings.Trim(m.Number, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-") != "" {
		f.May("number").Fail("write it like CB-MA-2401; each record's ID starts with it", "%q is not capitals, digits and hyphens", m.Number)
	}
	refuseNearMisses(f.May("trades"), yamlnode.Keys(library.Trades))
	refuseNearMisses(f.May("lists"), yamlnode.Keys(library.Lists))
	refuseNearMisses(f.May("banks"), yamlnode.Keys(library.Banks))
	parties := f.Need("parties").Fields("parties", w.Parties...)
	m.Parties = yamlnode.Each(w.Parties, func(party string) string { return parties.Need(party).Plain() })
	return m
}

// refuseNearMisses catches "products" for "product", which would leave a matter with the common list in place of its own.
func refuseNearMisses(n node, shared []string) {
	pairs := n.Pairs()
	own := yamlnode.Each(pairs, func(p pair) string { return p.Key.Text() })
	for i, name := range own {
		if slices.Contains(shared, name) {
			continue
		}
		meant := slices.IndexFunc(shared, func(other string) bool {
			return max(len(name)-len(other), len(other)-len(name)) <= 1 && yamlnode.EditDistance(name, other) == 1 && !slices.Contains(own, other)
		})
		if meant >= 0 {
			pairs[i].Key.Fail("did you mean "+shared[meant]+"? If not, define this name for the workflow too", "%q replaces nothing of the workflow's", name)
		}
	}
}
