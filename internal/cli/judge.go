package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/eval/criteria"
	"github.com/counselbench/counselbench/internal/eval/judge"
	"github.com/counselbench/counselbench/internal/eval/llm"
	"github.com/counselbench/counselbench/internal/eval/runner"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/x/usage"
)

type judgeFlags struct {
	llm.Config
	pack, datasetDir, manifestFile, only, cacheDir string
	jobs                                           int
	asJSON                                         bool
}

func judgeCommand() *cobra.Command {
	var f judgeFlags
	cmd := &cobra.Command{
		Use:   "judge --pack NAME_OR_FILE [--model NAME] RUN_OR_FILE",
		Short: "Apply a pack of pass/fail criteria, beside the score",
		Long: `Judge asks a model, one criterion at a time, whether a behaviour is present in each attempt of a run,
or in a file such as any product's transcript. It never changes the deterministic score.

A pack is a YAML or JSON file, or one of these:
  memo               prose that denies its finding, swapped values, invented events, empty actions
  plan-confirmation  whether a host waited for a person; on an event log it needs no --model

The endpoint and its key are as for run. Verdicts are cached, and report shows those on a run.
A failed criterion is a result, with exit 0. A fault or an unreadable verdict is an error, with exit 1.`,
		Example: `  counselbench judge --pack memo --model VENDOR/MODEL runs/full
  counselbench judge --pack case.yaml --model NAME --base-url http://localhost:11434/v1 transcript.txt
  counselbench judge --pack plan-confirmation runs/planned`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := f.settle(cmd); err != nil {
				return err
			}
			return f.run(cmd, args[0])
		},
	}
	f.add(cmd)
	return cmd
}

func (f *judgeFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.pack, "pack", "", "memo, plan-confirmation, or a pack's `FILE` (required)")
	flags.StringVar(&f.Model, "model", "", "the judge's `NAME` at the endpoint")
	endpointFlags(cmd, &f.Config)
	flags.BoolVar(&f.asJSON, "json", false, "print the verdicts as JSON")
	datasetFlag(cmd, &f.datasetDir)
	flags.StringVar(&f.manifestFile, "manifest", "", "take the judge, its settings and its prices from a model manifest's `FILE`")
	flags.StringVar(&f.only, "only", "", "judge only the tasks whose IDs match `GLOB`")
	flags.StringVar(&f.cacheDir, "cache", "", "cache verdicts in `DIR` (default: in the run, or for a file in your cache folder)")
	flags.IntVar(&f.jobs, "jobs", 4, "judge `N` attempts at once")
	flags.Int64Var(&f.ReplyTokens, "max-reply-tokens", judge.DefaultReplyTokens, "allow one reply `N` tokens, reasoning included")
	flags.IntVar(&f.Retries, "retries", llm.DefaultRetries, "send a request again up to `N` times after a fault of transport")
	flags.DurationVar(&f.ReplyTimeout, "reply-timeout", llm.DefaultReplyTimeout, "take it for a fault if one reply needs more than this `TIME`")
	_ = cmd.MarkFlagRequired("pack") // The flag is there.
}

func (f *judgeFlags) settle(cmd *cobra.Command) error {
	if f.manifestFile != "" {
		m, err := llm.ReadManifest(f.manifestFile)
		if err != nil {
			return err
		}
		takeModel(cmd, &f.Config, m)
	}
	var problem string
	switch f.Model = strings.TrimSpace(f.Model); {
	case strings.HasPrefix(strings.ToLower(f.Model), runner.BuiltinPrefix):
		problem = "a baseline cannot judge; give --model a model's name"
	case f.jobs < 1 || f.jobs > mostJobs:
		problem = fmt.Sprintf("--jobs must be from 1 to %d", mostJobs)
	case f.ReplyTokens < 1 || f.Retries < 0 || f.ReplyTimeout <= 0:
		problem = "--max-reply-tokens and --reply-timeout must be more than 0, and --retries 0 or more"
	default:
		return nil
	}
	return usage.Errorf("%s\nhint: see `%s --help`", problem, cmd.CommandPath())
}

var errNeedsModel = usage.Errorf("this needs --model\nhint: only the unedited plan-confirmation pack, on an event log or a plan-first run, is decided without one")

func (f *judgeFlags) run(cmd *cobra.Command, target string) error {
	p, err := criteria.Load(f.pack)
	if err != nil {
		return err
	}
	if f.Model == "" && p.Name != criteria.PlanConfirmation {
		return errNeedsModel
	}
	info, err := os.Stat(target)
	if err != nil {
		return usage.Errorf("%w\nhint: give a run's folder, or a file of text", err)
	}
	docket, err := f.docket(cmd, p, target, info.IsDir())
	if err != nil {
		return err
	}
	shown := newRunProgress(cmd.ErrOrStderr())
	f.OnRetry = shown.retry
	j, err := f.judge(docket, target, info.IsDir())
	if err != nil {
		return err
	}
	judgement, err := judge.Apply(cmd.Context(), j, p, docket, f.jobs, shown.judged)
	if shown.bar.clear(); judgement == nil {
		return err
	}
	return errors.Join(err, f.print(cmd, judgement))
}

func (f *judgeFlags) docket(cmd *cobra.Command, p *criteria.Pack, target string, isRun bool) (*judge.Docket, error) {
	switch {
	case !isRun:
		return judge.OfFile(target, f.Model != "")
	case p.Name == criteria.PlanConfirmation:
		return judge.OfLogs(target, f.only)
	}
	results, err := gradeRuns(cmd, f.datasetDir, []string{target})
	if err != nil {
		return nil, err
	}
	for _, e := range results.Entrants {
		if c := results.CarryOverOf(e); c != nil {
			fmt.Fprintln(cmd.ErrOrStderr(), c.Summary(), "Only those at unchanged tasks are judged.")
		}
	}
	return judge.OfWork(results, target, f.only)
}

func (f *judgeFlags) judge(d *judge.Docket, target string, isRun bool) (judge.Judge, error) {
	switch {
	case f.Model == "" && d.Logs:
		return judge.Rules{}, nil
	case f.Model == "":
		return nil, fmt.Errorf("%s does not start as an event log does, so %w", target, errNeedsModel)
	case f.cacheDir != "":
	case isRun:
		f.cacheDir = filepath.Join(target, judge.CacheFolder)
	default:
		home, err := os.UserCacheDir()
		if err != nil {
			return nil, usage.Errorf("there is no place to cache verdicts: %w\nhint: give --cache", err)
		}
		f.cacheDir = filepath.Join(home, "counselbench", judge.CacheFolder)
	}
	return judge.NewModel(f.Config, f.cacheDir)
}

func (f *judgeFlags) print(cmd *cobra.Command, j *judge.Judgement) error {
	if !f.asJSON {
		_, err := fmt.Fprint(cmd.OutOrStdout(), j.Text())
		return err
	}
	data, err := dataset.Indented(j)
	if err == nil {
		_, err = cmd.OutOrStdout().Write(data)
	}
	return err
}

func (p *runProgress) judged(done, total int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.bar.report("Judging "+literal.Counted(total, "case"), done, total)
}
