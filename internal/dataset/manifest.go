package dataset

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// What a manifest says of itself. A build replaces no folder that lacks this Format.
const (
	Format        = "counselbench-dataset"
	FormatVersion = 1
)

// A Manifest says what a dataset holds, and all that is needed to build it again from its catalog.
type Manifest struct {
	Format        string `json:"format"`
	FormatVersion int    `json:"format_version"`

	Benchmark      string `json:"benchmark"`
	Version        string `json:"version"`
	ScoringVersion string `json:"scoring_version"`
	Seed           string `json:"seed"`
	Tier           string `json:"tier"`
	// DoctrineScoringVersion is to the Doctrine track, if there is one, what ScoringVersion is to the matters.
	DoctrineScoringVersion string `json:"doctrine_scoring_version,omitempty"`
	// Partial marks a build that left out some of the catalog's tasks, or gave a track settings. Only and OnlyTracks chose its tasks.
	Partial    bool     `json:"partial"`
	Only       string   `json:"only,omitempty"`
	OnlyTracks []string `json:"only_tracks,omitempty"`
	// Series names a set of composed matters, such as a holdout. It is empty for the catalog's own matters.
	Series string `json:"series,omitempty"`
	// SeriesSize is the number of matters in the series, of which a partial build holds fewer.
	SeriesSize int `json:"series_size,omitempty"`
	// Sealed marks a holdout, which must never be published.
	Sealed bool `json:"sealed"`

	Review  Review  `json:"review"`
	Counts  Counts  `json:"counts"`
	Digests Digests `json:"digests"`
	// Tasks are the matter track's, and so are Tier, ScoringVersion, SeriesSize and Counts.
	Tasks []string `json:"tasks"`
	// Tracks is read through AllTracks.
	Tracks []Track `json:"tracks,omitempty"`
	// Retired are the tasks, of any track, that have left the benchmark, in order of ID.
	Retired []Retirement `json:"retired,omitempty"`
}

// A Retirement is an erratum: a task that is in no dataset from Version on, and whose ID is never used again.
type Retirement struct {
	ID      string `json:"id"`
	Version string `json:"version"`
	Reason  string `json:"reason"`
}

// Counts are totals over all tasks.
type Counts struct {
	Tasks         int `json:"tasks"`
	Workflows     int `json:"workflows"`
	Documents     int `json:"documents"`
	DocumentBytes int `json:"document_bytes"`
	Findings      int `json:"findings"`
	Criteria      int `json:"criteria"`
	ToolCalls     int `json:"tool_calls"`

	Doctrine DoctrineCounts `json:"doctrine"`
}

// Add adds the counts of one more matter.
func (c *Counts) Add(task Counts) {
	c.Tasks += task.Tasks
	c.Documents += task.Documents
	c.DocumentBytes += task.DocumentBytes
	c.Findings += task.Findings
	c.Criteria += task.Criteria
	c.ToolCalls += task.ToolCalls
}

// Digests identify what went into a build, and what came out.
type Digests struct {
	Catalog string `json:"catalog"`
	// Protocol covers all that can move a score: the prompt, the tool contracts, the world and the grader.
	Protocol string `json:"protocol"`
	// Content is the ContentDigest of the hub folder.
	Content string `json:"content"`
}

// ReadManifest reads the manifest at the top of a folder.
func ReadManifest(dir string) (Manifest, error) {
	name := filepath.Join(dir, ManifestFile)
	data, err := os.ReadFile(name)
	if err != nil {
		return Manifest{}, err
	}
	// A later format may give the other keys other types, so the version is read on its own first.
	var head struct {
		Format        string `json:"format"`
		FormatVersion int    `json:"format_version"`
	}
	if err := json.Unmarshal(data, &head); err != nil {
		return Manifest{}, Damaged(name, err)
	}
	if head.Format != Format {
		return Manifest{}, fmt.Errorf("%s was not written by counselbench", name)
	}
	if head.FormatVersion != FormatVersion {
		return Manifest{}, fmt.Errorf("%s has format version %d, and this program reads version %d\n"+
			"hint: use the counselbench that built it", name, head.FormatVersion, FormatVersion)
	}
	var m Manifest
	if err := json.Unmarshal(data, &m); err != nil {
		return Manifest{}, Damaged(name, err)
	}
	return m, nil
}

var versionPattern = regexp.MustCompile(`^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(-[0-9A-Za-z]+([.-][0-9A-Za-z]+)*)?$`)

// CheckVersion refuses a version that could not name a tag and an archive.
func CheckVersion(version string) error {
	if !versionPattern.MatchString(version) || strings.HasSuffix(version, ".lock") {
		return fmt.Errorf("%q is not a version\nhint: write three numbers, as in 1.2.0 or 1.2.0-rc.1", version)
	}
	return nil
}

// Damaged is the error for a file of a dataset that cannot be read.
func Damaged(name string, cause error) error {
	return fmt.Errorf("%s: %w\nhint: build or download the dataset again", name, cause)
}

// DoctrineCounts are the size of the Doctrine track. All are 0 if there is none.
type DoctrineCounts struct {
	Items    int `json:"items"`
	Families int `json:"families"`
	Domains  int `json:"domains"`
}

// OfOtherTracks returns the counts that are not the matters'.
func (c *Counts) OfOtherTracks() Counts { return Counts{Doctrine: c.Doctrine} }
