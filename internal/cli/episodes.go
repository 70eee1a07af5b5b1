package cli

import (
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/counselbench/counselbench/catalog"
	"github.com/counselbench/counselbench/episodes"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/x/usage"
)

const (
	// There is no flag for the token, since other users of a machine can read a command line.
	episodesTokenVariable = "COUNSELBENCH_EPISODES_TOKEN"
	episodesShutdownGrace = 2 * time.Second
)

func episodesCommand() *cobra.Command {
	var catalogDir string
	var o episodes.Options
	cmd := &cobra.Command{
		Use:   "episodes",
		Short: "Serve tasks to a trainer, for reinforcement learning or evaluation",
		Long: `Episodes makes matters and audits on demand. A trainer opens an episode by seed and index, gives the
prompt and the MCP URL that it gets to an agent, and closes the episode to get the grade.

  POST /v1/episodes            {"seed": "first-run", "index": 0}  gives id, prompt and mcp_url
  POST /v1/episodes/ID/close   gives the grade
  POST /v1/prompts             gives a small audit as one prompt, for a model with no tools
  POST /v1/grades              grades replies to that
  GET  /v1/tasks               lists the tasks of --dataset, which any route takes as {"task_id": ID}

An OpenEnv client takes URL/openenv/TOKEN as its base URL. The routes above need the header
"Authorization: Bearer TOKEN". The server's URL is the first line of standard
output. The token is ` + episodesTokenVariable + `; if that is not set, one is generated and
printed as the second line. Stop the server with Ctrl-C.`,
		Example: `  counselbench episodes
  counselbench episodes --track audit --size xs,s --curriculum --reward f0.5
  counselbench episodes --dataset dist
  counselbench episodes --addr 0.0.0.0:8973 --max-open 1000 --idle 1h`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			// To the package, 0 means the default. To someone who types it, it may mean no limit.
			if o.MaxOpen < 1 || o.Idle <= 0 {
				return usage.Errorf("--max-open is %d and --idle is %s\nhint: both must be more than 0", o.MaxOpen, o.Idle)
			}
			o.Token = strings.TrimSpace(os.Getenv(episodesTokenVariable))
			return serveEpisodes(cmd, catalogDir, o)
		},
	}
	catalogFlag(cmd, &catalogDir)
	flags := cmd.Flags()
	flags.StringVar(&o.Addr, "addr", "127.0.0.1:8973", "listen on `HOST:PORT`; port 0 picks a free one")
	flags.StringVar(&o.AgentURL, "agent-url", "", "start agents' URLs with `URL` (default: where the trainer reached the server)")
	flags.StringVar(&o.Track, "track", "matter", "unless a request says otherwise, give tasks of this `TRACK`, matter or audit")
	flags.StringVar(&o.Size, "size", "", sizeUsage)
	flags.StringVar(&o.Depth, "depth", "", depthUsage)
	flags.StringVar(&o.Split, "split", "", splitUsage)
	flags.BoolVar(&o.Curriculum, "curriculum", false, "climb through the sizes and depths as a seed's rewards rise")
	flags.StringVar(&o.Reward, "reward", "f1", "pay for generated audits in this `REWARD`: f1, or f0.5, under which hedging pays less")
	flags.StringVar(&o.Dataset, "dataset", "", "also serve the tasks of the dataset in `DIR`, by ID")
	flags.IntVar(&o.MaxOpen, "max-open", episodes.DefaultMaxOpen, "refuse a new episode while `N` are open")
	flags.DurationVar(&o.Idle, "idle", episodes.DefaultIdle, "drop an episode whose agent has made no call for `TIME`")
	return cmd
}

func serveEpisodes(cmd *cobra.Command, catalogDir string, o episodes.Options) error {
	c, err := catalog.Load(catalogDir)
	if err != nil {
		return err
	}
	server, err := episodes.Start(c, o)
	if err != nil {
		return err
	}
	fmt.Fprintln(cmd.OutOrStdout(), server.URL())
	token := "in " + episodesTokenVariable
	if o.Token == "" {
		token = "the second line of standard output"
		fmt.Fprintln(cmd.OutOrStdout(), server.Token())
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Serving up to %s, each until it has been idle for %s. The trainer's token is %s. Stop with Ctrl-C.\n",
		literal.Counted(o.MaxOpen, "episode"), o.Idle, token)
	<-cmd.Context().Done()
	grace, cancel := context.WithTimeout(context.WithoutCancel(cmd.Context()), episodesShutdownGrace)
	defer cancel()
	return server.Shutdown(grace)
}
