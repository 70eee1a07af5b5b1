package runfolder

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/x/atomicfile"
	"github.com/counselbench/counselbench/internal/x/usage"
)

const (
	lockFile = ".lock"
	// oldDraft is what the first release left if it was killed as it began a run.
	oldDraft = HeaderFile + ".part"
)

// A Writer is the one command that may add to a run. Different attempts may be written at the same time.
type Writer struct {
	Run
	// lock is let go by the system if the process dies, so it is never stale.
	lock *flock.Flock
}

// Start begins a run in a new or empty folder, or resumes the run that is there.
// A run of another model, dataset or setting is refused as a wrong call, and left as it is.
func Start(dir string, header Header) (*Writer, error) {
	header.Format, header.FormatVersion = Format, FormatVersion
	if err := header.check(); err != nil {
		return nil, fmt.Errorf("the run cannot be made: %w", err)
	}
	if err := claim(dir); err != nil {
		return nil, err
	}
	w := &Writer{Run: Run{Dir: dir, Header: header}, lock: flock.New(filepath.Join(dir, lockFile))}
	switch locked, err := w.lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("cannot lock %s: %w", dir, err)
	case !locked:
		return nil, fmt.Errorf("another command is running in %s\nhint: wait for it to end, or give another --out", dir)
	}
	if err := w.resume(); err != nil {
		return nil, errors.Join(err, w.Close())
	}
	return w, nil
}

// claim makes the folder, and refuses one that holds anything but a run.
func claim(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return fmt.Errorf("%w\nhint: give --out a new folder", err)
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	if atomicfile.Exists(filepath.Join(dir, HeaderFile)) {
		_, err := Open(dir)
		return err
	}
	for _, entry := range entries {
		if name := entry.Name(); name != lockFile && name != oldDraft && !dataset.IsLitter(name) {
			return usage.Errorf("%s holds %q, and is not a run\nhint: give --out a new or empty folder", dir, name)
		}
	}
	return nil
}

func (w *Writer) resume() error {
	switch old, err := Open(w.Dir); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	default:
		if changes := old.Header.changes(&w.Header); len(changes) > 0 && !old.neverAnswered() {
			hint := "give the same model, dataset and settings to resume it, or give another --out"
			if old.Header.Dataset.Digests.Content != w.Header.Dataset.Digests.Content && !old.Header.Dataset.Sealed && old.Header.Items == nil && w.Header.Items == nil {
				hint += "\nhint: to attempt only the tasks that have changed, give another --out and add --carry " + w.Dir
			}
			return usage.Errorf("%s holds another run, which cannot be resumed so:\n  %s\nhint: %s", w.Dir, strings.Join(changes, "\n  "), hint)
		}
		w.Header.Program = old.Header.Program
	}
	return WriteJSON(filepath.Join(w.Dir, HeaderFile), w.Header)
}

// neverAnswered reports whether a run only ever met errors, as one with a mistyped model or address does.
// It holds nothing that other settings could be mixed with, so the mended command may take its folder.
func (r *Run) neverAnswered() bool {
	attempts, err := r.Attempts()
	failed := false
	for _, a := range attempts {
		if a.Outcome == nil && atomicfile.Exists(a.Dir) {
			return false
		}
		for _, o := range a.Tries() {
			if failed = true; o.End != Error || o.Usage.Replies > 0 {
				return false
			}
		}
	}
	return err == nil && failed
}

// Begin makes an empty folder for an attempt that has no score. What an earlier try left is set aside, never removed.
func (w *Writer) Begin(slot Slot) (dir string, err error) {
	dir = slot.Dir(w.Dir)
	if atomicfile.Exists(dir) {
		k := 1
		for atomicfile.Exists(w.asideDir(slot, k)) {
			k++
		}
		if err := os.MkdirAll(filepath.Dir(w.asideDir(slot, k)), 0o755); err != nil {
			return "", err
		}
		if err := os.Rename(dir, w.asideDir(slot, k)); err != nil {
			return "", err
		}
	}
	return dir, os.MkdirAll(dir, 0o755)
}

// Finish commits an attempt. Everything else of it must be written by now.
func (w *Writer) Finish(o Outcome) error {
	dir := o.Dir(w.Dir)
	// The world does not flush deliverables, and after a power cut an empty one would be graded as the agent's own.
	outputs, _ := os.ReadDir(filepath.Join(dir, trace.OutputFolder)) // An attempt may have none.
	for _, output := range outputs {
		f, err := os.OpenFile(filepath.Join(dir, trace.OutputFolder, output.Name()), os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		if err := errors.Join(f.Sync(), f.Close()); err != nil {
			return err
		}
	}
	if err := WriteJSON(filepath.Join(dir, OutcomeFile), o); err != nil {
		return err
	}
	return os.RemoveAll(filepath.Join(dir, SpendingFile))
}

// NoteSpending keeps what an attempt in flight has used, so that a kill does not hide it from the run's cost and budget.
func (w *Writer) NoteSpending(o Outcome) error {
	o.End = Interrupted
	return WriteJSON(filepath.Join(o.Dir(w.Dir), SpendingFile), o)
}

// Close frees the run for another command.
func (w *Writer) Close() error { return w.lock.Unlock() }

// WriteJSON saves a value so that a crash leaves the whole file or none.
func WriteJSON[T any](name string, v T) error {
	data, err := dataset.Indented(v)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return atomicfile.Write(name, data)
}
