package release

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-git/go-git/v5"
	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/filemode"
	"github.com/go-git/go-git/v5/plumbing/object"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/catalog"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/gate/gatetest"
	"github.com/counselbench/counselbench/internal/publish/gitrepo"
	"github.com/counselbench/counselbench/internal/testing/catalogtest"
	"github.com/counselbench/counselbench/internal/x/usage"
)

// A checkout is a scratch repository with one commit, which holds a catalog of two matters.
type checkout struct {
	t    *testing.T
	dir  string
	repo *git.Repository
	Options
}

func newCheckout(t *testing.T) *checkout {
	t.Helper()
	dir := t.TempDir()
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull) // Whoever runs the tests may sign their tags.
	c := &checkout{t: t, dir: dir, repo: must(git.PlainInit(dir, false))}
	c.Options = Options{Repository: dir, Catalog: c.path("catalog"), Dataset: c.path("dist"), Version: "1.2.3"}
	c.SecretFile = writeSecret(t, testSecret)
	check(t, catalogtest.WriteSmall(c.Catalog))
	c.commit()
	return c
}

const testSecret = "6b1f0c9a5e27d4839b60f1a2c7de3458091a2b3c4d5e6f708192a3b4c5d6e7f8"

func writeSecret(t *testing.T, digits string) string {
	name := filepath.Join(t.TempDir(), "secret")
	check(t, os.WriteFile(name, []byte(digits+"\n"), 0o600))
	return name
}

func (c *checkout) path(name string) string { return filepath.Join(c.dir, name) }

func (c *checkout) write(name, text string) {
	check(c.t, os.WriteFile(c.path(name), []byte(text), 0o644))
}

func (c *checkout) commit() plumbing.Hash {
	tree := must(c.repo.Worktree())
	check(c.t, tree.AddWithOptions(&git.AddOptions{All: true}))
	author := &object.Signature{Name: "Maintainers", Email: "maintainers@counselbench.example", When: time.Now()}
	return must(tree.Commit("Change", &git.CommitOptions{Author: author}))
}

func (c *checkout) build(o build.Options) *dataset.Dataset {
	o.Out = c.Dataset
	must(build.Run(c.t.Context(), must(catalog.Load(c.Catalog)), o))
	return must(dataset.Open(c.Dataset))
}

// release runs two quick gates, and any that the test adds. The rest have tests of their own.
func (c *checkout) release(more ...func(*gate.Suite) gate.Gate) (Release, error) {
	return run(c.t.Context(), c.Options, only(append(more, countsGate, fileHashesGate)...))
}

func (c *checkout) tags() (n int) {
	check(c.t, must(c.repo.Tags()).ForEach(func(*plumbing.Reference) error { n++; return nil }))
	return n
}

func (c *checkout) wantRefusal(err error, words ...string) {
	c.t.Helper()
	if err == nil || !gatetest.ContainsAll(err.Error(), words) || c.tags() != 0 {
		c.t.Errorf("want no tag and a refusal with %q, got %d tags and: %v", words, c.tags(), err)
	}
}

func TestReleasePacksAndTagsWithNoGitInstalled(t *testing.T) {
	t.Setenv("PATH", "")
	c := newCheckout(t)
	made, err := c.release()
	check(t, err)
	d := must(dataset.Open(c.Dataset))
	tag := must(c.repo.TagObject(must(c.repo.Tag("v1.2.3")).Hash()))
	if tag.Target != must(c.repo.Head()).Hash() || d.Manifest.Version != "1.2.3" {
		t.Errorf("version %s, tagged on %s", d.Manifest.Version, tag.Target)
	}
	if want := []string{"Content-Digest: " + d.Manifest.Digests.Content, "Gate: counts pass", "Gate: file_hashes pass", made.ArchiveSHA256}; !gatetest.ContainsAll(tag.Message, want) {
		t.Errorf("the tag lacks some of %q:\n%s", want, tag.Message)
	}
	sum := must(dataset.SumOfFile(made.Archive)).String()
	if got := string(must(os.ReadFile(made.Archive + ".sha256"))); got != sum+"  counselbench-1.2.3.tar.gz\n" {
		t.Errorf("checksum file: %q", got)
	}
	want := must(dataset.ReadSums(c.Dataset))
	want[dataset.SumsFile] = must(dataset.SumOfFile(filepath.Join(c.Dataset, dataset.SumsFile)))
	if differing := unpack(t, made.Archive).Below("counselbench-1.2.3").Differences(want); len(differing) > 0 {
		t.Errorf("the archive differs from the dataset in %q", differing)
	}

	if _, err := c.release(); err == nil || !strings.Contains(err.Error(), "v1.2.3 already exists") || must(c.repo.Tag("v1.2.3")).Hash() != tag.Hash {
		t.Errorf("a second release gave %v", err)
	}
}

