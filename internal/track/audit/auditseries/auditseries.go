// Package auditseries gives endless audits to train on. A seed and an ID decide one, so that a reply can be graded with no state.
package auditseries

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/auditgrade"
	"github.com/counselbench/counselbench/internal/track/audit"
	"github.com/counselbench/counselbench/internal/track/audit/draw"
	"github.com/counselbench/counselbench/internal/track/audit/facts"
	"github.com/counselbench/counselbench/internal/track/audit/rule"
	"github.com/counselbench/counselbench/internal/track/audit/solver"
	"github.com/counselbench/counselbench/internal/x/usage"
)

// The splits of a catalog. With none, an audit may have any rule and any wording.
const (
	Train        = "train"
	Test         = "test"
	TestWordings = "test-wordings"
)

var splits = []string{"", Train, Test, TestWordings}

// A Choice says which audits a series has. Each mix may be empty.
type Choice struct {
	Seed, Split          string
	Areas, Sizes, Depths spec.Mix
}

// A Source gives the series of one catalog. It is safe for concurrent use.
type Source struct {
	catalog *spec.Catalog
	blind   func() *solver.Solver

	mu      sync.Mutex
	drawers map[[2]string]*drawer
}

// NewSource returns a Source.
func NewSource(c *spec.Catalog) *Source {
	return &Source{catalog: c, blind: sync.OnceValue(func() *solver.Solver { return solver.New(rule.AreasOf(c)) }), drawers: map[[2]string]*drawer{}}
}

// A drawer draws under one seed and split. Its mark, in every ID, keeps those of others apart.
type drawer struct {
	*draw.Drawer
	areas rule.Areas
	mark  string
}

func markOf(seed, split string) string {
	return fmt.Sprintf("training-%012x-", random.NewStream(rule.Track, seed, split).Int64(0, 1<<48-1))
}

func (s *Source) drawer(seed, split string) (d *drawer, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if d = s.drawers[[2]string{seed, split}]; d != nil {
		return d, nil
	}
	o := draw.Options{Seed: seed, Series: spec.Training, Wordings: map[string]draw.Wordings{Train: draw.AllButLast, TestWordings: draw.LastOnly}[split]}
	d = &drawer{areas: areasOf(s.catalog, split), mark: markOf(seed, split)}
	if d.Drawer, err = draw.New(s.catalog, d.areas, o); err != nil {
		return nil, usage.Errorf("%w", err)
	}
	const mostKept = 16
	if len(s.drawers) == mostKept {
		clear(s.drawers)
	}
	s.drawers[[2]string{seed, split}] = d
	return d, nil
}

// areasOf holds out every fourth of an area's issues, and of its chains, in an order that no seed changes.
func areasOf(c *spec.Catalog, split string) (areas rule.Areas) {
	if split == "" {
		return rule.AreasOf(c)
	}
	for _, area := range rule.AreasOf(c) {
		var rules []*rule.Rule
		counts := map[bool]int{}
		for _, r := range random.Shuffled(random.NewStream("split", area.ID), area.Rules) {
			if counts[r.Issue == nil]++; (counts[r.Issue == nil]%4 == 2) == (split == Test) {
				rules = append(rules, r)
			}
		}
		if rules != nil {
			areas = append(areas, area.Only(rules...))
		}
	}
	return areas
}

// A Series is the audits of one Choice. It is safe for concurrent use.
type Series struct {
	*drawer
	// Sizes and Depths are those that it may have, in rising order.
	Sizes                []*audit.Size
	Depths               []int
	areas, sizes, depths weights
	anyDepth             bool
}

// Series settles a choice. Every error is a wrong call.
func (s *Source) Series(c Choice) (series *Series, err error) {
	if !slices.Contains(splits, c.Split) {
		return nil, usage.Errorf("there is no split %q\nhint: give %s, %s or %s", c.Split, Train, Test, TestWordings)
	}
	series = &Series{anyDepth: len(c.Depths) == 0}
	if series.drawer, err = s.drawer(c.Seed, c.Split); err != nil {
		return nil, err
	}
	if len(c.Sizes) == 0 {
		c.Sizes = spec.Mix{audit.XS.Name: 1}
	}
	var errs [3]error
	series.areas, errs[0] = weigh("workflow", c.Areas, series.drawer.areas, func(a *rule.Area) string { return a.ID })
	series.sizes, errs[1] = weigh("size", c.Sizes, audit.Sizes, func(s *audit.Size) string { return s.Name })
	series.depths, errs[2] = weigh("depth", c.Depths, depths, strconv.Itoa)
	series.Sizes, series.Depths = weighed(series.sizes, audit.Sizes), weighed(series.depths, depths)
	return series, cmp.Or(errs[:]...)
}

var depths = []int{1, 2, 3, audit.Deepest}

// weights has one for each of some things, in their order.
type weights []int

