// Package client calls the JSON API as another program would. Its types are
// written out here, not shared with the server, so that a renamed field fails a test.
package client

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Client is one caller of one server. Its requests may be sent from any goroutine.
type Client struct {
	tb         testing.TB
	url        func() string
	token, key string
}

// Reply is a response. Status is 0 if there was none, which has failed the test.
type Reply struct {
	Status int
	Body   string
	Header http.Header
}

// Object is a JSON object to send.
type Object map[string]any

// New returns a stranger. url is asked each time, because a restarted server moves.
func New(tb testing.TB, url func() string) Client {
	tb.Helper()
	return Client{tb: tb, url: url}
}

// As returns a client that sends a bearer token.
func (c Client) As(token string) Client {
	c.token = token
	return c
}

// WithKey returns a client that sends an Idempotency-Key.
func (c Client) WithKey(key string) Client {
	c.key = key
	return c
}

// Get reads a path under /api/v1.
func (c Client) Get(path string) Reply { return c.Send(http.MethodGet, path, nil) }

// Post sends body to a path under /api/v1.
func (c Client) Post(path string, body Object) Reply { return c.Send(http.MethodPost, path, body) }

// Send makes a request of a path under /api/v1. body may be nil.
func (c Client) Send(method, path string, body Object) Reply {
	reply, err := c.Try(method, path, body)
	assert.NoError(c.tb, err, "%s %s", method, path)
	return reply
}

// Try is Send for a server that may give no answer.
func (c Client) Try(method, path string, body Object) (_ Reply, err error) {
	var content []byte
	if body != nil {
		if content, err = json.Marshal(body); err != nil {
			return Reply{}, err
		}
	}
	request, err := http.NewRequestWithContext(c.tb.Context(), method, c.url()+"/api/v1"+path, bytes.NewReader(content))
	if err != nil {
		return Reply{}, err
	}
	request.Header.Set("Content-Type", "application/json")
	if c.token != "" {
		request.Header.Set("Authorization", "Bearer "+c.token)
	}
	if c.key != "" {
		request.Header.Set("Idempotency-Key", c.key)
	}
	response, err := (&http.Client{Timeout: time.Minute}).Do(request)
	if err != nil {
		return Reply{}, err
	}
	defer response.Body.Close()
	content, err = io.ReadAll(response.Body)
	return Reply{Status: response.StatusCode, Body: string(content), Header: response.Header}, err
}

// Want requires a reply to have that status, and decodes it.
func Want[T any](tb testing.TB, status int, reply Reply) (value T) {
	tb.Helper()
	require.Equal(tb, status, reply.Status, reply.Body)
	require.NoError(tb, json.Unmarshal([]byte(reply.Body), &value), reply.Body)
	return value
}
