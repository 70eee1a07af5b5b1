package build

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/parquet-go/parquet-go"
	"gopkg.in/yaml.v3"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/parquetfile"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/matter/drawing"
	"github.com/counselbench/counselbench/internal/x/ordered"
	"github.com/counselbench/counselbench/internal/x/usage"
)

var builtIn = sync.OnceValue(func() *spec.Catalog { return must(catalogs.Load("")) })

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// first is a glob for the first n tasks.
func first(n int) string {
	return "{" + strings.Join(must(drawing.New(builtIn(), drawing.Options{})).TaskIDs()[:n], ",") + "}"
}

func built(t *testing.T, o Options) *dataset.Dataset {
	t.Helper()
	if o.Out == "" {
		o.Out = filepath.Join(t.TempDir(), "dist")
	}
	if o.Only == "" {
		o.Only = first(1)
	}
	if _, err := Run(t.Context(), catalogs.Handle(builtIn()), o); err != nil {
		t.Fatal(err)
	}
	return must(dataset.Open(o.Out))
}

// hashed reads every file back, where a build hashes as it writes.
func hashed(dir string) dataset.Sums {
	sums := dataset.Sums{}
	for _, path := range must(dataset.Files(dir)) {
		sums[path] = must(dataset.SumOfFile(filepath.Join(dir, path)))
	}
	return sums
}

