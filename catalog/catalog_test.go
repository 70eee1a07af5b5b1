package catalog

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/synth/yamlnode"
	"github.com/counselbench/counselbench/internal/x/opaque"
	"github.com/counselbench/counselbench/templates"
)

const (
	workflowFile = "workflows/corporate-ma/workflow.yaml"
	issuesFile   = "workflows/corporate-ma/issues-contracts.yaml"
	mattersFile  = "workflows/corporate-ma/matters-1.yaml"
	genresFile   = "templates/corporate-ma/suppliers.yaml"
)

// A draft is one workflow of the built-in catalog, in memory, for a test to spoil.
type draft struct {
	t     *testing.T
	files fstest.MapFS
}

func newDraft(t *testing.T) draft {
	t.Helper()
	d := draft{t, fstest.MapFS{}}
	for below, files := range map[string]fs.FS{"": builtIn, "templates/": templates.Files()} {
		for _, pattern := range []string{"*.yaml", "workflows/corporate-ma/*", "common/*", "corporate-ma/*"} {
			names, _ := fs.Glob(files, pattern)
			for _, name := range names {
				data, err := fs.ReadFile(files, name)
				if err != nil {
					t.Fatal(err)
				}
				d.files[below+name] = &fstest.MapFile{Data: data}
			}
		}
	}
	return d
}

// replace changes the first place that has some text, and returns its line.
func (d draft) replace(name, from, to string) int {
	d.t.Helper()
	before, after, found := bytes.Cut(d.files[name].Data, []byte(from))
	if !found {
		d.t.Fatalf("%s does not hold %q", name, from)
	}
	d.files[name] = &fstest.MapFile{Data: []byte(string(before) + to + string(after))}
	return bytes.Count(before, []byte("\n")) + 1
}

func (d draft) load() (*spec.Catalog, error) {
	layouts, err := fs.Sub(d.files, templatesFolder)
	if err != nil {
		return nil, err
	}
	c, err := load(folder{FS: d.files, Path: "."}, folder{FS: layouts, Path: templatesFolder})
	if err != nil {
		return nil, err
	}
	return opaque.Open[spec.Catalog](c), nil
}

func (d draft) digest() string {
	d.t.Helper()
	c, err := d.load()
	if err != nil {
		d.t.Fatal(err)
	}
	return c.Digest
}

// A slip is one mistake, and words that its message must hold. It is reported on its own line, or within reach lines above, or below if reach is negative.
type slip struct {
	file, from, to, want string
	reach                int
}

