package cli

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/counselbench/counselbench/catalog"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/x/usage"
	"github.com/counselbench/counselbench/release"
)

func sealCommand() *cobra.Command {
	var catalogDir string
	var o release.SealOptions
	cmd := &cobra.Command{
		Use:   "seal --out DIR",
		Short: "Build a holdout from a secret, verify it, and commit to it",
		Long: `Seal builds new matters from a secret and runs every gate on them. If all pass, it adds
commitment.json, the one file of the folder that may be made public.

A missing secret is made, and an existing one is never changed. The same secret, catalog, version
and count give the same commitment; change any of them, and every task is new.

A failed gate may quote the holdout, so keep this command's output private.`,
		Example: `  counselbench holdout seal --secret ~/holdout.secret --out ~/holdout
  counselbench holdout seal --out /tmp/trial --count 2 --catalog private-catalog`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if cmd.Flags().Changed("count") && o.Count < 1 {
				return usage.Errorf("--count is %d\nhint: give 1 or more", o.Count)
			}
			c, err := catalog.Load(catalogDir)
			if err != nil {
				return err
			}
			bar := newProgress(cmd.ErrOrStderr())
			o.Progress, o.Warn = bar.report, warner(cmd, bar)
			made, err := release.Seal(cmd.Context(), c, o)
			bar.clear()
			out := cmd.OutOrStdout()
			if made.Report != nil {
				printGates(out, made.Report)
			}
			if err != nil {
				return fmt.Errorf("not sealed: %w", err)
			}
			_, err = fmt.Fprintf(out, "\nSealed %s. Keep it private, and publish only %s.\nRoot: %s\n",
				o.Out, filepath.Join(o.Out, dataset.CommitmentFile), made.Root)
			return err
		},
	}
	secretFlag(cmd, &o.SecretFile)
	flags := cmd.Flags()
	flags.StringVar(&o.Out, "out", "", "write the holdout to `DIR`")
	flags.IntVar(&o.Count, "count", 0, "seal `N` matters (default: as many as the catalog has, 100 in the built-in one)")
	flags.StringVar(&o.Version, "version", "", "seal the holdout of release `X.Y.Z` (default: the catalog's version)")
	catalogFlag(cmd, &catalogDir)
	_ = cmd.MarkFlagRequired("out")
	return cmd
}
