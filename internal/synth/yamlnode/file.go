package yamlnode

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"gopkg.in/yaml.v3"

	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/text/textfile"
)

// MaxFileBytes is the limit of one file.
const MaxFileBytes = 8 << 20

// A Folder is a tree of catalog files, and the path by which messages name it.
type Folder struct {
	FS   fs.FS
	Path string
	// ahead holds the files that are being parsed before they are asked for.
	ahead map[string]func() (*yaml.Node, *spec.Problem)
}

// ReadAhead returns the folder with another core parsing the files that match, since that is a third of the time that loading takes.
func (f Folder) ReadAhead(work *sync.WaitGroup, patterns ...string) Folder {
	f.ahead = map[string]func() (*yaml.Node, *spec.Problem){}
	var queue []func() (*yaml.Node, *spec.Problem)
	for _, pattern := range patterns {
		names, _ := fs.Glob(f.FS, pattern) // Only a malformed pattern is refused.
		for _, name := range names {
			f.ahead[name] = sync.OnceValues(func() (*yaml.Node, *spec.Problem) { return parse(f.FS, name) })
			queue = append(queue, f.ahead[name])
		}
	}
	work.Go(func() {
		for _, parsed := range queue {
			_, _ = parsed() // Whoever opens the file is told.
		}
	})
	return f
}

// parse gives each caller nodes of its own, since readers change them.
func (f Folder) parse(name string) (*yaml.Node, *spec.Problem) {
	if parsed := f.ahead[name]; parsed != nil {
		delete(f.ahead, name)
		return parsed()
	}
	return parse(f.FS, name)
}

func (f Folder) Place(name string) spec.Place {
	return spec.Place{File: filepath.Join(f.Path, filepath.FromSlash(name))}
}

// A Reader gathers the problems and the parsed files of one catalog.
type Reader struct {
	Problems spec.Problems
	files    []*yaml.Node
	// Unread counts the files that could not be parsed. Names that they define would all look unknown.
	Unread int
	// Whole is set while a workflow is read with what it reserves, and Withheld once something has been left out of one.
	Whole, Withheld bool
}

// Entries lists the folders and the YAML files in a folder, without what editors and archivers leave behind.
func (r *Reader) Entries(f Folder, dir string) (folders, files []string) {
	entries, err := fs.ReadDir(f.FS, dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		r.Problems.Add(f.Place(dir), "make it a folder that you can read", "%v", err)
	}
	for _, e := range entries {
		name := path.Join(dir, e.Name())
		if strings.ContainsAny(e.Name()[:1], ".~#_") {
			continue
		}
		if ext := strings.ToLower(path.Ext(name)); ext == ".yaml" || ext == ".yml" {
			files = append(files, name)
		} else if info, err := fs.Stat(f.FS, name); err == nil && info.IsDir() {
			folders = append(folders, name)
		} else if strings.HasSuffix(strings.ToLower(name), ".yaml.txt") {
			r.Strays(f, []string{name}, "remove the .txt that an editor added to its name")
		}
	}
	return folders, files
}

// Strays refuses files and folders whose text would be left out in silence.
func (r *Reader) Strays(f Folder, names []string, hint string) {
	for _, name := range names {
		r.Problems.Add(f.Place(name), hint, "nothing reads this file or folder")
	}
}

// Open parses a file. If it cannot, it records why and returns an absent node.
func (r *Reader) Open(f Folder, name string) Node {
	at := f.Place(name)
	root, problem := f.parse(name)
	if problem != nil {
		problem.At.File = at.File
		r.Problems = append(r.Problems, *problem)
		r.Unread++
		return Node{Reader: r, At: at}
	}
	r.files = append(r.files, root)
	return Node{Reader: r, At: at}.Child(root)
}