func weigh[T any](what string, mix spec.Mix, all []T, name func(T) string) (w weights, err error) {
	const most = 10_000
	var names []string
	for _, thing := range all {
		if names, w = append(names, name(thing)), append(w, mix[name(thing)]); len(mix) == 0 {
			w[len(w)-1] = 1
		}
	}
	for _, given := range slices.Sorted(maps.Keys(mix)) {
		if !slices.Contains(names, given) {
			return nil, usage.Errorf("audits have no %s %q\nhint: give some of %s", what, given, strings.Join(names, ", "))
		}
	}
	if slices.Min(w) < 0 || slices.Max(w) == 0 || slices.Max(w) > most {
		return nil, usage.Errorf("a %s cannot be drawn by those weights\nhint: give each a whole number from 0 to %d, and one of them more than 0", what, most)
	}
	return w, nil
}

func weighed[T any](w weights, all []T) (some []T) {
	for i, weight := range w {
		if weight > 0 {
			some = append(some, all[i])
		}
	}
	return some
}

func (w weights) draw(lot *random.Stream) (i int) {
	total := 0
	for _, weight := range w {
		total += weight
	}
	for left := lot.Int(0, total-1); left >= w[i]; i++ {
		left -= w[i]
	}
	return i
}

// Plan draws the practice area, size and depth of an index.
func (s *Series) Plan(index int) draw.Plan {
	lot := random.NewStream(s.mark, strconv.Itoa(index))
	area, size, depth := s.drawer.areas[s.areas.draw(lot)], audit.Sizes[s.sizes.draw(lot)], depths[s.depths.draw(lot)]
	return s.At(draw.Plan{Area: area, Index: index}, size, depth)
}

// At gives a plan another size and depth.
func (s *Series) At(p draw.Plan, size *audit.Size, depth int) draw.Plan {
	if p.Size, p.Depth = size, depth; s.anyDepth {
		p.Depth = max(depth, p.Area.LeastDepth())
	}
	p.TaskID = s.taskID(p)
	return p
}

func (d *drawer) taskID(p draw.Plan) string {
	return fmt.Sprintf("%s%s-%s-d%d-%d-%s", d.mark, rule.Track, p.Size.Name, p.Depth, p.Index, p.Area.ID)
}

var idPattern = regexp.MustCompile(`^(training-[0-9a-f]{12}-)audit-(\w+)-d([1-9])-(\d{1,9})-(.+)$`)

// Find returns the audit of an ID, which says all but its seed.
func (s *Source) Find(seed, taskID string) (*audit.Audit, error) {
	parts := idPattern.FindStringSubmatch(taskID)
	if parts == nil {
		return nil, usage.Errorf("%q is not the ID of a training audit\nhint: give a matter's index in place of its ID, and no seed with a dataset's task", taskID)
	}
	split := slices.IndexFunc(splits, func(split string) bool { return markOf(seed, split) == parts[1] })
	if split < 0 {
		return nil, usage.Errorf("%s is not of this seed\nhint: give the seed that made it", taskID)
	}
	d, err := s.drawer(seed, splits[split])
	if err != nil {
		return nil, err
	}
	p := draw.Plan{TaskID: taskID, Size: audit.SizeNamed(parts[2]), Depth: int(parts[3][0] - '0')}
	p.Index, _ = strconv.Atoi(parts[4]) // The pattern has read it.
	if i := slices.IndexFunc(d.areas, func(a *rule.Area) bool { return a.ID == parts[5] }); i >= 0 {
		p.Area = d.areas[i]
	}
	if p.Area == nil || p.Size == nil || p.Depth > max(audit.Deepest, p.Area.LeastDepth()) || d.taskID(p) != taskID {
		return nil, usage.Errorf("the catalog has no audit %s\nhint: give the catalog that made it", taskID)
	}
	return d.DrawPlan(p)
}

// Prove has the blind solver do an audit from its files alone, and wants a flawless grade against its key.
// It returns what the solver found, whole enough to narrate if that is asked for, and the grader that gave the pass.
func (s *Source) Prove(a *audit.Audit, key *auditgrade.Key, whole bool) (*audit.Review, *auditgrade.Grader, error) {
	grader, err := auditgrade.New(key)
	if err != nil {
		return nil, nil, err
	}
	how := (*facts.File).Verdicts
	if whole {
		how = (*facts.File).Review
	}
	review, err := s.blind().Study(a.Prompt, a.Files(), how)
	if err == nil {
		answers, _ := json.Marshal(review.Answers(a.TaskID)) // Strings always encode.
		report := grader.GradeFile(answers)
		if faults := append(report.Missed, report.Wrong...); !report.Passed {
			err = errors.New(faults[0].Subject + ": " + faults[0].Reason)
		}
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s failed its blind solve: %w\nhint: run `counselbench lint` on the catalog; with the built-in one, report the seed and this ID", a.TaskID, err)
	}
	return review, grader, nil
}
