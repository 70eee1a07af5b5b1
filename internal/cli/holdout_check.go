package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/counselbench/counselbench/internal/publish/commitment"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track/tracks"
	"github.com/counselbench/counselbench/internal/x/usage"
)

func checkCommand() *cobra.Command {
	var commitmentFile, secretFile, dir string
	cmd := &cobra.Command{
		Use:   "check --commitment FILE {BUNDLE... | --dataset DIR}",
		Short: "Check opened tasks, or a whole holdout, against a commitment",
		Long: `Check exits with 1 unless each bundle is, byte for byte, a task that the commitment holds. That needs no
secret. Given a holdout's folder and its secret, it checks every task.

It prints the root. Compare that with the one that was published, as in the release's tag.`,
		Example: `  counselbench holdout check --commitment commitment.json task.json
  counselbench holdout check --commitment commitment.json --dataset ~/holdout --secret ~/holdout.secret`,
		RunE: func(cmd *cobra.Command, targets []string) error {
			if len(targets) == 0 && dir == "" {
				return usage.Errorf("there is nothing to check\nhint: name a bundle, or give --dataset a holdout's folder")
			}
			c, err := commitment.Read(commitmentFile)
			if err != nil {
				return err
			}
			var failed []error
			if dir != "" {
				failed = append(failed, checkHoldout(cmd, c, dir, secretFile))
			}
			for _, name := range targets {
				if info, err := os.Stat(name); err == nil && info.IsDir() {
					failed = append(failed, checkHoldout(cmd, c, name, secretFile))
				} else {
					failed = append(failed, checkBundle(cmd, c, name))
				}
			}
			if err := errors.Join(failed...); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Root: %s\n", c.Root)
			if c.ProtocolDigest != tracks.Protocol() {
				fmt.Fprintln(cmd.ErrOrStderr(), "warning: this program's prompt, world or grader is not the one that was committed to. "+
					"Run and grade these tasks with the program that sealed them.")
			}
			return nil
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&commitmentFile, "commitment", "", "the published commitment.json, as `FILE`")
	flags.StringVar(&dir, "dataset", "", "check the whole holdout in `DIR`, which needs its secret")
	secretFlag(cmd, &secretFile)
	_ = cmd.MarkFlagRequired("commitment")
	return cmd
}

func checkBundle(cmd *cobra.Command, c *commitment.Commitment, name string) error {
	bundle, err := commitment.ReadBundle(name)
	if err != nil {
		return err
	}
	if err := c.Check(bundle); err != nil {
		return fmt.Errorf("%s does not match the commitment:\n%w", name, err)
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s matches the commitment: task %d of %d, %q, with %s.\n",
		name, bundle.Index, c.Tasks(), bundle.ID, literal.Counted(len(bundle.Files), "file"))
	return err
}

func checkHoldout(cmd *cobra.Command, c *commitment.Commitment, dir, secretFile string) error {
	holdout, err := unlock(cmd, dir, secretFile)
	if err != nil {
		return err
	}
	if err := holdout.Check(cmd.Context(), c); err != nil {
		return fmt.Errorf("%s does not match the commitment:\n%w", dir, err)
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s matches the commitment: %s, and no other.\n", dir, literal.Counted(c.Tasks(), "task"))
	return err
}
