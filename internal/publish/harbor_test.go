package publish

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/harbor"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/x/usage"
)

// A harborFixture is a build of one task, with a report that vouches for its Harbor folder.
type harborFixture struct{ *Release }

func (harborFixture) check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newHarborFixture(t *testing.T) harborFixture {
	f := harborFixture{&Release{Tag: "v1.2.3"}}
	c, err := catalogs.Load("")
	f.check(t, err)
	built, err := build.Run(t.Context(), catalogs.Handle(c), build.Options{Out: filepath.Join(t.TempDir(), "dist"), Only: "cb100-001-*"})
	f.check(t, err)
	f.Dataset, err = dataset.Open(built.Dir)
	f.check(t, err)
	m, err := harbor.ReadManifest(harbor.Dir(f.Dataset))
	f.check(t, err)
	f.check(t, f.Qualify(&dataset.Qualification{
		FormatVersion: dataset.QualificationVersion,
		Gates:         []dataset.Gate{{Name: harbor.GateName, Passed: true, Notes: []string{m.Note()}}},
	}, ""))
	f.Measured, err = f.Measure(t.Context())
	f.check(t, err)
	return f
}

// publish also wants the copy to be gone afterwards.
func (f harborFixture) publish(t *testing.T, o HarborOptions) (*HarborResult, error) {
	t.Helper()
	scratch := t.TempDir()
	t.Setenv("TMPDIR", scratch)
	if o.Org == "" {
		o.Org = "acme"
	}
	if o.Log == nil {
		o.Log = io.Discard
	}
	o.Progress = func(int, int) {}
	result, err := Harbor(t.Context(), f.Release, o)
	if left, _ := os.ReadDir(scratch); len(left) > 0 {
		t.Errorf("%s was left behind", left[0].Name())
	}
	return result, err
}

func (f harborFixture) wantRefusal(t *testing.T, want string) {
	t.Helper()
	if _, err := f.publish(t, HarborOptions{}); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

// edit changes a file of the Harbor folder until the test ends.
func (f harborFixture) edit(t *testing.T, path, from, to string) {
	name := filepath.Join(harbor.Dir(f.Dataset), path)
	before, err := os.ReadFile(name)
	f.check(t, err)
	f.check(t, os.WriteFile(name, bytes.Replace(before, []byte(from), []byte(to), 1), 0o644))
	t.Cleanup(func() { f.check(t, os.WriteFile(name, before, 0o644)) })
}

func TestPublishingToHarbor(t *testing.T) {
	f := newHarborFixture(t)
	id := f.Manifest.Tasks[0]

	t.Run("sends a private copy under the organisation", func(t *testing.T) {
		lastCall := installFakeHarbor(t, "")
		t.Setenv("HARBOR_TELEMETRY", "")
		f.check(t, os.Unsetenv("HARBOR_TELEMETRY"))
		var log strings.Builder
		result, err := f.publish(t, HarborOptions{Log: &log})
		f.check(t, err)
		call := lastCall()
		if !slices.Equal(call.Args, []string{"publish", call.Args[1], "-t", "v1.2.3"}) || call.Answer != "" || call.Telemetry != "off" {
			t.Errorf("got %+v", call)
		}
		digests, err := harbor.Digests(f.Dataset, "acme")
		f.check(t, err)
		if want := []harbor.TaskRef{{Name: harbor.Name("acme/" + id), Digest: digests[id]}}; !slices.Equal(result.Tasks, want) ||
			call.Digests["acme/"+id] != string(digests[id]) || result.Dataset.Name != "acme/counselbench" || result.Existed {
			t.Errorf("got %+v, want %v, and harbor saw %v", result.Manifest, want, call.Digests)
		}
		after, err := f.Measure(t.Context())
		f.check(t, err)
		if changed := after.Root.Differences(f.Measured.Root); len(changed) > 0 || !strings.Contains(log.String(), "Published 1 task(s)") {
			t.Errorf("changed %q, logged %q", changed, &log)
		}
	})

	t.Run("answers the question that --public brings", func(t *testing.T) {
		lastCall := installFakeHarbor(t, "")
		t.Setenv("HARBOR_TELEMETRY", "on")
		_, err := f.publish(t, HarborOptions{Public: true})
		f.check(t, err)
		if call := lastCall(); !slices.Contains(call.Args, "--public") || call.Telemetry != "on" {
			t.Errorf("got %+v", call)
		}
	})

	t.Run("says that a dataset was there already", func(t *testing.T) {
		installFakeHarbor(t, "exists")
		if result, err := f.publish(t, HarborOptions{}); err != nil || !result.Existed {
			t.Errorf("got %+v, %v", result, err)
		}
	})

	for fault, want := range map[string]string{
		"declined":        "exited with 0, but it did not report the dataset acme/counselbench",
		"silent":          "exited with 0, but it reported 0 of the 1 tasks",
		"a task left out": "exited with 0, but it reported 0 of the 1 tasks",
		"other digests":   "exited with 0, but it gave the tasks other digests",
		"signed out":      "harbor auth login",
	} {
		t.Run("is not taken in by "+fault, func(t *testing.T) {
			installFakeHarbor(t, fault)
			f.wantRefusal(t, want)
		})
	}

	t.Run("says how to install harbor, which a dry run does not need", func(t *testing.T) {
		t.Setenv("PATH", t.TempDir())
		f.wantRefusal(t, "uv tool install harbor")
		_, err := f.publish(t, HarborOptions{DryRun: true})
		f.check(t, err)
	})

	t.Run("runs nothing in a dry run, or for tasks that were not verified", func(t *testing.T) {
		lastCall := installFakeHarbor(t, "")
		if result, err := f.publish(t, HarborOptions{DryRun: true}); err != nil || len(result.Tasks) != 1 {
			t.Errorf("got %+v, %v", result, err)
		}
		f.edit(t, id+"/tests/test.sh", "set -eu", "")
		f.wantRefusal(t, "test.sh changed after it was checked")

		remeasured := *f.Release
		var err error
		remeasured.Measured, err = f.Measure(t.Context())
		f.check(t, err)
		harborFixture{&remeasured}.wantRefusal(t, "does not have the digest that dataset.toml gives it")

		before, after := harbor.ByTask(f.Measured.Root, harbor.Folder)[id], harbor.ByTask(remeasured.Measured.Root, harbor.Folder)[id]
		f.edit(t, harbor.ManifestFile, string(harbor.TaskDigest(before)), string(harbor.TaskDigest(after)))
		harborFixture{&remeasured}.wantRefusal(t, "are not the ones that were verified")

		harborFixture{&Release{Dataset: &dataset.Dataset{Root: f.Hub, Hub: f.Hub}}}.wantRefusal(t, "has no Harbor tasks")
		if call := lastCall(); call != nil {
			t.Errorf("harbor was run: %+v", call)
		}
	})

	t.Run("refuses what is no organisation", func(t *testing.T) {
		installFakeHarbor(t, "")
		for _, org := range []string{"acme/legal", "-acme", "a..b", "Acme Legal", "acmé", "acme'\n"} {
			if _, err := f.publish(t, HarborOptions{Org: org}); !usage.Is(err) {
				t.Errorf("%q: got %v", org, err)
			}
		}
	})
}