var slips = map[string]slip{
	"a misspelled key":            {issuesFile, "severity:", "severty:", "did you mean severity?", 0},
	"a key given twice":           {issuesFile, "    check: deadline", "    id: again\n    check: deadline", "already given on line", 0},
	"a label of no fact":          {issuesFile, "labels: {period:", "labels: {perod:", "did you mean period?", 0},
	"a label with a comma":        {issuesFile, "labels: {period:", "labels: {period: days, or so} # ", "quote a label that holds a comma", 0},
	"an unknown check":            {issuesFile, "check: deadline", "check: dedline", "did you mean deadline?", 0},
	"an unknown owner":            {issuesFile, "owners: [", "owners: [nobody, ", `the cast has no person "nobody"`, 0},
	"a period with no unit":       {issuesFile, "period: ", "period: 9 to 12 # ", "give period, and no other fact, a unit", 0},
	"a range that leaks":          {issuesFile, "limit: $", "limit: $90,000 to $100,000 # ", "would give the verdict away", 0},
	"too few limits":              {issuesFile, "limit: $", "limit: $10 to $90 by $10 # ", "the limit has 9 values", 0},
	"no record to host":           {issuesFile, "in: customers/supply_agreement", "in: customers/suply_agreement", "no record can host this", 0},
	"no place in the host":        {issuesFile, "      under: ", "      under: nowhere # ", `has no line "@terms nowhere"`, 2},
	"a wording with no fact":      {issuesFile, "within {period}", "promptly", "this wording lacks {period}", 3},
	"slots that run on":           {issuesFile, "within {period}", "within {company} {period}", "cannot be read back", 3},
	"a slot left open":            {genresFile, "{company.legal}", "{company.legal", "slot", 0},
	"an unknown slot":             {genresFile, "{company.legal}", "{compny}", "did you mean company?", 0},
	"an unknown attribute":        {genresFile, "{company.legal}", "{company.legl}", "did you mean legal?", 0},
	"a slot out of scope":         {genresFile, "{company.legal}", "{person}", "no subject with a person", 0},
	"a label never drawn":         {genresFile, "{company.legal}", "{money#fee}", "nothing says what to draw", 0},
	"a deciding event":            {genresFile, "{company.legal}", "{signing}", "no other text may print it", 0},
	"an unknown directive":        {genresFile, "@sign ", "@sing ", "did you mean @sign?", 0},
	"a company that signs":        {genresFile, "@sign ", "@sign company ", "{company} is not a person", 0},
	"an unknown bank":             {genresFile, "@draw ", "@draw no_such_", "there is no bank", 0},
	"an unknown table":            {genresFile, "@table ", "@table no_such_", "there is no table", 0},
	"a folder that overflows":     {workflowFile, "{genre: consent_thread}", "{genre: consent_thread, count: 7}", "overflows", 8},
	"a rider with no parent":      {workflowFile, "{genre: amendment, of: supply_agreement", "{genre: amendment", "whether it is a rider", 0},
	"an event with no side":       {workflowFile, " days ago", " days", "does not place an event", 0},
	"an ambiguous date":           {mattersFile, "as_of: ", "as_of: 04/09/2026 # ", "either of two days", 0},
	"an id that is a path":        {mattersFile, "- id: ", "- id: ../", "cannot be a name", 0},
	"an unquoted slot":            {mattersFile, "title: ", "title: {company} # ", "put text in quotes", 0},
	"a tab":                       {mattersFile, "    number:", "\tnumber:", "indent with spaces", 1},
	"Windows-1252":                {mattersFile, "title: ", "title: Caf\xe9 ", "save the file as plain text in UTF-8", 0},
	"a code fence":                {mattersFile, "matters:", "```yaml\nmatters:", "Markdown code fence", 0},
	"two places with one tag":     {genresFile, "      @sign ", "      @terms twice\n      @terms twice\n      @sign ", "would print the passages of line", -1},
	"a status in no rider":        {genresFile, "@sign ", "@status\n      @sign ", "only a rider has a status", 0},
	"a numbered list":             {genresFile, "@sign ", "1. Lock up.\n      2. Go home.\n      @sign ", "would never be printed", 0},
	"a figure for a number":       {genresFile, "@sign ", "2.5 million shipped. Good.\n      @sign ", "would be its caption", 0},
	"a second level":              {genresFile, "@sign ", "## Notes\n      @sign ", "headings have one level", 0},
	"a directive in a line":       {genresFile, "@sign ", "Signed: @sign ", "in the middle of this line", 0},
	"an item of nothing":          {genresFile, "@sign ", "- {pick: yes |}\n      @sign ", "may print nothing", 0},
	"a second general counsel":    {genresFile, "{company.legal}", "{gc#2}", "of which there is one", 0},
	"a month beyond history":      {genresFile, "{company.legal}", "{month: -36000}", "within a century", 0},
	"a field of the engine":       {genresFile, "    fields:\n", "    fields:\n      Concerns: all\n", "the engine gives records the field", -1},
	"a drawn period for the fact": {issuesFile, "within {period}", "within {period: 9 days}", "this wording lacks {period}", 3},
	"a step that hides the range": {issuesFile, "price: $", "price: $900 to $1,900 by $1,100 # ", "so coarse", 0},
	"steps without end":           {issuesFile, " steps: ", " steps: 1 to 999,999,999,999 # ", "steps are a whole number", 0},
	"a price of nothing":          {issuesFile, "price: $", "price: $0.01 to $0.90 # ", "can come to $0.00", 40},
	"a numerator past printing":   {issuesFile, "denominator: $", "denominator: $1 to $900,000,000,000 # ", "can reach 100 billion", 40},
	"old evidence":                {workflowFile, "{genre: consent_thread}", "{genre: consent_thread, dated: old}", "so it is recent", 0},
	"a record from the future":    {workflowFile, "{genre: escrow_agreement, dated: signing}", "{genre: escrow_agreement, dated: outside_date}", "after the matter's as-of date", 0},
	"a holiday after a month":     {benchmarkFile, "last Monday of May", "first Monday after May", "does not place a holiday", 0},
	"two holidays in a name":      {benchmarkFile, "Labor Day", "Labor Day; 2026-03-03 too", "a name cannot hold one", 0},
	"a month of holidays":         {benchmarkFile, "  - {name: New", strings.Repeat("  - {name: Rest, date: May 2}\n", 31) + "  - {name: New", "the limit is 40", 0},
	"a null":                      {mattersFile, "title: ", "title: null # ", "how YAML writes nothing", 0},
	"a number sign":               {mattersFile, "title: ", "title: Store #4 and ", "for a comment, and drops it", 0},
	"a tag":                       {mattersFile, "title: ", "title: !Urgent ", "for a tag, and drops it", 0},
	"a slot in plain text":        {mattersFile, "title: ", "title: Sale of {company} # ", "cannot hold a slot", 0},
	"a merge":                     {mattersFile, "    number:", "    <<: {venue: here}\n    number:", "cannot merge", 0},
	"a list that replaces none":   {mattersFile, "      product:", "      products:", "did you mean product?", 0},
	"a year beside day zero":      {mattersFile, "as_of: ", "as_of: 1971-01-04 # ", "check the year", 0},
	"a later format":              {benchmarkFile, "format: 1", "format: 2\nnew_key: 1", "use a newer counselbench", 0},
}

