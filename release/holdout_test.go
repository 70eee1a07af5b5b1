package release

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/gate/gatetest"
	"github.com/counselbench/counselbench/internal/publish/commitment"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/testing/catalogtest"
	"github.com/counselbench/counselbench/internal/text/document"
	"github.com/counselbench/counselbench/internal/track/doctrine/stored"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/tracks"
)

// sealWith seals with quick gates, and any that the test adds.
func sealWith(t *testing.T, c *spec.Catalog, o SealOptions, more ...func(*gate.Suite) gate.Gate) (sealing, error) {
	plan := must(planSeal(c, o))
	plan.secret = must(commitment.ReadSecret(plan.SecretFile, plan.Warn))
	return plan.seal(t.Context(), only(append(more, countsGate)...))
}

func TestOneSecretAndVersionGiveOneHoldoutWhichNoOtherReplaces(t *testing.T) {
	small := t.TempDir()
	check(t, catalogtest.WriteSmall(small))
	c := must(catalogs.Load(small))
	o := SealOptions{Out: filepath.Join(t.TempDir(), "holdout"), SecretFile: writeSecret(t, testSecret), Count: 1}
	first := must(sealWith(t, c, o, reproducibleGate))
	if again := must(sealWith(t, c, o)); again.commitment.Root != first.commitment.Root {
		t.Error("sealing again gave another root")
	}
	if ran := first.report.content().Gates; ran[len(ran)-1].Name != "leakage" {
		t.Error("the holdout was not compared with the public set")
	}
	wantTrueSums(t, o.Out)
	items := 0
	for _, n := range first.commitment.Counts.ByCheck {
		items += n
	}
	if mode := must(os.Stat(o.Out)).Mode().Perm(); items != matter.Items || mode != 0o700 && runtime.GOOS != "windows" {
		t.Errorf("%d items are counted, in a folder of mode %v", items, mode)
	}

	// Whoever publishes the commitment may move it out.
	check(t, os.Remove(filepath.Join(o.Out, dataset.CommitmentFile)))
	o.Version = "9.0.0"
	_, sealErr := sealWith(t, c, o)
	_, buildErr := build.Run(t.Context(), catalogs.Handle(c), build.Options{Out: o.Out})
	for _, err := range []error{sealErr, buildErr} {
		if !strings.Contains(fmt.Sprint(err), "holds another sealed holdout") {
			t.Errorf("got %v", err)
		}
	}
	o.Out = filepath.Join(t.TempDir(), "next")
	gold := func(s sealing) string {
		return must(s.dataset.Record(s.dataset.Manifest.Tasks[0])).GoldOutput.AdviceMarkdown
	}
	if gold(must(sealWith(t, c, o))) == gold(first) {
		t.Error("the next version has the same task")
	}
}

// quotingGate fails on a holdout alone, in the words of its prompt.
func quotingGate(s *gate.Suite) gate.Gate {
	return gate.Gate{Name: "quoting", Claim: "It is public.", Whole: func(_ context.Context, v *gate.Verdict) {
		for _, id := range s.Dataset.Manifest.Tasks {
			v.ExpectOf(id, "", !s.Dataset.Manifest.Sealed, "%s", must(s.Dataset.Record(id)).Prompt)
		}
	}}
}

func TestAFailedHoldoutIsNotCommittedToAndNotQuoted(t *testing.T) {
	c := newCheckout(t)
	c.Holdout = filepath.Join(t.TempDir(), "kept")
	made, err := c.release(quotingGate)
	c.wantRefusal(err, "the holdout failed a gate: quoting (2 of 2 cases)", "holdout seal --out DIR --version 1.2.3 --secret ", c.SecretFile)
	holdout := must(dataset.Open(c.Holdout))
	r := must(holdout.Record(holdout.Manifest.Tasks[0]))
	if said := fmt.Sprint(err, made.Report.Failures()); strings.Contains(said, r.TaskID) || strings.Contains(said, r.TaskName) {
		t.Errorf("the holdout shows in: %s", said)
	}
	for _, dir := range []string{c.Holdout, c.Dataset} {
		if _, err := os.Stat(filepath.Join(dir, dataset.CommitmentFile)); err == nil {
			t.Errorf("%s has a commitment", dir)
		}
	}
}

func TestAHoldoutsFolderThatIsRefusedSaysWhy(t *testing.T) {
	o := Options{SecretFile: writeSecret(t, testSecret)}
	o.Holdout = filepath.Dir(writeSecret(t, "someone's file"))
	plan := must(planHoldout(must(builtIn()), o))
	plan.secret = must(commitment.ReadSecret(o.SecretFile, nil))
	if _, err := plan.sealQuietly(t.Context(), nil); !strings.Contains(fmt.Sprint(err), "it is not empty") {
		t.Errorf("got %v", err)
	}
}

