package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/eval/llm"
	"github.com/counselbench/counselbench/internal/eval/runfolder"
	"github.com/counselbench/counselbench/internal/eval/runner"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track/tracks"
	"github.com/counselbench/counselbench/internal/x/termtable"
	"github.com/counselbench/counselbench/internal/x/usage"
)

// runFlags holds the settings that a manifest may also give, and those that only a flag can.
type runFlags struct {
	llm.Manifest
	options                              runner.Options
	datasetDir, catalogDir, manifestFile string
	items                                string
	planFirst                            bool
}

func runCommand() *cobra.Command {
	var f runFlags
	cmd := &cobra.Command{
		Use:   "run --model NAME --out DIR",
		Short: "Have a model attempt the tasks, and grade it",
		Long: `Run gives a model each task's prompt and the six tools, and keeps every attempt's trace, deliverables,
transcript and grade. It then asks each Doctrine item, with no tools. Give the same command again to
resume a run that was stopped.

The endpoint is OpenRouter, with the key in OPENROUTER_API_KEY. For OpenAI, vLLM, Ollama or any other
that is OpenAI-compatible, give --base-url, and OPENAI_API_KEY if it needs a key. --api responses asks
OpenAI, whose recent models need it, and --api anthropic asks Anthropic, with ANTHROPIC_API_KEY.

A refusal, a malformed call or an overflowed context is the model's result, and is graded. An outage
or a bad key is never a score: the run stops early, and exits with 1.

With --items, it asks a set in one of EvidenceBench's formats in place of a dataset, and also keeps
the responses in that format.

These baselines need no key. Each is run on the tracks that list it:
` + baselinesHelp(),
		Example: `  counselbench run --model builtin:blind --out runs/blind
  counselbench run --model VENDOR/MODEL --only 'cb100-001-*' --max-cost 5 --out runs/trial
  counselbench run --model VENDOR/MODEL --track doctrine --out runs/doctrine
  counselbench run --model NAME --base-url http://localhost:11434/v1 --jobs 1 --out runs/local
  counselbench run --model NAME --api anthropic --track audit --out runs/audits
  counselbench run --manifest model.yaml --attempts 3 --estimate
  counselbench run --manifest model.yaml --attempts 3 --budget 200 --out runs/full
  counselbench run --model VENDOR/MODEL --dataset NEW --carry runs/full --out runs/rest
  counselbench run --model VENDOR/MODEL --items items.jsonl --out runs/theirs`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := f.settle(cmd); err != nil {
				return err
			}
			return f.run(cmd)
		},
	}
	f.add(cmd)
	return cmd
}

