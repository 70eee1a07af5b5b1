package architecture

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// areas are in order: a package may import its own level and those before it. The longest name that a package is within gives its level.
var areas = [][]string{
	{"internal/x", "docs", "templates"},
	{"internal/task"},
	{"internal/text", "internal/synth/calendar"},
	{"internal/synth"},
	// These are the stored formats, with what reads and writes them.
	{"internal/dataset", "internal/publish/commitment", "internal/publish/signoff", "internal/eval/meter", "internal/eval/runfolder", "internal/eval/stats"},
	{"catalog"},
	{boundary},
	{"internal/gate", "internal/eval/exam"},
	{seam, seam + "/filetask"},
	{list},
	{"internal/eval", "internal/publish", "internal/training"},
	{"generators", "build"},
	{"release"},
	{"episodes"},
	{".", "cmd", "internal/cli", "internal/testing"},
}

// Every other folder of the seam is a track. Its packages may import any level before the list.
const (
	seam = "internal/track"
	list = seam + "/tracks"
)

// boundary opens a catalog's handle. Behind the public packages and the commands, nothing else meets a handle.
const boundary = "internal/synth/catalogs"

var handles = []string{"catalog", "generators", "internal/x/opaque"}

// knowers says who may import a track, besides the list. Each is a released command, Go API or format that bears its name, or the overall score.
var knowers = map[string][]string{
	"matter": {
		"catalog", "generators", "build", "release", "episodes", "internal/cli", "internal/training", "internal/synth/edition",
		"internal/dataset/parquetfile", "internal/dataset/trajectory", "internal/eval/report",
	},
	"doctrine": {"catalog", "internal/cli", "internal/eval/report", seam + "/evidence"},
	"evidence": {"catalog", "internal/eval/report"},
	"audit":    {"catalog", "internal/training"},
}

// outOfReach holds what some packages must not import, however indirectly.
var outOfReach = []struct {
	from    *regexp.Regexp
	targets []string
	fault   string
}{
	{
		regexp.MustCompile(`^internal/track/\w+/solver$`),
		[]string{"internal/track/matter/drawing", "internal/task/grade", "internal/track/matter/rubric", "internal/task/auditgrade", "internal/track/audit/draw"},
		"a solver can see the answers",
	},
	{
		regexp.MustCompile(`^internal/dataset/(explorer|htmlpage)$|^internal/track/\w+/\w+pages$`),
		[]string{"internal/eval/report", "internal/eval/planfirst", "internal/eval/runfolder"},
		"the site reaches runs and reports",
	},
}

// trackOf returns the name of the track that a package belongs to, or nothing.
func trackOf(pkg string) string {
	below, inside := strings.CutPrefix(pkg, seam+"/")
	if name, _, _ := strings.Cut(below, "/"); inside && name != "tracks" && name != "filetask" {
		return name
	}
	return ""
}

// helpsTests reports whether a package is one that only tests import.
func helpsTests(pkg string) bool {
	return strings.Contains(pkg+"/", "test/")
}

// level is -1 for a package in no area.
func level(pkg string) int {
	if helpsTests(pkg) {
		return len(areas)
	}
	found, longest := -1, 0
	for i, roots := range areas {
		for _, root := range roots {
			if within(pkg, root) && len(root) > longest {
				found, longest = i, len(root)
			}
		}
	}
	return found
}

func mayKnow(pkg, track string) bool {
	return trackOf(pkg) == track || pkg == list || helpsTests(pkg) || within(pkg, "internal/testing") || withinAny(pkg, knowers[track])
}

func (g graph) violations() (found []string) {
	for _, pkg := range slices.Sorted(maps.Keys(g)) {
		if level(pkg) < 0 {
			found = append(found, pkg+" is in no area")
		}
		for _, imported := range g[pkg] {
			switch track := trackOf(imported); {
			case within(pkg, "internal/task") && !within(imported, "internal/task"):
				found = append(found, fmt.Sprintf("%s ships inside a task, but imports %s", pkg, imported))
			case slices.Contains(handles, imported) && within(pkg, "internal") && !helpsTests(pkg) && !withinAny(pkg, []string{boundary, "internal/cli"}):
				found = append(found, fmt.Sprintf("%s imports %s, though it stands behind the boundary", pkg, imported))
			case track != "" && !mayKnow(pkg, track):
				found = append(found, fmt.Sprintf("%s knows the %s track; ask the seam", pkg, track))
			case (track == "" || helpsTests(imported)) && level(imported) > level(pkg):
				found = append(found, fmt.Sprintf("%s imports %s, which stands above it", pkg, imported))
			}
		}
		for _, rule := range outOfReach {
			if !rule.from.MatchString(pkg) {
				continue
			}
			if route := g.route(pkg, rule.targets, map[string]bool{}); route != nil {
				found = append(found, rule.fault+": "+strings.Join(route, " -> "))
			}
		}
	}
	return found
}

func TestWrongImportsAreFound(t *testing.T) {
	tree := fstest.MapFS{}
	for name, imported := range map[string]string{
		"build/a.go":                             "release",
		"build/b.go":                             "generators",
		"build/c.go":                             "internal/track/doctrine",
		"catalog/a.go":                           "internal/gate/gatetest",
		"internal/dataset/explorer/a.go":         "internal/eval/runfolder",
		"internal/helper/a.go":                   "internal/task/grade",
		"internal/task/world/a.go":               "internal/x/ordered",
		"internal/gate/a.go":                     "catalog",
		"internal/text/phrase/a.go":              "internal/dataset",
		"internal/track/doctrine/a.go":           "internal/eval/runner",
		"internal/track/doctrine/b.go":           "internal/track/matter",
		"internal/track/matter/solver/a.go":      "internal/helper",
		"internal/track/matter/solver/a_test.go": "generators",
	} {
		tree[name] = &fstest.MapFile{Data: fmt.Appendf(nil, "package p\nimport _ %q\n", module+imported)}
	}
	want := []string{
		"build imports release, which stands above it",
		"build knows the doctrine track; ask the seam",
		"catalog imports internal/gate/gatetest, which stands above it",
		"the site reaches runs and reports: internal/dataset/explorer -> internal/eval/runfolder",
		"internal/gate imports catalog, though it stands behind the boundary",
		"internal/helper is in no area",
		"internal/helper imports internal/task/grade, which stands above it",
		"internal/task/world ships inside a task, but imports internal/x/ordered",
		"internal/text/phrase imports internal/dataset, which stands above it",
		"internal/track/doctrine imports internal/eval/runner, which stands above it",
		"internal/track/doctrine knows the matter track; ask the seam",
		"a solver can see the answers: internal/track/matter/solver -> internal/helper -> internal/task/grade",
	}
	if got := readGraph(t, tree).violations(); !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}
