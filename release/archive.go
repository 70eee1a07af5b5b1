package release

import (
	"archive/tar"
	"bufio"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"time"

	"github.com/klauspost/compress/gzip"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/harbor"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/x/atomicfile"
)

// archiveTime dates every file of an archive. GNU tar warns about 1970.
var archiveTime = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// writeArchive packs the files that a build's checksums list under one top folder, and writes
// NAME.sha256 beside it. No owner, mode, time or directory order of the machine reaches the bytes.
func writeArchive(ctx context.Context, name, top, dir string, sums dataset.Sums, progress gate.Progress) (dataset.Sum, error) {
	files := maps.Clone(sums)
	files[dataset.SumsFile] = dataset.SumOf(sums.Bytes())
	hash := sha256.New()
	err := atomicfile.WriteWith(name, func(f io.Writer) error {
		buffered := bufio.NewWriterSize(io.MultiWriter(f, hash), 256<<10)
		zipped := gzip.NewWriter(buffered)
		archive := tar.NewWriter(zipped)
		for i, path := range files.Paths() {
			if err := ctx.Err(); err != nil {
				return err
			}
			if err := addFile(archive, top+"/"+path, filepath.Join(dir, path), files[path]); err != nil {
				return err
			}
			progress.Report("packing", i+1, len(files))
		}
		return errors.Join(archive.Close(), zipped.Close(), buffered.Flush())
	})
	if err != nil {
		return dataset.Sum{}, err
	}
	sum := dataset.Sum(hash.Sum(nil))
	return sum, atomicfile.Write(name+".sha256", dataset.Sums{filepath.Base(name): sum}.Bytes())
}

// addFile hashes what it packs, so that the archive holds the bytes that were verified and no others.
func addFile(archive *tar.Writer, path, source string, want dataset.Sum) error {
	f, err := os.Open(source)
	if err != nil {
		return err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return err
	}
	header := &tar.Header{Typeflag: tar.TypeReg, Name: path, Size: info.Size(), Mode: int64(harbor.Mode(path)), ModTime: archiveTime, Format: tar.FormatPAX}
	if err := archive.WriteHeader(header); err != nil {
		return err
	}
	hash := sha256.New()
	if err := dataset.Copy(io.MultiWriter(archive, hash), f); err != nil {
		return err
	}
	if dataset.Sum(hash.Sum(nil)) != want {
		return fmt.Errorf("%s changed after it was verified\nhint: release again, and leave the folder alone meanwhile", source)
	}
	return nil
}