func (f *runFlags) add(cmd *cobra.Command) {
	flags, limits := cmd.Flags(), runner.DefaultLimits
	flags.SortFlags = false
	flags.StringVar(&f.Model, "model", "", "the model's `NAME` at the endpoint, or a baseline's (required, unless a manifest gives it)")
	flags.StringVar(&f.options.Out, "out", "", "keep the run in `DIR` (required)")
	datasetFlag(cmd, &f.datasetDir)
	flags.StringVar(&f.items, "items", "", "ask the v4 Doctrine items, v3 questions or v4 Matter tasks at `PATH`, and no dataset")
	endpointFlags(cmd, &f.Config)
	flags.StringVar(&f.manifestFile, "manifest", "", "take settings from a YAML or JSON `FILE`; a flag overrides it")
	flags.StringVar(&f.options.Only, "only", "", "run only the tasks and items whose IDs match `GLOB`")
	flags.StringVar(&f.options.Track, "track", "", trackHelp())
	flags.StringArrayVar(&f.options.Carry, "carry", nil, "attempt only the tasks that the earlier run in `DIR` lacks, or that have changed since; may be repeated")
	flags.BoolVar(&f.Unsent, "estimate", false, "print the range of tokens and cost, and send nothing")
	flags.BoolVar(&f.planFirst, "plan-first", false, "show the model's plan for each matter, and start nothing until you confirm it at the terminal")
	flags.Int64Var(&f.Attempts, "attempts", 1, "attempt each task `K` times")
	flags.Int64Var(&f.Jobs, "jobs", 4, "keep `N` attempts in flight")
	flags.Int64Var(&f.Turns, "max-turns", limits.Turns, "end an attempt after `N` replies")
	flags.Int64Var(&f.ReplyTokens, "max-reply-tokens", limits.ReplyTokens, "allow one reply `N` tokens, reasoning included")
	flags.Int64Var(&f.Tokens, "max-tokens", limits.Tokens, "end an attempt after `N` tokens of input and output, over all its turns")
	flags.DurationVar(&f.Time, "max-time", time.Duration(limits.Seconds)*time.Second, "end an attempt once its replies have taken this `TIME`")
	flags.Var(&f.Cost, "max-cost", "end an attempt once it has cost so many dollars")
	flags.Var(&f.options.Budget, "budget", "start no attempt once the whole run has cost so many dollars")
	flags.Lookup("max-cost").DefValue, flags.Lookup("budget").DefValue = "no limit", "no limit"
	flags.IntVar(&f.Retries, "retries", llm.DefaultRetries, "send a request again up to `N` times after a fault of transport")
	flags.DurationVar(&f.ReplyTimeout, "reply-timeout", llm.DefaultReplyTimeout, "take it for a fault if one reply needs more than this `TIME`")
	flags.StringVar(&f.catalogDir, "catalog", "", "for a baseline, the catalog in `DIR` that the dataset was built from")
}

func trackHelp() string {
	var all, usual []string
	for _, t := range tracks.All {
		if all = append(all, t.Name()); !t.Conduct().OnRequest {
			usual = append(usual, t.Name())
		}
	}
	return fmt.Sprintf("run one `TRACK`: %s (default: %s)", strings.Join(all, ", "), strings.Join(usual, " and "))
}

func baselinesHelp() (text string) {
	for _, t := range tracks.All {
		text += termtable.Wrap(fmt.Sprintf("  %-10s", t.Name()), runner.BuiltinPrefix+strings.Join(t.Conduct().Baselines, " "+runner.BuiltinPrefix), 100)
	}
	return text
}

const mostJobs = 256

// settle lays the flags over the manifest, and checks the result.
func (f *runFlags) settle(cmd *cobra.Command) error {
	if f.manifestFile != "" {
		m, err := llm.ReadManifest(f.manifestFile)
		if err != nil {
			return err
		}
		takeModel(cmd, &f.Config, m)
		unlessGiven(cmd, "attempts", &f.Attempts, m.Attempts)
		unlessGiven(cmd, "jobs", &f.Jobs, m.Jobs)
		unlessGiven(cmd, "max-turns", &f.Turns, m.Turns)
		unlessGiven(cmd, "max-tokens", &f.Tokens, m.Tokens)
		unlessGiven(cmd, "max-time", &f.Time, m.Time)
		unlessGiven(cmd, "max-cost", &f.Cost, m.Cost)
	}
	var problem string
	switch f.Model = strings.TrimSpace(f.Model); {
	case f.Model == "" || f.options.Out == "" && !f.Unsent:
		problem = "both --model and --out are required"
	case f.Attempts < 1 || f.Attempts > runfolder.MaxAttempts:
		problem = fmt.Sprintf("--attempts must be from 1 to %d", runfolder.MaxAttempts)
	case f.Jobs < 1 || f.Jobs > mostJobs:
		problem = fmt.Sprintf("--jobs must be from 1 to %d", mostJobs)
	case f.Turns < 1 || f.ReplyTokens < 1 || f.Tokens < 1:
		problem = "--max-turns, --max-reply-tokens and --max-tokens must be 1 or more"
	case f.Time < time.Second || f.Time%time.Second != 0:
		problem = "--max-time must be a whole number of seconds, and 1s or more"
	case f.Retries < 0 || f.ReplyTimeout <= 0:
		problem = "--retries must be 0 or more, and --reply-timeout more than 0"
	default:
		return nil
	}
	return usage.Errorf("%s\nhint: see `%s --help`", problem, cmd.CommandPath())
}

