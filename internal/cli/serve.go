package cli

import (
	"errors"
	"fmt"
	"net"

	"github.com/spf13/cobra"

	"github.com/counselbench/counselbench/internal/task/mcpserve"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/x/usage"
)

func serveCommand() *cobra.Command {
	var a attempt
	var address string
	var hosts mcpserve.Hosts
	var stdio bool
	cmd := &cobra.Command{
		Use:   "serve --task ID --run DIR",
		Short: "Serve one task's records to an agent over MCP",
		Long: `Serve gives an agent one task's records through six MCP file tools, and keeps every call and every
file that it writes in the run folder. Over HTTP, the URL is the first line of standard output.
Stop it with Ctrl-C, then grade the run. Serving the same run folder again carries the run on.

Give the agent the "prompt" of huggingface/tasks/ID.json and nothing else of that file, which
also holds the answers.`,
		Example: `  counselbench serve --task ID --run runs/first
  counselbench serve --task ID --run runs/first --addr 127.0.0.1:0
  counselbench serve --task ID --run runs/first --stdio`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if _, _, err := net.SplitHostPort(address); err != nil {
				return usage.Errorf("--addr: %w\nhint: write it as %s", err, mcpserve.DefaultAddress)
			}
			if err := a.open(cmd); err != nil {
				return err
			}
			if stdio {
				return serveStdio(cmd, &a)
			}
			return serveHTTP(cmd, &a, address, hosts)
		},
	}
	a.addFlags(cmd)
	cmd.Flags().StringVar(&address, "addr", mcpserve.DefaultAddress, "listen on `HOST:PORT`; port 0 picks a free one")
	cmd.Flags().BoolVar(&stdio, "stdio", false, "speak on standard input and output, not HTTP")
	cmd.Flags().Var(&hosts, "allow-host", "on loopback, also answer to the Host `NAME` or NAME:PORT, as a proxy sends it; may be repeated")
	cmd.MarkFlagsMutuallyExclusive("addr", "stdio")
	cmd.MarkFlagsMutuallyExclusive("allow-host", "stdio")
	return cmd
}

func serveStdio(cmd *cobra.Command, a *attempt) error {
	w, err := a.task.Files.World(a.documents, a.runDir)
	if err != nil {
		return err
	}
	return errors.Join(mcpserve.Stdio(cmd.Context(), mcpserve.Listing(a.exam.Tools, w), cmd.InOrStdin(), cmd.OutOrStdout()), w.Close())
}

func serveHTTP(cmd *cobra.Command, a *attempt, address string, hosts mcpserve.Hosts) error {
	// The port comes first, so that one which is taken leaves no run folder behind.
	listener, err := mcpserve.Listen(cmd.Context(), address)
	if err != nil {
		return err
	}
	w, err := a.task.Files.World(a.documents, a.runDir)
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	listener.Hosts = hosts
	fmt.Fprintln(cmd.OutOrStdout(), listener.URL())
	fmt.Fprintf(cmd.ErrOrStderr(), "Serving %s, and recording in %s. Stop with Ctrl-C.\n", a.taskID, a.runDir)
	if err := errors.Join(listener.Serve(cmd.Context(), mcpserve.Listing(a.exam.Tools, w)), w.Close()); err != nil {
		return err
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "The run has %s. Score it with `counselbench grade` and the same --dataset, --task and --run.\n",
		literal.Counted(len(w.Run().Entries), "call"))
	return nil
}
