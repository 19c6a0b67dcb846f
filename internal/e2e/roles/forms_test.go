package roles

import (
	"html"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/testkit/wire"
	"github.com/muster/muster/internal/web/request"
)

// safeguards says, as a scenario's undo does, why these forms need no page that asks first.
var safeguards = map[string]string{
	"POST /sign-out":                            "signing in again",
	"POST /setup/{setup}":                       "setting up uses the link up",
	"POST /invitations/{secret}":                "accepting an invitation uses it up",
	"POST /leagues/{league}/deadlines/put-back": "it is itself the undo of sitting a player out",
	"POST /mentions/{mention}":                  "its own page shows every text that it passes",
	"POST /people/{person}/erase":               "its own page is the question",
	"POST /matches/{match}/call-off":            "its own page is the question",
}

var (
	// destructive matches the routes that destroy something even where they delete no row.
	destructive = regexp.MustCompile(`/(remove|delete|discard|dismiss|decline|erase|forget|revoke|replace|replace-link|withdraw|close)$`)
	hiddenField = regexp.MustCompile(`<input type="hidden" name="([^"]*)" value="([^"]*)"`)
	answerField = regexp.MustCompile(`name="fingerprint" value="(\w+)"`)
)

// send makes a scenario's request. It holds a page's form to two rules: it redirects after its post, and it
// destroys nothing unasked. It confirms a question, unless the question is what the scenario is about.
func (w *world) send(s scenario, sent wire.Request) wire.Reply {
	if sent.Method != http.MethodPost || s.isAPI() {
		return w.server.Send(w.t, sent)
	}
	before := w.rowCounts()
	reply := w.post(s, sent)
	lost := lostRows(before, w.rowCounts())
	answer := answerField.FindStringSubmatch(reply.Body)
	if reply.Status >= http.StatusBadRequest || answer != nil {
		assert.Empty(w.t, lost, "a refusal or a question deleted rows")
	} else if s.undo == "" && safeguards[s.route] == "" && !strings.Contains(s.body, "fingerprint=") {
		assert.Empty(w.t, lost, "the form deleted rows without asking: call AskBefore, or give its scenario an undo")
		assert.NotRegexp(w.t, destructive, s.route, "the form did not ask first: call AskBefore, or give its scenario an undo")
	}
	unseen := func(text string) bool { return !strings.Contains(reply.Body, w.fill(text)) }
	if answer == nil || s.status == reply.Status && !slices.ContainsFunc(slices.AppendSeq(slices.Clone(s.shows), maps.Keys(s.only)), unseen) {
		return reply
	}
	fields := url.Values{"fingerprint": {answer[1]}}
	for _, field := range hiddenField.FindAllStringSubmatch(reply.Body, -1) {
		fields.Add(html.UnescapeString(field[1]), html.UnescapeString(field[2]))
	}
	sent.Body, sent.Header = fields.Encode(), sent.Header.Clone()
	sent.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return w.post(s, sent)
}

// post fails a form that is answered with a page, which Back cannot return to.
// Where the reply redirects to a stashed page, it returns that page.
func (w *world) post(s scenario, sent wire.Request) wire.Reply {
	reply := w.server.Send(w.t, sent)
	// The tracker's script and a mail app's one-click unsubscribe have no Back button.
	byProgram := strings.Contains(s.body, "scripted=") || s.route == "POST /play" || strings.Contains(s.body, "One-Click")
	assert.True(w.t, reply.Status >= http.StatusSeeOther || byProgram, "a form must redirect after its post")
	address := reply.Header.Get("Location")
	if !strings.Contains(address, request.ShownParam+"=") {
		return reply
	}
	cookies := []string{sent.Header.Get("Cookie")}
	for _, set := range reply.Header.Values("Set-Cookie") {
		cookie, _, _ := strings.Cut(set, ";")
		cookies = append(cookies, cookie)
	}
	return w.server.Send(w.t, wire.Request{Method: http.MethodGet, Path: address, Header: http.Header{"Cookie": {strings.Join(cookies, "; ")}}})
}

type rowCount struct {
	Name  string
	Count int
}

// rowCounts counts every table but those that hold only the server's own bookkeeping.
func (w *world) rowCounts() (counts []rowCount) {
	require.NoError(w.t, w.DB.Peek(w.t.Context(), func(tx *database.Tx) error {
		tables, err := tx.Migrator().GetTables()
		if err != nil {
			return err
		}
		var queries []string
		for _, table := range tables {
			if !slices.Contains([]string{"jobs", "receipts", "stashed"}, table) {
				queries = append(queries, "SELECT '"+table+"' AS name, COUNT(*) AS count FROM "+table)
			}
		}
		return tx.Raw(strings.Join(queries, " UNION ALL ") + " ORDER BY name").Scan(&counts).Error
	}))
	return counts
}

func lostRows(before, after []rowCount) (tables []string) {
	for i := range before {
		if after[i].Count < before[i].Count {
			tables = append(tables, before[i].Name)
		}
	}
	return tables
}
