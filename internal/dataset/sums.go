package dataset

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/counselbench/counselbench/internal/task/download"
)

// A Sum is the SHA-256 of a file.
type Sum [sha256.Size]byte

// SumOf hashes bytes.
func SumOf(data []byte) Sum { return sha256.Sum256(data) }

// SumOfFile hashes a file without holding it in memory.
func SumOfFile(name string) (Sum, error) {
	f, err := os.Open(name)
	if err != nil {
		return Sum{}, err
	}
	defer f.Close()
	h := sha256.New()
	if err := Copy(h, f); err != nil {
		return Sum{}, err
	}
	return Sum(h.Sum(nil)), nil
}

func (s Sum) String() string { return hex.EncodeToString(s[:]) }

// Sums holds the hash of each file of a folder, by slash-separated path.
type Sums map[string]Sum

// Paths returns the paths in byte order.
func (s Sums) Paths() []string { return slices.Sorted(maps.Keys(s)) }

// Bytes returns a SHA256SUMS file, as `sha256sum -c` reads it: for each path in byte order,
// the hash in hex, two spaces, the path and a newline.
func (s Sums) Bytes() []byte {
	var b []byte
	for _, path := range s.Paths() {
		sum := s[path]
		b = hex.AppendEncode(b, sum[:])
		b = append(append(append(b, "  "...), path...), '\n')
	}
	return b
}

// Below returns the sums of one folder, with paths relative to it.
func (s Sums) Below(folder string) Sums {
	below := Sums{}
	for path, sum := range s {
		if rest, ok := strings.CutPrefix(path, folder+"/"); ok {
			below[rest] = sum
		}
	}
	return below
}

// Differences returns, in byte order, the paths that are in one set alone or have another hash in each.
func (s Sums) Differences(other Sums) []string {
	var paths []string
	for path, sum := range s {
		if other[path] != sum {
			paths = append(paths, path)
		}
	}
	for path := range other {
		if _, shared := s[path]; !shared {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
}

// ReadSums reads the SHA256SUMS file of a folder.
func ReadSums(dir string) (Sums, error) {
	read, err := download.ReadChecksums(dir)
	if err != nil {
		return nil, err
	}
	sums := make(Sums, len(read.Listed))
	for path, sum := range read.Listed {
		sums[path] = sum
	}
	return sums, nil
}

// ContentDigest identifies what a hub folder holds, given its sums and its card. It is the SHA-256 of
// a SHA256SUMS file that leaves out the manifest, the checksums, the commitment and reports/, and that hashes
// the card with nothing between its markers. So gates, a commitment, a review, notes or model results can be recorded without changing it.
func ContentDigest(hub Sums, card []byte) string {
	return SumOf(Content(hub, card).Bytes()).String()
}

// Content returns the sums that ContentDigest is the hash of.
func Content(hub Sums, card []byte) Sums {
	content := maps.Clone(hub)
	maps.DeleteFunc(content, func(path string, _ Sum) bool {
		return path == ManifestFile || path == SumsFile || path == CommitmentFile || strings.HasPrefix(path, ReportsFolder+"/")
	})
	content[CardFile] = SumOf(WithReview(WithModels(WithCommitment(WithGates(withoutChanges(card), ""), ""), ""), ""))
	return content
}

// Files lists what is really in a folder, litter apart, by slash-separated path.
func Files(dir string) ([]string, error) {
	var paths []string
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case IsLitter(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case !IsLitter(entry.Name()) && !entry.IsDir():
			paths = append(paths, path)
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("list %s: %w", dir, err)
	}
	return paths, nil
}

var copyBuffers = sync.Pool{New: func() any { return new([32 << 10]byte) }}

// Copy is io.Copy without a new buffer for each of a dataset's many small files.
func Copy(to io.Writer, from io.Reader) error {
	buffer := copyBuffers.Get().(*[32 << 10]byte)
	defer copyBuffers.Put(buffer)
	// A file would otherwise be left to do the copy, with a buffer of its own.
	_, err := io.CopyBuffer(struct{ io.Writer }{to}, struct{ io.Reader }{from}, buffer[:])
	return err
}
