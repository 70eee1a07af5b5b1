package upkeep_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/catalog"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/lock"
	"github.com/counselbench/counselbench/internal/testing/catalogtest"
	"github.com/counselbench/counselbench/internal/testing/depth"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/matter/drawing"
	"github.com/counselbench/counselbench/internal/x/usage"
)

// This also holds the generators to the released answers.
func TestTheBuiltInLockIsCurrent(t *testing.T) {
	depth.Repeats(t, "the tests of a small catalog's lock, and `mage lint`")
	t.Parallel()
	if s := (folder{T: t}).standing(); !s.Current() || !s.Kept {
		t.Error(s.Stale())
	}
}

func TestAFirstLockMovesNothing(t *testing.T) {
	t.Parallel()
	f := released(t)
	locked, text := f.draw(), f.read(lock.File)
	if f.lock(); f.read(lock.File) != text {
		t.Error("a second lock differs from the first")
	}
	f.check(os.Remove(f.path(lock.File)))
	f.wantMoved(locked)
}

func TestAChangedRuleMovesOnlyItsTasksAndNamesThem(t *testing.T) {
	t.Parallel()
	f := released(t)
	addWorkflow(f)
	f.lock()
	before := f.draw()
	f.replace(issuesFile, "period: 10 to 45 days or business days", "period: 50 to 60 days")
	f.replace(familiesFile, "        ruling: defer\n", "        ruling: limit\n")
	s := f.standing()
	var told []string
	for _, change := range s.Changed {
		told = append(told, change.ID)
		if !slices.Equal(change.Rules, []string{"corporate-ma/change-of-control-notice"}) && !slices.Equal(change.Rules, []string{"unread-letter"}) {
			t.Errorf("%s is put down to %q", change.ID, change.Rules)
		}
	}
	answers, _ := before.moved(f.draw())
	answers = slices.DeleteFunc(answers, func(id string) bool { return strings.Contains(id, " ") })
	if slices.Sort(told); !slices.Equal(told, answers) || !slices.Contains(told, first) || s.Err() != nil || s.Current() {
		t.Errorf("told of %q, and %q moved: %v", told, answers, s.Err())
	}
	if f.lock(); !f.standing().Current() {
		t.Error("the change was not recorded")
	}
}

func TestARuleThatNeedsSomethingLaterDrawsFromTheWholeWorkflow(t *testing.T) {
	t.Parallel()
	f := released(t)
	addIssue(f)
	f.write("workflows/corporate-ma/issues-added.yaml", strings.Replace(newIssue, "id: sublease-report", "id: change-of-control-notice", 1))
	f.replace(issuesFile, "id: change-of-control-notice", "id: renamed")
	if s := f.standing(); len(s.Changed) != 2 {
		t.Errorf("got %+v", s.Changes)
	}
}

func (f folder) usesNewIssue(o drawing.Options, ids ...string) bool {
	g := must(drawing.New(f.load(), o))
	if ids == nil {
		ids = g.TaskIDs()
	}
	return slices.ContainsFunc(ids, func(id string) bool {
		return slices.ContainsFunc(must(g.Generate(id)).Items, func(it matter.Item) bool { return it.IssueID == "sublease-report" })
	})
}

func TestANewIssueReachesNewTasksAndThoseRedrawn(t *testing.T) {
	t.Parallel()
	f := released(t)
	addIssue(f)
	addMatter(f)
	if s := f.lock(); !slices.Equal(s.Added, []string{addedMatter}) {
		t.Errorf("added %q", s.Added)
	}
	if f.usesNewIssue(drawing.Options{}, first, second) || !f.usesNewIssue(drawing.Options{}, addedMatter) ||
		!f.usesNewIssue(drawing.Options{Series: "training"}) || !f.usesNewIssue(drawing.Options{Series: "holdout", Seed: "secret"}) {
		t.Error("the issue must reach a new matter, training data and a holdout, and no released matter")
	}
	// A third edition leaves the second alone.
	before := f.draw()
	addEntries(f)
	for range 2 {
		if s := f.lock("cb100-001-*"); !slices.Equal(s.Redrawn, []string{first}) || s.Changed != nil {
			t.Errorf("got %+v", s.Changes)
		}
		f.wantMoved(before, first)
		before = f.draw()
	}
	if !f.usesNewIssue(drawing.Options{}, first) {
		t.Error("the redrawn matter lacks the issue")
	}
}

