package release

import (
	"os"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/synth/catalogs"
)

func TestTheFirstReleaseLocksAndTheNextNeedsTheLockCurrentAndCommitted(t *testing.T) {
	c := newCheckout(t)
	var warned string
	c.Warn = func(message string) { warned += message }
	digest := func() string { return must(catalogs.Load(c.Catalog)).Digest }
	before := digest()
	must(c.release())
	if !strings.Contains(warned, c.path("catalog/benchmark.lock")) || digest() != before {
		t.Errorf("the catalog went from %.12s to %.12s, with the warning %q", before, digest(), warned)
	}

	c.Version = "2.0.0"
	c.write(".gitignore", "*.lock\n/dist\n/releases\n")
	c.commit()
	_, err := c.release()
	if err == nil || !strings.Contains(err.Error(), "git add --force catalog/benchmark.lock") {
		t.Errorf("with the lock ignored: %v", err)
	}

	c.write(".gitignore", "/dist\n/releases\n")
	c.write("catalog/benchmark.yaml", strings.Replace(string(must(os.ReadFile(c.path("catalog/benchmark.yaml")))), "seed: ", "seed: other-", 1))
	c.commit()
	if _, err = c.release(); err == nil || !strings.Contains(err.Error(), "cb100-002-") || !strings.Contains(err.Error(), "counselbench lock --catalog") {
		t.Errorf("with other answers: %v", err)
	}
	if c.tags() != 1 {
		t.Errorf("there are %d tags", c.tags())
	}
}
