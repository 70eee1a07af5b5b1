package evidencetrack

import (
	"context"
	"embed"
	"slices"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/publish/signoff"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track"
	"github.com/counselbench/counselbench/internal/track/doctrine/trialfile"
	"github.com/counselbench/counselbench/internal/track/evidence"
	"github.com/counselbench/counselbench/internal/track/evidence/evidencepages"
	"github.com/counselbench/counselbench/internal/track/evidence/stored"
	"github.com/counselbench/counselbench/internal/x/slots"
)

//go:embed card.md
var cardFile embed.FS

var card = track.Markdown(cardFile, "card.md")

// Plan has every file of every case. A series to train on has none, since they would be the track's own sentences with their answers.
func (Track) Plan(r track.Request) (track.Plan, error) {
	if r.Manifest.Series != "" && !r.Manifest.Sealed {
		return track.Plan{}, nil
	}
	d := evidence.DrawerOf(r.Catalog, r.Manifest.Seed, r.Manifest.Sealed)
	return track.Plan{Tasks: d.TaskIDs(), Write: func(_ context.Context, out *track.Output, ids []string) (track.Written, error) {
		files := make([]*evidence.File, len(ids))
		for i, id := range ids {
			f, err := d.Draw(id)
			if err == nil {
				err = write(r.Catalog, d, f, out)
			}
			if files[i] = f; err != nil {
				return track.Written{}, err
			}
		}
		return track.Written{Card: slots.Of[string](card, len(ids))}, evidencepages.Write(out.Site, files)
	}}, nil
}

func write(c *spec.Catalog, d evidence.Drawer, f *evidence.File, out *track.Output) error {
	whole := d.Cases[slices.IndexFunc(d.Cases, func(c *evidence.Case) bool { return c.ID == f.Case.ID })]
	t := stored.Task{Task: f.Task, Prompt: trialfile.Prompt(&f.Task), Canary: out.Canary}
	t.Review.Status = string(signoff.StandingOf(c, subjectOf(d, whole)).Status)
	data, err := dataset.Indented(t)
	if err == nil {
		err = out.Hub.Write(stored.TaskFile(t.ID), data)
	}
	for i := 0; i < len(f.Documents) && err == nil; i++ {
		err = out.Hub.Write(stored.DocumentsFolder(t.ID)+"/"+f.Documents[i].Name, f.Documents[i].Bytes())
	}
	return err
}
