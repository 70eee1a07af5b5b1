//go:build mage

// Builds, proves and releases CounselBench. Give flags after a target: go tool mage build -only='cb100-001-*'
package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strconv"

	"github.com/magefile/mage/mg"
	"github.com/magefile/mage/sh"

	"github.com/counselbench/counselbench/internal/cli"
	"github.com/counselbench/counselbench/internal/testing/bench"
)

// Build generates the dataset in dist/.
func Build(ctx context.Context, out, only, seed, tier, runs *string, jobs *int, track *string) error {
	return run(ctx, "build", option("out", out), option("only", only), option("seed", seed), option("tier", tier),
		option("runs", runs), option("jobs", jobs), option("track", track))
}

// Verify runs every gate on dist/.
func Verify(ctx context.Context, dataset *string) error {
	return run(ctx, "verify", option("dataset", dataset))
}

// Release builds, verifies, packs and tags the commit at hand.
func Release(ctx context.Context, dataset, version, previous, runs, secret, holdout, holdoutCatalog *string, official, dryRun *bool) error {
	return run(ctx, "release", option("dataset", dataset), option("version", version), option("previous", previous), option("runs", runs),
		option("secret", secret), option("holdout", holdout), option("holdout-catalog", holdoutCatalog),
		option("official", official), option("dry-run", dryRun))
}

// Publish sends a release to huggingface or harbor.
func Publish(ctx context.Context, target string, repo, org, dataset *string, public, dryRun *bool) error {
	return run(ctx, "publish", []string{target},
		option("repo", repo), option("org", org), option("dataset", dataset), option("public", public), option("dry-run", dryRun))
}

// Lint checks the catalog and the templates.
func Lint(ctx context.Context) error { return run(ctx, "lint") }

// Test runs the Go tests. With COUNSELBENCH_TEST_FULL=1 they take their largest inputs, as in CI.
func Test() error {
	env := map[string]string{"GOGC": cmp.Or(os.Getenv("GOGC"), "400")}
	// Vetting every dependency takes a minute on a new machine, and .ci/run vets with more checks.
	// A spare job runs while another waits for the disk, and the two longest packages start first.
	return sh.RunWithV(env, mg.GoCmd(), "test", "-vet=off", "-p", strconv.Itoa(runtime.GOMAXPROCS(0)+1), "./cmd/...", "./release", "./...")
}

// Interop runs the tests that need Node, Python or a browser. Install those with .ci/install.
func Interop(only *string) error {
	// Go's test cache cannot see the programs that these tests start.
	args := []string{"test", "-tags=interop", "-vet=off", "-count=1", "-v", "./internal/testing/interop"}
	return sh.RunV(mg.GoCmd(), append(args, option("run", only)...)...)
}

// Bench measures generation, grading, build, verify, training data and episodes.
func Bench(ctx context.Context, only *string, short *bool) error {
	o := bench.Options{Only: *cmp.Or(only, new("")), Short: short != nil && *short}
	return bench.Run(ctx, os.Stdout, o, "./build", "./internal/track/matter/rubric", "./internal/track/audit/draw", "./internal/task/auditgrade", "./internal/task/auditworld", "./release", "./internal/testing/bench")
}

// run is the counselbench program, compiled from this checkout with its catalog.
func run(ctx context.Context, command string, flags ...[]string) error {
	if err := cli.Execute(ctx, append([]string{command}, slices.Concat(flags...)...)...); err != nil {
		return mg.Fatal(cli.ExitCode(err), err)
	}
	return nil
}

func option[T string | int | bool](name string, value *T) []string {
	if value == nil {
		return nil
	}
	return []string{fmt.Sprintf("--%s=%v", name, *value)}
}
