package site

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

// SignedIn returns a visitor who is the member of staff with that token.
func (s Site) SignedIn(t *testing.T, token string) Client {
	t.Helper()
	c := s.Client(t)
	address, err := url.Parse(s.URL)
	require.NoError(t, err)
	c.http.Jar.SetCookies(address, []*http.Cookie{{Name: "muster_session", Value: token}})
	return c
}

var hiddenField = regexp.MustCompile(`<input type="hidden" name="([^"]*)" value="([^"]*)"`)

// Confirm presses the button of a page that asks first. Any fields, given as to Post, replace the page's.
func (c Client) Confirm(page Reply, fields ...string) Reply {
	c.t.Helper()
	asking := page.Find(c.t, `(?s)^.*(<form method="post".*?name="fingerprint" value="\w+")`)
	values := url.Values{"fingerprint": {page.Find(c.t, `name="fingerprint" value="(\w+)"`)}}
	for _, field := range hiddenField.FindAllStringSubmatch(asking, -1) {
		values.Add(html.UnescapeString(field[1]), html.UnescapeString(field[2]))
	}
	for pair := range slices.Chunk(fields, 2) {
		values.Set(pair[0], pair[1])
	}
	return c.Send(http.MethodPost, html.UnescapeString(Reply{Body: asking}.Find(c.t, `action="([^"]*)"`)), values, nil)
}
