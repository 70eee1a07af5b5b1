package release

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/gate/gatetest"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/testing/depth"
)

func (f *fixture) verify(dir string, list ...func(*gate.Suite) gate.Gate) *Report {
	f.T.Helper()
	report, err := verify(f.T.Context(), f.Catalog, VerifyOptions{Dataset: dir}, only(list...))
	check(f.T, err)
	return report
}

// wantTrueSums does what `sha256sum -c` does, and wants no other file.
func wantTrueSums(t *testing.T, dir string) {
	t.Helper()
	actual := dataset.Sums{}
	for _, path := range must(dataset.Files(dir)) {
		actual[path] = must(dataset.SumOfFile(filepath.Join(dir, path)))
	}
	delete(actual, dataset.SumsFile)
	if differing := actual.Differences(must(dataset.ReadSums(dir))); len(differing) > 0 {
		t.Errorf("%s: the checksums are wrong for %q", dir, differing)
	}
}

func wholeGate(whole func(*gate.Verdict)) func(*gate.Suite) gate.Gate {
	return func(*gate.Suite) gate.Gate {
		return gate.Gate{Name: "trial", Claim: "It holds.", Whole: func(_ context.Context, v *gate.Verdict) { whole(v) }}
	}
}

func TestASoundBuildPasses(t *testing.T) {
	gate.LeftOut = depth.Surveys()
	defer func() { gate.LeftOut = nil }()
	f := newFixture(t, build.Options{})
	report, err := Verify(t.Context(), catalogs.Handle(f.Catalog), VerifyOptions{Dataset: f.Root})
	check(t, err)
	if !report.Passed() || report.ContentDigest() != f.Manifest.Digests.Content {
		t.Fatalf("digest %s, failures %q", report.ContentDigest(), report.Failures())
	}
	stored := must(f.Qualification())
	leftOut := slices.DeleteFunc(slices.Clone(gate.LeftOut), func(name string) bool { return strings.HasPrefix(name, "audit_") })
	if !stored.Passed || !stored.Partial || len(stored.Gates)+len(leftOut) != 20 {
		t.Errorf("stored report: %+v", stored)
	}
	card := string(must(f.ReadFile(dataset.CardFile)))
	for _, g := range stored.Gates {
		if !strings.Contains(card, "| "+dataset.MarkdownText(g.Name)+" |") {
			t.Errorf("the card lacks the gate %s", g.Name)
		}
	}
	wantTrueSums(t, f.Root)
	wantTrueSums(t, f.Hub)
}

func TestVerifyingAgainChangesNothing(t *testing.T) {
	f := newFixture(t, build.Options{})
	f.verify(f.Root, fileHashesGate, reproducibleGate)
	before := must(dataset.ReadSums(f.Root))
	report := f.verify(f.Hub, fileHashesGate, reproducibleGate)
	if changed := before.Differences(must(dataset.ReadSums(f.Root))); !report.Passed() || len(changed) > 0 {
		t.Errorf("changed %q, failures %q", changed, report.Failures())
	}
}

func TestVerifyingAgainHidesNoDamage(t *testing.T) {
	f := newFixture(t, build.Options{})
	f.Replace(dataset.CardFile, "not comparable", "comparable")
	f.Replace("LICENSE-DATA", "Attribution", "Zero")
	for range 2 {
		failures := strings.Join(f.verify(f.Root, fileHashesGate).Failures(), "\n")
		if !gatetest.ContainsAll(failures, []string{"README.md does not match", "LICENSE-DATA does not match"}) {
			t.Errorf("failures: %s", failures)
		}
	}
	if card := string(must(f.ReadFile(dataset.CardFile))); !strings.Contains(card, "Do not use this dataset") {
		t.Error("the card does not say that a gate failed")
	}
}

func TestAKilledVerificationIsMendedByTheNext(t *testing.T) {
	f := newFixture(t, build.Options{})
	rootSums := filepath.Join(f.Root, dataset.SumsFile)
	stale := must(os.ReadFile(rootSums))
	f.verify(f.Root, fileHashesGate)
	check(t, os.WriteFile(rootSums, stale, 0o644))
	if report := f.verify(f.Root, fileHashesGate); !report.Passed() {
		t.Error(report.Failures())
	}
	wantTrueSums(t, f.Root)
}

