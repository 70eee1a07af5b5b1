package upkeep_test

import (
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/counselbench/counselbench/internal/synth/lock"
	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/testing/depth"
)

func TestHarmlessEditsKeepEveryByteOrElseEveryAnswer(t *testing.T) {
	before := released(t).draw()
	for name, c := range map[string]struct {
		edits []func(folder)
		// rewords is set if the text must change. needsLock is set if answers change without the lock.
		rewords, needsLock bool
	}{
		"files renamed and split":  {edits: []func(folder){renameFiles}, needsLock: true},
		"every list reordered":     {edits: []func(folder){shuffle}, needsLock: true},
		"an entry in every list":   {edits: []func(folder){addEntries}, needsLock: true},
		"new issue, cast and more": {edits: []func(folder){addIssue, addFamily, addMatter, addWorkflow}, needsLock: true},
		"text mended":              {edits: []func(folder){addIssue, mendText}, rewords: true},
		"all at once":              {edits: []func(folder){addIssue, addFamily, addMatter, addEntries, shuffle, renameFiles}},
	} {
		t.Run(name, func(t *testing.T) {
			if c.needsLock && name != "every list reordered" && !depth.Full() {
				t.Skip("the edits are also made all at once")
			}
			t.Parallel()
			f := released(t)
			for _, edit := range c.edits {
				edit(f)
			}
			after := f.draw()
			answers, text := before.moved(after)
			if answers != nil || c.rewords && len(text) != len(before) || !c.rewords && text != nil {
				t.Fatalf("of %d tasks, %q have other answers, and %d other text: %.200q", len(before), answers, len(text), text)
			}
			digest := f.load().Digest
			if s := f.lock(); s.Changed != nil {
				t.Errorf("the maintainer is told:\n%s", s.Moved())
			}
			// Locking moves nothing, not even the tasks that are new.
			if f.wantMoved(after); f.load().Digest != digest {
				t.Error("locking changed the catalog's digest")
			}
			if c.needsLock {
				f.check(os.Remove(f.path(lock.File)))
				if answers, _ := before.moved(f.draw(first)); !slices.Contains(answers, first) || f.load().Digest == digest {
					t.Error("the edit is harmless without the lock too, or the digest does not show the loss")
				}
			}
		})
	}
}

// renameFiles reverses the order in which files are read, and moves the first issue of one into a file of its own.
func renameFiles(f folder) {
	var file struct{ Issues []yaml.Node }
	f.check(yaml.Unmarshal([]byte(f.read(issuesFile)), &file))
	for name, issues := range map[string][]yaml.Node{issuesFile: file.Issues[1:], "workflows/corporate-ma/issues-split.yaml": file.Issues[:1]} {
		file.Issues = issues
		f.write(name, string(must(yaml.Marshal(file))))
	}
	for i, name := range f.files() {
		dir, base := path.Split(name)
		if kind, _, _ := strings.Cut(base, "-"); dir != "" && base != "workflow.yaml" {
			f.check(os.Rename(f.path(name), f.path(fmt.Sprintf("%s%s-%d.yaml", dir, strings.TrimSuffix(kind, ".yaml"), 999-i))))
		} else if dir != "" {
			f.check(os.Rename(f.path(name), f.path(dir+"workflow.yml")))
		}
	}
}

// printedInOrder are the lists and mappings whose order is text.
var printedInOrder = regexp.MustCompile(`/(columns|fields|table/issues|table/cite)$`)

func shuffle(f folder) {
	lot := random.NewStream("shuffle")
	f.rewrite(func(keys string, n *yaml.Node) {
		switch {
		case printedInOrder.MatchString(keys):
		case n.Kind == yaml.MappingNode:
			n.Content = slices.Concat(random.Shuffled(lot, slices.Collect(slices.Chunk(n.Content, 2)))...)
		default:
			random.Shuffle(lot, n.Content)
		}
	})
}

var (
	wordings = regexp.MustCompile(`/(say|lead|signed|draft|condition|corrects|irrelevant|stem|families/facts/\w+/\w+|banks/\w+)$`)
	words    = regexp.MustCompile(`/(lists/\w+|trades/\w+|given|surnames|stems|streets)$`)
)

func asList(n *yaml.Node) {
	if n.Kind == yaml.ScalarNode {
		only := *n
		*n = yaml.Node{Kind: yaml.SequenceNode, Content: []*yaml.Node{&only}}
	}
}

// addEntries puts a new entry at the head of every list of wordings, words or names.
func addEntries(f folder) {
	f.rewrite(func(keys string, n *yaml.Node) {
		if !wordings.MatchString(keys) && !words.MatchString(keys) || strings.HasPrefix(keys, "/composed") {
			return
		}
		asList(n)
		entry := *n.Content[0]
		if words.MatchString(keys) {
			entry.Value = "Neo" + entry.Value
		} else {
			entry.Value = strings.TrimSpace(entry.Value) + "\nThat is new."
		}
		if strings.HasSuffix(entry.Value, "|\nThat is new.") || len(n.Content) == 1 && words.MatchString(keys) {
			return // A table cannot go on in prose, and a list of one is a constant.
		}
		n.Content = slices.Insert(n.Content, 0, &entry)
	})
	f.replace("benchmark.yaml", "holidays:\n", "holidays:\n    - {name: Flag Day, date: June 14, optional: true}\n")
}

