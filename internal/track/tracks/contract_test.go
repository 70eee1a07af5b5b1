package tracks_test

import (
	"cmp"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/explorer"
	"github.com/counselbench/counselbench/internal/dataset/htmlpage/pagetest"
	"github.com/counselbench/counselbench/internal/eval/exam/examtest"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/gate/gatetest"
	"github.com/counselbench/counselbench/internal/gate/secrecy"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/testing/depth"
	"github.com/counselbench/counselbench/internal/track"
	"github.com/counselbench/counselbench/internal/track/tracks"
	"github.com/counselbench/counselbench/internal/x/usage"
	"github.com/counselbench/counselbench/release"
)

func must[T any](v T, err error) T { return gatetest.Must(v, err) }

// A contract builds one track alone, with as few tasks as it allows.
type contract struct {
	track.Track
	catalog *spec.Catalog
}

func TestEveryTrackKeepsTheContract(t *testing.T) {
	// These draw hundreds of fresh tasks, and have tests of their own.
	gate.LeftOut = depth.Surveys()
	protocols := map[string]bool{tracks.Protocol(): true}
	for _, tr := range tracks.All {
		if protocols[tr.Protocol()] {
			t.Errorf("the protocol digest of %s is not its own", tr.Name())
		}
		protocols[tr.Protocol()] = true
		t.Run(tr.Name(), func(t *testing.T) {
			c := contract{tr, must(catalogs.Load(""))}
			d := c.build(t, build.Options{Jobs: 1})
			t.Run("same bytes twice", func(t *testing.T) { c.wantSameBytes(t, d) })
			t.Run("the gold earns 1 and nothing earns 0", func(t *testing.T) { examtest.Check(t, tr, d, c.catalog) })
			t.Run("digests", func(t *testing.T) { c.wantDigestsOfContentAlone(t, d) })
			t.Run("pages", func(t *testing.T) { wantWholePages(t, d) })
			t.Run("review", c.wantExamples)
			t.Run("holdout", c.wantAHoldout)
			t.Run("every gate passes and can fail", func(t *testing.T) { c.wantGatesToTell(t, d) })
		})
	}
}

// plan is that of a build with these options.
func (c contract) plan(o build.Options) track.Plan {
	source := c.catalog
	m := &dataset.Manifest{Seed: cmp.Or(o.Seed, source.Seed), Series: o.Series, SeriesSize: o.Count, Sealed: o.Series == "holdout"}
	return must(c.Plan(track.Request{Catalog: c.catalog, Manifest: m}))
}

func (c contract) build(t *testing.T, o build.Options) *dataset.Dataset {
	o.Out, o.Tracks = filepath.Join(t.TempDir(), "dist"), []string{c.Name()}
	if plan := c.plan(o); !plan.Whole {
		o.Only = plan.Tasks[0]
	}
	must(build.Run(t.Context(), catalogs.Handle(c.catalog), o))
	return must(dataset.Open(o.Out))
}

func (c contract) wantSameBytes(t *testing.T, d *dataset.Dataset) {
	pagetest.WantTrueSums(t, d.Root)
	if differing := must(dataset.ReadSums(d.Root)).Differences(must(dataset.ReadSums(c.build(t, build.Options{Jobs: 3}).Root))); differing != nil {
		t.Errorf("a second build differs in %q", differing)
	}
	if listed := d.Manifest.AllTracks(); len(listed) != 1 || listed[0].Protocol != c.Protocol() || c.Summary(&d.Manifest) == "" {
		t.Errorf("the manifest lists %+v", listed)
	}
}

func (c contract) wantDigestsOfContentAlone(t *testing.T, d *dataset.Dataset) {
	ids := d.Manifest.Track(c.Name()).Tasks
	digests := func(d *dataset.Dataset, ids []string) (seen, graded []string) {
		for _, content := range must(c.Contents(t.Context(), d, ids)) {
			seen, graded = append(seen, content.Digests().Seen), append(graded, content.Digests().Graded)
		}
		return seen, graded
	}
	seen, graded := digests(d, nil)
	if laterSeen, laterGraded := digests(c.build(t, build.Options{Version: "99.0.0"}), ids); len(seen) != len(ids) || !slices.Equal(seen, laterSeen) || !slices.Equal(graded, laterGraded) {
		t.Error("a task lacks a digest, or the version moves one")
	}
	if otherSeen, otherGraded := digests(c.build(t, build.Options{Seed: "another"}), nil); slices.Equal(seen, otherSeen) || slices.Equal(graded, otherGraded) {
		t.Error("another seed gives the same digests")
	}
	if _, err := c.Contents(t.Context(), d, []string{"absent"}); !usage.Is(err) {
		t.Errorf("an unknown ID gives %v", err)
	}
}

