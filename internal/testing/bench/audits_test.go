//go:build linux || darwin

package bench

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/counselbench/counselbench/episodes"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/task/auditgrade"
	"github.com/counselbench/counselbench/internal/task/auditworld"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/wire"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/track/audit"
	"github.com/counselbench/counselbench/internal/track/audit/narrate"
	"github.com/counselbench/counselbench/internal/training"
)

// startEpisodes starts the server with some flags. Stop reports its CPU time and memory.
func startEpisodes(b *testing.B, flags ...string) (t trainer, stop func()) {
	server := exec.CommandContext(b.Context(), program(b), append([]string{"episodes", "--addr", "127.0.0.1:0"}, flags...)...)
	server.Env = append(os.Environ(), "COUNSELBENCH_EPISODES_TOKEN=")
	lines := bufio.NewScanner(must(server.StdoutPipe()))
	must(0, server.Start())
	line := func() string { lines.Scan(); return lines.Text() }
	return trainer{url: line(), token: line()}, func() {
		must(0, server.Process.Signal(os.Interrupt))
		must(0, server.Wait())
		reportProcess(b, server)
	}
}

func smallAudits(count int) []*audit.Audit {
	series := must(training.NewSource(must(catalogs.Load(""))).AuditSeries(training.Choice{Seed: seed}))
	audits := make([]*audit.Audit, count)
	for i := range audits {
		audits[i] = must(series.DrawPlan(series.Plan(i)))
	}
	return audits
}

// fewAtOnce does something for each index, as a trainer's workers would.
func fewAtOnce(count int, do func(i int) error) {
	var workers errgroup.Group
	workers.SetLimit(http.DefaultMaxIdleConnsPerHost)
	for i := range count {
		workers.Go(func() error { return do(i) })
	}
	must(0, workers.Wait())
}

// baseline is the time of as many requests that do nothing.
func (t trainer) baseline(b *testing.B, requests int) {
	start := time.Now()
	fewAtOnce(requests, func(int) error {
		response, err := http.Get(t.url + "/health")
		if err != nil {
			return err
		}
		return response.Body.Close()
	})
	b.ReportMetric(time.Since(start).Seconds(), "baseline-s")
}

// BenchmarkAuditEpisodes opens 1,000 xs episodes, and in each lists the file, reads every record, hands in the gold and closes.
func BenchmarkAuditEpisodes(b *testing.B) {
	t, stop := startEpisodes(b, "--track", "audit")
	var scripts [][]world.Call
	requests := 0
	for _, a := range smallAudits(1000) {
		calls := []world.Call{{Tool: trace.DirectoryTree, Path: trace.DocumentsRoot}}
		for _, r := range a.Records {
			calls = append(calls, auditworld.Read(trace.DocumentsRoot+"/"+r.Path, 1))
		}
		scripts = append(scripts, append(calls, world.Call{Tool: trace.WriteFile, Path: trace.OutputRoot + "/findings.json", Content: string(a.Answers(a.TaskID).JSON())}))
		requests += len(calls) + 5
	}
	for b.Loop() {
		fewAtOnce(len(scripts), func(i int) error {
			e := post[episodes.Episode](t, "/v1/episodes", fmt.Sprintf(`{"seed": %q, "index": %d}`, seed, i))
			client := must(wire.Dial(b.Context(), e.MCPURL))
			defer client.Close()
			for _, c := range scripts[i] {
				must(client.Call(b.Context(), wire.Call{Tool: string(c.Tool), Arguments: c.Arguments()}))
			}
			if !post[auditgrade.Report](t, "/v1/episodes/"+e.ID+"/close", "").Passed {
				return errors.New(e.TaskID + " did not pass")
			}
			return nil
		})
	}
	t.baseline(b, requests)
	stop()
}

// BenchmarkSingleTurnGrades grades replies that show their working, to 1,000 xs audits, alone and in the groups that GRPO makes.
func BenchmarkSingleTurnGrades(b *testing.B) {
	audits := smallAudits(1000)
	// Each request has some of a task's replies. A server that has not set the tasks must draw each one.
	for _, c := range []struct {
		name              string
		replies, requests int
		set               bool
	}{{"group-of-8", 8, 1, false}, {"8-one-by-one", 1, 8, false}, {"one-after-its-prompt", 1, 1, true}, {"one-unseen", 1, 1, false}} {
		b.Run(c.name, func(b *testing.B) {
			t, stop := startEpisodes(b)
			var bodies []string
			for range c.requests {
				for _, a := range audits {
					replies := must(json.Marshal(slices.Repeat([]string{narrate.Reply(&a.Review, a.TaskID)}, c.replies)))
					bodies = append(bodies, fmt.Sprintf(`{"seed": %q, "task_id": %q, "replies": %s}`, seed, a.TaskID, replies))
				}
			}
			for i := 0; c.set && i < len(audits); i++ {
				post[struct{}](t, "/v1/prompts", fmt.Sprintf(`{"seed": %q, "task_id": %q}`, seed, audits[i].TaskID))
			}
			for b.Loop() {
				fewAtOnce(len(bodies), func(i int) error {
					if got := post[struct{ Rewards []float64 }](t, "/v1/grades", bodies[i]).Rewards; len(got) != c.replies || slices.Min(got) != 1 {
						return fmt.Errorf("%s earns %v", audits[i%len(audits)].TaskID, got)
					}
					return nil
				})
			}
			b.ReportMetric(float64(b.N*c.replies*len(bodies))/b.Elapsed().Seconds(), "grades/s")
			t.baseline(b, len(bodies))
			stop()
		})
	}
}
