package previews

import (
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/league"
)

func fourRounds(w *world) { w.league.Change(leagues.SettingsInput{Rounds: new(4)}) }

func finishedEarly(w *world) {
	_, err := w.Leagues.Finish(w.t.Context(), w.Staff, w.league.ID)
	require.NoError(w.t, err)
}

func lastResults(w *world) { w.league.Play(w.match, w.other) }

func swapped(w *world) {
	_, err := w.Rounds.Swap(w.t.Context(), w.Staff, w.league.ID, 1, rounds.SwapInput{First: w.names["player"], Second: w.names["bystander"]})
	require.NoError(w.t, err)
}

var _ = table(
	preview{
		route: "PATCH /leagues/{league}", body: `{"rounds": 8}`,
		handler: "leagues.changeRounds", page: "/leagues/{league}/season/rounds", form: []string{"rounds", "8"},
		settings:  leagues.SettingsInput{Weeks: &[]league.Week{{Round: 6, ArmyPoints: 300}}},
		meanwhile: fourRounds, shows: []string{"ends with round 8, and not round 6", "300 points in round 8"},
	},
	preview{
		handler: "leagues.changeZone", page: "/leagues/{league}/season/zone", form: []string{"time_zone", "Asia/Tokyo"},
		meanwhile: func(w *world) { w.league.Change(leagues.SettingsInput{TimeZone: new("Europe/Paris")}) },
		shows:     []string{"Asia/Tokyo instead of Europe/London"},
	},
	preview{
		route: "POST /leagues/{league}/finish", handler: "leagues.finishEarly", page: "/leagues/{league}/season/finish",
		meanwhile: lastResults, shows: []string{"ends with round 1"},
	},
	preview{
		route: "DELETE /leagues/{league}/rounds/{number}", handler: "leagues.takeBack", page: "/leagues/{league}/season/take-back", form: []string{"number", "1"},
		meanwhile: swapped, shows: []string{"{player_name}", "format and start can be changed"},
	},
	preview{
		route: "POST /leagues/{league}/rounds/{number}/reopen", body: `{}`,
		handler: "leagues.reopenRound", page: "/leagues/{league}/season/reopen", form: []string{"round", "1"},
		given: finishedEarly, meanwhile: lastResults, shows: []string{"ends with round 6"},
	},
	preview{
		route: "DELETE /leagues/{league}", handler: "leagues.deleteLeague", page: "/leagues/{league}/delete",
		meanwhile: func(w *world) { w.league.Add(players.PlayerInput{Name: "Late"}) }, shows: []string{"stay regulars"},
	},
)
