// Package wire sends HTTP requests to a server in the same process. Every reply
// of the API is held to the OpenAPI document, so each test also checks that.
package wire

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/server"
)

// Root begins the path of every route of the API.
const Root = "/api/v1"

// Server is everything that muster serve answers, without a port.
type Server struct {
	handler  http.Handler
	document *document
}

// Request is what to send.
type Request struct {
	Method, Path, Body string
	// Token, if any, is sent as a bearer token.
	Token  string
	Header http.Header
}

// Reply is what came back.
type Reply struct {
	Status int
	Header http.Header
	Body   string
}

// New serves a.
func New(tb testing.TB, a *app.App) *Server {
	tb.Helper()
	s := &Server{handler: server.Handler(a, slog.New(slog.DiscardHandler))}
	s.document = parseDocument(tb, s.serve(tb, Request{Method: http.MethodGet, Path: documentPath}).Body)
	return s
}

// Send makes a request, and fails the test if the API's part in the exchange
// differs from its description.
func (s *Server) Send(tb testing.TB, request Request) Reply {
	tb.Helper()
	reply := s.serve(tb, request)
	if strings.HasPrefix(request.Path, Root) && request.Path != documentPath {
		s.document.check(tb, request, reply)
	}
	return reply
}

func (s *Server) serve(tb testing.TB, request Request) Reply {
	tb.Helper()
	sent := httptest.NewRequestWithContext(tb.Context(), request.Method, request.Path, strings.NewReader(request.Body))
	if request.Header != nil {
		sent.Header = request.Header.Clone()
	}
	if request.Token != "" {
		sent.Header.Set("Authorization", "Bearer "+request.Token)
	}
	recorder := httptest.NewRecorder()
	s.handler.ServeHTTP(recorder, sent)
	return Reply{Status: recorder.Code, Header: recorder.Header(), Body: recorder.Body.String()}
}

// Want requires a reply to have that status, and decodes it.
func Want[T any](tb testing.TB, status int, reply Reply) (value T) {
	tb.Helper()
	require.Equal(tb, status, reply.Status, reply.Body)
	require.NoError(tb, json.Unmarshal([]byte(reply.Body), &value), reply.Body)
	return value
}

// JSON encodes a body.
func JSON[T any](tb testing.TB, value T) string {
	tb.Helper()
	encoded, err := json.Marshal(value)
	require.NoError(tb, err)
	return string(encoded)
}
