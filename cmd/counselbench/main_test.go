package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/trajectory"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/gate/mcpclient"
	"github.com/counselbench/counselbench/internal/testing/catalogtest"
	"github.com/counselbench/counselbench/internal/testing/depth"
)

func TestMain(m *testing.M) {
	gate.LeftOut = depth.Surveys()
	testscript.Main(m, map[string]func(){"counselbench": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		// A release with no set-up makes a secret, which must not outlive the test.
		Setup: func(env *testscript.Env) error {
			env.Setenv("COUNSELBENCH_SECRET_FILE", filepath.Join(env.WorkDir, ".secret"))
			env.Setenv(depth.Variable, os.Getenv(depth.Variable))
			env.Setenv("GOGC", os.Getenv("GOGC"))
			return nil
		},
		Condition: func(name string) (bool, error) {
			if name != "full" {
				return false, fmt.Errorf("there is no condition %q", name)
			}
			return depth.Full(), nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits,
			"smallcatalog": func(ts *testscript.TestScript, _ bool, args []string) {
				write := map[string]func(string) error{
					"": catalogtest.WriteSmall, "with-doctrine": catalogtest.WriteSmallWithDoctrine, "with-families": catalogtest.WriteSmallWithFamilies,
				}[strings.Join(args[1:], " ")]
				ts.Check(write(ts.MkAbs(args[0])))
			},
			"taskids":   taskIDs,
			"respell":   respell,
			"agent":     agent,
			"interrupt": interrupt,
		},
	})
}

// exits CODE ARGS... runs counselbench and wants that exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	got := "exit status 0"
	if err := ts.Exec("counselbench", args[1:]...); err != nil {
		got = err.Error()
	}
	if got != "exit status "+args[0] {
		ts.Fatalf("got %s, want %s", got, args[0])
	}
}

// taskids DIR sets FIRST and LAST to the IDs of a dataset's tasks.
func taskIDs(ts *testscript.TestScript, _ bool, args []string) {
	m, err := dataset.ReadManifest(ts.MkAbs(args[0]))
	ts.Check(err)
	ts.Setenv("FIRST", m.Tasks[0])
	ts.Setenv("LAST", m.Tasks[len(m.Tasks)-1])
}

// respell FILE OLD NEW replaces the first OLD in a file.
func respell(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.Replace(ts.ReadFile(args[0]), args[1], args[2], 1)), 0o644))
}

// program prepares a counselbench that the test talks to while it runs.
func program(ts *testscript.TestScript, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(filepath.SplitList(ts.Getenv("PATH"))[0], "counselbench"), args...)
	cmd.Dir = ts.MkAbs(".")
	ts.Defer(func() {
		if cmd.Process != nil && cmd.ProcessState == nil {
			_ = cmd.Process.Kill()
			_ = cmd.Wait()
		}
	})
	return cmd
}

// agent DATASET TASK RUN [SKIP] serves a task, makes its reference calls but for those on paths
// that hold SKIP, and stops the server with Ctrl-C.
func agent(ts *testscript.TestScript, _ bool, args []string) {
	d, err := dataset.Open(ts.MkAbs(args[0]))
	ts.Check(err)
	steps, err := trajectory.Calls([]byte(ts.ReadFile(d.Path(dataset.TrajectoryFile(args[1])))))
	ts.Check(err)

	server := program(ts, "serve", "--dataset", args[0], "--task", args[1], "--run", args[2], "--addr", "127.0.0.1:0")
	out, err := server.StdoutPipe()
	ts.Check(err)
	ts.Check(server.Start())
	url, err := bufio.NewReader(out).ReadString('\n')
	ts.Check(err)
	client, err := mcpclient.Dial(context.Background(), strings.TrimSpace(url))
	ts.Check(err)
	for _, step := range steps {
		if len(args) < 4 || !strings.Contains(step.Call.Path, args[3]) {
			_, err := client.Call(context.Background(), step.Call)
			ts.Check(err)
		}
	}
	ts.Check(client.Close())
	ts.Check(server.Process.Signal(os.Interrupt))
	ts.Check(server.Wait())
}

// interrupt ARGS... runs counselbench, presses Ctrl-C at its first word of progress, and wants exit code 1.
func interrupt(ts *testscript.TestScript, _ bool, args []string) {
	cmd := program(ts, args...)
	pipe, err := cmd.StderrPipe()
	ts.Check(err)
	ts.Check(cmd.Start())
	progress := bufio.NewReader(pipe)
	_, err = progress.ReadString('\n')
	ts.Check(err)
	ts.Check(cmd.Process.Signal(os.Interrupt))
	_, err = progress.WriteTo(ts.Stderr())
	ts.Check(err)
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 1 {
		ts.Fatalf("got %v, want exit status 1", err)
	}
}
