package main

import (
	"context"
	"io"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// stream is an output that can be read while it is written.
type stream struct {
	mu   sync.Mutex
	text strings.Builder
}

func (s *stream) Write(text []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.Write(text)
}

func (s *stream) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.String()
}

// await returns the first group of pattern, once it has been written.
func (s *stream) await(t *testing.T, pattern string) string {
	t.Helper()
	wanted := regexp.MustCompile(pattern)
	require.Eventually(t, func() bool { return wanted.MatchString(s.String()) }, time.Minute, 10*time.Millisecond, "no %s in:\n%s", pattern, s)
	return wanted.FindStringSubmatch(s.String())[1]
}

// liveServer is muster serve in the test's own process, with its two outputs apart.
type liveServer struct {
	url       string
	said, log *stream
	stop      func()
}

func startServing(t *testing.T, database string, flags ...string) liveServer {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	s, ended := liveServer{said: &stream{}, log: &stream{}}, make(chan int, 1)
	args := append([]string{"serve", "--listen", "127.0.0.1:0", "--database", database}, flags...)
	go func() { ended <- run(ctx, args, &console{stdout: s.said, stderr: s.log}) }()
	s.stop = sync.OnceFunc(func() {
		cancel()
		assert.Zero(t, <-ended, s.log)
	})
	t.Cleanup(s.stop)
	s.url = "http://" + s.said.await(t, `listening on (\S+)\)`)
	return s
}

// page is a reply, after any redirects.
type page struct {
	status   int
	id, text string
}

func fetch(t *testing.T, browser *http.Client, method, address, form string) page {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, address, strings.NewReader(form))
	require.NoError(t, err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := browser.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return page{status: response.StatusCode, id: response.Header.Get("X-Request-Id"), text: string(body)}
}
