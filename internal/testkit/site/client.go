package site

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Client is a browser without a screen: it keeps cookies and follows redirects.
type Client struct {
	t    *testing.T
	base string
	http *http.Client
}

// Reply is the page on which a request ended.
type Reply struct {
	Status     int
	Path, Body string
	Header     http.Header
	// Query is the rest of the address, after the question mark.
	Query string
}

// Client returns a visitor without cookies.
func (s Site) Client(t *testing.T) Client {
	t.Helper()
	jar, err := cookiejar.New(nil)
	require.NoError(t, err)
	return Client{t: t, base: s.URL, http: &http.Client{Jar: jar}}
}

// Get opens a page.
func (c Client) Get(path string) Reply { return c.Send(http.MethodGet, path, nil, nil) }

// Post sends a form whose fields are given as name, value, name, value. A later value replaces an earlier.
func (c Client) Post(path string, fields ...string) Reply {
	values := url.Values{}
	for pair := range slices.Chunk(fields, 2) {
		values.Set(pair[0], pair[1])
	}
	return c.Send(http.MethodPost, path, values, nil)
}

// Send makes a request, and fails the test if the server fails.
func (c Client) Send(method, path string, values url.Values, headers map[string]string) Reply {
	c.t.Helper()
	return c.send(method, path, values.Encode(), headers)
}

func (c Client) send(method, path, content string, headers map[string]string) Reply {
	c.t.Helper()
	request, err := http.NewRequestWithContext(c.t.Context(), method, c.base+path, strings.NewReader(content))
	require.NoError(c.t, err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for name, value := range headers {
		request.Header.Set(name, value)
	}
	response, err := c.http.Do(request)
	require.NoError(c.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(c.t, err)
	require.Less(c.t, response.StatusCode, http.StatusInternalServerError, "%s %s", method, path)
	return Reply{response.StatusCode, response.Request.URL.Path, string(body), response.Header, response.Request.URL.RawQuery}
}

// Find returns the first group of a pattern's first match in the page.
func (r Reply) Find(t *testing.T, pattern string) string {
	t.Helper()
	found := regexp.MustCompile(pattern).FindStringSubmatch(r.Body)
	require.NotNil(t, found, "no %s in %s", pattern, r.Body)
	return found[1]
}

// Shows checks the page's status, and that it holds each text.
func (r Reply) Shows(t *testing.T, status int, texts ...string) {
	t.Helper()
	assert.Equal(t, status, r.Status, r.Body)
	for _, text := range texts {
		assert.Contains(t, r.Body, text)
	}
}

// Ticked returns the values of a page's checkboxes or radios of one name that are on.
func (r Reply) Ticked(name string) (values []string) {
	for _, match := range regexp.MustCompile(`name="`+regexp.QuoteMeta(name)+`" value="([^"]*)" checked`).FindAllStringSubmatch(r.Body, -1) {
		values = append(values, match[1])
	}
	return values
}
