package signoff_test

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/publish/signoff"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/testing/catalogtest"
	"github.com/counselbench/counselbench/internal/track/matter/matterreview"
	"github.com/counselbench/counselbench/internal/track/tracks"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

const (
	issuesFile = "workflows/corporate-ma/issues-private.yaml"
	familyFile = "doctrine/99-own.yaml"
	issue      = "corporate-ma/ownership-certificate"
	family     = "doctrine/own-letter"
)

const familyText = `domain: D09_HEARSAY_EXCEPTIONS
codes: {OWN_OLD_PAPER: old papers}
families:
  - id: own-letter
    people: [heir]
    stem: "{heir} offers a letter <b>& its envelope</b>."
    facts:
      date: {early: It is from 1971., late: It is from 1999.}
    irrelevant: [It is short., It is blue.]
    table:
      - {when: {date: early}, ruling: admit, issues: OWN_OLD_PAPER, cite: 803(16), why: It is old.}
      - {when: {date: late}, ruling: exclude, issues: OWN_OLD_PAPER, cite: 803(16), why: It is new.}
`

// A folder is a small catalog, with reserved text and a family of its own.
type folder string

func newFolder(t *testing.T) folder {
	f := folder(t.TempDir())
	must(0, catalogtest.WriteSmallWithReserves(string(f)))
	must(0, os.RemoveAll(f.path("doctrine")))
	f.write(familyFile, familyText)
	return f
}

func (f folder) path(name string) string { return filepath.Join(string(f), name) }
func (f folder) read(name string) string { return string(must(os.ReadFile(f.path(name)))) }

func (f folder) write(name, text string) {
	must(0, os.MkdirAll(filepath.Dir(f.path(name)), 0o755))
	must(0, os.WriteFile(f.path(name), []byte(text), 0o644))
}

func (f folder) load() *spec.Catalog { return must(catalogs.Load(string(f))) }

func contentOf(c *spec.Catalog) *spec.Catalog { return c }

func subjects(c *spec.Catalog) map[string]*signoff.Subject {
	byName := map[string]*signoff.Subject{}
	for _, s := range append(tracks.Subjects(c, false), tracks.Reserved(c)...) {
		byName[s.Name] = s
	}
	return byName
}

// sign records a sign-off of these subjects, or of all.
func (f folder) sign(status spec.ReviewStatus, reviewer string, names ...string) {
	c := f.load()
	var signOffs []spec.SignOff
	for name, s := range subjects(c) {
		if names == nil || slices.Contains(names, name) {
			signOffs = append(signOffs, spec.SignOff{Issue: name, Text: s.Digest(), Status: status, Reviewer: reviewer, Author: "Test Author", Date: 20000})
		}
	}
	f.write(signoff.File, string(must(signoff.Amend(contentOf(c).Reviews.Own, signOffs))))
}

