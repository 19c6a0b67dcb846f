package process

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// patience bounds the wait for a start. Only a failure uses it up.
const patience = time.Minute

var listening = regexp.MustCompile(`listening on (127\.0\.0\.1:\d+)\)`)

// Server is a running muster serve.
type Server struct {
	tb       testing.TB
	database string
	flags    []string

	url, logPath string
	command      *exec.Cmd
	ended        chan struct{}
}

// Serve runs a server on a free port until the test ends, and shows its output if the test fails.
func Serve(tb testing.TB, database string, flags ...string) *Server {
	tb.Helper()
	return ServeTogether(tb, 1, database, flags...)[0]
}

// ServeTogether is Serve for several servers, which start at the same moment.
func ServeTogether(tb testing.TB, count int, database string, flags ...string) []*Server {
	tb.Helper()
	servers := make([]*Server, count)
	for i := range servers {
		servers[i] = &Server{tb: tb, database: database, flags: flags}
		servers[i].launch()
	}
	for _, s := range servers {
		s.url = "http://" + s.awaitAddress()
	}
	return servers
}

// URL returns the server's address, which is new at each start.
func (s *Server) URL() string { return s.url }

// Output returns all that the server has printed since it last started.
func (s *Server) Output() string { return s.read(s.logPath) }

// PID returns the id of the server's process.
func (s *Server) PID() int { return s.command.Process.Pid }

// Token returns a new API token for the account, as the operator would get one.
func (s *Server) Token(email string) string {
	s.tb.Helper()
	return Output(s.tb, "token", "create", "--database", s.database, "--email", email)
}

// Kill ends the server as kill -9 does, with no chance to tidy up.
func (s *Server) Kill() {
	s.tb.Helper()
	require.NoError(s.tb, s.command.Process.Kill())
	<-s.ended
}

// Terminate sends SIGTERM, and returns a function that waits for the exit status.
func (s *Server) Terminate() (exitStatus func() int) {
	s.tb.Helper()
	require.NoError(s.tb, s.command.Process.Signal(syscall.SIGTERM))
	return func() int {
		<-s.ended
		return s.command.ProcessState.ExitCode()
	}
}

// Start runs a server that has ended again, on the same database.
func (s *Server) Start() {
	s.tb.Helper()
	s.launch()
	s.url = "http://" + s.awaitAddress()
}

func (s *Server) launch() {
	s.tb.Helper()
	command := Command(s.tb, append([]string{"serve", "--listen", "127.0.0.1:0", "--database", s.database}, s.flags...)...)
	log, err := os.Create(filepath.Join(command.Dir, "output"))
	require.NoError(s.tb, err)
	defer log.Close()
	command.Stdout, command.Stderr = log, log
	require.NoError(s.tb, command.Start())

	ended := make(chan struct{})
	go func() {
		_ = command.Wait() // it ends by being killed, at the latest with the test's context
		close(ended)
	}()
	s.tb.Cleanup(func() {
		<-ended
		if s.tb.Failed() {
			const tail = 8000
			text := s.read(log.Name())
			s.tb.Logf("muster serve ended with:\n%s", text[max(0, len(text)-tail):])
		}
	})
	s.command, s.ended, s.logPath = command, ended, log.Name()
}

func (s *Server) awaitAddress() string {
	s.tb.Helper()
	for deadline := time.After(patience); ; {
		if found := listening.FindStringSubmatch(s.Output()); found != nil {
			return found[1]
		}
		select {
		case <-s.ended:
			s.tb.Fatal("muster serve ended before it listened")
		case <-deadline:
			s.tb.Fatal("muster serve never said where it listens")
		case <-time.After(20 * time.Millisecond):
		}
	}
}

func (s *Server) read(path string) string {
	text, err := os.ReadFile(path)
	require.NoError(s.tb, err)
	return string(text)
}
