package shards

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/parquet-go/parquet-go"
	"pgregory.net/rapid"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/grade"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/testing/catalogtest"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/training"
	"github.com/counselbench/counselbench/internal/x/atomicfile"
	"github.com/counselbench/counselbench/internal/x/usage"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

var builtIn = sync.OnceValue(func() *spec.Catalog { return must(catalogs.Load("")) })

func read[Row any](out, folder string) (all []Row) {
	for _, name := range must(filepath.Glob(filepath.Join(out, folder, "*.parquet"))) {
		all = append(all, must(parquet.ReadFile[Row](name))...)
	}
	return all
}

// contents has hidden files too.
func contents(dir string) map[string]string {
	files := map[string]string{}
	must(0, filepath.WalkDir(dir, func(name string, entry os.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[must(filepath.Rel(dir, name))] = string(must(os.ReadFile(name)))
		}
		return err
	}))
	return files
}

func TestPartsCoverEachIndexOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		count, of := rapid.IntRange(1, 5000).Draw(t, "count"), rapid.IntRange(1, 70).Draw(t, "shards")
		next, lastName := 0, ""
		for index := range of {
			all := Shard{index, of}.span(count)
			if all.size() < count/of || all.size() > count/of+1 {
				t.Fatalf("shard %d has %d", index, all.size())
			}
			for i := range all.parts(partSize) {
				part := all.part(i, partSize)
				if part.first != next || part.size() < 1 || part.size() > partSize || part.fileName() <= lastName {
					t.Fatalf("%v follows %s", part, lastName)
				}
				next, lastName = part.end, part.fileName()
			}
		}
		if next != count {
			t.Fatalf("the parts end at %d", next)
		}
	})
}

func TestShardsInOneFolderAtOnceGiveTheTasksOfOneRun(t *testing.T) {
	whole := Options{Out: t.TempDir(), Choice: training.Choice{Seed: "s", Mix: matter.Mix{"employment": 3, "real-estate": 1}}, Count: 4, Trajectories: true}
	must(Run(t.Context(), builtIn(), whole))
	split := whole
	split.Out = filepath.Join(t.TempDir(), "new", "folder")
	var runs sync.WaitGroup
	// Shard 0 has no task, and shard 4 is run twice.
	for _, index := range []int{0, 1, 2, 3, 4, 4} {
		o := split
		o.Shard = Shard{index, 5}
		runs.Go(func() { must(Run(t.Context(), builtIn(), o)) })
	}
	runs.Wait()
	tasks := read[dataset.Record](whole.Out, "tasks")
	if !reflect.DeepEqual(tasks, read[dataset.Record](split.Out, "tasks")) ||
		!reflect.DeepEqual(read[dataset.Document](whole.Out, "documents"), read[dataset.Document](split.Out, "documents")) ||
		!reflect.DeepEqual(read[chat](whole.Out, "trajectories"), read[chat](split.Out, "trajectories")) || len(contents(split.Out)) != 2+3*4 {
		t.Error("the shards differ from one run, or left a draft")
	}
	mix := matter.Mix{}
	for _, task := range tasks {
		mix[task.Metadata.PracticeArea]++
	}
	if !maps.Equal(mix, whole.Mix) {
		t.Errorf("the mix is %v", mix)
	}
}

func TestTheFilesAloneEarnAStrictPassAndHoldNoCanary(t *testing.T) {
	o := Options{Out: t.TempDir(), Choice: training.Choice{Seed: "s"}, Count: 1, Trajectories: true}
	must(Run(t.Context(), builtIn(), o))
	task, documents, talk := read[dataset.Record](o.Out, "tasks")[0], read[dataset.Document](o.Out, "documents"), read[chat](o.Out, "trajectories")[0]
	var files []trace.File
	for _, d := range documents {
		files = append(files, trace.File{Name: strings.TrimPrefix(d.Path, dataset.DocumentsFolder(task.TaskID)+"/"), Data: []byte(d.Text)})
	}
	messages := make([]message, len(talk.Messages))
	for i, text := range talk.Messages {
		must(0, json.Unmarshal([]byte(text), &messages[i]))
	}
	if len(messages) != 2+2*dataset.ReferenceCalls || messages[0].Content != task.Prompt || messages[len(messages)-1].Role != "assistant" || len(talk.Tools) != 6 {
		t.Fatalf("%d messages and %d tools", len(messages), len(talk.Tools))
	}
	w := world.InMemory(must(task.Corpus(files)))
	for i := 1; i < len(messages)-1; i += 2 {
		call, reply := messages[i].ToolCalls[0], messages[i+1]
		if result := must(w.CallJSON(t.Context(), call.Function.Name, call.Function.Arguments)); reply.Content != result.Text || reply.CallID != call.ID {
			t.Errorf("%s is not answered as the world answers it", call.ID)
		}
	}
	if report := must(grade.New(&task.Rubric.Key)).Grade(w.Run()); !report.Passed {
		t.Error(report.Failed())
	}
	all, canary := fmt.Sprint(task, documents, talk, contents(o.Out)), builtIn().Canary
	if strings.Contains(all, canary) || !strings.HasPrefix(task.TaskID, "training-") {
		t.Errorf("%s holds the canary %q, or is not of the training series", task.TaskID, canary)
	}
}