func TestAFamilyIsRedrawnWhole(t *testing.T) {
	t.Parallel()
	f := released(t)
	for glob, want := range map[string]string{"unread-letter-02": "--redraw 'unread-letter-[0-9][0-9]'", "cb100-9*": "matches no task", "[": "matches no task"} {
		_, err := f.tryStanding(glob)
		if wantError(t, err, want); !usage.Is(err) {
			t.Errorf("%s is no wrong call", glob)
		}
	}
	before := f.draw(first)
	f.lock("unread-letter-*")
	answers, text := before.moved(f.draw(first))
	if moved := slices.Concat(answers, text); len(moved) != 12 || slices.ContainsFunc(moved, func(id string) bool { return !strings.HasPrefix(id, "unread-letter-") }) {
		t.Errorf("moved %q", moved)
	}
}

const retirements = `retired:
  - {task: ` + second + `, version: 0.3.0, reason: Its story names a real company.}
  - {task: unread-letter-01, version: 0.3.0, reason: Two rulings are defensible.}
`

func TestARetiredTaskLeavesAloneAndItsIDIsNeverUsedAgain(t *testing.T) {
	t.Parallel()
	f := released(t)
	before, benchmark, matters := f.draw(), f.read("benchmark.yaml"), f.read(mattersFile)
	withoutSecond := func() {
		f.write(mattersFile, matters[:strings.Index(matters, "  - id: "+second)])
		f.replace("benchmark.yaml", "matters_per_workflow: 2", "matters_per_workflow: 1")
	}

	withoutSecond()
	wantError(t, f.standing().Write(), second, "no longer in the catalog", "retired:")

	f.write(mattersFile, matters)
	f.write("benchmark.yaml", benchmark+retirements)
	if s := f.lock(); len(s.Retired) != 2 || s.Changed != nil {
		t.Errorf("got %+v", s.Changes)
	}
	f.wantMoved(before, second, "unread-letter-01")
	_, err := must(drawing.New(f.load(), drawing.Options{})).Generate(second)
	wantError(t, err, "retired in version 0.3.0: Its story names a real company.")

	f.write("benchmark.yaml", benchmark)
	wantError(t, f.standing().Err(), second+" was retired", "unread-letter-01 was retired")

	f.write("benchmark.yaml", benchmark+retirements)
	withoutSecond()
	f.lock()
	f.write(mattersFile, matters)
	wantError(t, f.standing().Err(), second+" was retired")

	f.write("benchmark.yaml", benchmark+strings.Replace(retirements, "letter-01", "leter-01", 1))
	_, err = catalogs.Load(f.dir)
	wantError(t, err, "benchmark.yaml:", "did you mean unread-letter-01?")
}

func TestAFreshCopyMayBeCutDown(t *testing.T) {
	t.Parallel()
	f, whole := released(t), folder{t, t.TempDir()}
	f.check(catalog.Export(whole.dir))
	before := f.draw(first)
	f.write(lock.File, whole.read(lock.File))
	renameFiles(f)
	if answers, _ := before.moved(f.draw(first)); answers != nil {
		t.Errorf("moved %q", answers)
	}
	if s := f.lock(); s.Kept || len(s.Gone) < 98 || !f.standing().Kept || !f.standing().Current() {
		t.Errorf("kept %t, with %d gone", s.Kept, len(s.Gone))
	}
}

func TestAnExtensionKeepsTheBuiltInTasksAndLocksOnlyItsOwn(t *testing.T) {
	t.Parallel()
	f := folder{t, filepath.Join(t.TempDir(), "private")}
	f.check(catalogtest.WritePrivate(f.dir))
	if s := f.standing(); !s.Empty() || !s.Current() {
		t.Errorf("one that only reserves: %+v", s.Changes)
	}
	const own = "private-orrow-creamery"
	f.replace("workflows/corporate-ma/matters-private.yaml", "    reserved: true\n", "")
	f.write("benchmark.yaml", f.read("benchmark.yaml")+retirements)
	if s := f.lock(); !slices.Equal(s.Added, []string{own}) || len(s.Retired) != 2 || strings.Contains(f.read(lock.File), first) || strings.Contains(f.read(lock.File), "ownership-certificate") {
		t.Errorf("got %+v, or the lock names a built-in task or a reserved issue", s.Changes)
	}
	before := f.draw(first, own)
	if answers, text := before.moved(folder{T: t}.draw(first)); !slices.Equal(answers, []string{own, own + " other expert"}) || text != nil {
		t.Errorf("%q and %q are not as in the built-in catalog", answers, text)
	}
	f.replace("workflows/corporate-ma/issues-private.yaml", "    reserved: true\n", "")
	if answers, text := before.moved(f.draw(first, own)); answers != nil || text != nil {
		t.Errorf("a public issue moved %q and %q", answers, text)
	}
}