func unpack(t *testing.T, name string) dataset.Sums {
	f := must(os.Open(name))
	defer f.Close()
	archive, sums := tar.NewReader(must(gzip.NewReader(f))), dataset.Sums{}
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return sums
		}
		check(t, err)
		mode := int64(0o644)
		if strings.HasSuffix(header.Name, "/tests/test.sh") || strings.HasSuffix(header.Name, "/solution/solve.sh") {
			mode = 0o755
		}
		if !header.ModTime.Equal(archiveTime) || header.Uid != 0 || header.Uname != "" || header.Mode != mode {
			t.Errorf("the machine shows in %+v", header)
		}
		sums[header.Name] = dataset.SumOf(must(io.ReadAll(archive)))
	}
}

func TestDryRunsOfTwoCheckoutsGiveOneArchiveAndNoTag(t *testing.T) {
	var sums []string
	for range 2 {
		c := newCheckout(t)
		c.DryRun = true
		made, err := c.release()
		check(t, err)
		if sums = append(sums, must(dataset.SumOfFile(made.Archive)).String()); c.tags() != 0 {
			t.Error("a dry run made a tag")
		}
	}
	if sums[0] != sums[1] {
		t.Errorf("the archives differ: %q", sums)
	}
}

func TestAFailedGateIsRefused(t *testing.T) {
	c := newCheckout(t)
	made, err := c.release(wholeGate(func(v *gate.Verdict) { v.Expect(false, "planted") }))
	c.wantRefusal(err, "a gate failed: trial")
	if _, err := os.Stat(c.path("releases")); err == nil || made.Report.Passed() {
		t.Error("a failed release left an archive, or a report that passed")
	}
}

func TestADirtyTreeIsRefused(t *testing.T) {
	c := newCheckout(t)
	c.write("notes.txt", "first")
	c.commit()
	c.write("notes.txt", "second")
	c.write("new file.txt", "")
	_, err := c.release()
	c.wantRefusal(err, "dirty", "new file.txt, notes.txt")
	t.Setenv("PATH", "")
	_, err = c.release()
	c.wantRefusal(err, "dirty", "new file.txt, notes.txt")
}

func TestAChangeDuringTheReleaseIsRefused(t *testing.T) {
	for want, change := range map[string]func(*checkout){
		"dirty":                         func(c *checkout) { c.write("late.txt", "") },
		"HEAD moved":                    func(c *checkout) { c.write("late.txt", ""); c.commit() },
		"changed after it was verified": func(c *checkout) { c.write("dist/huggingface/LICENSE-DATA", "") },
	} {
		c := newCheckout(t)
		c.Progress = func(stage string, done, total int) {
			if stage == searchingStage && done == total {
				change(c)
			}
		}
		_, err := c.release()
		c.wantRefusal(err, want)
	}
}

func TestABuildThatIsNotTheCommitsIsRefusedAndKept(t *testing.T) {
	c := newCheckout(t)
	first := c.build(build.Options{}).Manifest.Tasks[0]
	for want, o := range map[string]build.Options{"partial build": {Only: first}, "--tier labelled": {Tier: "labelled"}, "--seed": {Seed: "private"}} {
		before := c.build(o).Manifest.Digests
		_, err := c.release()
		c.wantRefusal(err, want)
		if must(dataset.Open(c.Dataset)).Manifest.Digests != before {
			t.Errorf("%s: the build was replaced", want)
		}
	}
}

