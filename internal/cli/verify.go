package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/counselbench/counselbench/catalog"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/x/opaque"
	"github.com/counselbench/counselbench/internal/x/termtable"
	"github.com/counselbench/counselbench/release"
)

func verifyCommand() *cobra.Command {
	var catalogDir string
	var o release.VerifyOptions
	cmd := &cobra.Command{
		Use:   "verify",
		Short: "Run every gate on a built dataset",
		Long: `Verify runs every gate on a dataset, and exits with 1 if any fails. It records the outcome in
reports/qualification.json and on the dataset card.

The gates generate each matter again, so give the --catalog that the dataset was built from.
The seed and the tier are read from the dataset. A partial build can be verified, but not released.

A dataset that another release built needs no catalog. It is held to its checksums and to the report
that its own release stored, and is left as it is.`,
		Example: `  counselbench verify
  counselbench verify --dataset /tmp/one --catalog my-catalog`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			c, err := catalog.Load(catalogDir)
			if err != nil {
				return err
			}
			bar := newProgress(cmd.ErrOrStderr())
			o.Progress = bar.report
			report, err := release.Verify(cmd.Context(), c, o)
			bar.clear()
			if report == nil {
				return err
			}
			if failed := printGates(cmd.OutOrStdout(), report); failed > 0 {
				err = errors.Join(fmt.Errorf("%s did not pass: %s failed", o.Dataset, literal.Counted(failed, "gate")), err)
			}
			return err
		},
	}
	datasetFlag(cmd, &o.Dataset)
	catalogFlag(cmd, &catalogDir)
	return cmd
}

// shownFailures is how many failures of a gate are printed. The report lists more.
const shownFailures = 8

func printGates(out io.Writer, report *release.Report) (failed int) {
	q := opaque.Open[dataset.Qualification](report)
	rows := [][]string{{"Gate", "Result", "Cases", "Failures"}}
	for _, g := range q.Gates {
		rows = append(rows, []string{g.Name, g.Result(), value.OfCount(g.Cases).String(), value.OfCount(g.FailureCount).String()})
	}
	fmt.Fprint(out, termtable.Format(rows, 2))
	for _, g := range q.Gates {
		for _, t := range g.Tables {
			fmt.Fprintf(out, "\n%s\n%s", t.Title, termtable.Format(t.Cells(), 1))
		}
		for _, note := range g.Notes {
			fmt.Fprintf(out, "\n%s: %s\n", g.Name, note)
		}
	}
	// A task that cannot be read fails every gate in the same words, which are worth reading once.
	printed := map[dataset.Failure]bool{}
	for _, g := range q.Failed() {
		if slices.ContainsFunc(g.Failures, func(f dataset.Failure) bool { return !printed[f] }) {
			printFailures(out, g)
		}
		for _, f := range g.Failures {
			printed[f] = true
		}
	}
	if q.Passed {
		fmt.Fprintf(out, "\nAll %d gates passed on %s.\nContent digest: %s\n", len(q.Gates), literal.Counted(q.Tasks, "task"), q.ContentDigest)
	}
	return len(q.Failed())
}

func printFailures(out io.Writer, g dataset.Gate) {
	fmt.Fprintf(out, "\n%s failed. It claims: %s\n", g.Name, g.Claim)
	for _, f := range g.Failures[:min(len(g.Failures), shownFailures)] {
		fmt.Fprintln(out, "  "+strings.ReplaceAll(f.String(), "\n", "\n    "))
	}
	if more := g.FailureCount - shownFailures; more > 0 {
		fmt.Fprintf(out, "  and %d more; see %s\n", more, dataset.QualificationFile)
	}
}
