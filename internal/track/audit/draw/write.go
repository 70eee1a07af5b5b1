package draw

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/counselbench/counselbench/internal/synth/cast"
	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/synth/render"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/text/document"
	"github.com/counselbench/counselbench/internal/text/phrase"
	"github.com/counselbench/counselbench/internal/track/audit"
	"github.com/counselbench/counselbench/internal/track/audit/longform"
	"github.com/counselbench/counselbench/internal/track/audit/rule"
)

// officeFolder holds the papers that belong with no one instrument.
const officeFolder = "Office records"

// write turns the facts into records. Those of the catalog's kinds come first, since papers quote their titles and sections.
func (d *draft) write() ([]audit.Record, error) {
	// The order in which records were drawn would tell which belong together.
	numbers := random.NewDeck(max(len(d.records), 90))
	for _, r := range d.records {
		r.doc = document.Document{ID: "R-" + strconv.Itoa(1001+numbers.Deal(d.words)), Date: r.date, Custodian: d.custodian(r).Name}
		if !d.Size.Extracts {
			r.doc.ID = fmt.Sprintf("%d-%s", d.words.Int(4100, 4899), r.doc.ID[len("R-"):]) // As a document system numbers them.
		}
		if r.kind == nil {
			continue
		}
		if err := d.compose(r, false); err != nil {
			return nil, err
		}
	}
	if !d.Size.Extracts {
		if err := d.lengthen(); err != nil {
			return nil, err
		}
	}
	d.titleApart()
	written, paths := make([]audit.Record, len(d.records)), map[string]bool{}
	for i, r := range d.records {
		if r.paper != nil {
			r.format = r.paper(&r.doc)
		}
		var err error
		switch {
		case r.copyOf != nil:
			written[i] = written[r.copyOf.source-1]
			folder, name := path.Split(written[i].Path)
			written[i].Path = unique(folder+"Copy of "+strings.TrimSuffix(name, path.Ext(name)), r.date, document.FormatOf(name), paths)
		case d.Size.Extracts:
			written[i] = audit.Record{Path: unique(d.stem(r), r.date, r.format, paths), Data: document.Encode(r.format, &r.doc)}
			written[i].Text = string(written[i].Data)
		default:
			written[i], err = d.save(r, paths)
		}
		if err != nil {
			return nil, err
		}
		if written[i].Date = r.date; r.kind != nil {
			written[i].Genre = r.kind.Genre.ID
		}
	}
	return written, nil
}

// titleApart adds its number to the title of an instrument that a paper could mistake for another, since papers cite by title and date.
func (d *draft) titleApart() {
	cited := map[string]bool{}
	for _, r := range d.records {
		if r.kind == nil {
			continue
		}
		key, citable := r.doc.Title+"\n"+r.date.String(), r.kind.Standing != rule.Fixed
		if other, taken := cited[key]; taken && (other || citable) {
			r.doc.Title += " (" + r.doc.ID + ")"
		} else {
			cited[key] = citable
		}
	}
}

func (d *draft) custodian(r *record) *cast.Person {
	if kind := cmp.Or(r.filedWith, r).kind; kind != nil {
		return d.cast.Person(kind.Custodian)
	}
	return d.cast.Officer(d.company(), "Office Manager")
}

// compose writes a record of one of the catalog's kinds, as a long agreement or not.
func (d *draft) compose(r *record, long bool) error {
	doc := &r.doc
	sheet := &render.Sheet{Genre: d.edition.Genre(r.kind), ID: doc.ID, Date: r.date, Custodian: d.custodian(r), Subject: r.subject, Since: r.since}
	if sheet.Format = random.Pick(d.words, sheet.Genre.Formats); d.Size.Extracts {
		// Markup would take a small model's room.
		if lean := slices.DeleteFunc(slices.Clone(sheet.Genre.Formats), func(f document.Format) bool { return !slices.Contains(leanFormats, f) }); len(lean) > 0 {
			sheet.Format = random.Pick(d.words, lean)
		}
	}
	ready, err := d.passages(r, sheet)
	if err != nil {
		return err
	}
	if d.Size.Extracts {
		sheet.Genre = extract(sheet.Genre, ready, d.Size == audit.XS)
	} else if long {
		sheet.Genre = withoutDraws(sheet.Genre, r.kind.Principal.Keep)
	}
	if *doc, err = d.composer.Place(sheet, ready...); d.Size.Extracts {
		doc.Fields = append(doc.Fields, document.Field{Name: "Copy", Value: "Extract; what is shown is whole"})
		r.format = sheet.Format
		return err
	}
	if long && err == nil {
		err = d.workInForms(r, sheet, ready)
	}
	longform.ReferByNumber(doc.Blocks)
	// Its label says what it concerns.
	doc.Fields = slices.DeleteFunc(doc.Fields, func(f document.Field) bool { return f.Name == spec.SubjectField })
	r.format, r.deciding = sheet.Format, nil
	for _, placed := range ready {
		r.deciding = append(r.deciding, placed.Number)
	}
	return err
}

