// Package cli is the counselbench program, one command a file. Results go to standard output;
// progress and errors go to standard error.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/x/usage"
)

// commands lists the commands, in the order of the help.
var commands = []func() *cobra.Command{
	buildCommand,
	verifyCommand,
	diffCommand,
	releaseCommand,
	publishCommand,
	holdoutCommand,
	runCommand,
	reportCommand,
	judgeCommand,
	generateCommand,
	episodesCommand,
	serveCommand,
	gradeCommand,
	doctrineCommand,
	initCommand,
	lintCommand,
	lockCommand,
	previewCommand,
	reviewCommand,
}

func init() { cobra.EnableCommandSorting = false }

// Main runs the program and returns its exit code.
func Main(args []string) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// The first signal lets a command tidy up. The second ends the process.
	context.AfterFunc(ctx, stop)
	err := Execute(ctx, args...)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	return ExitCode(err)
}

// ExitCode is 0 for success, 2 for a wrong call, and 1 for a failed gate or any other fault.
func ExitCode(err error) int {
	switch {
	case err == nil:
		return 0
	case usage.Is(err):
		return 2
	}
	return 1
}

// The program's GOGC. The second is for work that holds little at a time, and so has room for more garbage.
const gcPercent, lightGCPercent = 200, 400

// collectAt sets GOGC, unless the environment has one. GOMEMLIMIT holds as ever.
func collectAt(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}

// Execute runs one command line.
func Execute(ctx context.Context, args ...string) error {
	// Each collection walks the whole catalog, and would by default come every few matters.
	collectAt(gcPercent)
	root := rootCommand()
	root.SetArgs(append([]string{}, args...)) // Given nil, cobra would read os.Args.
	// Cobra has no type for its own complaints. They are all that can go wrong before a command starts.
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, args []string) error {
		if strings.HasPrefix(cmd.Name(), cobra.ShellCompRequestCmd) {
			return nil // A shell asks to complete an empty word.
		}
		err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups(), checkGiven(cmd, args))
		started = err == nil
		return err
	}
	cmd, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return nil
	case !started:
		return usage.Errorf("%s\nhint: see `%s --help`", strings.TrimSpace(err.Error()), cmd.CommandPath())
	case errors.Is(err, context.Canceled):
		return fmt.Errorf("%s was interrupted, and left nothing half done", cmd.Name())
	}
	return err
}

// checkGiven refuses an empty value, which is what a shell makes of an unset variable.
// Taken for the default, --seed "$SECRET" would quietly build the public set.
func checkGiven(cmd *cobra.Command, args []string) (err error) {
	if slices.Contains(args, "") {
		err = errors.New("an argument is empty")
	}
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if flag.Value.String() == "" {
			err = fmt.Errorf("--%s is empty; give it a value, or leave it out", flag.Name)
		}
	})
	return err
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use: "counselbench",
		Long: `counselbench builds, proves and releases a benchmark for legal agents.

Each task is a fictitious matter of 96 records. An agent reads them through six MCP file
tools and reports which 16 of 32 review items are exceptions. A program grades the report.

The exit code is 0 for success, 1 for a failed gate or a fault, and 2 for a wrong call.`,
		Example: `  counselbench build && counselbench verify
  counselbench serve --task ID --run runs/first
  counselbench grade --task ID --run runs/first`,
		Version:       programVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.CompletionOptions.HiddenDefaultCmd = true
	for _, command := range commands {
		root.AddCommand(command())
	}
	return root
}

func programVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func catalogFlag(cmd *cobra.Command, dir *string) {
	cmd.Flags().StringVar(dir, "catalog", "", "use the catalog in `DIR`, not the built-in one")
}

func datasetFlag(cmd *cobra.Command, dir *string) {
	cmd.Flags().StringVar(dir, "dataset", dataset.DefaultFolder, "a build's `DIR`, or its Hugging Face folder alone")
}
