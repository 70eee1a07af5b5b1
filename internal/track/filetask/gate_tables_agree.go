package filetask

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"slices"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/task/legible"
)

// TablesAgree makes the gate of that name.
func TablesAgree[T Loaded[R], R any](k *Kind[R], s *gate.Suite) gate.Of[T] {
	// Each record is kept as the hash of its JSON, in which a nil list and an empty one differ.
	records := make([]gate.Row, len(k.IDs(s.Dataset)))
	documents := make([][]gate.Row, len(k.IDs(s.Dataset)))
	return gate.Of[T]{
		Name:  k.GatePrefix + "tables_agree",
		Claim: fmt.Sprintf("%s, %s and tasks/ hold the same records, and %s holds the task files.", path.Base(k.Lines), path.Base(k.Tasks.Path), path.Base(k.Documents.Path)),
		EachTask: func(_ context.Context, loaded T, v *gate.Verdict) {
			t := loaded.stored()
			var err error
			records[t.Index], err = k.rowOf(t.Record)
			v.Broke(err)
			for i, f := range t.Files {
				documents[t.Index] = append(documents[t.Index], gate.Row{TaskID: v.TaskID, Path: k.Head(t.Record).ContextFiles[i], Sum: dataset.SumOf(f.Data)})
			}
		},
		Whole: func(_ context.Context, v *gate.Verdict) {
			d := s.Dataset
			v.ExpectRows(k.Lines, records, func(add func(gate.Row)) error { return k.readLines(d.Path(k.Lines), add) })
			v.ExpectRows(k.Tasks.Path, records, func(add func(gate.Row)) error {
				return gate.ReadParquet(d.Path(k.Tasks.Path), k.rowOf, add)
			})
			v.ExpectRows(k.Documents.Path, slices.Concat(documents...), func(add func(gate.Row)) error {
				if k.Native {
					return gate.ReadParquet(d.Path(k.Documents.Path), nativeEntry, add)
				}
				return gate.ReadParquet(d.Path(k.Documents.Path), documentEntry, add)
			})
		},
	}
}

func (k *Kind[R]) rowOf(r *R) (gate.Row, error) {
	line, err := dataset.Line(r)
	id := k.Head(r).TaskID
	return gate.Row{TaskID: id, Path: dataset.TaskFile(id), Sum: dataset.SumOf(line)}, err
}

func documentEntry(d *dataset.Document) (gate.Row, error) {
	sum := dataset.SumOf([]byte(d.Text))
	if d.SHA256 != sum.String() {
		return gate.Row{}, fmt.Errorf("the row for %s does not match its own sha256", d.Path)
	}
	return gate.Row{TaskID: d.TaskID, Path: d.Path, Sum: sum}, nil
}

func nativeEntry(d *dataset.NativeDocument) (gate.Row, error) {
	sum := dataset.SumOf(d.Bytes)
	if text, err := legible.Text(d.Path, d.Bytes); err != nil || text != d.Text || d.SHA256 != sum.String() {
		return gate.Row{}, fmt.Errorf("the bytes in the row for %s do not give its text or its sha256", d.Path)
	}
	return gate.Row{TaskID: d.TaskID, Path: d.Path, Sum: sum}, nil
}

func (k *Kind[R]) readLines(name string, add func(gate.Row)) error {
	f, err := os.Open(name)
	if err != nil {
		return err
	}
	defer f.Close()
	lines := bufio.NewReader(f)
	for number := 1; ; number++ {
		line, err := lines.ReadBytes('\n')
		if errors.Is(err, io.EOF) && len(line) == 0 {
			return nil
		}
		var r R
		if err == nil {
			err = dataset.Decode(line, &r)
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		e, err := k.rowOf(&r)
		if err != nil {
			return err
		}
		add(e)
	}
}
