package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/counselbench/counselbench/internal/publish/upkeep"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track"
	"github.com/counselbench/counselbench/internal/track/tracks"
)

func lintCommand() *cobra.Command {
	var catalogDir string
	cmd := &cobra.Command{
		Use:   "lint",
		Short: "Check a catalog without building it",
		Long: `Lint reads a catalog strictly and draws trial matters and audits from it. It lists every problem with its file,
line, cause and remedy, and exits with 1 if there is any. It writes nothing. A workflow that cannot host
the expert tier is reported in the same way, and leaves the catalog sound for the other tiers.

It also names the locked tasks whose answers have changed, and refuses one that has vanished or a retired ID
that is in use again.`,
		Example: "  counselbench lint --catalog my-catalog",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			c, err := catalogs.Load(catalogDir)
			if err != nil {
				return err
			}
			holds, remarks, err := lintTracks(cmd.Context(), c)
			if err != nil {
				return err
			}
			standing, err := upkeep.Check(cmd.Context(), catalogDir, c)
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "The catalog is sound: %s.\n%s%s", strings.Join(holds, ", and "), remarks, lockSummary(standing))
			return err
		},
	}
	catalogFlag(cmd, &catalogDir)
	return cmd
}

// lintTracks reports the problems of all tracks together.
func lintTracks(ctx context.Context, c *spec.Catalog) (holds []string, remarks string, err error) {
	for _, t := range tracks.All {
		if authoring, ok := t.(track.Authoring); ok {
			own, said, problems := authoring.Lint(ctx, c)
			if remarks, err = remarks+said, errors.Join(err, problems); own != "" {
				holds = append(holds, own)
			}
		}
	}
	return holds, remarks, err
}