// wantWholePages finds a link that leads to a track which the dataset lacks, and a slot that nothing filled.
func wantWholePages(t *testing.T, d *dataset.Dataset) {
	for _, link := range regexp.MustCompile(`\]\(([^):#]+)\)`).FindAllSubmatch(must(d.ReadFile(dataset.CardFile)), -1) {
		if _, err := os.Stat(d.Path(string(link[1]))); err != nil {
			t.Errorf("the card: %v", err)
		}
	}
	front := pagetest.Open(d.Root, explorer.FrontPage)
	for _, a := range pagetest.Find(front, "a") {
		if link := must(url.Parse(pagetest.Attribute(a, "href"))); link.Host == "" {
			if _, err := os.Stat(filepath.Join(d.Root, explorer.Folder, link.Path)); err != nil {
				t.Errorf("the front page: %v", err)
			}
		}
	}
	for _, part := range []string{"h1", ".lede", ".actions", ".stats"} {
		if strings.TrimSpace(pagetest.TextOf(pagetest.Find(front, part)[0])) == "" {
			t.Errorf("the front page's %s is empty", part)
		}
	}
}

func (c contract) wantExamples(t *testing.T) {
	subjects := c.Subjects(c.catalog, false)
	if len(subjects) == 0 {
		t.Fatal("there is nothing to review")
	}
	if examples, _, err := subjects[0].Examples(); err != nil || len(examples) == 0 || len(subjects[0].Terms) == 0 {
		t.Errorf("%s has no terms or no example: %v", subjects[0].Name, err)
	}
}

func (c contract) wantAHoldout(t *testing.T) {
	o := build.Options{Series: "holdout", Seed: "a secret", Count: 1}
	if len(c.plan(o).Tasks) == 0 {
		t.Skip("the track has no holdout")
	}
	d, watchlist := c.build(t, o), secrecy.New()
	gatetest.Check(t, c.Watch(watchlist, d))
	leaves, listed := must(c.Leaves(d)), d.Manifest.Track(c.Name()).Tasks
	for _, leaf := range leaves {
		if !slices.Contains(listed, leaf.ID) || len(leaf.Paths)+len(leaf.Parts) == 0 || watchlist.Find([]byte(leaf.ID)) == "" {
			t.Errorf("%s is not listed, has no file, or could be published unseen", leaf.ID)
		}
	}
	if len(leaves) != len(listed) {
		t.Errorf("%d leaves stand for %d tasks", len(leaves), len(listed))
	}
	site := filepath.Join(d.Root, explorer.Folder)
	for _, path := range must(dataset.Files(site)) {
		if page := path + string(must(os.ReadFile(filepath.Join(site, path)))); strings.Contains(page, listed[0]) {
			t.Errorf("the sealed site's %s names a task", path)
		}
	}
}

// wantGatesToTell shows that no gate passes without reading the tasks. Each gate's own test plants the finer defect that it is for.
func (c contract) wantGatesToTell(t *testing.T, d *dataset.Dataset) {
	verify := func() []dataset.Gate {
		must(release.Verify(t.Context(), catalogs.Handle(c.catalog), release.VerifyOptions{Dataset: d.Root}))
		return must(d.Qualification()).Gates
	}
	sound := verify()
	for _, g := range sound {
		if !g.Passed {
			t.Errorf("a sound build fails %s: %q", g.Name, g.Failures)
		}
	}
	for _, path := range must(dataset.Files(d.Hub)) {
		if dataset.TaskOf(path) != "" || strings.HasPrefix(path, "data/") {
			gatetest.Check(t, os.Truncate(d.Path(path), 1))
		}
	}
	ruined := verify()
	for _, g := range ruined {
		if g.Passed && !strings.HasSuffix(g.Name, "no_leak") { // That one reads fresh tasks alone.
			t.Errorf("%s passes a dataset with no task left", g.Name)
		}
	}
	if shared := 3; len(sound) <= shared || len(ruined) != len(sound) {
		t.Errorf("%d gates ran, and then %d", len(sound), len(ruined))
	}
}
