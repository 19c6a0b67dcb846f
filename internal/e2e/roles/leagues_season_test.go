package roles

import (
	"net/http"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/league"
)

func archivedLeague(w *world) {
	_, err := w.Leagues.Archive(w.t.Context(), w.Staff, w.league.ID)
	require.NoError(w.t, err)
}

func secondRoundClosed(w *world) {
	w.league.Pair()
	w.names["number"] = "2"
}

func pastOpenRound(w *world) {
	w.league.TakeBack()
	w.league.Change(leagues.SettingsInput{Format: new(league.Open)})
	w.league.Pair()
	w.league.Pair()
}

var _ = table(
	scenario{route: "POST /api/v1/leagues/{league}/finish", may: ownStaff, status: http.StatusOK, shows: []string{`"total_rounds":1`}},
	scenario{route: "POST /api/v1/leagues/{league}/archive", may: ownStaff, status: http.StatusOK, shows: []string{"archived_at"}},
	scenario{route: "DELETE /api/v1/leagues/{league}/archive", given: archivedLeague, may: ownStaff, status: http.StatusOK},
	scenario{route: "DELETE /api/v1/leagues/{league}", may: ownStaff, status: http.StatusNoContent},
	scenario{route: "DELETE /api/v1/leagues/{league}/rounds/{number}", given: firstRound, may: ownStaff, status: http.StatusNoContent},
	scenario{route: "POST /api/v1/leagues/{league}/rounds/{number}/reopen", given: secondRoundClosed, body: `{}`, may: ownStaff, status: http.StatusNoContent},

	scenario{route: "GET /leagues/{league}/season", may: ownStaff, status: http.StatusOK, shows: []string{"Take back round 1"}},
	scenario{route: "POST /leagues/{league}/season/rounds", body: form("rounds", "3"), may: ownStaff, status: http.StatusOK, shows: []string{"ends with round 3"}},
	scenario{route: "POST /leagues/{league}/season/finish", may: ownStaff, status: http.StatusOK, shows: []string{"ends with round 1"}},
	scenario{route: "POST /leagues/{league}/season/take-back", body: form("number", "1"), may: ownStaff, status: http.StatusOK, shows: []string{"{player_name}"}},
	scenario{route: "POST /leagues/{league}/season/reopen", given: secondRoundClosed, body: form("round", "2"), may: ownStaff, status: http.StatusOK},
	scenario{route: "POST /leagues/{league}/season/zone", body: form("time_zone", "Asia/Tokyo"), may: ownStaff, status: http.StatusOK, shows: []string{"Asia/Tokyo"}},
	scenario{route: "POST /leagues/{league}/archive", may: ownStaff, status: http.StatusSeeOther, undo: "bring the league back"},
	scenario{route: "POST /leagues/{league}/unarchive", given: archivedLeague, may: ownStaff, status: http.StatusSeeOther},
	scenario{route: "POST /leagues/{league}/delete", may: ownStaff, status: http.StatusOK, shows: []string{"cannot be undone"}},
	scenario{route: "GET /stores/{store}/archive", given: archivedLeague, may: ownStaff, status: http.StatusOK, shows: []string{"{league}"}},
	scenario{
		route: "POST /leagues/{league}/floor/game?round=1", given: pastOpenRound, body: form("player", "{player}", "opponent", "{opponent}"),
		may: ownStaff, status: http.StatusSeeOther, shows: []string{"round=1"},
	},
)
