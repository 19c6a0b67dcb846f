package roles

import "net/http"

// leagueFile names the world's league, so that no scenario repeats another's import.
const leagueFile = `{"name": "After {league}", "players": [{"id": "a", "name": "Imported Example"}]}`

var _ = table(
	scenario{route: "GET /api/v1/leagues/{league}/export", given: played, may: ownStaff, status: http.StatusOK, shows: []string{"{player_name}", "final_report"}},
	scenario{route: "POST /api/v1/stores/{store}/leagues/import", body: leagueFile, may: ownStaff, status: http.StatusCreated, shows: []string{"After {league}"}},

	scenario{route: "GET /leagues/{league}/export", may: ownStaff, status: http.StatusOK, shows: []string{"Download everything"}},
	scenario{route: "GET /leagues/{league}/export/file", may: ownStaff, status: http.StatusOK, shows: []string{"{player_name}", "league.created"}},
	scenario{route: "GET /stores/{store}/leagues/import", may: ownStaff, status: http.StatusOK, shows: []string{"League file"}, leagueless: true},
	scenario{route: "POST /stores/{store}/leagues/import", body: upload("file", leagueFile), may: ownStaff, status: http.StatusSeeOther, shows: []string{"/organise"}},
)
