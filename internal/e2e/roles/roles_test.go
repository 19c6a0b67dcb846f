package roles

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/server"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/wire"
)

func TestEveryRouteHasAScenario(t *testing.T) {
	parameter := regexp.MustCompile(`\{\w+\}|[:*]\w+`)
	shape := func(route string) string {
		route, _, _ = strings.Cut(route, "?")
		return parameter.ReplaceAllString(route, "*")
	}
	var served, covered []string
	for _, route := range server.Routes(shop.New(t, testkit.SQLite(t)).App) {
		served = append(served, shape(route))
	}
	for _, s := range scenarios {
		covered = append(covered, shape(s.route))
	}
	slices.Sort(covered)
	assert.ElementsMatch(t, served, slices.Compact(covered), "list A is served, and list B has scenarios")
}

func TestEachRoleGetsWhatItMayAndNothingElse(t *testing.T) {
	t.Parallel()
	for name, private := range map[string]bool{"public": false, "private": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			eachSite(t, private, func(t *testing.T, site *site) {
				for _, scenario := range scenarios {
					if !private || !scenario.leagueless {
						t.Run(scenario.route, func(t *testing.T) { site.play(t, scenario) })
					}
				}
			})
		})
	}
}

func (s *site) play(t *testing.T, scenario scenario) {
	require.True(t, scenario.readers || len(scenario.may) > 0, "a request that nobody may make proves nothing")
	var w *world
	for _, who := range everyone {
		if w == nil {
			w = s.newWorld(t, scenario.given)
		}
		before, request := w.state(), w.request(scenario, who)
		if request.Method == http.MethodPost && !scenario.isAPI() && scenario.allows(who, s.private) && !s.private {
			w.checkCrossSite(request)
		}
		reply := w.send(scenario, request)
		w.checkSecrets(who, scenario, request, reply)
		assert.Equal(t, "same-origin", reply.Header.Get("Referrer-Policy"))
		assert.Contains(t, reply.Header.Get("Content-Security-Policy"), "default-src 'self';")
		if !scenario.allows(who, s.private) {
			checkRefusal(t, who, scenario, reply)
			assert.Equal(t, before, w.state(), "%s was refused, and yet changed something", who)
			continue
		}
		if slices.Contains(scenario.redirected, who) {
			assert.Equal(t, http.StatusSeeOther, reply.Status, "as %s", who)
			continue
		}
		if _, isSQLite := s.DB.File(); scenario.wholeDatabase && !isSQLite {
			assert.Equal(t, http.StatusConflict, reply.Status, "as %s", who)
			continue
		}
		require.Equal(t, scenario.status, reply.Status, "as %s: %.3000s", who, reply.Body)
		for _, text := range scenario.shows {
			assert.Contains(t, seen(reply), w.fill(text), "as %s", who)
		}
		switch {
		case request.Method == http.MethodGet:
			assert.Equal(t, before.revision, w.state().revision, "a GET by %s changed the league", who)
			continue
		case request.Method == http.MethodPost && scenario.isAPI():
			w.checkRepeat(request, reply)
		}
		w = nil
	}
}

func checkRefusal(t *testing.T, who role, s scenario, reply wire.Reply) {
	refusals := []int{http.StatusForbidden, http.StatusNotFound}
	switch {
	case who == stranger:
		refusals = []int{http.StatusUnauthorized}
	case slices.Contains(s.mistaken, who):
		refusals = []int{http.StatusUnprocessableEntity}
	case slices.Contains(s.untimely, who):
		refusals = []int{http.StatusConflict}
	case !s.isAPI() && slices.Contains(entered, who):
		// A page may offer staff's sign-in to a browser that is known only as a player.
		refusals = append(refusals, http.StatusUnauthorized)
	}
	assert.Contains(t, refusals, reply.Status, "as %s: %.3000s", who, reply.Body)
}

// checkCrossSite sends a form as another site would have the browser do: over HTTPS, and over plain HTTP.
func (w *world) checkCrossSite(request wire.Request) {
	own := request.Header
	for name, value := range map[string]string{"Sec-Fetch-Site": "cross-site", "Origin": "http://other.example"} {
		request.Header = own.Clone()
		request.Header.Set(name, value)
		reply := w.server.Send(w.t, request)
		assert.Equal(w.t, http.StatusForbidden, reply.Status, name)
		assert.Contains(w.t, reply.Body, "sent from another site", name)
	}
}

var secretMember = regexp.MustCompile(`"(token|link)":"[^"]*",?`)

// checkRepeat sends a POST again under its Idempotency-Key.
func (w *world) checkRepeat(request wire.Request, first wire.Reply) {
	before := w.state()
	again := w.server.Send(w.t, request)
	assert.Equal(w.t, first.Status, again.Status, again.Body)
	assert.Equal(w.t, secretMember.ReplaceAllString(first.Body, ""), again.Body, "a repeat gives the first result, less any secret")
	assert.Equal(w.t, before, w.state(), "a repeat changed something")

	if strings.HasPrefix(request.Body, "{") {
		request.Body = strings.Replace(request.Body, "{", "{ ", 1)
		assert.Equal(w.t, again.Body, w.server.Send(w.t, request).Body, "white space makes no new request")
	}
}

func seen(reply wire.Reply) string { return reply.Body + reply.Header.Get("Location") }
