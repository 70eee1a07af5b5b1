package draw

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/testing/depth"
	"github.com/counselbench/counselbench/internal/track/audit"
	"github.com/counselbench/counselbench/internal/track/audit/facts"
	"github.com/counselbench/counselbench/internal/track/audit/papers"
	"github.com/counselbench/counselbench/internal/track/audit/rule"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func drawer(o Options) *Drawer {
	c := must(catalogs.Load(""))
	return must(New(c, rule.AreasOf(c), o))
}

func answers(a *audit.Audit) (all []string) {
	for _, r := range a.Results {
		all = append(all, fmt.Sprint(r.Check, r.Verdict, r.Needed))
	}
	return all
}

func TestAnIDGivesTheSameBytesAndAnotherSeedDoesNot(t *testing.T) {
	text := func(seed string) (all []byte) {
		for _, r := range must(drawer(Options{Seed: seed}).Draw("audit-m-0003")).Records {
			all = append(append(all, r.Path...), r.Data...)
		}
		return all
	}
	if first := text("a"); !bytes.Equal(first, text("a")) || bytes.Equal(first, text("b")) {
		t.Error("the bytes do not follow from the seed alone")
	}
}

func TestOtherWordsMoveNoAnswer(t *testing.T) {
	d := drawer(Options{Seed: "words"})
	for i := range 10 {
		plan := must(d.Plan(d.TaskID(audit.S, i)))
		first, second := d.plain.newDraft(plan, 0, 0), d.plain.newDraft(plan, 0, 0)
		*second.words = *random.NewStream("other words")
		a, b := must(first.complete()), must(second.complete())
		if !slices.Equal(answers(a), answers(b)) || a.Bytes() == b.Bytes() {
			t.Errorf("%s: the answers moved, or the words did not", plan.TaskID)
		}
	}
}

func TestOtherVerdictsMoveNoTermAndNoLink(t *testing.T) {
	d := drawer(Options{Seed: "verdicts"})
	for i := range 10 {
		var terms [2][]string
		var verdicts [2][]string
		for side := range 2 {
			draft := d.plain.newDraft(must(d.Plan(d.TaskID(audit.S, i))), 0, 0)
			draft.verdicts = random.NewStream(fmt.Sprint(side))
			verdicts[side] = answers(must(draft.complete()))
			for _, f := range draft.file.All() {
				if r := f.Entity.Rule; f.Entity.Record != 0 || r != nil && (r.Name(f.Attribute) == nil || r.Name(f.Attribute).Statement.Requirement) {
					terms[side] = append(terms[side], fmt.Sprint(f.Entity.Subject, f.Attribute, f.Value, f.From, f.To))
				}
			}
		}
		if !slices.Equal(terms[0], terms[1]) || slices.Equal(verdicts[0], verdicts[1]) {
			t.Errorf("audit %d: the terms moved, or the verdicts did not", i)
		}
	}
}

func TestEachDepthIsKeptAndReached(t *testing.T) {
	for depth := 1; depth <= audit.Deepest; depth++ {
		d, deepest := drawer(Options{Seed: "depths", Depth: depth}), 0
		for i := range 60 {
			for _, r := range must(d.Draw(d.TaskID(audit.XS, i))).Results {
				deepest = max(deepest, r.Links.Count())
			}
		}
		if deepest != depth {
			t.Errorf("at depth %d the deepest check has %d links", depth, deepest)
		}
	}
}

func TestAFileCouldBeAClients(t *testing.T) {
	d := drawer(Options{Seed: "files"})
	for i := range depth.Pick(13, 20) {
		a, paths := must(d.Draw(d.TaskID([]*audit.Size{audit.S, audit.M}[i/10], i))), map[string]bool{}
		if words := len(strings.Fields(a.Prompt)); words >= 500 {
			t.Errorf("%s: the prompt has %d words", a.TaskID, words)
		}
		for _, r := range a.Records {
			if name := strings.ToLower(r.Path); paths[name] || path.Clean(r.Path) != r.Path || strings.ContainsAny(r.Path, `:"<>|?*\`) || len(r.Path) > 200 {
				t.Errorf("%s: no disk could be trusted with %q", a.TaskID, r.Path)
			}
			if paths[strings.ToLower(r.Path)] = true; r.Date > a.Facts.AsOf {
				t.Errorf("%s: %s is dated after the file", a.TaskID, r.Path)
			}
		}
		for _, r := range a.Results {
			reported := slices.ContainsFunc(r.Evidence, func(s facts.Source) bool { return a.Records[s-1].Date >= r.Observed.Day() })
			if r.Observed.Kind == value.Date && r.Rule.Issue != nil && !reported {
				t.Errorf("%s: %s is reported before it happened", a.TaskID, r.Check)
			}
		}
	}
}

func TestOnlyItsOwnIDsAreDrawn(t *testing.T) {
	d := drawer(Options{})
	for _, id := range []string{"audit-xs-1", "audit-xs-0000", "audit-xxl-0001", "holdout-audit-xs-0001", "audit-xs-0001 ", "cb100-001"} {
		if _, err := d.Draw(id); err == nil || !strings.Contains(err.Error(), "audit-s-0007") {
			t.Errorf("%q: got %v", id, err)
		}
	}
}

func TestEveryWordingOfAPaperCanBePrinted(t *testing.T) {
	for _, form := range papers.Deciding {
		if len(form.Wordings()) < 2 {
			t.Errorf("%s has %d wordings", form, len(form.Wordings()))
		}
		for _, p := range form.Wordings() {
			for _, slot := range p.Slots {
				new(papers.Slots).Slot(slot.Name)
			}
		}
	}
}