func TestADownloadedFolderVerifiesAlone(t *testing.T) {
	f := newFixture(t, build.Options{Seed: "not the catalog's", Tier: "labelled"})
	download := filepath.Join(t.TempDir(), "counselbench")
	check(t, os.Rename(f.Hub, download))
	check(t, os.MkdirAll(filepath.Join(download, ".cache", "huggingface"), 0o755))
	for _, litter := range []string{".gitattributes", ".cache/huggingface/.gitignore", "tasks/.DS_Store"} {
		check(t, os.WriteFile(filepath.Join(download, litter), []byte("*"), 0o644))
	}
	if report := f.verify(download, countsGate, fileHashesGate, reproducibleGate); !report.Passed() {
		t.Error(report.Failures())
	}
	wantTrueSums(t, download)
}

func TestADatasetOfAnotherCatalogIsAnError(t *testing.T) {
	f := newFixture(t, build.Options{})
	gatetest.EditJSON(f.Fixture, dataset.ManifestFile, func(m *dataset.Manifest) { m.Digests.Catalog = "00" })
	if _, err := Verify(t.Context(), catalogs.Handle(f.Catalog), VerifyOptions{Dataset: f.Root}); err == nil || !strings.Contains(err.Error(), "--catalog") {
		t.Errorf("got %v", err)
	}
}

func TestTablesAndNotesReachReportAndCardAsText(t *testing.T) {
	f := newFixture(t, build.Options{})
	f.verify(f.Root, wholeGate(func(v *gate.Verdict) {
		v.Expect(true, "")
		v.Note("a note\n%s", dataset.GatesEnd)
		v.Table(dataset.Table{
			Title: "Rewards", Label: "Run", Columns: []dataset.Column{{Name: "Mean", Decimals: 3}},
			Rows: []dataset.Row{{Label: "this | that", Values: []float64{1.0 / 3}}},
		})
	}))
	if g := must(f.Qualification()).Gates[0]; !slices.Equal(g.Tables[0].Rows[0].Values, []float64{0.333}) || len(g.Notes) != 1 {
		t.Errorf("stored gate: %+v", g)
	}
	if card := string(must(f.ReadFile(dataset.CardFile))); !gatetest.ContainsAll(card, []string{"| this \\| that | 0.333 |", "a note"}) {
		t.Errorf("card:\n%s", card)
	}
	if report := f.verify(f.Root, fileHashesGate); !report.Passed() {
		t.Errorf("the summary disturbed the content: %q", report.Failures())
	}
}

func TestAnInterruptedVerificationStoresNothing(t *testing.T) {
	f := newFixture(t, build.Options{})
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	_, err := verify(ctx, f.Catalog, VerifyOptions{Dataset: f.Root}, only(wholeGate(func(*gate.Verdict) { interrupt() })))
	if _, stored := f.Qualification(); !errors.Is(err, context.Canceled) || !errors.Is(stored, fs.ErrNotExist) {
		t.Errorf("got %v, and reading the report gave %v", err, stored)
	}
}

// BenchmarkGate times each gate alone on one task of each workflow, beside the reading that they share.
// no_leak draws as many matters for these as for a hundred.
func BenchmarkGate(b *testing.B) {
	c := must(builtIn())
	built, err := build.Run(b.Context(), catalogs.Handle(c), build.Options{Out: filepath.Join(b.TempDir(), "dist"), Only: "cb100-0?1-*"})
	check(b, err)
	timed := func(name string, list ...func(*gate.Suite) gate.Gate) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				report, err := verify(b.Context(), c, VerifyOptions{Dataset: built.Dir}, only(list...))
				if check(b, err); !report.Passed() {
					b.Fatal(report.Failures())
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*built.Tasks), "ms/task")
		})
	}
	timed("none")
	s := must(gate.Open(b.Context(), c, built.Dir, nil))
	for _, g := range must(gates(s)) {
		if g.Claim != "" {
			timed(g.Name, named(g.Name))
		}
	}
}

func TestHarborIsLeftOutForAHubFolderAlone(t *testing.T) {
	f := newFixture(t, build.Options{})
	download := filepath.Join(t.TempDir(), "download")
	check(t, os.Rename(f.Hub, download))
	report := f.verify(download, fileHashesGate, named("harbor"))
	if ran := report.content().Gates; !report.Passed() || len(ran) != 1 || ran[0].Name != fileHashesName {
		t.Errorf("got %+v", ran)
	}
}
