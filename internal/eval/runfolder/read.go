package runfolder

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/counselbench/counselbench/internal/x/atomicfile"
)

// A Run is a run's folder, opened for reading. It may be read while it is being written.
type Run struct {
	Dir    string
	Header Header
}

// An Attempt is one of those that a run wants.
type Attempt struct {
	Slot
	Dir string
	// Outcome is nil if the attempt was never made, is in flight, or was lost to a crash.
	Outcome *Outcome
	// SetAside holds the earlier tries that ended with no score, and one that is in flight or was killed. They may have cost money.
	SetAside []Outcome
}

// Scored reports whether the attempt has a grade.
func (a Attempt) Scored() bool { return a.Outcome != nil && a.Outcome.End.Scored() }

// Tries returns every outcome that the attempt has had, the latest last.
func (a Attempt) Tries() []Outcome {
	if a.Outcome == nil {
		return a.SetAside
	}
	return append(slices.Clip(a.SetAside), *a.Outcome)
}

// SavedGrades reads the grades that some attempts were given when they were made. Only grading them again shows that these are true.
func SavedGrades[G any](attempts []Attempt) ([]G, error) {
	grades := make([]G, len(attempts))
	for i, a := range attempts {
		g, err := readJSON[G](filepath.Join(a.Dir, GradeFile))
		if err != nil {
			return nil, err
		}
		grades[i] = *g
	}
	return grades, nil
}

// Open reads a run's header. The error wraps fs.ErrNotExist if the folder has none.
func Open(dir string) (*Run, error) {
	name := filepath.Join(dir, HeaderFile)
	// A later format may give the other keys other types, so the version is read on its own first.
	head, err := readJSON[struct {
		Format        string `json:"format"`
		FormatVersion int    `json:"format_version"`
	}](name)
	switch {
	case err != nil:
		return nil, err
	case head.Format != Format:
		return nil, fmt.Errorf("%s was not written by `counselbench run`", name)
	case head.FormatVersion != FormatVersion:
		return nil, fmt.Errorf("%s has format version %d, and this program reads version %d\n"+
			"hint: use the counselbench that made the run", name, head.FormatVersion, FormatVersion)
	}
	header, err := readJSON[Header](name)
	if err != nil {
		return nil, err
	}
	if err := header.check(); err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", name, err)
	}
	return &Run{Dir: dir, Header: *header}, nil
}

// MaxAttempts is the most that a run may want at each task.
const MaxAttempts = 1000

// check keeps a header that came from elsewhere from naming folders outside its run.
func (h *Header) check() error {
	if h.Attempts < 1 || h.Attempts > MaxAttempts {
		return fmt.Errorf("it wants %d attempts, and 1 to %d are allowed", h.Attempts, MaxAttempts)
	}
	if h.Items != nil && (len(h.Tracks) != 1 || h.Tracks[0].Track != h.Items.Kind) {
		return fmt.Errorf("its one track must be %q, the kind of its items", h.Items.Kind)
	}
	seen := map[Slot]bool{}
	for _, plan := range h.Tracks {
		for _, task := range plan.Tasks {
			slot := Slot{Track: plan.Track, Task: task}
			if !isName(plan.Track) || !isName(task) || seen[slot] {
				return fmt.Errorf("task %q of track %q is repeated, or is not a folder's name", task, plan.Track)
			}
			seen[slot] = true
		}
	}
	return nil
}

func isName(name string) bool {
	return name != "." && filepath.IsLocal(name) && filepath.Base(name) == name
}

// Attempts reads the outcome of every attempt that the run wants, in the order of Slots.
func (r *Run) Attempts() ([]Attempt, error) {
	slots := r.Header.Slots()
	attempts := make([]Attempt, len(slots))
	for i, slot := range slots {
		a := Attempt{Slot: slot, Dir: slot.Dir(r.Dir)}
		var err error
		if a.Outcome, err = readOutcome(a.Dir, OutcomeFile, slot); err != nil {
			return nil, err
		}
		var earlier []string
		for k := 1; atomicfile.Exists(r.asideDir(slot, k)); k++ {
			earlier = append(earlier, r.asideDir(slot, k))
		}
		if a.Outcome == nil {
			earlier = append(earlier, a.Dir)
		}
		for _, dir := range earlier {
			try, err := readOutcome(dir, OutcomeFile, slot)
			if try == nil && err == nil {
				try, err = readOutcome(dir, SpendingFile, slot)
			}
			if err != nil {
				return nil, err
			}
			if try != nil {
				a.SetAside = append(a.SetAside, *try)
			}
		}
		attempts[i] = a
	}
	return attempts, nil
}

func (r *Run) asideDir(slot Slot, k int) string {
	return slot.Dir(filepath.Join(r.Dir, SetAsideFolder)) + "." + strconv.Itoa(k)
}

func readOutcome(dir, file string, slot Slot) (*Outcome, error) {
	name := filepath.Join(dir, file)
	o, err := readJSON[Outcome](name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil: // It is given its hint below.
	case o.Slot != slot:
		err = fmt.Errorf("%s is of attempt %d at %s", name, o.Number, o.Task)
	case o.End.Scored() && !slices.Contains(ScoredEnds, o.End):
		err = fmt.Errorf("%s has the unknown end %q", name, o.End)
	default:
		return o, nil
	}
	return nil, fmt.Errorf("%w\nhint: restore it, or remove %s and resume the run", err, dir)
}

func readJSON[T any](name string) (*T, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	var v T
	if err := json.Unmarshal(data, &v); err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", name, err)
	}
	return &v, nil
}