func (f folder) unapproved() (names []string) {
	c := f.load()
	for name, s := range subjects(c) {
		if signoff.StandingOf(contentOf(c), s).Status != spec.Approved {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func TestAnApprovalLapsesWithItsOwnTextAlone(t *testing.T) {
	f := newFolder(t)
	before := contentOf(f.load()).Digest
	f.sign(spec.Approved, "Test Reviewer")
	if contentOf(f.load()).Digest != before {
		t.Error("a sign-off changed the catalog's digest, and with it every task")
	}
	for _, edit := range []struct{ file, from, to, lapses string }{
		{issuesFile, "5 to 20 business days", "5–20 business days # as agreed", ""},
		{issuesFile, "label: certificate to landlord", "label: >-\n      certificate  to\n      landlord", ""},
		{issuesFile, "[low, medium]", "\n      - LOW\n      - 'medium'", ""},
		{issuesFile, "\n", "\r\n", ""},
		{issuesFile, "shall certify", "may certify", issue},
		{issuesFile, "was handed over", "was posted", issue},
		{issuesFile, "5 to 20 business days", "5 to 20 days", issue},
		{issuesFile, "check: deadline", "check: advance_notice", issue},
		{issuesFile, "check: deadline", "check: deadline\n    waivable: false", issue},
		{issuesFile, "[low, medium]", "[low]", issue},
		{issuesFile, "facilities_lead", "gc", issue},
		{issuesFile, "last permitted", "first permitted", issue},
		{issuesFile, "is a default", "is no default", issue},
		{issuesFile, "to confirm", "to deny", issue},
		{issuesFile, "letter in hand", "letter posted", "corporate-ma/change-of-control-notice+reserved"},
		{issuesFile, "Speed | Fee", "Speed | Charge", "corporate-ma/consent-request-address+reserved"},
		{familyFile, "from 1971", "from 1972", family},
		{familyFile, "It is blue", "It is forged", family},
		{familyFile, "old papers", "new papers", family},
		{familyFile, "ruling: exclude", "ruling: limit", family},
		{familyFile, "803(16), why: It is new", "803(15), why: It is new", family},
		{familyFile, "803(16)", "Fed. R. Evid. 803(16)", ""},
	} {
		text := f.read(edit.file)
		if !strings.Contains(text, edit.from) {
			t.Fatalf("%s lacks %q", edit.file, edit.from)
		}
		f.write(edit.file, strings.ReplaceAll(text, edit.from, edit.to))
		if got := strings.Join(f.unapproved(), " "); got != edit.lapses {
			t.Errorf("%q for %q lapsed %q, want %q", edit.to, edit.from, got, edit.lapses)
		}
		f.write(edit.file, text)
	}
}

func TestDigestsStayTheSameFromReleaseToRelease(t *testing.T) {
	const want = "315e0a59c7643ca70ae65da065cc57a1"
	if got := subjects(newFolder(t).load())[family].Digest(); got != want {
		t.Errorf("got %s: a change to how terms are put lapses every approval that people hold", got)
	}
}

func TestReviewersHoldBackReplaceAndWithdraw(t *testing.T) {
	f := newFolder(t)
	for _, step := range []struct {
		reviewer     string
		status, want spec.ReviewStatus
	}{
		{"First Reviewer", spec.InReview, spec.InReview},
		{"Second Reader", spec.Approved, spec.InReview},
		{"F. Reviewer", spec.Approved, spec.Approved},
		{"Second Reader", spec.Draft, spec.Approved},
		{"First Reviewer", spec.Draft, spec.Draft},
		{"null: [x], #1", spec.Approved, spec.Approved},
	} {
		f.sign(step.status, step.reviewer, family)
		c := f.load()
		if got := signoff.StandingOf(contentOf(c), subjects(c)[family]).Status; got != step.want {
			t.Fatalf("after %v: got %s\n%s", step, got, f.read(signoff.File))
		}
	}
}

func TestTheFileSurvivesBeingSavedMergedAndAnnotated(t *testing.T) {
	f := newFolder(t)
	f.sign(spec.Approved, "Zoë Reviewer", issue)
	text := strings.Replace(f.read(signoff.File), "  - {", "  # Agreed by phone.\n  - {", 1)
	_, line, _ := strings.Cut(text, "phone.\n")
	f.write(signoff.File, must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text+line, "\n", "\r\n"))))
	f.sign(spec.Approved, "Zoë Reviewer", family)
	f.sign(spec.Approved, "Zoë Reviewer", issue)
	left, text := f.unapproved(), f.read(signoff.File)
	if slices.Contains(left, issue) || slices.Contains(left, family) || !strings.Contains(text, "# Agreed by phone.") || strings.Count(text, "Zoë") != 2 {
		t.Errorf("got:\n%s", text)
	}
}

