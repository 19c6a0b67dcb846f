package main

import (
	"encoding/json"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/client"
	"github.com/muster/muster/internal/testkit/inbox"
)

// evening uses a server in every way that involves a secret, and notes each secret and personal detail.
type evening struct {
	t       *testing.T
	server  liveServer
	browser *http.Client
	secrets []string
}

type made struct{ ID, Token, Secret, Code string }

func (e *evening) secret(text string) string {
	e.t.Helper()
	require.NotEmpty(e.t, text)
	e.secrets = append(e.secrets, text)
	return text
}

func (e *evening) visit(status int, path string, form url.Values) page {
	e.t.Helper()
	method := http.MethodPost
	if form == nil {
		method = http.MethodGet
	}
	shown := fetch(e.t, e.browser, method, e.server.url+path, form.Encode())
	require.Equal(e.t, status, shown.status, path)
	site, err := url.Parse(e.server.url)
	require.NoError(e.t, err)
	for _, cookie := range e.browser.Jar.Cookies(site) {
		e.secret(cookie.Value)
	}
	return shown
}

func (e *evening) play(box *inbox.Mailbox, receiver *inbox.Receiver) {
	t := e.t
	email, password := e.secret("olive@example.com"), e.secret("threeplainwords")
	e.visit(http.StatusOK, "/setup/"+e.secret(e.server.said.await(t, `/setup/(\w+)`)), url.Values{"name": {e.secret("Olive")}, "email": {email}, "password": {password}})
	e.visit(http.StatusUnauthorized, "/sign-in", url.Values{"email": {email}, "password": {e.secret("threeplainwards")}})

	stranger := client.New(t, func() string { return e.server.url })
	create := func(by client.Client, path string, body client.Object) made {
		return client.Want[made](t, http.StatusCreated, by.Post(path, body))
	}
	staff := stranger.As(e.secret(create(stranger, "/sessions", client.Object{"email": email, "password": password}).Token))
	staff = stranger.As(e.secret(create(staff.WithKey(e.secret("retry-key")), "/tokens", client.Object{"label": "Till"}).Token))
	store := "/stores/" + create(staff, "/stores", client.Object{"name": "Dice Tower", "time_zone": "UTC"}).ID
	league := "/leagues/" + create(staff, store+"/leagues", client.Object{"name": "Winter", "ruleset": "dust-warfare", "visibility": "private"}).ID
	e.secret(create(staff, league+"/webhooks", client.Object{"kind": "signed", "url": receiver.URL, "topics": []string{"round.paired"}}).Secret)
	e.secret("secret-path")

	link := e.secret(create(staff, league+"/players", client.Object{"name": e.secret("Adalind")}).Token)
	code := e.secret(client.Want[made](t, http.StatusOK, staff.Send(http.MethodPatch, league+"/sign-up-link", client.Object{})).Code)
	e.visit(http.StatusOK, "/join/"+code, url.Values{"name": {e.secret("Bodhild")}, "email": {e.secret("bodhild@example.com")}})
	e.visit(http.StatusOK, "/p/"+link, nil)
	e.visit(http.StatusNotFound, "/p/"+link+"/mistyped", nil)
	calendar := client.Want[made](t, http.StatusCreated, staff.Post(league+"/calendar/link/replace", nil))
	e.visit(http.StatusOK, "/api/v1"+league+"/calendar?token="+e.secret(calendar.Token), nil)

	// The first mail and the first call fail, so that their errors are logged.
	box.Refuse(550)
	receiver.Answer(inbox.Answer{Status: http.StatusInternalServerError})
	e.visit(http.StatusOK, "/invitations/"+e.secret(create(staff, store+"/invitations", client.Object{"email": e.secret("piet@example.com")}).Token), nil)
	e.server.log.await(t, `("level":"WARN")`)
	create(staff, league+"/rounds", client.Object{"number": 1})
	e.server.log.await(t, `(?s)("level":"WARN".*){2}`)

	e.visit(http.StatusOK, "/recover", url.Values{"email": {email}})
	var mailed strings.Builder
	recovery := regexp.MustCompile(`/recover/(\w+)`)
	require.Eventually(t, func() bool {
		for _, mail := range box.Take() {
			mailed.WriteString(mail.Body)
		}
		return recovery.MatchString(mailed.String())
	}, time.Minute, 10*time.Millisecond)
	e.visit(http.StatusOK, "/recover/"+e.secret(recovery.FindStringSubmatch(mailed.String())[1]), url.Values{"password": {e.secret("fourmoreplainwords")}})
}

func TestTheLogOfAnEveningIsStructuredAndHoldsNoSecret(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, address string) {
		box, receiver := inbox.NewMailbox(t), inbox.NewReceiver(t)
		jar, err := cookiejar.New(nil)
		require.NoError(t, err)
		e := &evening{t: t, browser: &http.Client{Jar: jar}}
		e.server = startServing(t, address, "--log-format", "json", "--log-level", "debug", "--tick", "20ms", "--webhook-allow", "127.0.0.1",
			"--smtp", box.Address, "--smtp-security", "none", "--mail-from", "league@example.com",
			"--smtp-username", inbox.Username, "--smtp-password", e.secret(inbox.Password))
		e.play(box, receiver)
		last := e.visit(http.StatusOK, "/account", nil)
		e.server.stop()

		routes := map[string]string{}
		for line := range strings.Lines(e.server.log.String()) {
			var entry struct{ Time, Level, Msg, ID, Route string }
			require.NoError(t, json.Unmarshal([]byte(line), &entry), line)
			assert.NotContains(t, []string{entry.Time, entry.Level, entry.Msg}, "", line)
			if entry.Msg == "request" {
				assert.NotEmpty(t, entry.ID, line)
				assert.NotContains(t, routes, entry.ID)
				routes[entry.ID] = entry.Route
			}
			for _, secret := range e.secrets {
				assert.NotContains(t, line, secret)
			}
		}
		assert.Equal(t, "/account", routes[last.id], "a reply's id finds its line")
	})
}