func TestAnEditedBuildIsRefused(t *testing.T) {
	c := newCheckout(t)
	c.build(build.Options{})
	c.write("dist/huggingface/LICENSE-DATA", "")
	_, err := c.release()
	c.wantRefusal(err, "file_hashes", "LICENSE-DATA")
}

func TestAReportOnOtherBytesIsRefused(t *testing.T) {
	c := newCheckout(t)
	c.DryRun = true
	must(c.release())
	c.write("dist/huggingface/LICENSE-DATA", "")
	c.DryRun = false
	_, err := c.release()
	c.wantRefusal(err, "measured on other bytes")
}

func TestACatalogThatIsNotTheCommitsIsRefused(t *testing.T) {
	c := newCheckout(t)
	c.Catalog = ""
	_, err := c.release()
	c.wantRefusal(err, "not the one built into this program", benchmarkFile)
	c.Catalog = t.TempDir()
	check(t, catalogtest.WriteSmall(c.Catalog))
	_, err = c.release()
	c.wantRefusal(err, "not part of the commit")
}

func TestACatalogMustBeWholeButMayBeASubmodule(t *testing.T) {
	c := newCheckout(t)
	repo := must(openRepository(t.Context(), c.dir))
	repo.commit.Files["docs/left-out.yaml"] = gitrepo.File{}
	check(t, repo.checkCatalog(c.Catalog, nil))
	repo.commit.Files["catalog/left-out.yaml"] = gitrepo.File{}
	c.wantRefusal(repo.checkCatalog(c.Catalog, nil), "catalog/left-out.yaml", "sparse-checkout")
	repo.commit.Files = map[string]gitrepo.File{"catalog": {Mode: filemode.Submodule}}
	check(t, repo.checkCatalog(c.Catalog, nil))
}

func TestAKeyThatCannotSignIsRefusedBeforeTheBuild(t *testing.T) {
	c := newCheckout(t)
	c.write(".git/config", "[tag]\ngpgSign = true\n[gpg]\nprogram = absent-program\n")
	_, err := c.release()
	c.wantRefusal(err, "signing failed", "absent-program")
	if isFolder(c.Dataset) {
		t.Error("the dataset was built first")
	}
}

func TestTheBuiltInCatalogIsThisCheckouts(t *testing.T) {
	digest, err := (&repository{root: ".."}).catalogDigest("catalog")
	if want := must(builtIn()).Digest; err != nil || digest != want {
		t.Errorf("got %s, want %s: %v", digest, want, err)
	}
}

func TestAProgramOfOtherCodeIsRefused(t *testing.T) {
	c := newCheckout(t)
	c.write("main.go", "package main")
	compiled := c.commit().String()
	c.write("README.md", "Words alone.")
	c.commit()
	check(t, must(openRepository(t.Context(), c.dir)).checkProgram(t.Context(), compiled))
	c.write("main.go", "package other")
	c.commit()
	c.wantRefusal(must(openRepository(t.Context(), c.dir)).checkProgram(t.Context(), compiled), "compiled from", "main.go")
}

func TestAWrongCallIsRefused(t *testing.T) {
	for _, version := range []string{"1.2", "-sign", "1.2.3/../x", "01.2.3", "1.2.3-a.lock"} {
		if _, err := Run(t.Context(), Options{Repository: t.TempDir(), Version: version}); !usage.Is(err) {
			t.Errorf("%q: got %v", version, err)
		}
	}
	if _, err := Run(t.Context(), Options{Repository: t.TempDir()}); err == nil || !strings.Contains(err.Error(), "not in a git repository") {
		t.Errorf("got %v", err)
	}
}

func TestAnInterruptedReleaseLeavesNoTag(t *testing.T) {
	c := newCheckout(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	c.Progress = func(stage string, _, _ int) {
		if stage == "packing" {
			interrupt()
		}
	}
	_, err := run(ctx, c.Options, only(countsGate))
	c.wantRefusal(err, "canceled")
	if left := must(os.ReadDir(c.path("releases"))); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}
