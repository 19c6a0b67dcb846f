package crash

import (
	"cmp"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/server"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/browser"
	"github.com/muster/muster/internal/testkit/client"
	"github.com/muster/muster/internal/testkit/postgres"
	"github.com/muster/muster/internal/testkit/process"
	fixture "github.com/muster/muster/internal/testkit/shop"
)

func TestAServerWithoutItsDatabase(t *testing.T) {
	t.Parallel()
	db := postgres.Start(t)
	muster := process.Serve(t, db.URL(), "--tick", "20ms")
	t.Run("asks every caller to come back", func(t *testing.T) {
		token := muster.Token("caller@example.com")
		db.Stop()
		defer restart(t, db, muster)
		for _, route := range server.Routes(fixture.New(t, testkit.SQLite(t)).App) {
			checkRouteInOutage(t, muster, route, token)
		}
		assert.LessOrEqual(t, strings.Count(muster.Output(), "cannot run due work"), 1, "an outage is logged once")
	})
	t.Run("keeps what was typed", func(t *testing.T) { fillFormsInOutages(t, db, muster) })
	t.Run("offers no other site's form again", func(t *testing.T) {
		db.Stop()
		defer restart(t, db, muster)
		for site, offered := range map[string]bool{"same-origin": true, "cross-site": false} {
			reply := fetch(t, http.MethodPost, muster.URL()+"/stores/new", "name=Planted",
				http.Header{"Cookie": {"muster_session=any"}, "Sec-Fetch-Site": {site}})
			assert.Equal(t, offered, strings.Contains(reply.Body, "Planted"), site)
		}
	})
}

func restart(t *testing.T, db *postgres.Server, muster *process.Server) {
	t.Helper()
	db.Restart()
	require.NoError(t, poll(t.Context(), "readiness", func() (bool, error) {
		return fetch(t, http.MethodGet, muster.URL()+"/readyz", "", http.Header{}).Status == http.StatusOK, nil
	}))
}

var (
	routeParameter = regexp.MustCompile(`[:*]\w+`)
	// needNoDatabase are the routes that do not look up their caller.
	needNoDatabase = []string{"GET /healthz", "GET /api/v1/openapi.json", "GET /assets/*name"}
)

// plausible gives a parameter a value that only the database could refuse.
func plausible(parameter string) string {
	known := map[string]string{":number": "1", ":round": "1", ":name": "standings.csv", "*name": "muster.js", ":key": auth.NewToken()}
	return cmp.Or(known[parameter], ids.New())
}

func checkRouteInOutage(t *testing.T, muster *process.Server, route, token string) {
	t.Helper()
	// A ruleset is known without the database, so a made-up one would be refused before it.
	route = strings.Replace(route, "/rulesets/:id", "/rulesets/dust-warfare", 1)
	method, path, _ := strings.Cut(routeParameter.ReplaceAllStringFunc(route, plausible), " ")
	known := fetch(t, method, muster.URL()+path, "", http.Header{"Authorization": {"Bearer " + token}, "Cookie": {"muster_session=" + token}})
	if slices.Contains(needNoDatabase, route) {
		assert.Equal(t, http.StatusOK, known.Status, route)
		return
	}
	assert.Equal(t, http.StatusServiceUnavailable, known.Status, route)
	assert.NotEmpty(t, known.Header.Get("Retry-After"), route)
	assert.Empty(t, known.Header.Values("Set-Cookie"), route)
	assert.Regexp(t, `"code":"unavailable"|Back in a moment`, known.Body, route)
	assert.NotContains(t, known.Body, "Staff sign-in", route)

	// A stranger gets further, since there is nobody to look up.
	stranger := fetch(t, method, muster.URL()+path, "", http.Header{})
	assert.NotEqual(t, http.StatusInternalServerError, stranger.Status, route)
	// The API's reference knows by itself what it lacks.
	if !strings.HasPrefix(path, "/docs/") {
		assert.NotEqual(t, http.StatusNotFound, stranger.Status, route)
	}
}

func fillFormsInOutages(t *testing.T, db *postgres.Server, muster *process.Server) {
	t.Helper()
	page := browser.Start(t).NewPage(muster.URL(), browser.Phone)
	page.DisableScripts()
	page.ExpectOutages()
	page.Visit(regexp.MustCompile(`/setup/\w+`).FindString(muster.Output()))
	page.Fill("Your name", "Olive")
	page.Fill("Email", "olive@example.com")
	page.Fill("Password", "three plain words")
	db.Crash()
	page.Click("Create")
	page.Screenshot("outage-password")
	assert.Empty(t, page.Value("Type the password again"))
	page.Fill("Type the password again", "three plain words")
	restart(t, db, muster)
	page.Click("Send again")

	olive := client.New(t, muster.URL).As(muster.Token("olive@example.com"))
	store := client.Want[client.Created](t, http.StatusCreated, olive.Post("/stores", client.Object{"name": "The Invented Emporium", "time_zone": "UTC"}))
	league := "/leagues/" + client.Want[client.Created](t, http.StatusCreated,
		olive.Post("/stores/"+store.ID+"/leagues", client.Object{"name": "Winter league", "ruleset": "dust-warfare"})).ID
	page.Visit(league + "/players")
	page.Click("Paste a list")
	page.Fill("One name a line", "Ada \"<b>\" & co\nBo")
	db.Stop()
	page.Click("Preview")
	page.Click("Send again")
	page.Expect("What you entered is kept")
	restart(t, db, muster)
	page.Click("Send again")
	page.Click("Add them")
	page.Expect("Added 2 players.")
	page.Expect(`Ada "<b>" & co`)

	page.Visit(league + "/spreadsheets")
	page.Attach("A CSV or Excel file", "name\nCy\n")
	db.Stop()
	page.Click("Preview")
	page.Screenshot("outage-file")
	page.Attach("Choose", "name\nCy\n")
	restart(t, db, muster)
	page.Click("Send again")
	page.Expect("Cy")

	db.Stop()
	assert.Equal(t, http.StatusServiceUnavailable, page.Visit(league))
	page.Screenshot("outage-page")
	restart(t, db, muster)
	page.Click("Try again")
	page.Expect("Winter league")
}
