package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/x/usage"
	"github.com/counselbench/counselbench/release"
)

func releaseCommand() *cobra.Command {
	var o release.Options
	cmd := &cobra.Command{
		Use:   "release",
		Short: "Build, verify, seal, pack and tag the commit at hand",
		Long: `Release builds and verifies the commit at hand, writes a reproducible archive and its checksum to
releases/ beside the dataset, and makes an annotated tag that carries the content digest and the
gate results. The tag is signed if git is set up to sign tags. Nothing is pushed.

It compares the build with the previous release, and writes the notes into the card and the tag.
A patch version must keep every task and answer. A minor one may change answers, add tasks and
retire them. From 1.0.0 on, only a major one may remove a task without retiring it.

It also seals a holdout, and puts its commitment in the dataset and its root in the tag. The secret
is made if it is missing, and must lie outside the repository. Nothing of the holdout is printed.

It refuses, and leaves no tag, on a failed gate, a dirty tree, an existing tag, a partial build,
or a report that was measured on other bytes.`,
		Example: `  counselbench release --dry-run
  counselbench release --version 1.1.0`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			bar := newProgress(cmd.ErrOrStderr())
			o.Progress, o.Warn = bar.report, warner(cmd, bar)
			made, err := release.Run(cmd.Context(), o)
			bar.clear()
			out := cmd.OutOrStdout()
			if made.Report != nil {
				printGates(out, made.Report)
			}
			if err != nil {
				return fmt.Errorf("not released: %w", err)
			}
			if m, err := dataset.ReadManifest(o.Dataset); err == nil {
				fmt.Fprintf(out, "\nReview: %s\n", m.Review)
			}
			fmt.Fprint(out, "\n"+cmp.Or(made.Notes, "This is the first release here, so nothing was compared.\n"))
			fmt.Fprintf(out, "\nHoldout root: %s\n%s\n", made.HoldoutRoot, whereHoldoutIs(o, made.Tag))
			fmt.Fprintf(out, "\nArchive: %s\nSHA-256: %s\n", made.Archive, made.ArchiveSHA256)
			if made.Signed {
				fmt.Fprintln(out, "Signature: with the key that git is set up to use")
			} else {
				fmt.Fprintln(out, "Signature: none, since git's tag.gpgSign is not on")
			}
			if o.DryRun {
				fmt.Fprintf(out, "Dry run: commit %.12s would be tagged %s.\n", made.Commit, made.Tag)
			} else {
				fmt.Fprintf(out, "Tagged commit %.12s as %s. To share it: git push origin %[2]s\n", made.Commit, made.Tag)
			}
			return nil
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&o.Dataset, "dataset", dataset.DefaultFolder, "build the dataset in `DIR`")
	flags.StringVar(&o.Version, "version", "", "release as `X.Y.Z` (default: the catalog's version)")
	flags.StringVar(&o.Previous, "previous", "", "compare with the archive or folder at `PATH` (default: the last release's tag)")
	flags.BoolVar(&o.DryRun, "dry-run", false, "stop before the tag")
	flags.BoolVar(&o.Official, "official", false, "refuse unless every issue and family is approved")
	runsFlag(cmd, &o.Runs)
	catalogFlag(cmd, &o.Catalog)
	secretFlag(cmd, &o.SecretFile)
	flags.StringVar(&o.Holdout, "holdout", "", "keep the holdout in `DIR`, outside the repository")
	flags.StringVar(&o.HoldoutCatalog, "holdout-catalog", "", "make the holdout from the private catalog in `DIR`")
	cmd.AddCommand(releaseCheckCommand())
	return cmd
}

func whereHoldoutIs(o release.Options, tag string) string {
	if o.Holdout != "" {
		return "The holdout is in " + o.Holdout + ". Keep it private."
	}
	again := usage.SealAgain(strings.TrimPrefix(tag, "v"), o.SecretFile, cmp.Or(o.HoldoutCatalog, o.Catalog))
	return "The holdout was not kept. This program and the same secret give it again: " + again
}
