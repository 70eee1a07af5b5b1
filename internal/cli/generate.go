package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/training"
	"github.com/counselbench/counselbench/internal/training/shards"
)

const (
	sizeUsage  = "audits of these `SIZES`, as xs or xs=3,s=1 (default: xs)"
	depthUsage = "audits of these `DEPTHS` from 1 to 4, as 2 or 1=3,2=1 (default: all alike)"
	splitUsage = "audits of one `SPLIT` of the rules and wordings: train, test or test-wordings (default: all of them)"
)

func generateCommand() *cobra.Command {
	var catalogDir, shard string
	var mix, sizes, depths []string
	var o shards.Options
	cmd := &cobra.Command{
		Use:   "generate --seed TEXT --count N --out DIR",
		Short: "Write new, verified tasks for training",
		Long: `Generate composes new matters or audits from the catalog and writes them as Parquet files, which the
datasets library can stream. The blind solver must pass each one first. None is the benchmark's.

To split the work, give every run the same flags and its own --shard. They may share one folder.
A run that was stopped or killed carries on when you give the same command again.`,
		Example: `  counselbench generate --seed first-run --count 1000 --out train
  counselbench generate --seed first-run --count 100000 --out big --shard 0/8 --trajectories
  counselbench generate --seed deals --count 400 --out deals --mix corporate-ma=3,real-estate=1
  counselbench generate --seed small --count 10000 --out small --track audit --size xs=3,s=1 --single-turn`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if o.Shard, err = shards.ParseShard(shard); err != nil {
				return err
			}
			var errs [3]error
			o.Mix, errs[0] = training.Workflows.Parse(mix...)
			o.Sizes, errs[1] = training.Sizes.Parse(sizes...)
			o.Depths, errs[2] = training.Depths.Parse(depths...)
			if err := cmp.Or(errs[:]...); err != nil {
				return err
			}
			return generate(cmd, catalogDir, o)
		},
	}
	catalogFlag(cmd, &catalogDir)
	flags := cmd.Flags()
	flags.StringVar(&o.Seed, "seed", "", "draw the tasks from `TEXT`")
	flags.IntVar(&o.Count, "count", 0, "write `N` tasks, in all shards together")
	flags.StringVar(&o.Out, "out", "", "write to `DIR`, which is new, empty, or this run's own")
	flags.StringVar(&shard, "shard", shards.Whole.String(), "write only shard `I/N`, where I counts from 0")
	flags.StringVar(&o.Tier, "tier", "", fmt.Sprintf("the matters' `TIER`, one of %v (default: %s)", matter.Tiers, matter.Standard))
	flags.StringVar(&o.Track, "track", "matter", "write tasks of this `TRACK`, matter or audit")
	flags.StringArrayVar(&sizes, "size", nil, sizeUsage)
	flags.StringArrayVar(&depths, "depth", nil, depthUsage)
	flags.StringVar(&o.Split, "split", "", splitUsage)
	flags.BoolVar(&o.SingleTurn, "single-turn", false, "also write each audit as one prompt, with a reply that shows the working")
	flags.StringArrayVar(&mix, "mix", nil, "use only these workflows, as `NAME=WEIGHT,...` (default: all alike)")
	flags.BoolVar(&o.Trajectories, "trajectories", false, "also write each reference run as chat messages, for fine-tuning")
	flags.IntVar(&o.Jobs, "jobs", 0, "write `N` files at a time (default: one for each core)")
	for _, name := range []string{"seed", "count", "out"} {
		_ = cmd.MarkFlagRequired(name) // It fails only for a flag that does not exist.
	}
	return cmd
}

func generate(cmd *cobra.Command, catalogDir string, o shards.Options) error {
	c, err := catalogs.Load(catalogDir)
	if err != nil {
		return err
	}
	if onlyXS := len(o.Sizes) == 0 || len(o.Sizes) == 1 && o.Sizes["xs"] > 0; o.Track == "audit" && onlyXS {
		collectAt(lightGCPercent)
	}
	bar := newProgress(cmd.ErrOrStderr())
	o.Progress = bar.report
	done, err := shards.Run(cmd.Context(), c, o)
	bar.clear()
	if errors.Is(err, context.Canceled) {
		return errors.New("generate was interrupted, and kept the files that were whole\nhint: give the same command again to carry on")
	}
	if err != nil {
		return err
	}
	line := fmt.Sprintf("Wrote %s to %s", literal.Counted(done.Written, "task"), o.Out)
	if o.Shard != shards.Whole {
		line += fmt.Sprintf(", as shard %s of %s", o.Shard, literal.Counted(o.Count, "task"))
	}
	if done.Kept > 0 {
		line += fmt.Sprintf(", and kept %s of an earlier run", literal.Counted(done.Kept, "task"))
	}
	if done.Damaged > 0 {
		line += fmt.Sprintf(". Of those written, %s had damaged files", literal.Counted(done.Damaged, "task"))
	}
	_, err = fmt.Fprintln(cmd.OutOrStdout(), line+".")
	return err
}