func endpointFlags(cmd *cobra.Command, c *llm.Config) {
	cmd.Flags().Var(&c.API, "api", "speak this `API`: chat, responses or anthropic (default chat)")
	cmd.Flags().StringVar(&c.BaseURL, "base-url", "", "the endpoint's `URL`, which most often ends in /v1 (default: OpenRouter for chat, or the API's own provider)")
}

// takeModel takes from a manifest what no flag says of a model.
func takeModel(cmd *cobra.Command, c *llm.Config, m *llm.Manifest) {
	c.Settings, c.Prices, c.TokenParameter = m.Settings, m.Prices, m.TokenParameter
	unlessGiven(cmd, "model", &c.Model, m.Model)
	unlessGiven(cmd, "api", &c.API, m.API)
	unlessGiven(cmd, "base-url", &c.BaseURL, m.BaseURL)
	unlessGiven(cmd, "max-reply-tokens", &c.ReplyTokens, m.ReplyTokens)
}

func unlessGiven[T comparable](cmd *cobra.Command, flag string, setting *T, fromManifest T) {
	if !cmd.Flags().Changed(flag) {
		*setting = cmp.Or(fromManifest, *setting)
	}
}

func (f *runFlags) run(cmd *cobra.Command) (err error) {
	o, shown := f.options, newRunProgress(cmd.ErrOrStderr())
	o.Attempts, o.Jobs, o.Program, o.Progress = int(f.Attempts), int(f.Jobs), programVersion(), shown.status
	o.Limits = runfolder.Limits{Turns: f.Turns, ReplyTokens: f.ReplyTokens, Tokens: f.Tokens, Seconds: int64(f.Time / time.Second), Cost: f.Cost}
	if cmd.Flags().Changed("items") {
		o.Paper, err = f.paper(cmd)
	} else {
		o.Dataset, err = dataset.Open(f.datasetDir)
	}
	if err != nil {
		return err
	}
	switch f.OnRetry = shown.retry; {
	case f.planFirst && !f.Unsent:
		err = f.askFirst(cmd, &o)
	case strings.HasPrefix(strings.ToLower(f.Model), runner.BuiltinPrefix):
		o.Agent, err = runner.Builtin(strings.ToLower(f.Model), f.catalogDir)
	default:
		o.Agent, err = runner.Model(f.Config)
	}
	if err != nil {
		return err
	}
	if f.Unsent {
		estimate, err := runner.EstimateOf(cmd.Context(), o)
		if err == nil {
			_, err = fmt.Fprint(cmd.OutOrStdout(), describeEstimate(estimate), "Nothing was sent.\n")
		}
		return err
	}
	o.Starting = func(e *runner.Estimate) { fmt.Fprintln(cmd.ErrOrStderr(), describeEstimate(e)) }
	summary, err := runner.Run(cmd.Context(), o)
	if shown.bar.clear(); summary == nil {
		return err
	}
	printRun(cmd.OutOrStdout(), summary, o)
	if errors.Is(err, runner.ErrDeclined) {
		_, err = fmt.Fprintln(cmd.OutOrStdout(), "\nA declined plan has no score. The same command asks the model for a new one.")
		return err
	}
	if errors.Is(err, context.Canceled) {
		err = errors.New("run was interrupted")
	}
	if missing := summary.Wanted - summary.Scored; missing > 0 {
		return fmt.Errorf("%w\nhint: the run lacks %s and has no score yet; the same command resumes it", err, literal.Counted(missing, "attempt"))
	}
	return err
}
