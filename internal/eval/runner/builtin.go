package runner

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/eval/exam"
	"github.com/counselbench/counselbench/internal/eval/runfolder"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/track/tracks"
	"github.com/counselbench/counselbench/internal/x/usage"
)

// BuiltinPrefix starts the name of every agent that is no model.
const BuiltinPrefix = "builtin:"

// Builtins lists the names of the baselines of all tracks.
func Builtins() (names []string) {
	for _, t := range tracks.All {
		for _, name := range t.Conduct().Baselines {
			if !slices.Contains(names, BuiltinPrefix+name) {
				names = append(names, BuiltinPrefix+name)
			}
		}
	}
	return names
}

// Builtin returns a baseline, which runs on each track that has one of that name.
// Some draw on the dataset's catalog, which is in catalogDir or is the built-in one.
func Builtin(name, catalogDir string) (Agent, error) {
	if !slices.Contains(Builtins(), name) {
		return Agent{}, usage.Errorf("there is no baseline %q\nhint: use one of %s", name, strings.Join(Builtins(), ", "))
	}
	bare := strings.TrimPrefix(name, BuiltinPrefix)
	return Agent{
		model: runfolder.Model{Name: name, Builtin: true},
		does:  func(c exam.Conduct) bool { return slices.Contains(c.Baselines, bare) },
		scriptFor: func(ctx context.Context, e *tracks.Exam) (script, error) {
			baseline, err := e.Baseline(ctx, bare, func() (*spec.Catalog, error) { return catalogOf(e.Source, catalogDir) })
			return func(ctx context.Context, a *attempt) (_ runfolder.End, err error) {
				if a.reply, err = baseline(ctx, a.task, a); a.world == nil {
					a.transcript.AddScriptedReply(a.reply)
				}
				return runfolder.Finished, err
			}, err
		},
	}, nil
}

func catalogOf(s exam.Source, dir string) (*spec.Catalog, error) {
	c, err := catalogs.Load(dir)
	if err == nil && c.Digest != s.Manifest.Digests.Catalog {
		return nil, usage.Errorf("this baseline needs the catalog that %s was built from\nhint: give it with --catalog", s.Root)
	}
	return c, err
}

// CallJSON gives a baseline the tools, and records what it does with them.
func (a *attempt) CallJSON(ctx context.Context, tool trace.Tool, arguments json.RawMessage) (world.Result, error) {
	result, err := a.world.CallJSON(ctx, tool, arguments)
	if err == nil {
		a.transcript.AddScripted(tool, arguments, result)
	}
	return result, err
}
