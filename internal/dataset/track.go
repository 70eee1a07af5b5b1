package dataset

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A Track is what a manifest says of one kind of task.
type Track struct {
	Name string `json:"name"`
	// Protocol covers all that can move a score in this track, and nothing else.
	Protocol string `json:"protocol_digest"`
	// Settings are the track's own, as they were given.
	Settings map[string]string `json:"settings,omitempty"`
	// Harbor is the folder of the build that holds its tasks for Harbor, if it has any.
	Harbor string `json:"harbor_folder,omitempty"`
	// Size is its number of tasks, and Tasks lists them. The first release listed the matters alone.
	Size  int      `json:"size"`
	Tasks []string `json:"tasks,omitempty"`
}

// AllTracks lists the dataset's tracks. The first release recorded none, and had one protocol digest for its two.
func (m *Manifest) AllTracks() []Track {
	if m.Tracks != nil {
		return m.Tracks
	}
	return slices.DeleteFunc([]Track{
		{Name: "matter", Harbor: "harbor", Protocol: m.Digests.Protocol, Size: len(m.Tasks), Tasks: m.Tasks},
		{Name: "doctrine", Protocol: m.Digests.Protocol, Size: m.Counts.Doctrine.Items},
	}, func(t Track) bool { return t.Size == 0 })
}

// Track returns a track by its name. It is empty if the dataset lacks it.
func (m *Manifest) Track(name string) Track {
	for _, t := range m.AllTracks() {
		if t.Name == name {
			return t
		}
	}
	return Track{}
}

// Has reports whether the dataset has a track.
func (m *Manifest) Has(track string) bool { return m.Track(track).Size > 0 }

// Headline is the number of tasks in the dataset's first track, which for a release is that of its matters.
func (m *Manifest) Headline() int {
	if tracks := m.AllTracks(); len(tracks) > 0 {
		return tracks[0].Size
	}
	return 0
}

// Settings returns those of all tracks.
func (m *Manifest) Settings() map[string]string {
	all := map[string]string{}
	for _, t := range m.Tracks {
		maps.Copy(all, t.Settings)
	}
	return all
}

// Choice gives the flags that made a build partial.
func (m *Manifest) Choice() string {
	var flags []string
	if m.Only != "" {
		flags = append(flags, fmt.Sprintf("--only %q", m.Only))
	}
	if m.OnlyTracks != nil {
		flags = append(flags, "--track "+strings.Join(m.OnlyTracks, ","))
	}
	settings := m.Settings()
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		flags = append(flags, "--"+name+" "+settings[name])
	}
	return strings.Join(flags, " ")
}
