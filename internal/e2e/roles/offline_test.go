package roles

import (
	"encoding/json"
	"net/http"
	"strconv"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/battlelog"
	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/rules/battle"
)

const (
	casualUnit = "kitchenwalker"
	casualLog  = "ruleset dust-warfare\nside red\nunit " + casualUnit + " V2\nside blue\nunit sentries I2 x5\n"
)

func playedAtHome(w *world) {
	game, err := w.Tracker.AddCasual(w.t.Context(), w.people[player].Actor, tracker.CasualInput{Source: battlelog.Source{LogText: casualLog}})
	require.NoError(w.t, err)
	w.names["casual"] = game.ID
}

var casualJSON = func() string {
	log, _ := battle.ParseText([]byte(casualLog))
	text, _ := json.Marshal(log)
	return string(text)
}()

var _ = table(
	scenario{route: "GET /service-worker.js", may: everyone, status: http.StatusOK, shows: []string{"board.wasm"}, leagueless: true},
	scenario{route: "GET /play", given: trackedGame, may: everyone, status: http.StatusOK, only: map[string][]role{trackedUnit: members}, leagueless: true},
	scenario{route: "POST /play", body: upload("file", `{"units": [`+cardJSON+`]}`), may: everyone, status: http.StatusOK, shows: []string{"1 card was read"}, leagueless: true},
	scenario{route: "POST /api/v1/cards/read?ruleset=dust-warfare", body: `{"units": [` + cardJSON + `]}`, may: everyone, status: http.StatusOK, leagueless: true},
	scenario{route: "POST /play/keep", body: form("log", casualJSON), may: tokenHolders, status: http.StatusOK, only: map[string][]role{"{match}": seated}},
	scenario{route: "POST /me/casual-games", body: form("log", casualJSON), may: entered, status: http.StatusSeeOther, leagueless: true},
	scenario{route: "GET /me/casual-games", given: playedAtHome, may: tokenHolders, status: http.StatusOK, only: map[string][]role{"{casual}": onlyPlayer}, leagueless: true},
	scenario{route: "GET /casual-games/{casual}", given: playedAtHome, may: onlyPlayer, status: http.StatusOK, only: map[string][]role{casualUnit: onlyPlayer}, leagueless: true},
	scenario{route: "POST /casual-games/{casual}/remove", given: playedAtHome, may: onlyPlayer, status: http.StatusSeeOther, leagueless: true},
	scenario{
		route: "POST /matches/{match}/tracker/attach", may: reporters, status: http.StatusSeeOther,
		body: form("log", casualJSON, "side", "red", "side", "blue", "seat.red", "{player}", "seat.blue", "{opponent}"),
	},

	scenario{route: "POST /api/v1/me/casual-games", body: `{"log_text": ` + strconv.Quote(casualLog) + `}`, may: entered, status: http.StatusCreated, leagueless: true},
	scenario{route: "GET /api/v1/me/casual-games", given: playedAtHome, may: tokenHolders, status: http.StatusOK, only: map[string][]role{"{casual}": onlyPlayer}, leagueless: true},
	scenario{route: "GET /api/v1/casual-games/{casual}", given: playedAtHome, may: onlyPlayer, status: http.StatusOK, only: map[string][]role{casualUnit: onlyPlayer}, leagueless: true},
	scenario{route: "DELETE /api/v1/casual-games/{casual}", given: playedAtHome, may: onlyPlayer, status: http.StatusNoContent, leagueless: true},
	scenario{
		route: "POST /api/v1/matches/{match}/tracker/attach", may: reporters, status: http.StatusCreated,
		body: `{"log_text": ` + strconv.Quote(casualLog) + `, "seats": {"red": "{player}", "blue": "{opponent}"}}`,
	},
)
