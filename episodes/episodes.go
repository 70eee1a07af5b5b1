// Package episodes serves tasks for reinforcement learning. A trainer opens an episode, gives its prompt and
// its MCP URL to an agent, and closes it to get the grade. A trainer in Go calls the methods of [Server]; any other
// uses the routes that docs/guides/training.md describes.
//
// Each task is made and blind-solved on demand, in memory. It is the one that `counselbench generate` writes
// for the same settings and index. A server may also hold a built dataset, whose tasks it gives by ID.
package episodes

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"runtime"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/counselbench/counselbench/catalog"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/track/tracks"
	"github.com/counselbench/counselbench/internal/training"
	"github.com/counselbench/counselbench/internal/x/usage"
)

// The defaults of Options.
const (
	DefaultMaxOpen = 500
	DefaultIdle    = 30 * time.Minute
)

// The errors that a trainer may want to tell from others, with [errors.Is].
var (
	// ErrFull refuses an episode while MaxOpen are open. Close one and try again.
	ErrFull = errors.New("too many episodes are open")
	// ErrExpired is the error of closing an episode that was idle for too long. It has no grade.
	ErrExpired = errors.New("the episode has expired")
)

// Options configure a Server. The zero value listens on a free port of loopback.
type Options struct {
	// Addr is HOST:PORT. An empty host is loopback, and port 0 picks a free one.
	Addr string
	// AgentURL is where agents reach the server, if not where the trainer does: http://episodes.example:8973.
	AgentURL string
	// Token admits a trainer over HTTP. One is generated if it is empty.
	Token string
	// MaxOpen is the most episodes that may be open at once.
	MaxOpen int
	// Idle is how long an episode lives after it was opened or last used by its agent.
	Idle time.Duration
	// Track, Size, Depth, Split and Curriculum are those of a Task that names no other track and leaves them empty.
	Track, Size, Depth, Split string
	Curriculum                bool
	// Dataset, if set, is the folder of a build or a download.
	Dataset string
	// Reward is "f1", the default, or "f0.5". It is that of generated audits: a dataset's tasks keep the benchmark's.
	Reward string
}

// A Server holds open episodes, and answers their agents. It is safe for concurrent use.
type Server struct {
	url, agentURL, token string

	source       *training.Source
	defaults     Task
	defaultTools json.RawMessage
	exams        []*tracks.Exam
	// serving ends at Shutdown, and with it each WebSocket.
	serving context.Context
	stop    context.CancelFunc
	// making has a place for each core. More matters at once would take more memory and no less time.
	making   *semaphore.Weighted
	episodes *register
	http     *http.Server
	served   chan error
}

const (
	headerTimeout  = 30 * time.Second
	requestTimeout = 2 * time.Minute
	// A client's pool commonly keeps a connection for 90 seconds, and must be the one to drop it.
	connectionIdle = 5 * time.Minute
)

// Start listens and returns. The caller ends the server with Shutdown.
func Start(c *catalog.Catalog, o Options) (*Server, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	s := &Server{
		agentURL: strings.TrimRight(o.AgentURL, "/"), token: cmp.Or(o.Token, rand.Text()),
		source: training.NewSource(catalogs.Open(c)), defaults: Task{Track: o.Track, Size: o.Size, Depth: o.Depth, Split: o.Split, Curriculum: o.Curriculum}, defaultTools: training.Tools(o.Track),
		making:   semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0))),
		episodes: newRegister(cmp.Or(o.MaxOpen, DefaultMaxOpen), cmp.Or(o.Idle, DefaultIdle)),
		served:   make(chan error, 1),
	}
	if err := errors.Join(s.source.PayIn(o.Reward), s.checkDefaults(), s.openDataset(o.Dataset)); err != nil {
		return nil, err
	}
	host, port, _ := net.SplitHostPort(o.Addr)
	socket, err := net.Listen("tcp", net.JoinHostPort(cmp.Or(host, "127.0.0.1"), cmp.Or(port, "0")))
	if err != nil {
		return nil, fmt.Errorf("%w\nhint: give another address, or 127.0.0.1:0 for any free port", err)
	}
	s.url = localURL(socket.Addr())
	s.serving, s.stop = context.WithCancel(context.Background())
	s.http = &http.Server{Handler: s.routes(), ReadHeaderTimeout: headerTimeout, IdleTimeout: connectionIdle}
	go func() {
		defer close(s.served)
		if err := s.http.Serve(socket); !errors.Is(err, http.ErrServerClosed) {
			s.served <- err
		}
	}()
	return s, nil
}

// checkDefaults refuses at once what would fail every request.
func (s *Server) checkDefaults() error {
	c, err := s.defaults.choice()
	if err != nil {
		return err
	}
	c.Seed = "any"
	return s.source.Check(c, s.defaults.Curriculum)
}

func (s *Server) openDataset(folder string) error {
	if folder == "" {
		return nil
	}
	d, err := dataset.Open(folder)
	if err == nil {
		s.exams, err = tracks.Exams(d, nil)
	}
	return err
}

func (o Options) check() error {
	if _, _, err := net.SplitHostPort(cmp.Or(o.Addr, ":")); err != nil {
		return usage.Errorf("cannot listen on %w\nhint: write it as HOST:PORT", err)
	}
	switch base, err := url.Parse(o.AgentURL); {
	case o.AgentURL != "" && (err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" || strings.ContainsAny(o.AgentURL, "?#")):
		return usage.Errorf("agents cannot be sent to %q\nhint: write it as http://HOST:PORT, with a path if need be", o.AgentURL)
	case strings.ContainsFunc(o.Token, func(r rune) bool { return r <= ' ' || r > '~' }):
		return usage.Errorf("the token holds a space, or a character that a header cannot carry\nhint: use ASCII letters, digits and punctuation")
	case o.MaxOpen < 0:
		return usage.Errorf("the most open episodes cannot be %d\nhint: give 1 or more", o.MaxOpen)
	case o.Idle < 0:
		return usage.Errorf("episodes cannot expire after %s\nhint: give a time such as 30m", o.Idle)
	}
	return nil
}

func localURL(address net.Addr) string {
	if tcp, ok := address.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		address = &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: tcp.Port}
	}
	return "http://" + address.String()
}

// URL is where a trainer on this machine finds the routes.
func (s *Server) URL() string { return s.url }

// Token is what such a trainer sends as its bearer token. No agent may see it.
func (s *Server) Token() string { return s.token }

// Shutdown stops listening, lets requests in flight finish until ctx ends, and drops every episode.
func (s *Server) Shutdown(ctx context.Context) error {
	if s.http.Shutdown(ctx) != nil {
		_ = s.http.Close() // A client that stalls may not hold up the exit.
	}
	s.stop()
	s.episodes.shut()
	return <-s.served
}