// mendText adds a sentence with slots to every wording and body, and has some name the cast that addIssue brought.
func mendText(f folder) {
	const sentence = " {auditor} of {guarantor} told {supplier} and {manager} so on {audit}."
	f.rewrite(func(keys string, n *yaml.Node) {
		switch {
		case strings.HasSuffix(keys, "/say[]"), keys == "/issues/consequence", keys == "/matters/story":
			n.Value += sentence
		case keys == "/genres/body":
			n.Value += "\nFiled under {ref: X} at a cost of {money: $10 to $90}."
		case keys == "/families/people":
			asList(n)
			n.Content = slices.Insert(n.Content, 0, &yaml.Node{Kind: yaml.ScalarNode, Value: "bailiff"})
		case keys == "/families/stem":
			n.Value = "The bailiff, {bailiff}, calls the case. " + n.Value
		}
	})
}

// addIssue brings all that an issue may need: a subject, an owner, an event, a party, and a spare that becomes its record.
func addIssue(f folder) {
	f.replace(workflowFile,
		"parties: [company, buyer]", "parties: [guarantor, company, buyer]",
		"\npeople:\n", "\npeople:\n  auditor: {title: Auditor, of: guarantor}\n",
		"\nevents:\n", "\nevents:\n  audit: 200 to 220 days ago\n",
		"\nsubjects:\n", "\nsubjects:\n  sublease: {name: \"{party} sublease\", party: landlord, count: 4}\n",
		"    records:\n", "    records:\n      - {genre: sublease_policy}\n      - {genre: conduct_policy, dated: old}\n",
		"      - {genre: bylaws, dated: old}\n      - {genre: conduct_policy, dated: old}\n", "      - {genre: bylaws, dated: old}\n")
	f.write(mattersFile, strings.ReplaceAll(f.read(mattersFile), "    parties:\n", "    parties:\n      guarantor: Quillon Surety LLC\n"))
	f.write("templates/corporate-ma/added.yaml", "genres:\n  - {id: sublease_policy, formats: md, title: Subleases, body: \"@terms\"}\n")
	f.write("workflows/corporate-ma/issues-added.yaml", newIssue)
}

const newIssue = `issues:
  - id: sublease-report
    label: report of sublease
    check: deadline
    subject: sublease
    severity: low
    owners: auditor
    required: last permitted date for the report
    observed: date of the report
    facts: {period: 5 to 20 days}
    requirement:
      in: corporate/sublease_policy
      say:
        - Each sublease is reported within {period} after it is signed.
        - The report of a sublease is due {period} after signing.
        - Staff have {period} from the signing of a sublease to report it.
    evidence:
      in: real_estate/landlord_thread
      say:
        - The {subject} was signed on {trigger} and reported on {event}.
        - We reported the {subject} on {event}, having signed it on {trigger}.
        - After signing the {subject} on {trigger}, we sent in its report on {event}.
    consequence: A late report breaches the policy.
    action: remind the staff of the policy
`

// addFamily also gives a fact of a released family one more value.
func addFamily(f folder) {
	f.replace(familiesFile, "        saw: ", "        heard: The jury has heard {heir} admit to knowing of the letter.\n        saw: ", "proof: [saw,", "proof: [heard, saw,")
	f.write("doctrine/00-added.yaml", `domain: D02_RELEVANCE_403
codes: {BEARING: whether the evidence bears on a fact of consequence}
families:
  - id: added-family
    people: [owner]
    stem: "{owner} offers a receipt."
    facts:
      receipt: {disputed: It is for the goods in dispute., lunch: It is for a lunch ten years earlier.}
    irrelevant: [It is creased., It is in blue ink.]
    table:
      - {when: {receipt: disputed}, ruling: admit, issues: BEARING, cite: "401", why: It bears on the claim.}
      - {when: {receipt: lunch}, ruling: exclude, issues: BEARING, cite: "402", why: It bears on nothing.}
`)
}

const addedMatter = "added-halvern-castings-acquisition"

func addMatter(f folder) {
	head, rest, _ := strings.Cut(f.read(mattersFile), "\n  - id: ")
	model, _, _ := strings.Cut(rest, "\n  - id: ")
	f.write("workflows/corporate-ma/matters-0.yaml", head+"\n  - id: "+strings.NewReplacer("cb100-001", "added", "number: CB", "number: AD").Replace(model)+"\n")
}

func addWorkflow(f folder) {
	rename := strings.NewReplacer("id: corporate-ma", "id: added", "id: cb100-", "id: other-", "id: added-", "id: other-", "number: CB", "number: OT", "number: AD", "number: OA")
	for _, name := range f.files() {
		if strings.Contains(name, "/corporate-ma/") {
			f.write(strings.Replace(name, "/corporate-ma/", "/added/", 1), rename.Replace(f.read(name)))
		}
	}
}