func TestAPrivateCatalogGivesTheHoldoutAndIsNotQuoted(t *testing.T) {
	o := Options{SecretFile: writeSecret(t, testSecret), HoldoutCatalog: t.TempDir()}
	write := func(text string) {
		check(t, os.WriteFile(filepath.Join(o.HoldoutCatalog, benchmarkFile), []byte("format: 1\nextends: built-in\n"+text), 0o644))
	}
	write("requires: {tasks: 100}\n")
	if plan := must(planHoldout(must(builtIn()), o)); plan.catalog == must(builtIn()) {
		t.Error("the holdout would come from the public catalog")
	}
	write("confidential: words\n")
	if _, err := planHoldout(must(builtIn()), o); err == nil || strings.Contains(err.Error(), "confidential") {
		t.Errorf("got %v", err)
	}
}

func TestAHoldoutOfAnotherCatalogIsComparedWithWhatIsReleased(t *testing.T) {
	c := newCheckout(t)
	c.HoldoutCatalog = t.TempDir()
	check(t, catalogtest.WriteSmallWithReserves(c.HoldoutCatalog))
	c.DryRun = true
	must(c.release())

	// The released catalog has come by the reserved text, and shows it.
	private := filepath.Join("workflows", "corporate-ma", "issues-private.yaml")
	issue, _, _ := strings.Cut(string(must(os.ReadFile(filepath.Join(c.HoldoutCatalog, private)))), "\nwordings:")
	c.write(filepath.Join("catalog", private), strings.ReplaceAll(issue, "reserved: true", "reserved: false"))
	c.commit()
	c.DryRun = false
	_, err := c.release()
	c.wantRefusal(err, "the holdout failed a gate: release_leakage (", "--holdout DIR")
}

func TestTheSecretAndTheHoldoutStayOutOfWhatIsPublished(t *testing.T) {
	c := newCheckout(t)
	c.Dataset = filepath.Join(t.TempDir(), "dist")
	link := filepath.Join(t.TempDir(), "link")
	inside := []string{c.path("secret"), filepath.Join(c.Dataset, "secret"), filepath.Join(c.Dataset, "..", "releases", "secret")}
	if os.Symlink(c.dir, link) == nil {
		inside = append(inside, filepath.Join(link, "secret"))
	}
	for _, name := range inside {
		c.SecretFile, c.Holdout = name, name+".d"
		_, err := c.release()
		c.wantRefusal(err, "the secret "+name+" is inside", "the holdout "+name+".d is inside")
		if _, err := os.Stat(name); err == nil {
			t.Errorf("%s was made", name)
		}
	}
}

func TestAReleaseWithNoSetUpMakesASecretAndLeavesNoHoldout(t *testing.T) {
	c := newCheckout(t)
	home, scratch := t.TempDir(), t.TempDir()
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData", commitment.SecretVariable} {
		t.Setenv(name, home)
	}
	check(t, os.Unsetenv(commitment.SecretVariable))
	t.Setenv("TMPDIR", scratch)
	var warned []string
	c.SecretFile, c.Warn = "", func(message string) { warned = append(warned, message) }
	must(c.release())
	secret := filepath.Join(must(os.UserConfigDir()), "counselbench", "holdout.secret")
	if left := must(os.ReadDir(scratch)); len(warned) != 2 || !gatetest.ContainsAll(warned[0], []string{secret, "Back it up"}) || !strings.Contains(warned[1], "benchmark.lock") || len(left) > 0 {
		t.Errorf("warned %q, and left %v", warned, left)
	}
}

func TestACommittedSecretFailsTheReleaseAndItsReport(t *testing.T) {
	c := newCheckout(t)
	c.write("backup.txt", strings.ToUpper(testSecret))
	c.commit()
	made, err := c.release()
	c.wantRefusal(err, "a gate failed: secrecy")
	if want := []string{"secrecy: backup.txt in the commit holds the secret"}; !slices.Equal(made.Report.Failures(), want) {
		t.Errorf("got %q", made.Report.Failures())
	}
	if must(must(dataset.Open(c.Dataset)).Qualification()).Passed {
		t.Error("the stored report passed")
	}
}

// releasedFixture is a release, and its holdout.
func releasedFixture(t *testing.T) (*checkout, *fixture, *dataset.Dataset) {
	c := newCheckout(t)
	c.Holdout = filepath.Join(t.TempDir(), "kept")
	must(c.release())
	return c, &fixture{gatetest.Of(t, must(catalogs.Load(c.Catalog)), c.Dataset)}, must(dataset.Open(c.Holdout))
}

