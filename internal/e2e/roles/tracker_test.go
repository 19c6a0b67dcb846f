package roles

import (
	"net/http"

	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/rules/battle"
)

const (
	trackedUnit = "secretwalker"
	scoreEvent  = `{"type": "score", "side": "{player}", "points": 1}`
	batch       = `{"revision": 1, "taps": [{"id": "first", "revision": 1, "event": ` + scoreEvent + `}]}`
)

func trackedGame(w *world) {
	picks := w.Stock("dust-warfare", "side a\nunit "+trackedUnit+" V2\nside b\nunit sentries I2 x5\n", w.match)
	w.Tap(w.match, tracker.TapInput{Start: &tracker.TrackingInput{Coverage: battle.Highlights, Picks: picks}})
}

// atTheTable is a scenario in which only the match's players and staff may learn a unit's name.
func atTheTable(route, body string) scenario {
	return scenario{route: route, body: body, given: trackedGame, may: reporters, status: http.StatusOK, only: map[string][]role{trackedUnit: reporters}}
}

var _ = table(
	atTheTable("GET /api/v1/matches/{match}/tracker", ""),
	atTheTable("POST /api/v1/matches/{match}/tracker/taps", `{"id": "first", "revision": 1, "event": `+scoreEvent+`}`),
	atTheTable("POST /api/v1/matches/{match}/tracker/sync", batch),
	atTheTable("GET /api/v1/matches/{match}/tracker/versions", ""),
	atTheTable("POST /api/v1/matches/{match}/tracker/versions", `{"revision": 1}`),
	scenario{route: "GET /api/v1/matches/{match}/tracker/version", given: trackedGame, may: reporters, status: http.StatusOK, shows: []string{`"revision":1`}},
	scenario{route: "POST /api/v1/matches/{match}/tracker/report", body: `{"revision": 1}`, given: trackedGame, may: reporters, status: http.StatusCreated},

	atTheTable("GET /matches/{match}/tracker", ""),
	scenario{route: "POST /matches/{match}/tracker", body: form("revision", "1", "event", scoreEvent), given: trackedGame, may: reporters, status: http.StatusSeeOther},
	atTheTable("POST /matches/{match}/tracker/sync", form("scripted", batch)),
	scenario{route: "GET /matches/{match}/tracker/versions", given: trackedGame, may: reporters, status: http.StatusOK},
	scenario{route: "POST /matches/{match}/tracker/versions", body: form("revision", "1"), given: trackedGame, may: reporters, status: http.StatusSeeOther},
	scenario{route: "GET /matches/{match}/tracker?seen=1-open", given: trackedGame, may: reporters, status: http.StatusNoContent},
	scenario{route: "POST /matches/{match}/tracker/report", body: form("revision", "1"), given: trackedGame, may: reporters, status: http.StatusSeeOther},
)