func TestASlipIsNamedWithFileLineAndRemedy(t *testing.T) {
	for name, s := range slips {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := newDraft(t)
			line := d.replace(s.file, s.from, s.to)
			_, err := d.load()
			problems, _ := err.(spec.Problems) //nolint:errorlint // Load wraps nothing.
			for _, p := range problems {
				if p.At.File == filepath.FromSlash(s.file) && min(line, line-s.reach) <= p.At.Line && p.At.Line <= max(line, line-s.reach) && strings.Contains(p.Error(), s.want) {
					return
				}
			}
			t.Errorf("want %q at %s:%d, got:\n%v", s.want, s.file, line, err)
		})
	}
}

func TestAllSlipsComeInOneRun(t *testing.T) {
	d := newDraft(t)
	made := []slip{slips["a misspelled key"], slips["an unknown slot"], slips["an ambiguous date"], slips["a folder that overflows"]}
	for _, s := range made {
		d.replace(s.file, s.from, s.to)
	}
	_, err := d.load()
	for _, s := range made {
		if !strings.Contains(fmt.Sprint(err), s.want) {
			t.Errorf("%q is missing from:\n%v", s.want, err)
		}
	}
}

func TestABankOrListThatDrawsFromItselfIsRefused(t *testing.T) {
	d := newDraft(t)
	d.files["templates/corporate-ma/loop.yaml"] = &fstest.MapFile{Data: []byte("banks: {loop: ['@draw loop 1']}\nlists: {again: ['and {again}']}")}
	d.replace(genresFile, "      @sign ", "      @draw loop 1\n      Once {again}.\n      @sign ")
	_, err := d.load()
	for _, want := range []string{`the bank "loop" draws from itself`, `the list "again" draws from itself`} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q is missing from:\n%v", want, err)
		}
	}
}

func TestATableThatWouldPrintAWrongFigureIsRefused(t *testing.T) {
	const lists = "lists: {fees: ['a | $5', 'b | $7'], loop: ['{row.1}'], late: ['{pick#x: a} | {pick#x}'], two: [a, b]}\n"
	for table, want := range map[string]string{
		`each: fees, columns: {A: "{row.2}", B: "{pick: - | 2}", C: = A * B, D: = running C}, total: C`: "",
		`columns: {A: "{product}", B: "{number: 1 to 9}", C: = A * B}`:                                  `"A" is calculated with`,
		`columns: {A: x, B: "{money: $1 to $9} a month"}, total: B`:                                     `"B" is calculated with`,
		`columns: {A: "{money: $1 to $9}", B: "{percent: 1% to 9%}", C: = A + B}`:                       "cannot combine",
		`columns: {A: "{money: $1 to $9}", B: = A * A}`:                                                 "cannot combine",
		`columns: {A: "{number: 9,000,000}", B: = A * A}`:                                               "twelve digits",
		`columns: {A: "1", B: =A*A}`:                                                                    "is not a formula",
		`columns: {}`:                                                                                   "two or more columns",
		`each: loop, columns: {A: "{row.1}", B: x}`:                                                     "no list is dealt",
		`each: late, columns: {A: "{row.2}", B: x}`:                                                     "nothing says what to draw",
		`columns: {A: "{two}", B: "{two#2}", C: "{two#3}"}`:                                             "has only 2 to give",
	} {
		d := newDraft(t)
		d.files["templates/corporate-ma/mine.yaml"] = &fstest.MapFile{Data: []byte(lists + "tables: {mine: {rows: 2, " + table + "}}")}
		d.replace(genresFile, "      @sign ", "      @table mine\n      @sign ")
		if _, err := d.load(); (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: want %q, got:\n%v", table, want, err)
		}
	}
}

func TestTextThatNothingWouldReadIsRefused(t *testing.T) {
	for name, want := range map[string]string{
		"workflows/issues.yaml":                  "workflows/issues.yaml",
		"workflows/corporate-ma/issues.yaml.txt": "remove the .txt",
		"workflows/corporate-ma/new/issues.yaml": "move its files up",
		"templates/mine.yaml":                    "templates/mine.yaml",
		"templates/common/mine.yaml":             "a second YAML document",
	} {
		d := newDraft(t)
		d.files[name] = &fstest.MapFile{Data: []byte("lists: {a: b}\n---\n---\nlists: {c: d}")}
		if _, err := d.load(); !strings.Contains(filepath.ToSlash(fmt.Sprint(err)), want) {
			t.Errorf("%s: want %q, got:\n%v", name, want, err)
		}
	}
}

