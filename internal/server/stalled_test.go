package server

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
)

// forever is a timeout that no test reaches, and brief one that a test waits for.
const forever, brief = time.Hour, 200 * time.Millisecond

const (
	readyRequest = "GET /readyz HTTP/1.1\r\nHost: muster\r\n\r\n"
	formHead     = "POST /sign-in HTTP/1.1\r\nHost: muster\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n\r\n"
)

// stalls are requests that stop part of the way, each with the timeout that ends it and the last that it hears.
var stalls = map[string]struct {
	sent  string
	wait  timeouts
	heard string
}{
	"in its headers": {"GET / HTTP/1.1\r\nHost: muster\r\n", timeouts{brief, forever, forever, forever}, "^$"},
	"in a body":      {fmt.Sprintf(setupHead+"\r\n{", 100), timeouts{forever, brief, forever, forever}, "(?s)^HTTP/1.1 408 .*too_slow"},
	"in a form":      {fmt.Sprintf(formHead+"email=", 100), timeouts{forever, brief, forever, forever}, "(?s)^HTTP/1.1 408 .*took too long"},
	"after a reply":  {readyRequest, timeouts{forever, forever, forever, brief}, "^HTTP/1.1 200 "},
}

func serveWith(t *testing.T, handler http.Handler, wait timeouts) running {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	// Stopping comes after the clean-ups that close the test's connections.
	ctx, stop := context.WithCancel(context.WithoutCancel(t.Context()))
	ended := make(chan error, 1)
	go func() { ended <- serve(ctx, listener, handler, wait, slog.New(slog.DiscardHandler)) }()
	t.Cleanup(func() {
		stop()
		assert.NoError(t, <-ended)
	})
	return running{address: listener.Addr().String()}
}

func shopHandler(t *testing.T) http.Handler {
	t.Helper()
	return Handler(shop.New(t, testkit.SQLite(t)).App, slog.New(slog.DiscardHandler))
}

func TestAStalledRequestIsCutOff(t *testing.T) {
	handler := shopHandler(t)
	for name, stall := range stalls {
		t.Run(name, func(t *testing.T) {
			conn, _ := serveWith(t, handler, stall.wait).dial(t)
			require.NoError(t, conn.SetDeadline(time.Now().Add(time.Minute)))
			fmt.Fprint(conn, stall.sent)
			heard, err := io.ReadAll(conn)
			require.NoError(t, err, "the server hangs up")
			assert.Regexp(t, stall.heard, string(heard))
		})
	}
}

func TestAClientThatReadsNothingIsCutOff(t *testing.T) {
	cutOff := make(chan error, 1)
	endless := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		var err error
		for block := make([]byte, 1<<16); err == nil; {
			_, err = w.Write(block)
		}
		cutOff <- err
	})
	conn, _ := serveWith(t, endless, timeouts{forever, forever, brief, forever}).dial(t)
	fmt.Fprint(conn, readyRequest)
	select {
	case err := <-cutOff:
		assert.ErrorContains(t, err, "timeout")
	case <-time.After(time.Minute):
		t.Fatal("the server is still writing")
	}
}

func TestOthersAreServedWhileManyRequestsStall(t *testing.T) {
	server := serveWith(t, shopHandler(t), timeouts{forever, forever, forever, forever})
	for _, stall := range stalls {
		for range 40 {
			conn, _ := server.dial(t)
			fmt.Fprint(conn, stall.sent)
		}
	}
	const write = `{"email": "staff@example.com"}`
	for request, want := range map[string]int{
		readyRequest: http.StatusOK,
		fmt.Sprintf("POST /api/v1/recoveries HTTP/1.1\r\nHost: muster\r\nContent-Length: %d\r\n\r\n%s", len(write), write): http.StatusNoContent,
		"GET / HTTP/1.1\r\nHost: muster\r\nCookie: " + strings.Repeat("a", maxHeaderBytes+8<<10) + "\r\n\r\n":              http.StatusRequestHeaderFieldsTooLarge,
		fmt.Sprintf(formHead, maxBodyBytes+1) + strings.Repeat("a", maxBodyBytes+1):                                        http.StatusRequestEntityTooLarge,
	} {
		conn, reply := server.dial(t)
		require.NoError(t, conn.SetDeadline(time.Now().Add(time.Minute)))
		fmt.Fprint(conn, request)
		status, text := reply()
		assert.Equal(t, want, status, text)
	}
}
