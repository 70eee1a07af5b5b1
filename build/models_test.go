package build

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/x/atomicfile"
)

func TestTheDocumentedRecipeGivesTheContentDigest(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the recipe needs GNU find")
	}
	page, err := os.ReadFile("../docs/reference/dataset.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(page), "## The content digest")
	_, recipe, _ := strings.Cut(section, "```sh\n")
	recipe, _, _ = strings.Cut(recipe, "```")

	c, err := catalogs.Load("")
	if err != nil {
		t.Fatal(err)
	}
	built, err := Run(t.Context(), catalogs.Handle(c), Options{Out: filepath.Join(t.TempDir(), "dist"), Only: "cb100-001-*"})
	if err != nil {
		t.Fatal(err)
	}
	hub := filepath.Join(built.Dir, dataset.HubFolder)
	card, err := os.ReadFile(filepath.Join(hub, dataset.CardFile))
	for _, with := range []func([]byte, string) []byte{dataset.WithGates, dataset.WithCommitment, dataset.WithReview, dataset.WithModels} {
		card = with(card, "\n| Added | later |\n\n")
	}
	if err != nil || strings.Count(string(card), "Added") != 4 {
		t.Fatalf("the card lacks a pair of markers: %v", err)
	}
	for name, data := range map[string][]byte{dataset.CardFile: card, dataset.CommitmentFile: nil, "reports/models/report.json": nil} {
		if err := atomicfile.Write(filepath.Join(hub, name), data); err != nil {
			t.Fatal(err)
		}
	}
	shell := exec.CommandContext(t.Context(), "sh", "-c", recipe)
	shell.Dir = hub
	if out, err := shell.CombinedOutput(); err != nil || !strings.HasPrefix(string(out), built.ContentDigest) {
		t.Errorf("got %s %v, want %s", out, err, built.ContentDigest)
	}
}
