package server

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit"
)

// greetings passes on what a server prints, which comes in one write.
type greetings chan string

func (g greetings) Write(text []byte) (int, error) {
	g <- string(text)
	return len(text), nil
}

type running struct {
	address, greeting string
	stop              func() error
}

func testConfig(database string) Config {
	return Config{Listen: "127.0.0.1:0", Database: database, Tick: time.Hour, Out: io.Discard, Log: slog.New(slog.DiscardHandler)}
}

func start(t *testing.T, config Config) running {
	t.Helper()
	out, ended := make(greetings, 1), make(chan error, 1)
	config.Out = out
	ctx, cancel := context.WithCancel(t.Context())
	go func() { ended <- Run(ctx, config) }()
	select {
	case err := <-ended:
		cancel()
		t.Fatalf("the server did not start: %v", err)
		return running{}
	case greeting := <-out:
		stop := sync.OnceValue(func() error { cancel(); return <-ended })
		t.Cleanup(func() { assert.NoError(t, stop()) })
		return running{regexp.MustCompile(`listening on (\S+)\)`).FindStringSubmatch(greeting)[1], greeting, stop}
	}
}

// dial opens a connection on which a test writes HTTP itself.
func (r running) dial(t *testing.T) (net.Conn, func() (int, string)) {
	t.Helper()
	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", r.address)
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	replies := bufio.NewReader(conn)
	return conn, func() (int, string) {
		response, err := http.ReadResponse(replies, nil)
		require.NoError(t, err)
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		return response.StatusCode, string(body)
	}
}

func (r running) setupBody(t *testing.T) string {
	t.Helper()
	found := regexp.MustCompile(`/setup/(\w+)`).FindStringSubmatch(r.greeting)
	require.NotNil(t, found, r.greeting)
	return fmt.Sprintf(`{"token": %q, "name": "Olive", "email": "olive@example.com", "password": "three plain words"}`, found[1])
}

const setupHead = "POST /api/v1/setup HTTP/1.1\r\nHost: muster\r\nContent-Length: %d\r\n"

func TestEachStartPrintsASetupLinkUntilThereIsAnOwner(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, address string) {
		first := start(t, testConfig(address))
		assert.Contains(t, first.greeting, "http://"+first.address+"/setup/")
		assert.Contains(t, first.greeting, "only on this computer")
		require.NoError(t, first.stop())

		public := testConfig(address)
		public.BaseURL = "https://league.example.com/"
		second := start(t, public)
		assert.Contains(t, second.greeting, "https://league.example.com/setup/")
		assert.NotContains(t, second.greeting, "only on this computer")
		conn, reply := second.dial(t)
		body := second.setupBody(t)
		fmt.Fprintf(conn, setupHead+"\r\n%s", len(body), body)
		status, text := reply()
		require.Equal(t, http.StatusCreated, status, text)
		require.NoError(t, second.stop())

		assert.NotContains(t, start(t, testConfig(address)).greeting, "/setup/")
	})
}

func TestStoppingLetsARequestUnderWayFinish(t *testing.T) {
	server := start(t, testConfig(testkit.SQLite(t)))
	conn, reply := server.dial(t)
	body := server.setupBody(t)
	fmt.Fprintf(conn, setupHead+"Expect: 100-continue\r\n\r\n", len(body))
	status, _ := reply()
	require.Equal(t, http.StatusContinue, status, "the handler is waiting for the body")

	idle, idleReply := server.dial(t)
	fmt.Fprint(idle, "GET /healthz HTTP/1.1\r\nHost: muster\r\n\r\n")
	idleReply()
	go func() { _ = server.stop() }() // the clean-up checks its result
	_, err := idle.Read(make([]byte, 1))
	require.Error(t, err, "stopping has begun, and closed the idle connection")

	fmt.Fprint(conn, body)
	status, text := reply()
	assert.Equal(t, http.StatusCreated, status, text)
}

func TestAClientThatSendsAllOfAnOversizedBodyHearsWhy(t *testing.T) {
	conn, reply := start(t, testConfig(testkit.SQLite(t))).dial(t)
	const size = 3 * maxBodyBytes
	_, err := fmt.Fprintf(conn, setupHead+"\r\n%s", size, strings.Repeat(" ", size))
	require.NoError(t, err)
	status, text := reply()
	assert.Equal(t, http.StatusRequestEntityTooLarge, status)
	assert.Contains(t, text, "too_large")
}

func TestHEADGivesTheHeadersOfGETAndNoBody(t *testing.T) {
	conn, _ := start(t, testConfig(testkit.SQLite(t))).dial(t)
	fmt.Fprint(conn, "HEAD /readyz HTTP/1.1\r\nHost: muster\r\nConnection: close\r\n\r\n")
	sent, err := io.ReadAll(conn)
	require.NoError(t, err)
	assert.Regexp(t, `(?s)^HTTP/1.1 200 .*application/json.*\r\n\r\n$`, string(sent))
}

func TestABadStartNamesItsCauseAndMakesNoDatabase(t *testing.T) {
	taken := start(t, testConfig(testkit.SQLite(t))).address
	for cause, spoil := range map[string]func(*Config){
		"already in use":           func(c *Config) { c.Listen = taken },
		"like 127.0.0.1:8080":      func(c *Config) { c.Listen = "everywhere" },
		"base URL":                 func(c *Config) { c.BaseURL = "league.example.com" },
		"must be longer than zero": func(c *Config) { c.Tick = 0 },
	} {
		config := testConfig(filepath.Join(t.TempDir(), "muster.db"))
		spoil(&config)
		assert.ErrorContains(t, Run(t.Context(), config), cause)
		assert.NoFileExists(t, config.Database)
	}
}