func TestTheLoaderRefusesAFalseSignOff(t *testing.T) {
	f := newFolder(t)
	f.sign(spec.Approved, "Test Reviewer", family)
	sound := f.read(signoff.File)
	for _, c := range [][3]string{
		{"Test Reviewer", "'AUTHOR, test'", "reviews.yaml:4: the reviewer"},
		{"author: Test Author, ", "", "reviews.yaml:4: an approval must name the author"},
		{"text: ", "text: x", "is not the digest"},
		{"APPROVED", "APROVED", "is not allowed here"},
		{"format: 1", "format: 2", "use a newer counselbench"},
	} {
		f.write(signoff.File, strings.Replace(sound, c[0], c[1], 1))
		if _, err := catalogs.Load(string(f)); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q: got %v, want %q", c[1], err, c[2])
		}
	}
}

func TestReservedTextIsCountedForTheHoldoutAlone(t *testing.T) {
	f := folder(t.TempDir())
	must(0, catalogtest.WritePrivate(string(f)))
	builtIn := must(catalogs.Load(""))
	public := subjects(builtIn)
	f.sign(spec.Approved, "Test Reviewer", slices.Collect(maps.Keys(public))...)
	c := f.load()
	for _, s := range tracks.Subjects(c, false) {
		if s.Digest() != public[s.Name].Digest() {
			t.Errorf("what is reserved changed the public text of %s", s.Name)
		}
	}
	n := len(tracks.Subjects(builtIn, false))
	if got := tracks.Review(c, false); got != dataset.ReviewOf(n, 0, 0) || got.Label != dataset.Reviewed {
		t.Errorf("the public set: %+v", got)
	}
	// One issue is reserved whole, and two have a reserved wording.
	if got := tracks.Review(c, true); got != dataset.ReviewOf(len(tracks.Subjects(builtIn, true))-2, 0, 3) || got.Label != dataset.Unreviewed {
		t.Errorf("the holdout: %+v", got)
	}
	if got := signoff.Count(contentOf(c), nil); got.Label != dataset.Unreviewed {
		t.Errorf("an empty set: %+v", got)
	}
}

func TestEveryKindOfCheckIsPutInWords(t *testing.T) {
	w := *contentOf(newFolder(t).load()).Workflows[0]
	for _, kind := range check.Kinds {
		other := *w.Issues[0]
		other.Rule.Kind, w.Issues = kind, []*spec.Issue{&other}
		if line := matterreview.Subjects(nil, []*spec.Workflow{&w})[0].Terms[1].Lines[0]; line.Label != "In order when" {
			t.Errorf("a packet would not say when a %s is in order", kind.Name)
		}
	}
}

func TestASignOffIsTiedToWhatThePacketShows(t *testing.T) {
	f := newFolder(t)
	s := subjects(f.load())[family]
	examples, _, err := s.Examples()
	page := must((&signoff.Packet{Pages: []signoff.Page{{Subject: s, Examples: examples}}}).HTML())
	if err != nil || bytes.Contains(page, []byte("<b>")) || !bytes.Contains(page, []byte("<var>[heir]</var>")) || bytes.Count(page, []byte("Worked example.")) != 2 {
		t.Errorf("got:\n%s", page)
	}
	resaved := strings.NewReplacer("\n", "\r\n  ", "<td>", `<td class="x"><span>`, "“", "&ldquo;").Replace(string(page))
	for _, file := range []string{string(page), resaved, must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(resaved))} {
		if err := must(signoff.ReadPacket([]byte(file))).Check(s); err != nil {
			t.Error(err)
		}
	}
	if err := must(signoff.ReadPacket(bytes.ReplaceAll(page, []byte("1971"), []byte("1871")))).Check(s); err == nil || !strings.Contains(err.Error(), "edited") {
		t.Errorf("an edited packet: %v", err)
	}
	if _, err := signoff.ReadPacket(page[:len(page)-100]); err == nil {
		t.Error("a packet that was cut short was read")
	}
	f.write(familyFile, strings.Replace(familyText, "1971", "1871", 1))
	if err := must(signoff.ReadPacket(page)).Check(subjects(f.load())[family]); err == nil || !strings.Contains(err.Error(), "has changed") {
		t.Errorf("an old packet: %v", err)
	}
}
