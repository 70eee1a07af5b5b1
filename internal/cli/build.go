package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/catalog"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/tracks"
)

func buildCommand() *cobra.Command {
	var catalogDir string
	var o build.Options
	cmd := &cobra.Command{
		Use:   "build",
		Short: "Generate the dataset from the catalog",
		Long: `Build generates the tasks of every track, each with its prompt, gold answer and rubric.
The same catalog, seed and tier always give the same bytes.

The new build is written beside the old one and swapped in when it is whole. A folder that
holds anything which counselbench did not write is never replaced.`,
		Example: `  counselbench build
  counselbench build --only 'cb100-001-*' --out /tmp/one
  counselbench build --track audit --size s --count 20 --out audits
  counselbench build --catalog my-catalog --seed private-2027
  counselbench build --runs runs/first runs/second`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			c, err := catalog.Load(catalogDir)
			if err != nil {
				return err
			}
			bar := newProgress(cmd.ErrOrStderr())
			o.Progress = bar.report
			built, err := build.Run(cmd.Context(), c, o)
			bar.clear()
			if err != nil {
				return err
			}
			if catalogDir != "" && !built.Partial {
				warnOfMoves(cmd, catalogDir, catalogs.Open(c))
			}
			kind := ""
			if built.Partial {
				kind = " (a partial build)"
			}
			m, err := dataset.ReadManifest(built.Dir)
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Built %s in %s%s.\nContent digest: %s\n", holdings(&m), built.Dir, kind, built.ContentDigest)
			return err
		},
	}
	catalogFlag(cmd, &catalogDir)
	runsFlag(cmd, &o.Runs)
	flags := cmd.Flags()
	var names []string
	o.Settings = map[string]string{}
	for _, t := range tracks.All {
		names = append(names, t.Name())
		for _, s := range t.Settings() {
			flags.Var(setting{o.Settings, s.Name}, s.Name, s.Usage)
		}
	}
	flags.StringVar(&o.Out, "out", dataset.DefaultFolder, "write the dataset to `DIR`")
	flags.StringVar(&o.Seed, "seed", "", "draw other facts and answers from `TEXT` (default: the catalog's seed)")
	flags.StringVar(&o.Tier, "tier", string(matter.Standard), fmt.Sprintf("the `TIER`, one of %v; labelled is not for evaluation", matter.Tiers))
	flags.StringVar(&o.Only, "only", "", "build only the tasks whose IDs match `GLOB`, and the Doctrine track only if it matches \"doctrine\"")
	flags.StringSliceVar(&o.Tracks, "track", nil, "build only these `TRACKS`, of "+strings.Join(names, ", ")+" (default: all)")
	flags.IntVar(&o.Jobs, "jobs", 0, "generate `N` tasks at a time (default: one for each core)")
	return cmd
}

// A setting is a flag that is kept only if it is given.
type setting struct {
	given map[string]string
	name  string
}

func (s setting) Set(text string) error { s.given[s.name] = text; return nil }
func (s setting) String() string        { return s.given[s.name] }
func (setting) Type() string            { return "string" }

// holdings gives "100 tasks with 9,600 records, and 336 Doctrine items,".
func holdings(m *dataset.Manifest) string {
	var parts []string
	for _, t := range tracks.All {
		if m.Has(t.Name()) {
			parts = append(parts, t.Summary(m))
		}
	}
	if last := len(parts) - 1; last > 0 {
		parts[last] = "and " + parts[last] + ","
	}
	return strings.Join(parts, ", ")
}
