//go:build unix

package main

import (
	"bytes"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/creack/pty"

	"github.com/counselbench/counselbench/internal/eval/llmtest"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/testing/catalogtest"
	"github.com/counselbench/counselbench/internal/track/matter/solver"
)

// A bench is a folder in which the real program runs a model on the loopback address.
type bench struct {
	*testing.T
	dir, url string
}

func (b bench) command(key string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(b.Context(), "counselbench", args...)
	cmd.Dir, cmd.Env = b.dir, append(os.Environ(), "OPENAI_API_KEY="+key, "TERM=xterm")
	return cmd
}

// build builds some matters of the small catalog, and returns where that is.
func (b bench) build(only string) (catalogDir string) {
	catalogDir = b.TempDir()
	if err := catalogtest.WriteSmall(catalogDir); err != nil {
		b.Fatal(err)
	}
	b.expect(b.command("", "build", "--catalog", catalogDir, "--only", only), 0)
	return catalogDir
}

func (b bench) run(key string) *exec.Cmd {
	return b.command(key, "run", "--model", "loopback", "--base-url", b.url, "--out", "run", "--attempts", "3", "--jobs", "1")
}

// expect runs a command to its end, and wants an exit code and patterns in all that it prints.
func (b bench) expect(cmd *exec.Cmd, code int, patterns ...string) string {
	b.Helper()
	out, _ := cmd.CombinedOutput()
	if got := cmd.ProcessState.ExitCode(); got != code {
		b.Fatalf("got exit code %d, want %d:\n%s", got, code, out)
	}
	b.match(string(out), patterns...)
	return string(out)
}

func (b bench) match(out string, patterns ...string) {
	b.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).MatchString(out) {
			b.Errorf("%q is not in:\n%s", pattern, out)
		}
	}
}

func TestARunSurvivesABadKeyAKillAndCtrlC(t *testing.T) {
	const key, wrongKey = "right-test-key", "wrong-test-key"
	b := bench{T: t, dir: t.TempDir()}
	c, err := catalogs.Load(b.build("cb100-001-*"))
	if err != nil {
		t.Fatal(err)
	}
	solving := llmtest.Solving(solver.New(c.Workflows), "0.25")
	// The second and fourth tries hang in their second turn.
	var tries atomic.Int64
	hanging := make(chan struct{}, 2)
	server := llmtest.New(t, key, func(r *llmtest.Request) llmtest.Answer {
		if r.Turn == 0 {
			tries.Add(1)
		}
		if n := tries.Load(); r.Turn == 1 && (n == 2 || n == 4) {
			hanging <- struct{}{}
			return llmtest.Hang()
		}
		return solving(r)
	})
	b.url = server.URL

	printed := b.expect(b.run(wrongKey), 1, "HTTP 401", `0 of 3 scored \(error 1\)`)
	if strings.Contains(printed, "reward") || len(server.Requests()) != 1 {
		t.Errorf("a bad key made %d requests, and printed:\n%s", len(server.Requests()), printed)
	}

	printed += b.stop(b.run(key), hanging, os.Kill, func() { b.expect(b.run(key), 1, "another command is running") })
	b.match(printed, `1 of 3 scored, cost \$1.00`)
	printed += b.stop(b.run(key), hanging, os.Interrupt, func() {})
	b.match(printed, "Resuming: 1 of 3", `2 of 3 scored \(interrupted 1, finished 2\)`, "run was interrupted\nhint: the run lacks 1 attempt")

	printed += b.onTerminal(b.run(key))
	// The killed try's cost is lost with it, and the interrupted one's is not.
	b.match(printed, `cost \$2.50[^\r\n]*\(2/3\)`, `passed +3 of 3`, `cost +\$3.25`, "served as +loopback-model-2026 by Loopback")
	if tries.Load() != 5 {
		t.Errorf("three attempts and two losses took %d tries", tries.Load())
	}
	if all := printed + b.saved(); strings.Contains(all, key) || strings.Contains(all, wrongKey) {
		t.Error("a key was printed or saved")
	}
}

// stop starts a command, and signals it once the model hangs and meanwhile has been called.
func (b bench) stop(cmd *exec.Cmd, hanging <-chan struct{}, signal os.Signal, meanwhile func()) string {
	var out bytes.Buffer
	cmd.Stdout, cmd.Stderr = &out, &out
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	select {
	case err := <-ended:
		b.Fatalf("the run ended by itself with %v:\n%s", err, &out)
	case <-hanging:
	}
	meanwhile()
	if err := cmd.Process.Signal(signal); err != nil {
		b.Fatal(err)
	}
	if err := <-ended; signal == os.Interrupt && cmd.ProcessState.ExitCode() != 1 {
		b.Errorf("Ctrl-C gave %v", err)
	}
	return out.String()
}

func (b bench) onTerminal(cmd *exec.Cmd) string {
	terminal, err := pty.Start(cmd)
	if err != nil {
		b.Fatal(err)
	}
	defer terminal.Close()
	out, _ := io.ReadAll(terminal) // A terminal ends with an error.
	if err := cmd.Wait(); err != nil {
		b.Fatalf("%v:\n%s", err, out)
	}
	return string(out)
}

func (b bench) saved() string {
	var all []byte
	err := filepath.WalkDir(filepath.Join(b.dir, "run"), func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(name)
		all = append(all, data...)
		return err
	})
	if err != nil {
		b.Fatal(err)
	}
	return string(all)
}
