//go:build linux || darwin

package bench

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/counselbench/counselbench/episodes"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/trajectory"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/task/grade"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/wire"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/training"
)

const seed = "bench"

// BenchmarkGenerateCommand comes first, while this process is small: Linux counts a parent's memory in its child's peak.
// Its baseline is what the disk and a hash alone take over the same files.
func BenchmarkGenerateCommand(b *testing.B) {
	name := program(b)
	for _, flags := range []string{"--count=1000", "--count=10000", "--count=1000 --trajectories", "--count=10000 --track=audit", "--count=100000 --track=audit"} {
		b.Run(strings.ReplaceAll(strings.ReplaceAll(flags, "--", ""), " ", ","), func(b *testing.B) {
			if testing.Short() && (flags == "--count=10000" || strings.Contains(flags, "100000")) {
				b.Skip("it takes minutes")
			}
			var cmd *exec.Cmd
			var out string
			for b.Loop() {
				out = b.TempDir()
				cmd = exec.Command(name, append([]string{"generate", "--seed", seed, "--out", out}, strings.Fields(flags)...)...)
				succeed(b, cmd)
			}
			count := must(strconv.Atoi(strings.TrimPrefix(strings.Fields(flags)[0], "--count=")))
			b.ReportMetric(float64(b.N*count)/b.Elapsed().Seconds(), "tasks/s")
			reportProcess(b, cmd)
			var written int64
			for _, file := range must(dataset.Files(out)) {
				written += must(os.Stat(filepath.Join(out, file))).Size()
			}
			b.ReportMetric(float64(written)/1e6, "written-MB")
			const copyAndHash = `cp -r "$0" "$1" && cat "$1"/*/*.parquet | if command -v sha256sum; then sha256sum; else shasum -a 256; fi`
			start := time.Now()
			succeed(b, exec.Command("sh", "-c", copyAndHash, out, filepath.Join(b.TempDir(), "copy")))
			b.ReportMetric(time.Since(start).Seconds(), "baseline-s")
		})
	}
}

const openEpisodes = 200

// A script is the reference calls of one matter, and the hash of the answer that each must get.
type script struct {
	calls   []world.Call
	answers []string
}

// scripts hands each matter's records to keep, and holds none.
func scripts(b *testing.B, keep func(index int, path string, data []byte)) []script {
	series := must(training.NewSource(must(catalogs.Load(""))).Series(seed, "", nil))
	all := make([]script, openEpisodes)
	for i := range all {
		m := must(series.Draw(i))
		w := world.InMemory(trajectory.Corpus(m))
		all[i].calls = trajectory.Reference(m)
		for _, call := range all[i].calls {
			all[i].answers = append(all[i].answers, trace.Hash([]byte(must(w.Call(b.Context(), call)).Text)))
		}
		for _, record := range m.Records {
			keep(i, record.AbsolutePath(), record.Data)
		}
	}
	return all
}

// playAll runs every script at once. It fails on an answer that is lost, refused, or another matter's.
func playAll(b *testing.B, all []script, call func(ctx context.Context, index int, call world.Call) (wire.Result, error)) {
	agents, ctx := errgroup.WithContext(b.Context())
	for i, s := range all {
		agents.Go(func() error {
			for n, c := range s.calls {
				result, err := call(ctx, i, c)
				// The real server's other answers hold its own folders and dates.
				if err != nil || result.IsError || c.Tool == trace.ReadTextFile && trace.Hash([]byte(result.Text)) != s.answers[n] {
					return fmt.Errorf("episode %d, call %d: got %.200q and %w", i, n+1, result.Text, err)
				}
			}
			return nil
		})
	}
	must(0, agents.Wait())
}

func reportCalls(b *testing.B) {
	b.ReportMetric(float64(b.N*openEpisodes*dataset.ReferenceCalls)/b.Elapsed().Seconds(), "calls/s")
}

// BenchmarkOpenEpisodes times the calls of 200 agents at once. CPU time and memory are the server's, from start to exit.
func BenchmarkOpenEpisodes(b *testing.B) {
	t, stop := startEpisodes(b)
	all := scripts(b, func(int, string, []byte) {})
	for b.Loop() {
		b.StopTimer()
		ids, clients := t.openAll(b)
		b.StartTimer()
		playAll(b, all, func(ctx context.Context, i int, c world.Call) (wire.Result, error) {
			return clients[i].Call(ctx, wire.Call{Tool: string(c.Tool), Arguments: c.Arguments()})
		})
		b.StopTimer()
		for i, id := range ids {
			clients[i].Close()
			if report := post[grade.Report](t, "/v1/episodes/"+id+"/close", ""); !report.Passed {
				b.Fatalf("episode %d: %v", i, report.Failed())
			}
		}
		b.StartTimer()
	}
	reportCalls(b)
	stop()
}

type trainer struct{ url, token string }

func (t trainer) openAll(b *testing.B) (ids []string, clients []*wire.Client) {
	ids, clients = make([]string, openEpisodes), make([]*wire.Client, openEpisodes)
	var opens errgroup.Group
	for i := range openEpisodes {
		opens.Go(func() (err error) {
			e := post[episodes.Episode](t, "/v1/episodes", fmt.Sprintf(`{"seed": %q, "index": %d}`, seed, i))
			ids[i] = e.ID
			clients[i], err = wire.Dial(b.Context(), e.MCPURL)
			return err
		})
	}
	must(0, opens.Wait())
	return ids, clients
}

func post[Reply any](t trainer, route, body string) (reply Reply) {
	request := must(http.NewRequest(http.MethodPost, t.url+route, strings.NewReader(body)))
	request.Header.Set("Authorization", "Bearer "+t.token)
	response, err := http.DefaultClient.Do(request)
	must(0, err)
	defer response.Body.Close()
	if response.StatusCode >= http.StatusMultipleChoices {
		panic(route + ": " + response.Status)
	}
	must(0, json.NewDecoder(response.Body).Decode(&reply))
	return reply
}

// BenchmarkRealFilesystemServer is the baseline: the same calls at once, to one process of the server that the tools mirror.
func BenchmarkRealFilesystemServer(b *testing.B) {
	root := must(filepath.EvalSymlinks(b.TempDir()))
	home := func(index int) string { return filepath.Join(root, strconv.Itoa(index)) }
	server := startUpstream(b, root)
	all := scripts(b, func(index int, path string, data []byte) {
		must(0, os.MkdirAll(home(index)+trace.OutputRoot, 0o755))
		must(0, os.MkdirAll(filepath.Dir(home(index)+path), 0o755))
		must(0, os.WriteFile(home(index)+path, data, 0o644))
	})
	for b.Loop() {
		playAll(b, all, func(_ context.Context, i int, c world.Call) (wire.Result, error) {
			c.Path = home(i) + c.Path
			return server.call(wire.Call{Tool: string(c.Tool), Arguments: c.Arguments()})
		})
	}
	must(0, server.stop())
	reportCalls(b)
	reportProcess(b, server.cmd)
}