func TestEveryFileIsInTheChecksums(t *testing.T) {
	d := built(t, Options{})
	for _, dir := range []string{d.Root, d.Hub} {
		if differing := hashed(dir).Differences(must(dataset.ReadSums(dir))); !slices.Equal(differing, []string{dataset.SumsFile}) {
			t.Errorf("%s: the checksums are wrong for %q", dir, differing)
		}
	}
	id := d.Manifest.Tasks[0]
	want := []string{
		"EVALUATION_ARCHITECTURE.md", "croissant.json", "world/README.md", "world/go.mod", "world/go.sum", "tests/README.md", "tests/go.mod", "tests/go.sum",
		"LICENSE-CODE", "LICENSE-DATA", "README.md", "SCORING.md", "SHA256SUMS", "contracts/tools.json", "contracts/upstream-pin.json",
		"data/documents.parquet", "data/tasks.jsonl", "data/tasks.parquet", "manifest.json", "tasks/" + id + ".json", "trajectories/" + id + ".json",
	}
	want = append(want, must(d.Record(id)).ContextFiles...)
	slices.Sort(want)
	// Package task tests what a module holds below its top.
	isSource := regexp.MustCompile(`^(world|tests)/.+/`).MatchString
	if got := slices.DeleteFunc(hashed(d.Hub).Paths(), isSource); !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestJobsDoNotChangeTheBytes(t *testing.T) {
	one := hashed(built(t, Options{Only: first(3), Jobs: 1}).Root)
	if differing := one.Differences(hashed(built(t, Options{Only: first(3), Jobs: 8}).Root)); len(differing) > 0 {
		t.Errorf("differing: %q", differing)
	}
}

func TestTheManifestRecordsHowToBuildAgain(t *testing.T) {
	m := built(t, Options{Seed: "ünïcode <seed>", Tier: "labelled", Version: "9.8.7"}).Manifest
	if m.Seed != "ünïcode <seed>" || m.Tier != "labelled" || m.Version != "9.8.7" || !m.Partial || m.Only != first(1) {
		t.Errorf("got %+v", m)
	}
	want := dataset.Counts{Tasks: 1, Workflows: 1, Documents: 96, DocumentBytes: m.Counts.DocumentBytes, Findings: 16, Criteria: 182, ToolCalls: 109}
	usual := built(t, Options{}).Manifest.Digests
	if m.Counts != want || m.Digests.Content == usual.Content || m.Digests.Catalog != usual.Catalog || m.Digests.Protocol != usual.Protocol {
		t.Errorf("got %+v beside %+v", m, usual)
	}
}

func TestJSONLAndParquetHoldTheSameRecords(t *testing.T) {
	d := built(t, Options{Only: first(2)})
	var lines []dataset.Record
	for line := range bytes.Lines(must(d.ReadFile(dataset.TasksJSONL))) {
		var keys map[string]json.RawMessage
		var r dataset.Record
		if err := errors.Join(json.Unmarshal(line, &keys), json.Unmarshal(line, &r)); err != nil || bytes.Contains(line, []byte(":null")) {
			t.Fatalf("a line is not JSON, or holds a null: %v", err)
		}
		want := []string{"context_files", "gold_output", "metadata", "prompt", "rubric", "task_id", "task_name", "world_id"}
		if got := slices.Sorted(maps.Keys(keys)); !slices.Equal(got, want) {
			t.Errorf("keys: %q", got)
		}
		lines = append(lines, r)
	}
	if rows := must(parquet.ReadFile[dataset.Record](d.Path(dataset.TasksParquet))); len(rows) != 2 || !reflect.DeepEqual(rows, lines) {
		t.Errorf("%d rows differ from %d lines", len(rows), len(lines))
	}
}

func TestTheCardLoadsAndSaysWhatItMust(t *testing.T) {
	d := built(t, Options{Only: first(2), Tier: "labelled"})
	parts := strings.SplitN(string(must(d.ReadFile(dataset.CardFile))), "---\n", 3)
	var front parquetfile.FrontMatter
	if err := yaml.Unmarshal([]byte(parts[1]), &front); err != nil || parts[0] != "" || len(front.Configs) != 2 {
		t.Fatalf("front matter %+v: %v", front, err)
	}
	for _, c := range front.Configs {
		must(d.ReadFile(c.DataFiles[0].Path))
	}
	for _, want := range []string{
		"| Tasks | 2 |", "| Records | 192 |", "| Criteria | 364 |", "independent implementation", "not comparable", "catalog's phrases",
		"This is the labelled tier. It is not for evaluation.", "partial build", "has not been verified",
	} {
		if !strings.Contains(parts[2], want) {
			t.Errorf("the card lacks %q", want)
		}
	}
}

func TestTheShippedLicencesAreTheModules(t *testing.T) {
	if !bytes.Equal(codeLicence, must(os.ReadFile("../LICENSE"))) || !bytes.Equal(dataLicence, must(os.ReadFile("../LICENSE-DATA"))) {
		t.Error("copy LICENSE and LICENSE-DATA to build/static")
	}
}

func TestAWrongCallTouchesNothing(t *testing.T) {
	for _, o := range []Options{
		{Tier: "gold"}, {Jobs: -1}, {Only: "nothing-*"}, {Only: "[a"}, {Seed: "\xff"},
		{Tracks: []string{"matters"}}, {Tracks: []string{"doctrine"}, Only: "cb100-*"}, {Tracks: []string{"doctrine"}, Series: "training"},
		{Tracks: []string{"doctrine"}, Series: "holdout"}, {Settings: map[string]string{"colour": "red"}},
	} {
		dir := t.TempDir()
		o.Out = filepath.Join(dir, "dist")
		if _, err := Run(t.Context(), catalogs.Handle(builtIn()), o); !usage.Is(err) || len(must(os.ReadDir(dir))) > 0 {
			t.Errorf("%+v: got %v", o, err)
		}
	}
}

func TestACancelledBuildLeavesTheLastOne(t *testing.T) {
	d := built(t, Options{})
	before := hashed(filepath.Dir(d.Root))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Run(ctx, catalogs.Handle(builtIn()), Options{Out: d.Root, Jobs: 1, Progress: func(_ string, done, _ int) {
		if done == 1 {
			cancel()
		}
	}})
	if changed := before.Differences(hashed(filepath.Dir(d.Root))); !errors.Is(err, context.Canceled) || len(changed) > 0 {
		t.Errorf("got %v, and %d files changed", err, len(changed))
	}
}

// BenchmarkGenerate is the part of a build that writes nothing: the catalog's matters in turn, on one core and then on all.
// It runs with the program's GOGC, and with Go's own, as a program that imports generators would.
func BenchmarkGenerate(b *testing.B) {
	g := must(drawing.New(builtIn(), drawing.Options{}))
	ids := g.TaskIDs()
	for _, cores := range slices.Compact([]int{1, runtime.GOMAXPROCS(0)}) {
		for _, percent := range []int{200, 100} {
			b.Run(fmt.Sprintf("cores=%d,GOGC=%d", cores, percent), func(b *testing.B) {
				defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
				defer debug.SetGCPercent(debug.SetGCPercent(percent))
				// Several rounds of the catalog, so that a run spans many collections.
				const matters = 500
				for b.Loop() {
					err := ordered.Map(b.Context(), matters, cores,
						func(i int) (*matter.Matter, error) { return g.Generate(ids[i%len(ids)]) },
						func(int, *matter.Matter) error { return nil })
					if err != nil {
						b.Fatal(err)
					}
				}
				each := b.Elapsed().Seconds() / float64(b.N*matters)
				b.ReportMetric(1000*each, "ms/matter")
				b.ReportMetric(1/each, "matters/s")
			})
		}
	}
}

// BenchmarkBuild builds the whole catalog on one core, and then on all.
func BenchmarkBuild(b *testing.B) {
	for _, jobs := range slices.Compact([]int{1, runtime.GOMAXPROCS(0)}) {
		b.Run(fmt.Sprintf("cores=%d", jobs), func(b *testing.B) {
			c := builtIn()
			// One job alone would still have the writer and the collector on other cores.
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(jobs))
			tasks := 0
			for b.Loop() {
				tasks = must(Run(b.Context(), catalogs.Handle(c), Options{Out: filepath.Join(b.TempDir(), "dist"), Jobs: jobs})).Tasks
			}
			b.ReportMetric(float64(tasks), "tasks")
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*tasks), "ms/task")
		})
	}
}
