package evidencetrack

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/counselbench/counselbench/internal/publish/signoff"
	"github.com/counselbench/counselbench/internal/synth/lock"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/text/document"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/text/phrase"
	"github.com/counselbench/counselbench/internal/track"
	"github.com/counselbench/counselbench/internal/track/evidence"
	"github.com/counselbench/counselbench/internal/track/evidence/solver"
)

// Subjects has one for each case. Its families are reviewed in the Doctrine track.
func (Track) Subjects(c *spec.Catalog, holdout bool) (all []*signoff.Subject) {
	d := evidence.DrawerOf(c, signoff.ExampleSeed, holdout)
	for _, one := range d.Cases {
		all = append(all, subjectOf(d, one))
	}
	return all
}

// subjectOf has every word of a case under its digest, and the rulings that its families give, so to change one lapses approvals.
func subjectOf(d evidence.Drawer, c *evidence.Case) *signoff.Subject {
	s := &signoff.Subject{Name: evidence.Track + "/" + c.ID, Title: phrase.Capital(signoff.Words(c.ID))}
	for _, document := range c.Documents {
		section := signoff.Section{Heading: document.Title}
		for i, text := range document.Paragraphs {
			section.Add("Paragraph "+strconv.Itoa(i+1), text)
		}
		s.Terms = append(s.Terms, section)
	}
	for _, dispute := range c.Disputes {
		s.Terms = append(s.Terms, termsOf(dispute))
	}
	s.Examples = func() ([]signoff.Example, []string, error) {
		f, err := sample(d, c, signoff.ExampleSeed)
		if err != nil {
			return nil, nil, err
		}
		e := signoff.Example{Heading: f.Task.Title}
		for _, page := range f.Documents {
			for _, p := range page.Paragraphs {
				e.Passages = append(e.Passages, signoff.Passage{Label: page.Name + ", " + p.ID, Block: document.Block{Kind: document.Stanza, Lines: strings.Split(p.Text, evidence.LineBreak)}})
			}
		}
		for _, answer := range evidence.Answers(&f.Task) {
			e.Answer = append(e.Answer, signoff.Line{Label: answer[0], Text: answer[1]})
		}
		return []signoff.Example{e}, nil, nil
	}
	return s
}

func termsOf(d *evidence.Dispute) signoff.Section {
	s := signoff.Section{Heading: "A dispute: " + signoff.Words(d.ID) + ", which tells the family " + d.Family.ID}
	s.Add("The offer and the objection", d.Offer)
	for _, p := range d.Given {
		s.Add("Always, in "+signoff.Words(p.In), p.Text)
	}
	for _, fact := range d.Facts {
		for _, value := range fact.Values {
			s.Add(phrase.Capital(signoff.Words(fact.Name+" is “"+value.Name+"”, in "+fact.In)), value.Text)
		}
	}
	for _, v := range d.Variants() {
		var values []string
		for _, fact := range d.Facts {
			values = append(values, v[fact.Name])
		}
		row := d.Family.Row(v)
		s.Add("With "+signoff.Words(strings.Join(values, ", ")), fmt.Sprintf("%s, under %v", row.Ruling, row.Authorities.Required))
	}
	return s
}

// sample draws a case as it stands, whatever is locked.
func sample(d evidence.Drawer, c *evidence.Case, seed string) (*evidence.File, error) {
	d.Seed, d.Bank.Locks = seed, lock.Locks{}
	return d.Draw(d.Prefix + c.TaskIDs()[0])
}

// Lint has the blind solver read each case under many seeds.
func (Track) Lint(_ context.Context, c *spec.Catalog) (holds, remarks string, err error) {
	const seeds = 12
	d := evidence.DrawerOf(c, c.Seed, false)
	blind := solver.New(d.Cases)
	var errs []error
	for _, one := range d.Cases {
		for seed := range seeds {
			f, err := sample(d, one, strconv.Itoa(seed))
			if err == nil {
				_, err = blind.Read(f.Files())
			}
			if err != nil {
				errs = append(errs, fmt.Errorf("%s/%s: %w\n  hint: word each offer and each value so that no other paragraph reads the same but for a name", evidence.Track, one.ID, err))
				break
			}
		}
	}
	if len(d.Cases) > 0 {
		holds = literal.Counted(len(d.Cases), "case") + " for trial files"
	}
	return holds, "", errors.Join(errs...)
}

// Previews has one for each case.
func (Track) Previews(c *spec.Catalog) (all []track.Preview) {
	d := evidence.DrawerOf(c, c.Seed, false)
	for _, one := range d.Cases {
		all = append(all, track.Preview{Group: evidence.Track, ID: one.ID, Text: func(seed string) (text string, err error) {
			f, err := sample(d, one, seed)
			if err != nil {
				return "", err
			}
			for _, file := range f.Files() {
				text += fmt.Sprintf("== %s\n%s\n", file.Name, file.Data)
			}
			text += "== Answers\n"
			for i, answer := range evidence.Answers(&f.Task) {
				text += fmt.Sprintf("%s (%s): %s\n", answer[0], f.Objections[i].ID, answer[1])
			}
			return text, nil
		}})
	}
	return all
}