func TestSecrecyFindsEachKindOfLeakAndQuotesNone(t *testing.T) {
	c, f, holdout := releasedFixture(t)
	r := must(holdout.Record(holdout.Manifest.Tasks[1]))
	files := must(holdout.Documents(r))
	mail := files[slices.IndexFunc(files, func(f trace.File) bool { return strings.HasSuffix(f.Name, ".eml") })]
	body := must(document.Decode("eml", mail.Data))
	planted := map[string]string{
		"secret": "key=0x" + testSecret, "seed": holdout.Manifest.Seed, "client": r.GoldOutput.Findings.PreparedFor,
		"gold": r.GoldOutput.Findings.Findings[0].Determination, "register": string(files[0].Data),
		"quoted": string(must(dataset.Line(strings.Join(slices.Collect(body.Texts()), "\n")))), r.TaskID: "",
	}
	for name, text := range planted {
		check(t, os.WriteFile(f.Path(name), []byte(text), 0o644))
	}
	watchlist := must(watchlistOf(must(commitment.ReadSecret(c.SecretFile, nil)), holdout))
	g := f.run(secrecyGate(watchlist, must(openRepository(t.Context(), c.dir)), "Title: "+r.TaskName))
	said := fmt.Sprint(g.Failures)
	want := []string{"tag's message holds", "the name of a file in the dataset", "secret in the dataset holds the secret", "seed in the dataset holds the holdout's seed"}
	if g.FailureCount != len(planted)+1 || !gatetest.ContainsAll(said, want) {
		t.Errorf("want %d failures, got %s", len(planted)+1, said)
	}
	for _, text := range []string{testSecret, holdout.Manifest.Seed, r.TaskID, r.GoldOutput.Findings.PreparedFor} {
		if strings.Contains(said, text) {
			t.Errorf("%s shows in %s", text, said)
		}
	}
}

func TestAReleaseVerifiesWithNoSecretUntilItsCommitmentIsTouched(t *testing.T) {
	c, f, holdout := releasedFixture(t)
	root := must(commitment.Read(holdout.Path(dataset.CommitmentFile))).Root.String()
	tag := must(c.repo.TagObject(must(c.repo.Tag("v1.2.3")).Hash()))
	if !gatetest.ContainsAll(tag.Message, []string{"Holdout-Root: " + root, "Gate: secrecy pass", "Gate: commitment pass"}) {
		t.Errorf("the tag reads:\n%s", tag.Message)
	}
	check(t, os.Remove(c.SecretFile))
	before := must(dataset.ReadSums(f.Root))
	f.verify(f.Root, countsGate, fileHashesGate)
	if changed := before.Differences(must(dataset.ReadSums(f.Root))); len(changed) > 0 || !f.verify(f.Hub, reproducibleGate).Passed() {
		t.Errorf("verifying changed %q, or a second build differs", changed)
	}
	wantTrueSums(t, f.Root)
	wantTrueSums(t, f.Hub)

	f.Replace(dataset.CardFile, root, strings.Repeat("0", len(root)))
	f.wantFailure(commitmentGate, "the card does not give")
	f.Replace(dataset.ManifestFile, f.Manifest.Digests.Protocol, "other")
	f.wantFailure(commitmentGate, "protocol digest")
	check(t, os.Remove(filepath.Join(f.Root, dataset.CommitmentFile)))
	f.wantFailure(commitmentGate, "not the same")
	f.Replace(dataset.CommitmentFile, `"corporate-ma"`, `"employment"`)
	f.wantFailure(commitmentGate, "does not stand for these terms")
	check(t, os.Remove(f.Path(dataset.CommitmentFile)))
	if f.verify(f.Root, countsGate).Passed() {
		t.Error("the card gives a root, and no commitment was asked for")
	}
}

func TestAHoldoutOfItems(t *testing.T) {
	dir := t.TempDir()
	check(t, catalogtest.WriteSmallWithDoctrine(dir))
	c, o := must(catalogs.Load(dir)), SealOptions{Out: filepath.Join(t.TempDir(), "holdout"), SecretFile: writeSecret(t, testSecret), Count: 1}
	made := must(sealWith(t, c, o))
	f := &fixture{gatetest.Of(t, c, o.Out)}
	wantItemsToOpen(f, made.commitment, must(commitment.ReadSecret(o.SecretFile, nil)))
}

func wantItemsToOpen(f *fixture, c *commitment.Commitment, secret commitment.Secret) {
	t, lines, holdout := f.T, must(stored.ItemLines(f.Dataset)), must(commitment.Unlock(f.Dataset, secret, tracks.All))
	bundle := must(holdout.Open(t.Context(), lines[1].ID))
	if err := c.Check(bundle); err != nil || len(bundle.Files) != 1 || bundle.Files[0].Text != string(lines[1].Line) || c.Counts.ByKind["doctrine"] != len(lines) {
		t.Errorf("%v: opened %+v of %v", err, bundle.Files, c.Counts.ByKind)
	}
	if bundle.Files = must(holdout.Open(t.Context(), lines[2].ID)).Files; c.Check(bundle) == nil {
		t.Error("one item passed for another")
	}
	f.Replace(stored.JSONL, lines[0].ID, "changed-after-sealing")
	if err := holdout.Check(t.Context(), c); !strings.Contains(fmt.Sprint(err), "its root is") {
		t.Errorf("got %v", err)
	}
}