func TestARunMendsWhatAKillLeft(t *testing.T) {
	o := Options{Out: t.TempDir(), Choice: training.Choice{Seed: "s"}, Count: 2}
	must(Run(t.Context(), builtIn(), o))
	want := contents(o.Out)
	if s := must(Run(t.Context(), builtIn(), o)); s != (Summary{Kept: 2}) {
		t.Errorf("with nothing to do: %+v", s)
	}
	part := span{0, 2}.fileName()
	overwrite := func(folder string, with []byte) func() error {
		return func() error {
			name := filepath.Join(o.Out, folder, part)
			data := must(os.ReadFile(name))
			copy(data[len(data)/3:], with)
			return os.WriteFile(name, data, 0o644)
		}
	}
	for what, spoil := range map[string]func() error{
		"a draft": func() error {
			return os.Rename(filepath.Join(o.Out, "tasks", part), filepath.Join(o.Out, "tasks", ".shard-0-X"+atomicfile.Suffix))
		},
		"half a file":      func() error { return os.Truncate(filepath.Join(o.Out, "documents", part), 1000) },
		"a zeroed stretch": overwrite("documents", make([]byte, 20_000)),
		"a few bytes":      overwrite("tasks", []byte("spoilt")),
		"no card": func() error {
			return errors.Join(os.Remove(filepath.Join(o.Out, dataset.CardFile)), os.RemoveAll(filepath.Join(o.Out, "tasks")))
		},
	} {
		must(0, spoil())
		if s := must(Run(t.Context(), builtIn(), o)); s.Written != 2 || !maps.Equal(contents(o.Out), want) {
			t.Errorf("after %s: %+v, or other files", what, s)
		}
	}
}

func TestACancelledRunLeavesNoPartOfAFile(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	o := Options{Out: t.TempDir(), Choice: training.Choice{Seed: "s"}, Count: training.MostMatters, Progress: func(_ string, done, _ int) {
		if done > 0 {
			cancel()
		}
	}}
	if _, err := Run(ctx, builtIn(), o); !errors.Is(err, context.Canceled) || len(contents(o.Out)) != 2 {
		t.Errorf("got %v, and %d files", err, len(contents(o.Out)))
	}
}

func TestAMatterThatFailsItsBlindSolveStopsTheRunByName(t *testing.T) {
	// This solver has never met the employment workflow.
	small := t.TempDir()
	must(0, catalogtest.WriteSmall(small))
	r := must(plan(builtIn(), Options{Out: t.TempDir(), Choice: training.Choice{Seed: "s", Mix: matter.Mix{"employment": 1}}, Count: 3}))
	r.source = training.NewSource(must(catalogs.Load(small)))
	_, err := r.write(t.Context())
	if err == nil || usage.Is(err) || !strings.Contains(err.Error(), must(r.kind.(*matters).series.Draw(0)).TaskID+" failed its blind solve") || len(contents(r.Out)) != 2 {
		t.Errorf("got %v, and %d files", err, len(contents(r.Out)))
	}
}

func TestAFolderTakesOneRunsSettings(t *testing.T) {
	first := Options{Out: t.TempDir(), Choice: training.Choice{Seed: "s"}, Count: 1}
	must(Run(t.Context(), builtIn(), first))
	before := contents(first.Out)
	for want, change := range map[string]func(*run){
		`--seed "s", not "t"`:            func(r *run) { r.Seed = "t" },
		"--tier standard, not labelled":  func(r *run) { r.kind.(*matters).series.Tier = matter.Labelled },
		`--mix "", not "employment=1"`:   func(r *run) { r.Mix = matter.Mix{"employment": 1} },
		"--count 1, not 2":               func(r *run) { r.Count = 2 },
		"--shard I/1, not I/2":           func(r *run) { r.Shard = Shard{1, 2} },
		"--trajectories=false, not true": func(r *run) { r.Trajectories = true },
		"another catalog":                func(r *run) { r.origin.CatalogDigest = "other" },
		"another version of counselbench": func(r *run) {
			r.kind.(*matters).series = must(r.source.Series("as a changed generator draws", "", nil))
		},
	} {
		r := must(plan(builtIn(), first))
		change(r)
		r.manifest = must(r.describe())
		if _, err := r.write(t.Context()); !usage.Is(err) || !strings.Contains(err.Error(), want) || !maps.Equal(contents(first.Out), before) {
			t.Errorf("want %s, got %v", want, err)
		}
	}
}

