package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/counselbench/counselbench/internal/publish/upkeep"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/x/usage"
)

func lockCommand() *cobra.Command {
	var catalogDir string
	var redraw []string
	var check bool
	cmd := &cobra.Command{
		Use:   "lock",
		Short: "Keep a catalog's tasks as they are, or redraw some",
		Long: `Lock writes benchmark.lock in a catalog's folder, for you to commit. A locked task keeps its facts and
answers when files are renamed, entries are reordered or added, and text is mended. Lock names every task
that is new or retired, and every one whose answers a change of rule has moved.

--redraw gives a task new facts, from all that the catalog now holds.`,
		Example: `  counselbench lock --catalog my-catalog
  counselbench lock --catalog my-catalog --redraw 'cb100-071-*'
  counselbench lock --catalog my-catalog --check`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if catalogDir == "" && !check {
				return usage.Errorf("the built-in catalog cannot be written to\nhint: give --catalog a folder; in a checkout of counselbench, --catalog catalog")
			}
			c, err := catalogs.Load(catalogDir)
			if err != nil {
				return err
			}
			s, err := upkeep.Check(cmd.Context(), catalogDir, c, redraw...)
			if err != nil {
				return err
			}
			result := s.File() + " is current."
			switch {
			case s.Empty() && !s.Kept:
				result = "The catalog has no public task of its own, and needs no lock."
			case !check:
				result, err = "Wrote "+s.File()+". Commit it.", s.Write()
			case !s.Current():
				err = s.Stale()
			}
			if err != nil {
				return err
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), s.Summary()+result)
			return err
		},
	}
	catalogFlag(cmd, &catalogDir)
	cmd.Flags().StringArrayVar(&redraw, "redraw", nil, "draw new facts for the tasks whose IDs match `GLOB`; may be repeated")
	cmd.Flags().BoolVar(&check, "check", false, "write nothing, and exit with 1 unless the lock is current")
	cmd.MarkFlagsMutuallyExclusive("redraw", "check")
	return cmd
}

// lockSummary is no error, since a catalog is edited for a long time between releases.
func lockSummary(s *upkeep.Standing) string {
	if s.Current() {
		return ""
	}
	return fmt.Sprintf("%sWhen that is as you mean it, run `%s`.\n", s.Summary(), s.Command())
}

// warnOfMoves tells whoever builds an edited catalog of the locked tasks that now have other answers. The rest is for lint to refuse.
func warnOfMoves(cmd *cobra.Command, dir string, c *spec.Catalog) {
	if c.Locks.Own == nil {
		return
	}
	if s, _ := upkeep.Check(cmd.Context(), dir, c); s != nil {
		cmd.PrintErr(s.Moved())
	}
}