var leanFormats = []document.Format{document.Markdown, document.Text, document.CSV, document.Mail}

// extract cuts a genre down to its own fixed lines, less all that it deals from banks.
// A bare one keeps only its opening, and the headings and messages that hold passages.
func extract(g *spec.Genre, ready []*render.Ready, bare bool) *spec.Genre {
	holds := func(line spec.Line) bool {
		return line.Kind == spec.Terms && slices.ContainsFunc(ready, func(r *render.Ready) bool { return r.Under == line.Tag })
	}
	cut := *g
	cut.Body = make(spec.Body, 0, len(ready)+4)
	opened, skipping := false, false
	for i, line := range g.Body {
		keep := !bare
		switch line.Kind {
		case spec.Message:
			next := slices.IndexFunc(g.Body[i+1:], func(l spec.Line) bool { return l.Kind == spec.Message || holds(l) })
			skipping, keep, opened = bare && (next < 0 || !holds(g.Body[i+1+next])), true, true
		case spec.Heading, spec.Article, spec.Retitle:
			keep = true
		case spec.Terms:
			line.Name, keep, opened = "", holds(line), true
		case spec.Deal, spec.Generated:
			keep = false
		case spec.Paragraph:
			// Words that bring in a list or a table go with it.
			leadsIn := i+1 < len(g.Body) && (g.Body[i+1].Kind == spec.Deal || g.Body[i+1].Kind == spec.Generated)
			keep, opened = keep && !leadsIn || !opened && !repeatsLabel(line.Text), true
		}
		if keep && !skipping {
			// A heading would otherwise stand over the article after it.
			if last := len(cut.Body) - 1; line.Kind == spec.Article && last >= 0 && cut.Body[last].Kind == spec.Heading {
				cut.Body = cut.Body[:last]
			}
			cut.Body = append(cut.Body, line)
		}
	}
	if bare {
		cut.Fields = slices.DeleteFunc(slices.Clone(g.Fields), func(f spec.Field) bool { return f.Value.Holds("ref") && !strings.Contains(f.Value.Source, "#") })
	}
	return &cut
}

// repeatsLabel reports whether a text repeats something that was drawn further up, perhaps in a line that is cut.
func repeatsLabel(t *spec.Text) bool {
	return slices.ContainsFunc(t.Slots, func(s phrase.Slot) bool { return s.Label != "" && s.Arg == "" })
}

// stem is a record's folder and name, as its keeper might give them.
func (d *draft) stem(r *record) string {
	folder, home := officeFolder, cmp.Or(r.filedWith, r)
	if home.kind != nil {
		folder = fileName(home.kind.Folder)
	}
	if subject := home.subject; subject != nil && subject.Party != nil && !d.Size.Extracts {
		folder += "/" + fileName(subject.Party.Short)
	}
	// A client does not put its own name on its files.
	own := d.company().Short
	return folder + "/" + fileName(strings.ReplaceAll(strings.ReplaceAll(r.doc.Title, own+" and ", ""), " and "+own, ""))
}

// unique returns a path that no other record has, even on a disk that overlooks letter case.
func unique(stem string, date value.Day, format document.Format, taken map[string]bool) string {
	for n := 0; ; n++ {
		name := stem
		if n > 0 {
			name += " " + date.String()
		}
		if n > 1 {
			name += " (" + strconv.Itoa(n) + ")"
		}
		if key := strings.ToLower(name); !taken[key] {
			taken[key] = true
			return name + "." + string(format)
		}
	}
}

// fileName keeps what every disk and every tool takes in a name.
func fileName(title string) string {
	const longest = 72
	name := strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("-.&()", r)):
			return r
		case unicode.Is(unicode.Mn, r) || strings.ContainsRune("',’", r):
			return -1
		}
		return ' '
	}, norm.NFD.String(strings.ReplaceAll(title, ": ", " - ")))), " ")
	if len(name) > longest {
		name = name[:max(strings.LastIndexByte(name[:longest], ' '), longest/2)]
	}
	return cmp.Or(strings.Trim(name, ". -"), "Record")
}
