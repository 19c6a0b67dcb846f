package roles

import (
	"net/http"
	"strconv"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/battlelog"
	"github.com/muster/muster/internal/service/tracker"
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

var _ = table(
	scenario{route: "POST /api/v1/me/casual-games", body: `{"log_text": ` + strconv.Quote(casualLog) + `}`, may: entered, status: http.StatusCreated, leagueless: true},
	scenario{route: "GET /api/v1/me/casual-games", given: playedAtHome, may: tokenHolders, status: http.StatusOK, only: map[string][]role{"{casual}": onlyPlayer}, leagueless: true},
	scenario{route: "GET /api/v1/casual-games/{casual}", given: playedAtHome, may: onlyPlayer, status: http.StatusOK, only: map[string][]role{casualUnit: onlyPlayer}, leagueless: true},
	scenario{route: "DELETE /api/v1/casual-games/{casual}", given: playedAtHome, may: onlyPlayer, status: http.StatusNoContent, leagueless: true},
	scenario{
		route: "POST /api/v1/matches/{match}/tracker/attach", may: reporters, status: http.StatusCreated,
		body: `{"log_text": ` + strconv.Quote(casualLog) + `, "seats": {"red": "{player}", "blue": "{opponent}"}}`,
	},
)