func TestAnAliasIsDigestedByWhatItStandsFor(t *testing.T) {
	digest := func(lists string) string {
		d := newDraft(t)
		d.files["templates/common/mine.yaml"] = &fstest.MapFile{Data: []byte(lists)}
		return d.digest()
	}
	if digest("lists: {a: &x [one], b: &y [two], c: *x}") == digest("lists: {a: &y [one], b: &x [two], c: *x}") {
		t.Error("two catalogs that print other text have one digest")
	}
}

func TestAFilePastTheLimitOrThatNothingReadsIsRefused(t *testing.T) {
	d := newDraft(t)
	d.files[mattersFile] = &fstest.MapFile{Data: make([]byte, yamlnode.MaxFileBytes+1)}
	d.files["workflows/corporate-ma/isues.yaml"] = &fstest.MapFile{Data: []byte("issues: []")}
	if _, err := d.load(); !strings.Contains(fmt.Sprint(err), "the limit is 8 MiB") || !strings.Contains(fmt.Sprint(err), "nothing reads this file") {
		t.Errorf("got %v", err)
	}
}

func TestACatalogIsTheSameHoweverItIsSaved(t *testing.T) {
	accented := func() draft {
		d := newDraft(t)
		d.replace(mattersFile, "title: ", "title: Société ")
		return d
	}
	want := accented().digest()
	utf16 := func(order unicode.Endianness, bom unicode.BOMPolicy) func([]byte) []byte {
		return func(text []byte) []byte {
			encoded, _ := unicode.UTF16(order, bom).NewEncoder().Bytes(text)
			return encoded
		}
	}
	replacing := func(from, to string) func([]byte) []byte {
		return func(text []byte) []byte { return bytes.ReplaceAll(text, []byte(from), []byte(to)) }
	}
	for name, save := range map[string]func([]byte) []byte{
		"BOM":                     func(text []byte) []byte { return append([]byte("\uFEFF"), text...) },
		"CRLF":                    replacing("\n", "\r\n"),
		"CR":                      replacing("\n", "\r"),
		"UTF-16":                  utf16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 big-endian, bare": utf16(unicode.BigEndian, unicode.IgnoreBOM),
		"decomposed accents":      func(text []byte) []byte { return norm.NFD.Bytes(text) },
		"no-break spaces":         replacing("written notice", "written\u00a0notice"),
		"one after a key":         replacing("title: ", "title:\u00a0"),
		"a comment and a marker":  func(text []byte) []byte { return append([]byte("# mine\n---\n"), text...) },
		"a date in words":         replacing("as_of: 2026-09-04", "as_of: 4 September 2026"),
		"a count with a comma":    replacing("256000", "256,000"),
		"a capital":               replacing("check: deadline", "check: Deadline"),
	} {
		d, changed := accented(), false
		for _, file := range d.files {
			saved := save(file.Data)
			file.Data, changed = saved, changed || !bytes.Equal(saved, file.Data)
		}
		d.files["workflows/corporate-ma/._workflow.yaml"] = &fstest.MapFile{Data: []byte{0, 5, 22, 7}}
		if got := d.digest(); got != want || !changed {
			t.Errorf("%s: changed %t, and the digest is %s, not %s", name, changed, got, want)
		}
	}
	if newDraft(t).digest() == want {
		t.Error("another title left the digest alone")
	}
}

func TestAnExportLoadsAsTheBuiltInCatalogAndOverwritesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my catalog")
	if err := Export(dir); err != nil {
		t.Fatal(err)
	}
	digest := func(dir string) string {
		c, err := Load(dir)
		if err != nil {
			t.Fatal(err)
		}
		return opaque.Open[spec.Catalog](c).Digest
	}
	if digest(dir) != digest("") {
		t.Error("the copy has another digest")
	}
	text, err := os.ReadFile(filepath.Join(dir, issuesFile))
	if !bytes.HasPrefix(text, []byte("# yaml-language-server: $schema=./../../schema.json\n")) {
		t.Errorf("the file does not point to the schema: %.60q, %v", text, err)
	}
	if err := Export(dir); err == nil || !strings.Contains(err.Error(), "not empty") {
		t.Errorf("a second export: %v", err)
	}
	if _, err := Load(filepath.Join(dir, "workflows")); err == nil || !strings.Contains(err.Error(), "is not a catalog") {
		t.Errorf("a folder with no benchmark: %v", err)
	}
}
