package upkeep_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"gopkg.in/yaml.v3"

	"github.com/counselbench/counselbench/internal/publish/upkeep"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/lock"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/testing/catalogtest"
	"github.com/counselbench/counselbench/internal/track/doctrine"
	"github.com/counselbench/counselbench/internal/track/matter/drawing"
)

const (
	first, second = "cb100-001-halvern-castings-acquisition", "cb100-002-tarrowby-foods-acquisition"
	workflowFile  = "workflows/corporate-ma/workflow.yaml"
	issuesFile    = "workflows/corporate-ma/issues-contracts.yaml"
	mattersFile   = "workflows/corporate-ma/matters-1.yaml"
	familiesFile  = "doctrine/01-judicial-administration.yaml"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// A folder is a catalog that a maintainer edits.
type folder struct {
	*testing.T
	dir string
}

var small struct {
	sync.Once
	files fstest.MapFS
}

// released returns a locked catalog of two matters and one file of Doctrine families.
func released(t *testing.T) folder {
	f := folder{t, t.TempDir()}
	small.Do(func() {
		f := folder{t, t.TempDir()}
		f.check(catalogtest.WriteSmallWithDoctrine(f.dir))
		for _, name := range must(filepath.Glob(f.path("doctrine/*")))[1:] {
			f.check(os.Remove(name))
		}
		// The layered families use the codes of other files.
		plain, _, _ := strings.Cut(f.read(familiesFile), "  - id: driver-and-employer")
		f.write(familiesFile, plain)
		f.lock()
		small.files = fstest.MapFS{}
		for _, name := range append(f.files(), lock.File) {
			small.files[name] = &fstest.MapFile{Data: []byte(f.read(name))}
		}
	})
	f.check(os.CopyFS(f.dir, small.files))
	return f
}

func (f folder) check(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f folder) path(name string) string { return filepath.Join(f.dir, name) }
func (f folder) read(name string) string { return string(must(os.ReadFile(f.path(name)))) }

func (f folder) write(name, text string) {
	f.check(os.MkdirAll(filepath.Dir(f.path(name)), 0o755))
	f.check(os.WriteFile(f.path(name), []byte(text), 0o644))
}

// replace takes old and new texts in turn, and changes the first of each.
func (f folder) replace(name string, pairs ...string) {
	f.Helper()
	text := f.read(name)
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(text, pair[0]) {
			f.Fatalf("%s lacks %q", name, pair[0])
		}
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	f.write(name, text)
}

func (f folder) files() (names []string) {
	f.check(fs.WalkDir(os.DirFS(f.dir), ".", func(name string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(name, ".yaml") || strings.HasSuffix(name, ".yml") {
			names = append(names, name)
		}
		return err
	}))
	return names
}

// rewrite visits every value of every file, innermost first, with the keys that lead to it: "/issues/requirement/say".
func (f folder) rewrite(visit func(keys string, n *yaml.Node)) {
	var walk func(keys string, n *yaml.Node)
	walk = func(keys string, n *yaml.Node) {
		for i, child := range n.Content {
			if n.Kind != yaml.MappingNode {
				walk(keys+"[]", child)
			} else if i%2 == 1 {
				walk(strings.ReplaceAll(keys, "[]", "")+"/"+n.Content[i-1].Value, child)
			}
		}
		visit(keys, n)
	}
	for _, name := range f.files() {
		var file yaml.Node
		f.check(yaml.Unmarshal([]byte(f.read(name)), &file))
		walk("", file.Content[0])
		f.write(name, string(must(yaml.Marshal(&file))))
	}
}

// loaded holds catalogs by a digest of their files, since to load one is most of what these tests cost.
var loaded sync.Map

func (f folder) load() *spec.Catalog {
	f.Helper()
	var files []any
	if f.dir != "" {
		text, _ := os.ReadFile(f.path(lock.File)) // There may be none.
		files = append(files, string(text))
		for _, name := range f.files() {
			files = append(files, name, f.read(name))
		}
	}
	key := lock.Digest(files...)
	if c, ok := loaded.Load(key); ok {
		return c.(*spec.Catalog)
	}
	c, err := catalogs.Load(f.dir)
	f.check(err)
	loaded.Store(key, c)
	return c
}

func (f folder) tryStanding(redraw ...string) (*upkeep.Standing, error) {
	c := f.load()
	return upkeep.Check(f.Context(), f.dir, c, redraw...)
}

func (f folder) standing(redraw ...string) *upkeep.Standing {
	f.Helper()
	s, err := f.tryStanding(redraw...)
	if s == nil || s.Err() == nil {
		f.check(err)
	}
	return s
}

func (f folder) lock(redraw ...string) *upkeep.Standing {
	f.Helper()
	s := f.standing(redraw...)
	f.check(s.Write())
	return s
}

// digests are those of a task's answers, and of all its bytes.
type digests struct{ answers, bytes string }

// prints holds tasks by ID, followed by the seed and tier unless they are the usual ones.
type prints map[string]digests

func (f folder) draw(only ...string) prints {
	c, all := f.load(), prints{}
	for suffix, o := range map[string]drawing.Options{"": {}, " other expert": {Seed: "other", Tier: "expert"}} {
		g := must(drawing.New(c, o))
		if only == nil {
			only = g.TaskIDs()
		}
		for _, id := range only {
			m := must(g.Generate(id))
			answers, bytes := []any{m.Custody}, []any{m.Prompt, m.Memo, string(m.Findings.JSON())}
			for _, it := range m.Items {
				answers = append(answers, it.ID, it.IssueID, it.Subject, it.Severity, it.Owner, it.RespondBy, it.Reading, it.Misreadings, it.Primary, it.Corroborating)
			}
			for _, r := range m.Records {
				answers, bytes = append(answers, r.Path, r.Document.Date), append(bytes, string(r.Data))
			}
			all[id+suffix] = digests{lock.Digest(answers...), lock.Digest(bytes...)}
		}
		for _, it := range doctrine.Of(c).Public.Draw(c.Seed + o.Seed) {
			gold := fmt.Sprint(it.Gold.Ruling, it.Gold.Grounding, it.Gold.Authorities)
			all[it.ID+suffix] = digests{gold, lock.Digest(string(must(json.Marshal(it))))}
		}
	}
	return all
}

// moved lists the tasks that have other answers afterwards, or are missing, and those that only read otherwise.
func (before prints) moved(after prints) (answers, text []string) {
	for _, id := range slices.Sorted(maps.Keys(before)) {
		if before[id].answers != after[id].answers {
			answers = append(answers, id)
		} else if before[id].bytes != after[id].bytes {
			text = append(text, id)
		}
	}
	return answers, text
}

func (f folder) wantMoved(before prints, want ...string) {
	f.Helper()
	answers, text := before.moved(f.draw())
	answers = slices.DeleteFunc(answers, func(id string) bool {
		return slices.Contains(want, strings.TrimSuffix(id, " other expert")) && strings.Contains(id, " ")
	})
	if !slices.Equal(answers, want) || text != nil {
		f.Errorf("%q have other answers and %q other text; want %q and none", answers, text, want)
	}
}

func wantError(t *testing.T, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("got %v, want an error with %q", err, word)
		}
	}
}
