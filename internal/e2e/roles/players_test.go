package roles

import (
	"net/http"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/players"
)

// latecomer has never been paired.
func latecomer(w *world) { w.names["latecomer"] = w.league.Add(players.PlayerInput{Name: "Lee"}).ID }

// regular has played at the store, and is not in the league.
func regular(w *world) {
	left := w.league.Add(players.PlayerInput{Name: "Reg"})
	_, err := w.Players.Remove(w.t.Context(), w.Staff, left.ID)
	require.NoError(w.t, err)
	w.names["regular"] = left.Person
}

func playerLink(w *world) { w.names["link"] = w.people[player].Token }

var _ = table(
	scenario{
		route: "POST /api/v1/leagues/{league}/players", body: `{"name": "Zoe"}`,
		may: ownStaff, status: http.StatusCreated, shows: []string{"Zoe", `"token":`, "https://league.example.com/p/"},
	},
	scenario{
		route: "POST /api/v1/leagues/{league}/players/batch", given: regular, body: `{"players": [{"name": "Zoe"}, {"person": "{regular}"}]}`,
		may: ownStaff, status: http.StatusCreated, shows: []string{"Zoe", "Reg"},
	},
	scenario{
		route:   "GET /api/v1/leagues/{league}/players",
		readers: true, status: http.StatusOK, shows: []string{"{player_name}"}, only: map[string][]role{`"token"`: nil},
	},
	scenario{route: "GET /api/v1/players/{player}", readers: true, status: http.StatusOK, shows: []string{"{player_name}"}},
	scenario{route: "PATCH /api/v1/players/{player}", body: `{"faction": "Allies"}`, may: ownStaff, status: http.StatusOK, shows: []string{"Allies"}},
	scenario{route: "DELETE /api/v1/players/{latecomer}", given: latecomer, may: ownStaff, status: http.StatusNoContent},
	scenario{route: "POST /api/v1/players/{player}/links", may: ownStaff, status: http.StatusCreated, shows: []string{`"token":`}},
	scenario{route: "POST /api/v1/players/{player}/links/replace", may: ownStaff, status: http.StatusCreated, shows: []string{`"token":`}},
	scenario{route: "GET /api/v1/stores/{store}/people", may: ownStaff, status: http.StatusOK, shows: []string{"{player_name}"}},
	scenario{route: "GET /api/v1/me", may: tokenHolders, status: http.StatusOK, only: map[string][]role{"{league}": entered, "{match}": seated}},

	scenario{route: "GET /p/{link}", given: playerLink, may: everyone, status: http.StatusSeeOther, shows: []string{"/me"}},
	scenario{route: "GET /me", may: tokenHolders, status: http.StatusOK, only: map[string][]role{"{league}": entered, "{match}": seated}},
	scenario{route: "POST /me/use/{person}", given: playerPerson, leagueless: true, may: everyone, status: http.StatusSeeOther},
	scenario{route: "POST /me/forget/{person}", given: playerPerson, leagueless: true, may: everyone, status: http.StatusSeeOther},
	scenario{route: "GET /leagues/{league}/players", may: ownStaff, status: http.StatusOK, shows: []string{"{player_name}"}},
	scenario{route: "POST /leagues/{league}/players", body: form("players[0].name", "Zoe", "who", "new"), may: ownStaff, status: http.StatusSeeOther},
	scenario{route: "POST /leagues/{league}/players/many", body: form("names", "Zoe\nYan"), may: ownStaff, status: http.StatusSeeOther},
	scenario{route: "POST /leagues/{league}/players/regulars", given: regular, body: form("regulars", "{regular}"), may: ownStaff, status: http.StatusSeeOther},
	scenario{route: "POST /leagues/{league}/players/self", may: ownStaff, status: http.StatusSeeOther},
	scenario{route: "GET /leagues/{league}/players/{player}", may: ownStaff, status: http.StatusOK, shows: []string{"{player_name}"}},
	scenario{route: "POST /leagues/{league}/players/{player}", body: form("name", "Zoe"), may: ownStaff, status: http.StatusSeeOther},
	scenario{route: "POST /leagues/{league}/players/{latecomer}/remove", given: latecomer, may: ownStaff, status: http.StatusSeeOther},
	scenario{route: "POST /leagues/{league}/players/{player}/link", may: ownStaff, status: http.StatusOK, only: map[string][]role{"/p/": ownStaff}},
	scenario{route: "POST /leagues/{league}/players/{player}/replace-link", may: ownStaff, status: http.StatusOK, only: map[string][]role{"/p/": ownStaff}},
)
