package solver

import (
	"context"
	"encoding/json"
	"fmt"
	"path"

	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/text/document"
)

// A desk makes tool calls until one fails.
type desk struct {
	tools world.Tools
	err   error
}

func (d *desk) call(ctx context.Context, call world.Call) string {
	if d.err != nil {
		return ""
	}
	result, err := d.tools.Call(ctx, call)
	switch {
	case err != nil:
		d.err = fmt.Errorf("%s %s: %w", call.Tool, call.Path, err)
	case result.IsError:
		d.err = fmt.Errorf("%s %s: %s", call.Tool, call.Path, result.Text)
	}
	return result.Text
}

type treeEntry struct {
	Name     string      `json:"name"`
	Type     string      `json:"type"`
	Children []treeEntry `json:"children"`
}

// FilesOfTree lists the files in what directory_tree gives for the documents.
func FilesOfTree(text string) ([]string, error) {
	var tree []treeEntry
	if err := json.Unmarshal([]byte(text), &tree); err != nil {
		return nil, fmt.Errorf("%s: %w", trace.DirectoryTree, err)
	}
	return files(trace.DocumentsRoot, tree), nil
}

func files(dir string, entries []treeEntry) (paths []string) {
	for _, e := range entries {
		if e.Type == "file" {
			paths = append(paths, path.Join(dir, e.Name))
		}
		paths = append(paths, files(path.Join(dir, e.Name), e.Children)...)
	}
	return paths
}

// readAll follows the prompt's procedure up to the deliverables.
func (d *desk) readAll(ctx context.Context, custody []string) []Record {
	d.call(ctx, world.Call{Tool: trace.ListAllowedDirectories})
	var paths []string
	if text := d.call(ctx, world.Call{Tool: trace.DirectoryTree, Path: trace.DocumentsRoot}); d.err == nil {
		paths, d.err = FilesOfTree(text)
	}
	d.call(ctx, world.Call{Tool: trace.SearchFiles, Path: trace.DocumentsRoot, Pattern: "**/*.eml"})
	var records []Record
	for _, name := range paths {
		text := d.call(ctx, world.Call{Tool: trace.ReadTextFile, Path: name})
		doc, err := document.DecodeString(document.FormatOf(name), text)
		if err != nil && d.err == nil {
			d.err = fmt.Errorf("%s: %w", name, err)
		}
		records = append(records, Record{name, doc})
	}
	for _, name := range custody {
		d.call(ctx, world.Call{Tool: trace.GetFileInfo, Path: name})
	}
	return records
}
