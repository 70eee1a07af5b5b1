//go:build unix

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/eval/llmtest"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/testing/catalogtest"
	"github.com/counselbench/counselbench/internal/track/matter/solver"
)

func TestABuildStoresTheRunsOfModels(t *testing.T) {
	const key = "test-key"
	dir := t.TempDir()
	if err := catalogtest.WriteSmall(filepath.Join(dir, "cat")); err != nil {
		t.Fatal(err)
	}
	c, err := catalogs.Load(filepath.Join(dir, "cat"))
	if err != nil {
		t.Fatal(err)
	}
	server := llmtest.New(t, key, llmtest.Solving(solver.New(c.Workflows), "0.25"))
	b := bench{t, dir, server.URL}
	do := func(code int, line string, patterns ...string) string {
		t.Helper()
		return b.expect(b.command(key, strings.Fields(line)...), code, patterns...)
	}
	card := func() string {
		data, err := os.ReadFile(filepath.Join(dir, "dist", "huggingface", "README.md"))
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}

	const build = "build --catalog cat --only *-001-*"
	digest := regexp.MustCompile(`Content digest: \w+`).FindString(do(0, build))
	b.match(card(), "No model result is published")
	do(0, "run --model loopback --out runs/model --base-url "+server.URL)
	do(0, "run --model builtin:nothing --catalog cat --out baseline --base-url "+server.URL)

	do(2, build+" --runs nowhere", `no folder "nowhere"`)
	do(2, build+" --runs runs/model baseline", "is a baseline")
	if out := do(1, build+" --seed other --runs runs/model", "another dataset than this build", "hint: build with"); strings.Contains(out, ".building") {
		t.Errorf("the refusal names the work folder:\n%s", out)
	}
	do(0, build+" --runs runs/*", digest)
	b.match(card(), `\| loopback \| 1.000 `)
	do(0, "report dist/huggingface/reports/models/loopback", `A +1.000`)

	// A build with one more task keeps the stored run.
	do(0, "build --catalog cat --only *-00[12]-* --runs dist/huggingface/reports/models/loopback")
	b.match(card(), `(?s)\| loopback \| 1.000 .*1 carry over and 0 do not`)
}
