package previews

import (
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
)

func nextRoundPaired(w *world) {
	w.league.Play(w.match, w.other)
	w.league.Pair()
}

func playerDisqualified(w *world) { w.Disqualify(w.league.Player(w.names["player"])) }

func latecomerSignedUp(w *world) {
	link, err := w.Players.SetTerms(w.t.Context(), w.Staff, w.league.ID, players.TermsInput{Approval: new(true)})
	require.NoError(w.t, err)
	asked, err := w.Players.SignUp(w.t.Context(), shop.Stranger, link.Code, players.SignUpInput{Name: "Quentin"})
	require.NoError(w.t, err)
	w.names["sign_up"] = asked.ID
}

var _ = table(
	preview{
		handler: "players.approve", page: "/leagues/{league}/sign-ups/{sign_up}/approve", form: []string{"who", "new"}, given: latecomerSignedUp,
		settings: leagues.SettingsInput{Format: new(league.Elimination)}, meanwhile: playerDisqualified,
		shows: []string{"whoever joins now gets no game"},
	},
	preview{
		route: "POST /leagues/{league}/players", body: `{"name": "Zed"}`,
		handler: "players.add", page: "/leagues/{league}/players", form: []string{"players[0].name", "Zed", "who", "new"},
		settings: leagues.SettingsInput{Format: new(league.DoubleRoundRobin)}, meanwhile: nextRoundPaired,
		shows: []string{"Games that Zed would get", "The schedule would no longer fit"},
	},
	preview{
		route: "POST /leagues/{league}/players/batch", body: `{"players": [{"name": "Zed"}]}`,
		settings: leagues.SettingsInput{Format: new(league.Elimination)}, meanwhile: playerDisqualified,
		shows: []string{"whoever joins now gets no game"},
	},
)
