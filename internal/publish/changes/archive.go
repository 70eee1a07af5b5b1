package changes

import (
	"archive/tar"
	"bufio"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/counselbench/counselbench/internal/dataset"
)

// unpack takes from a release's archive those files of its hub folder that hold its tasks.
func unpack(ctx context.Context, name, dir string) error {
	f, err := os.Open(name)
	if err != nil {
		return err
	}
	defer f.Close()
	unzipped, err := gzip.NewReader(bufio.NewReaderSize(f, 256<<10))
	if err != nil {
		return fmt.Errorf("%s is neither a folder nor a .tar.gz: %w\nhint: name a release's archive, or unpack this file and name its folder", name, err)
	}
	if err := unpackAll(ctx, tar.NewReader(unzipped), dir); err != nil {
		return fmt.Errorf("cannot unpack %s: %w\nhint: download it again", name, err)
	}
	return nil
}

func unpackAll(ctx context.Context, archive *tar.Reader, dir string) error {
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		_, path, inHub := strings.Cut("/"+header.Name, "/"+dataset.HubFolder+"/")
		if !inHub || header.Typeflag != tar.TypeReg || !holdsTasks(path) {
			continue
		}
		local, err := filepath.Localize(path)
		if err != nil {
			return fmt.Errorf("it holds a file named %q", header.Name)
		}
		if err := save(filepath.Join(dir, local), archive); err != nil {
			return err
		}
	}
}

func holdsTasks(path string) bool {
	return path == dataset.ManifestFile || path == dataset.SumsFile || path == dataset.CardFile || strings.HasSuffix(path, ".jsonl") ||
		dataset.TaskOf(path) != "" && path != dataset.TrajectoryFile(dataset.TaskOf(path))
}

func save(name string, content io.Reader) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return err
	}
	f, err := os.Create(name)
	if err != nil {
		return err
	}
	err = dataset.Copy(f, content)
	return errors.Join(err, f.Close())
}
