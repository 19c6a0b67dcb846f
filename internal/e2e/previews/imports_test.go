package previews

import (
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/cards"
	"github.com/muster/muster/internal/service/players"
)

func idaJoins(w *world) {
	_, err := w.Players.Add(w.t.Context(), w.Staff, w.league.ID, players.PlayerInput{Name: "Ida Fox"})
	require.NoError(w.t, err)
}

func pramIsImported(w *world) {
	_, err := w.Cards.Import(w.t.Context(), w.Staff, w.Store.ID, cards.ImportInput{Ruleset: "dust-warfare", File: []byte("Unit,Class\nPram,V1")})
	require.NoError(w.t, err)
}

var _ = table(
	preview{
		route: "POST /leagues/{league}/players/import", body: "Name\nIda Fox\nJo Gale",
		handler: "importing.ask", page: "/leagues/{league}/players/many", form: []string{"names", "Ida Fox\nJo Gale"},
		meanwhile: idaJoins, shows: []string{"Jo Gale"},
	},
	preview{
		route: "POST /leagues/{league}/results/import?add_players=true", body: "Round,A,B,Result\n1,Ida Fox,Jo Gale,12-7",
		meanwhile: idaJoins, shows: []string{"Jo Gale"},
	},
	preview{
		route: "POST /stores/{store}/cards/import?ruleset=dust-warfare", body: "Unit,Class\nPram,V1\nScooter,V2",
		meanwhile: pramIsImported, shows: []string{"Scooter"},
	},
)
