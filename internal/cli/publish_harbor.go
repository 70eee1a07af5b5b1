package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/publish"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/x/usage"
)

func publishHarborCommand() *cobra.Command {
	var o publish.HarborOptions
	var datasetDir string
	cmd := &cobra.Command{
		Use:   "harbor --org ORG",
		Short: "Send a release's tasks to Harbor's registry",
		Long: `Harbor copies a release's harbor/ folder, names its tasks ORG/ID, and runs "harbor publish" on the copy.
Run it in the checkout that holds the release's tag. It refuses a build that is not verified and tagged.

It needs the harbor program: "uv tool install harbor", then "harbor auth login". A new dataset is private
unless you give --public. Every task holds its answers.`,
		Example: `  counselbench publish harbor --org ORG --dry-run
  counselbench publish harbor --org ORG --public`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if o.Org == "" {
				return usage.Errorf("--org is required\nhint: see `%s --help`", cmd.CommandPath())
			}
			if err := o.Check(); err != nil {
				return err
			}
			release, err := publish.Check(cmd.Context(), datasetDir, ".")
			if err != nil {
				return fmt.Errorf("not published: %w", err)
			}
			bar := newProgress(cmd.ErrOrStderr())
			defer bar.clear()
			o.Log = cmd.ErrOrStderr()
			o.Progress = func(done, total int) { bar.report("copying tasks", done, total) }
			result, err := publish.Harbor(cmd.Context(), release, o)
			if err != nil {
				return err
			}
			printHarborResult(cmd.OutOrStdout(), result, release.Tag, o)
			if _, missing := publish.FindHarbor(); missing != nil {
				fmt.Fprintln(cmd.ErrOrStderr(), missing)
			}
			return nil
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&o.Org, "org", "", "publish under the organisation `ORG` (required)")
	flags.StringVar(&datasetDir, "dataset", dataset.DefaultFolder, "the `DIR` that release left")
	flags.StringVar(&o.Track, "track", "", "publish the Harbor dataset of this `TRACK` (default: the first that has one)")
	flags.BoolVar(&o.Public, "public", false, "make the dataset and its tasks public, and say yes when harbor asks")
	flags.BoolVar(&o.DryRun, "dry-run", false, "check the release and make the copy, but do not run harbor")
	return cmd
}

func printHarborResult(out io.Writer, result *publish.HarborResult, tag string, o publish.HarborOptions) {
	what := fmt.Sprintf("%s %s, with %s", result.Dataset.Name, tag, literal.Counted(len(result.Tasks), "task"))
	switch {
	case o.DryRun && o.Public:
		fmt.Fprintf(out, "Dry run: would publish %s, in public.\n", what)
	case o.DryRun:
		fmt.Fprintf(out, "Dry run: would publish %s, in private if it is new.\n", what)
	case result.Existed:
		fmt.Fprintf(out, "The registry already has %s.\n", what)
	default:
		fmt.Fprintf(out, "Published %s.\n", what)
	}
	fmt.Fprintf(out, "Dataset hash: %s\n", result.Hash())
}
