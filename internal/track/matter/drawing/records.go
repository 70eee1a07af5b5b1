package drawing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/synth/render"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/text/document"
	"github.com/counselbench/counselbench/internal/track/matter"
)

// A record is one of the seven free records of a folder.
type record struct {
	render.Sheet
	plan *spec.Plan
	// index is the record's number, less one.
	index  int
	parent *record
	riders []*record
	// counts is set for a rider that governs.
	counts bool
	// terms are the requirements that it states or restates, and pairs the evidence that it gives.
	terms []*term
	pairs []*pair
}

func (r *record) number() string { return fmt.Sprintf("%03d", r.index+1) }

func (d *draft) planRecords() {
	for i, folder := range d.workflow.Folders {
		var records []*record
		for _, plan := range slices.Concat(folder.Records, random.Shuffled(d.lot, folder.Spares)) {
			for n := 0; n < plan.Count && len(records) < matter.RecordsPerFolder-1; n++ {
				r := d.newRecord(plan, n)
				records, d.hosts[plan] = append(records, r), append(d.hosts[plan], r)
			}
		}
		random.Shuffle(d.lot, records)
		for place, r := range records {
			r.index = i*matter.RecordsPerFolder + 1 + place
		}
		d.records = append(d.records, records...)
	}
}

func (d *draft) newRecord(plan *spec.Plan, n int) *record {
	r := &record{plan: plan}
	r.Genre, r.Format = plan.Genre, random.Pick(d.lot, plan.Genre.Formats)
	r.Custodian = d.cast.Person(cmp.Or(plan.Custodian, plan.Folder.Custodian))
	if plan.About != nil {
		r.Subject = d.subjects[plan.About][n]
	}
	return r
}

// coverFormats sees that a matter has every format, where the lot has missed one.
func (d *draft) coverFormats() {
	uses := map[document.Format]int{document.Markdown: matter.Folders}
	for _, r := range d.records {
		uses[r.Format]++
	}
	for _, format := range document.Formats {
		i := slices.IndexFunc(d.records, func(r *record) bool { return uses[r.Format] > 1 && slices.Contains(r.Genre.Formats, format) })
		switch {
		case uses[format] > 0:
		case i < 0:
			d.lacking = append(d.lacking, string(format))
		default:
			uses[d.records[i].Format]--
			d.records[i].Format, uses[format] = format, 1
		}
	}
}

// numberRecords files each record's riders after it and in order of date, within the places that they drew in their folder.
func (d *draft) numberRecords() {
	for folder := range slices.Chunk(d.records, matter.RecordsPerFolder-1) {
		head := func(r *record) *record { return cmp.Or(r.parent, r) }
		for i := range folder {
			for j := i + 1; j < len(folder); j++ {
				if a, b := folder[i], folder[j]; head(a) == head(b) && a.parent != nil && (b.parent == nil || b.Date < a.Date) {
					a.index, b.index, folder[i], folder[j] = b.index, a.index, b, a
				}
			}
			folder[i].ID = d.recordID(folder[i].index)
		}
	}
}

func (d *draft) recordID(index int) string { return fmt.Sprintf("%s-%03d", d.spec.Number, index+1) }

func (d *draft) writeRecords() {
	// A rider quotes its parent's title and section numbers.
	for _, riders := range []bool{false, true} {
		for _, r := range d.records {
			if (r.parent != nil) == riders {
				d.file(r.index, r.Genre.ID, r.Genre.File, r.Format, d.composer.Compose(&r.Sheet))
			}
		}
	}
	for i := range d.workflow.Folders {
		d.file(i*matter.RecordsPerFolder, matter.RegisterGenre, matter.RegisterGenre, document.Markdown, d.register(i))
	}
}

func (d *draft) file(index int, genre, name string, format document.Format, doc document.Document) {
	if labels := d.labels(index); labels != "" {
		doc.Fields = append(doc.Fields, document.Field{Name: matter.LabelField, Value: labels})
	}
	place := index / matter.RecordsPerFolder
	folder := d.workflow.Folders[place].Name
	d.matter.Records[index] = matter.Record{
		Path:  fmt.Sprintf("%02d_%s/%03d_%s_%s.%s", place+1, folder, index+1, folder, name, format),
		Genre: genre, Format: format, Document: doc, Data: document.Encode(format, &doc),
	}
}

// labels gives away what a record is a source of, in the labelled tier.
func (d *draft) labels(index int) string {
	if d.tier != matter.Labelled {
		return ""
	}
	var labels []string
	for _, it := range d.items {
		if it.exception && it.primary().index == index {
			labels = append(labels, it.id+" primary source")
		}
		if it.exception && it.corroborating().index == index {
			labels = append(labels, it.id+" corroborating source")
		}
	}
	return strings.Join(labels, "; ")
}
