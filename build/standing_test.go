package build

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
)

func TestASealedCardOpensWithItsWarning(t *testing.T) {
	c, err := catalogs.Load("")
	if err != nil {
		t.Fatal(err)
	}
	built, err := Run(t.Context(), catalogs.Handle(c), Options{Out: filepath.Join(t.TempDir(), "dist"), Series: "holdout", Count: 1, Seed: "any"})
	if err != nil {
		t.Fatal(err)
	}
	card, err := os.ReadFile(filepath.Join(built.Dir, dataset.HubFolder, dataset.CardFile))
	_, body, _ := strings.Cut(string(card), "\n# ")
	if _, opening, _ := strings.Cut(body, "\n\n"); err != nil || !strings.HasPrefix(opening, "> **This dataset is a sealed holdout.") {
		t.Errorf("got %.100q, %v", opening, err)
	}
}
