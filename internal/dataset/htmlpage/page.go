// Package htmlpage is what the explorer of a dataset and the pages of a report are made of. docs/reference/explorer.md describes both.
//
// Every page stands alone: it holds its own style and script, and its policy allows those two and nothing else.
package htmlpage

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/text/phrase"
	"github.com/counselbench/counselbench/internal/x/slots"
)

var (
	//go:embed assets/site.css
	style string
	//go:embed assets/*.js
	scripts embed.FS
	//go:embed frame.html
	frameText string
)

// joinScripts makes one script of all. Each may use what those before it declare.
func joinScripts() string {
	var script strings.Builder
	for _, name := range []string{"base", "filters", "tables", "panes", "records", "memory", "views"} {
		text, err := scripts.ReadFile("assets/" + name + ".js")
		if err != nil {
			panic(err) // They are embedded.
		}
		script.Write(text)
	}
	return script.String()
}

const projectURL = "https://github.com/counselbench/counselbench"

// A Write takes one file, by its slash-separated path, and keeps nothing of data. Many goroutines may call it at once.
type Write func(path string, data []byte) error

// A Frame is what surrounds a page.
type Frame struct {
	Title, Benchmark, Version string
	// Root leads from the page to the top of its site: "" or "../".
	Root  string
	Links []Link
	// Canary is empty on a page that holds no task's text.
	Canary string
}

// A Link leads to a page, by its path from the top of the site.
type Link struct {
	Text, Path string
	Current    bool
}

// At returns the frame of the page that has a path from the top of the site.
func (f Frame) At(path, title string) Frame {
	f.Title, f.Root, f.Links = title, strings.Repeat("../", strings.Count(path, "/")), slices.Clone(f.Links)
	for i := range f.Links {
		f.Links[i].Current = f.Links[i].Path == path
	}
	return f
}

// Templates are a package's own, with those of frame.html. They are parsed when they are first used.
type Templates func() *template.Template

// Parse takes every file of some embedded folders that ends in .html.
func Parse(folders ...fs.FS) Templates {
	return sync.OnceValue(func() *template.Template {
		script := joinScripts()
		// Hashes work from a disk too, where browsers disagree on what 'self' means.
		policy := "default-src 'none'; style-src " + hashSource(style) + "; script-src " + hashSource(script) +
			"; img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
		t := template.Must(template.New("").Funcs(template.FuncMap{
			"policy":  func() string { return policy },
			"style":   func() template.HTML { return template.HTML("<style>" + style + "</style>") },
			"script":  func() template.HTML { return template.HTML("<script>" + script + "</script>") },
			"project": func() string { return projectURL },
			"number":  number,
			"counted": literal.Counted,
			"words":   Words,
			"capital": phrase.Capital,
			"figure":  Figure,
			"percent": percent,
		}).Parse(frameText))
		for _, files := range folders {
			names, _ := doublestar.Glob(files, "**/*.html") // Only a malformed pattern is refused.
			template.Must(t.ParseFS(files, names...))
		}
		return t
	})
}

// Render writes the page that a template makes of some content.
func Render[T any](t Templates, write Write, path, name string, content T) error {
	var page bytes.Buffer
	if err := t().ExecuteTemplate(&page, name, content); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return write(path, page.Bytes())
}

// Slots give a track's parts of a page that tracks share.
type Slots = slots.Fill[template.HTML]

// SlotsOf fills each slot with the template that has its name.
func SlotsOf[T any](t Templates, content T) Slots { return slots.Of[template.HTML](t(), content) }

func hashSource(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func number(n int) string { return value.OfCount(n).String() }

// Words turns a name such as advance_notice into a label.
func Words(name string) string { return phrase.Capital(strings.ReplaceAll(name, "_", " ")) }

// Figure gives a score to three places.
func Figure(x float64) string { return fmt.Sprintf("%.3f", x) }

// percent is a length in an SVG drawing. Such drawings have no scale of their own, so their text stays legible on a phone.
func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*min(max(share, 0), 1)) }