func parse(fsys fs.FS, name string) (*yaml.Node, *spec.Problem) {
	data, problem := ReadText(fsys, name)
	if problem != nil {
		return nil, problem
	}
	var first, second yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	err := decoder.Decode(&first)
	if errors.Is(err, io.EOF) {
		return nil, &spec.Problem{Cause: "the file is empty", Hint: "fill it or delete it"}
	}
	for err == nil && (second.Content == nil || second.Content[0].Tag == "!!null") {
		second = yaml.Node{}
		err = decoder.Decode(&second)
	}
	switch {
	case err == nil:
		return nil, &spec.Problem{At: spec.Place{Line: second.Line}, Cause: "a second YAML document starts here", Hint: "remove the --- line, or move the rest to a file of its own"}
	case !errors.Is(err, io.EOF):
		return nil, SyntaxProblem(err)
	}
	if alias := textfile.ExcessAlias(&first); alias != nil {
		return nil, &spec.Problem{At: spec.Place{Line: alias.Line}, Cause: textfile.ExcessAliasCause, Hint: textfile.ExcessAliasHint}
	}
	return first.Content[0], nil
}

// NotYAML starts the cause of a SyntaxProblem.
const NotYAML = "this is not valid YAML: "

// SyntaxProblem puts the YAML parser's error in a user's words.
func SyntaxProblem(err error) *spec.Problem {
	p := &spec.Problem{
		Cause: strings.TrimPrefix(err.Error(), "yaml: "),
		Hint:  "look at this line and the next few; indent with spaces, use straight quotes, and quote text that starts with { or holds \": \"",
	}
	if _, err := fmt.Sscanf(p.Cause, "line %d:", &p.At.Line); err == nil {
		_, p.Cause, _ = strings.Cut(p.Cause, ": ")
	}
	p.Cause = NotYAML + p.Cause
	return p
}

// ReadText returns a file as UTF-8 in composed form with LF line ends, however it was saved.
func ReadText(fsys fs.FS, name string) ([]byte, *spec.Problem) {
	if info, err := fs.Stat(fsys, name); err == nil && info.Size() > MaxFileBytes {
		return nil, &spec.Problem{Cause: fmt.Sprintf("the file has %d bytes, and the limit is 8 MiB", info.Size()), Hint: "split it into several files"}
	}
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return nil, &spec.Problem{Cause: err.Error(), Hint: "make sure that the file is there and that you can read it"}
	}
	decoded, isText := textfile.Decode(data)
	// Pasted from a page, even the space after a key may be one that does not break.
	decoded = strings.ReplaceAll(decoded, "\u00a0", " ")
	line := 0
	for text := range strings.Lines(decoded) {
		switch line++; {
		case strings.HasPrefix(text, "```"):
			return nil, &spec.Problem{At: spec.Place{Line: line}, Cause: "this is a Markdown code fence", Hint: "remove the lines that start with ```"}
		case isPrintableASCII(strings.TrimSuffix(text, "\n")):
		case !isText && strings.ContainsRune(text, utf8.RuneError) || strings.ContainsFunc(text, isControl):
			return nil, &spec.Problem{At: spec.Place{Line: line}, Cause: "the line is not UTF-8 text, or holds a control character", Hint: "save the file as plain text in UTF-8"}
		}
	}
	return norm.NFC.Bytes([]byte(decoded)), nil
}

func isControl(r rune) bool { return r < ' ' && r != '\n' && r != '\t' || r >= 0x7f && r < 0xa0 }

// Digest hashes the parsed files, so that encoding, quoting, comments and spacing leave it alone.
// Readers put the plain spelling of a date or an amount back in its node, for the same reason.
func (r *Reader) Digest(departures []string) string {
	h := sha256.New()
	var text []byte
	for _, root := range r.files {
		text = appendNode(text[:0], root)
		h.Write(text)
	}
	h.Write([]byte(strings.Join(departures, "\n")))
	return hex.EncodeToString(h.Sum(nil))
}

func appendNode(to []byte, n *yaml.Node) []byte {
	text := make([]byte, 0, 512)
	for line := range strings.Lines(n.Value) {
		if line = Tidy(line); line != "" {
			text = append(append(text, line...), '\n')
		}
	}
	for i, number := range [...]int{int(n.Kind), len(n.Content), len(text)} {
		to = append(strconv.AppendInt(to, int64(number), 10), "  :"[i])
	}
	// An alias is hashed by name, so what bears that name must be too.
	to = append(append(to, text...), n.Anchor...)
	for _, child := range n.Content {
		to = appendNode(to, child)
	}
	return to
}

// Withholds reports whether something is to be left out of the workflow that is being read.
func (r *Reader) Withholds(reserved bool) bool {
	if reserved && !r.Whole {
		r.Withheld = true
	}
	return reserved && !r.Whole
}
