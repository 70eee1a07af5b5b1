package dataset

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/counselbench/counselbench/internal/task/download"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/x/usage"
)

// A Dataset is a build's folder, or its hub folder alone.
type Dataset struct {
	// Root is the build's folder, and Hub its hub folder. They are the same if there is no build around the hub folder.
	Root, Hub string
	Manifest  Manifest

	// checksums is nil in a dataset that is read as it is.
	checksums func() (*download.Checksums, error)
}

// Open reads a dataset's manifest. Its tasks are held to the checksums that it has when the first of them is read,
// so that a run's digests stay true even if the dataset is built again under it.
func Open(dir string) (*Dataset, error) {
	d := &Dataset{Root: dir, Hub: dir}
	if isFolder(filepath.Join(dir, HubFolder)) {
		d.Hub = filepath.Join(dir, HubFolder)
	} else if abs, _ := filepath.Abs(dir); filepath.Base(abs) == HubFolder {
		// Verifying the hub folder of a build must keep the build's own checksums true as well.
		if _, err := ReadManifest(filepath.Join(dir, "..")); err == nil {
			d.Root = filepath.Join(dir, "..")
		}
	}
	var err error
	d.Manifest, err = ReadManifest(d.Hub)
	if err != nil && (errors.Is(err, fs.ErrNotExist) || !isFolder(dir)) {
		return nil, fmt.Errorf("there is no dataset at %s: %s is missing\n"+
			"hint: run `counselbench build`, or give --dataset a build's folder or a downloaded Hugging Face folder", dir, d.Path(ManifestFile))
	}
	if err != nil {
		return nil, cmp.Or(download.RefuseTraining(dir), err)
	}
	d.checksums = sync.OnceValues(func() (*download.Checksums, error) { return download.Vouched(d.Hub) })
	return d, nil
}

// AsItIs returns the dataset with no file held to its checksum. It is for gates, which say what is wrong with a changed file.
func (d *Dataset) AsItIs() *Dataset { return &Dataset{Root: d.Root, Hub: d.Hub, Manifest: d.Manifest} }

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// IsHubAlone reports whether the dataset is a hub folder with no build around it.
func (d *Dataset) IsHubAlone() bool { return d.Root == d.Hub }

// Path returns the name on disk of a path in the hub folder.
func (d *Dataset) Path(path string) string { return filepath.Join(d.Hub, filepath.FromSlash(path)) }

// ReadFile reads a file of the hub folder. The path may come from the dataset, so it must stay inside.
func (d *Dataset) ReadFile(path string) ([]byte, error) {
	if _, err := filepath.Localize(path); err != nil {
		return nil, fmt.Errorf("%q is not a path inside the dataset", path)
	}
	return os.ReadFile(d.Path(path))
}

// Checked is ReadFile for whatever is served or scored. It refuses a file that is not the one in the checksums, and says why.
func (d *Dataset) Checked(path string) ([]byte, error) {
	if d.checksums == nil {
		data, err := d.ReadFile(path)
		if err != nil {
			return nil, Damaged(d.Root, err)
		}
		return data, nil
	}
	files, err := d.checksums()
	if err != nil {
		return nil, err
	}
	return files.ReadFile(path)
}

// Record reads a task's record. An ID that the dataset lacks is a wrong call.
func (d *Dataset) Record(taskID string) (*Record, error) {
	return RecordOf(d, d.Manifest.Tasks, taskID, (*Record).Head)
}

// RecordOf is Record for any track, given the IDs of its tasks.
func RecordOf[R any](d *Dataset, ids []string, taskID string, head func(*R) Head) (*R, error) {
	if !slices.Contains(ids, taskID) {
		return nil, d.NoSuchTask(ids, taskID)
	}
	data, err := d.Checked(TaskFile(taskID))
	if err != nil {
		return nil, err
	}
	var r R
	if err := Decode(data, &r); err != nil {
		return nil, Damaged(d.Path(TaskFile(taskID)), err)
	}
	if held := head(&r).TaskID; held != taskID {
		return nil, Damaged(d.Path(TaskFile(taskID)), fmt.Errorf("it holds task %q", held))
	}
	return &r, nil
}

// NoSuchTask is the wrong call of naming a task that is not among these.
func (d *Dataset) NoSuchTask(ids []string, taskID string) error {
	return usage.Errorf("%s has no task %q\nhint: %s", d.Root, taskID, d.suggest(ids, taskID))
}

func (d *Dataset) suggest(ids []string, taskID string) string {
	for _, id := range ids {
		if strings.Contains(id, strings.ToLower(strings.TrimSpace(taskID))) {
			return "did you mean " + id + "?"
		}
	}
	return "the IDs are listed under \"tasks\" in " + d.Path(ManifestFile)
}

// Documents reads a task's files, each named by its path below the documents folder.
// Only the files that the record lists are read, so nothing else on disk can reach an agent.
func (d *Dataset) Documents(r *Record) ([]trace.File, error) { return d.DocumentsOf(r.Head()) }

// DocumentsOf is Documents for any track.
func (d *Dataset) DocumentsOf(r Head) ([]trace.File, error) {
	files := make([]trace.File, len(r.ContextFiles))
	for i, path := range r.ContextFiles {
		name, inside := strings.CutPrefix(path, DocumentsFolder(r.TaskID)+"/")
		if !inside {
			return nil, Damaged(d.Path(TaskFile(r.TaskID)), fmt.Errorf("%q is not one of the task's own files", path))
		}
		data, err := d.Checked(path)
		if err != nil {
			return nil, err
		}
		files[i] = trace.File{Name: name, Data: data}
	}
	return files, nil
}

// Corpus returns a task's files as its world holds them, dated on the matter's as-of day.
func (r *Record) Corpus(files []trace.File) (*world.Corpus, error) {
	asOf, err := AsOf(r.TaskID, r.Rubric.Key.AsOf)
	if err != nil {
		return nil, err
	}
	return world.NewCorpus(files, asOf), nil
}

// AsOf reads the day in a task's key, on which its world dates the files.
func AsOf(taskID, day string) (value.Day, error) {
	asOf, err := time.Parse(time.DateOnly, day)
	if err != nil {
		return 0, Damaged(TaskFile(taskID), fmt.Errorf("rubric.key.as_of: %w", err))
	}
	return value.DayOf(asOf.Year(), int(asOf.Month()), asOf.Day()), nil
}