func TestOfTwoSeedsAtOnceOneGetsTheFolder(t *testing.T) {
	runs := []*run{must(plan(builtIn(), Options{Choice: training.Choice{Seed: "a"}, Count: 1})), must(plan(builtIn(), Options{Choice: training.Choice{Seed: "b"}, Count: 1}))}
	for range 10 {
		out, errs := t.TempDir(), make([]error, 2)
		var claims sync.WaitGroup
		for i, r := range runs {
			r.Out = out
			claims.Go(func() { errs[i] = r.claim() })
		}
		if claims.Wait(); (errs[0] == nil) == (errs[1] == nil) {
			t.Fatalf("got %v", errs)
		}
	}
}

func TestAFolderThatWeDidNotWriteIsNotTouched(t *testing.T) {
	r := must(plan(builtIn(), Options{Choice: training.Choice{Seed: "s"}, Count: 1}))
	for _, c := range []struct{ name, text, want string }{
		{"notes.txt", "", "holds notes.txt"},
		{"README.md", "mine", "holds README.md"},
		{".gitattributes", "", "holds .gitattributes"},
		{"manifest.json", "[1]", "holds manifest.json"},
		{"manifest.json", `{"format": "counselbench-dataset", "format_version": 1}`, "holds manifest.json"},
		{"manifest.json", `{"format": "counselbench-training", "seed": [], "format_version": 2}`, "format version 2"},
	} {
		r.Out = t.TempDir()
		must(0, os.WriteFile(filepath.Join(r.Out, c.name), []byte(c.text), 0o644))
		if _, err := r.write(t.Context()); err == nil || !strings.Contains(err.Error(), c.want) || !maps.Equal(contents(r.Out), map[string]string{c.name: c.text}) {
			t.Errorf("%s: got %v", c.name, err)
		}
	}
	r.Out = t.TempDir()
	must(0, os.Mkdir(filepath.Join(r.Out, "lost+found"), 0o700))
	if err := r.claim(); err != nil {
		t.Errorf("a fresh volume: %v", err)
	}
}

func TestAMixIsReadAsPeopleTypeIt(t *testing.T) {
	for _, lists := range [][]string{{"a=3,b=1"}, {" b , a = 3,"}, {"a=3", "b", "c=0"}} {
		if got := training.Spell(must(training.Workflows.Parse(lists...))); got != "a=3,b=1" {
			t.Errorf("%q is %s", lists, got)
		}
	}
	for _, list := range []string{"a=0.5", "a=", "a=1,a=2", ",", ""} {
		if _, err := training.Workflows.Parse(list); !usage.Is(err) {
			t.Errorf("%q: got %v", list, err)
		}
	}
}

// BenchmarkPart writes one file's matters on one job. It is the one to profile.
func BenchmarkPart(b *testing.B) {
	for _, trajectories := range []bool{false, true} {
		b.Run(fmt.Sprintf("trajectories=%t", trajectories), func(b *testing.B) {
			c := builtIn()
			for b.Loop() {
				must(Run(b.Context(), c, Options{Out: b.TempDir(), Choice: training.Choice{Seed: "s"}, Count: partSize, Trajectories: trajectories}))
			}
		})
	}
}

const partSize = 100

func TestAuditsAreWrittenAlikeAndResumed(t *testing.T) {
	o := Options{Out: t.TempDir(), Choice: training.Choice{Seed: "s", Track: "audit", Sizes: matter.Mix{"xs": 1, "s": 1}}, Count: 6, Trajectories: true, SingleTurn: true}
	must(Run(t.Context(), builtIn(), o))
	want := contents(o.Out)
	must(0, os.Truncate(filepath.Join(o.Out, "documents", "000000000-000000005.parquet"), 100))
	if s := must(Run(t.Context(), builtIn(), o)); s.Damaged != 6 || len(want) != 6 || !maps.Equal(contents(o.Out), want) {
		t.Errorf("got %+v, with %d files", s, len(want))
	}
	if s := must(Run(t.Context(), builtIn(), o)); s.Kept != 6 {
		t.Errorf("got %+v", s)
	}
	for message, sizes := range map[string]matter.Mix{`--size "s=1,xs=1", not "xs=1"`: nil, "size m has no single-turn form": {"m": 1}} {
		o.Sizes = sizes
		if _, err := Run(t.Context(), builtIn(), o); !usage.Is(err) || !strings.Contains(err.Error(), message) {
			t.Errorf("got %v, want %q", err, message)
		}
	}
}
