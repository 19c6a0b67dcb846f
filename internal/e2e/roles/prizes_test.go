package roles

import (
	"net/http"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/prizes"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

func adjusted(w *world) {
	given, err := w.Prizes.Adjust(w.t.Context(), w.Staff, w.league.ID, prizes.AdjustmentInput{Player: w.people[player].ID, Points: scoring.Point, Reason: "Built a hill"})
	require.NoError(w.t, err)
	w.names["adjustment"], w.names["item"] = given.ID, given.ID
}

func befriended(w *world) {
	game, err := w.Reports.RecordFriendly(w.t.Context(), w.people[player].Actor, w.league.ID, reports.FriendlyInput{Opponent: w.people[opponent].ID, Outcome: matches.Win})
	require.NoError(w.t, err)
	w.names["friendly"], w.names["item"] = game.ID, game.ID
}

func awarded(w *world) {
	award, err := w.Prizes.GiveAward(w.t.Context(), w.Staff, w.league.ID, prizes.AwardInput{Title: "Best painted", Player: w.people[player].ID})
	require.NoError(w.t, err)
	w.names["award"], w.names["item"] = award.ID, award.ID
}

func allLevel(w *world) { w.league.Pair() }

func tieSettled(w *world) {
	allLevel(w)
	decision, err := w.Prizes.SettleTie(w.t.Context(), w.Staff, w.league.ID, prizes.DecisionInput{Winner: w.people[player].ID, Reason: "Roll-off"})
	require.NoError(w.t, err)
	w.names["decision"], w.names["item"] = decision.ID, decision.ID
}

var opponentOrStaff = []role{opponent, staff}

var _ = table(
	scenario{
		route: "POST /api/v1/leagues/{league}/adjustments", body: `{"player": "{player}", "points": -0.5, "reason": "Late list"}`,
		may: ownStaff, status: http.StatusCreated, shows: []string{`"points":-0.5`},
	},
	scenario{route: "GET /api/v1/leagues/{league}/adjustments", given: adjusted, readers: true, status: http.StatusOK, shows: []string{"Built a hill"}},
	scenario{route: "DELETE /api/v1/adjustments/{adjustment}", given: adjusted, may: ownStaff, status: http.StatusNoContent},
	scenario{
		route: "POST /api/v1/matches/{match}/marks", body: `{"player": "{player}", "painted": true}`,
		may: playerOrStaff, status: http.StatusOK, shows: []string{`"painted":true`},
	},
	scenario{
		route: "POST /api/v1/leagues/{league}/friendlies", body: `{"player": "{player}", "opponent": "{bystander}", "outcome": "draw"}`,
		may: playerOrStaff, status: http.StatusCreated, shows: []string{"{bystander_name}"},
	},
	scenario{route: "GET /api/v1/leagues/{league}/friendlies", given: befriended, readers: true, status: http.StatusOK, shows: []string{"{friendly}"}},
	scenario{route: "POST /api/v1/friendlies/{friendly}/confirm", given: befriended, may: opponentOrStaff, status: http.StatusOK, shows: []string{`"confirmed":true`}},
	scenario{route: "DELETE /api/v1/friendlies/{friendly}", given: befriended, may: reporters, status: http.StatusNoContent},
	scenario{route: "GET /api/v1/leagues/{league}/fees", may: ownStaff, status: http.StatusOK, shows: []string{`"paid":0`}},
	scenario{route: "PATCH /api/v1/leagues/{league}/fees", body: `{"paid": ["{player}"]}`, may: ownStaff, status: http.StatusOK, shows: []string{`"paid":1`}},
	scenario{route: "GET /api/v1/leagues/{league}/prizes", given: awarded, readers: true, status: http.StatusOK, shows: []string{"Best painted"}},
	scenario{route: "POST /api/v1/leagues/{league}/awards", body: `{"title": "Best sport", "player": "{player}"}`, may: ownStaff, status: http.StatusCreated},
	scenario{route: "DELETE /api/v1/awards/{award}", given: awarded, may: ownStaff, status: http.StatusNoContent},
	scenario{
		route: "POST /api/v1/leagues/{league}/decisions", given: allLevel, body: `{"winner": "{player}", "reason": "Roll-off"}`,
		may: ownStaff, status: http.StatusCreated, shows: []string{"{opponent}"},
	},
	scenario{route: "DELETE /api/v1/decisions/{decision}", given: tieSettled, may: ownStaff, status: http.StatusNoContent},

	scenario{route: "POST /leagues/{league}/prizes", body: form("prizes.places", "2"), may: ownStaff, status: http.StatusSeeOther},
	scenario{route: "GET /leagues/{league}/weeks", may: ownStaff, status: http.StatusOK, shows: []string{"Round 2"}},
	scenario{route: "POST /leagues/{league}/weeks", body: form("weeks[0].army_points", "150"), may: ownStaff, status: http.StatusSeeOther},
	scenario{route: "GET /leagues/{league}/bonuses", given: adjusted, may: ownStaff, status: http.StatusOK, shows: []string{"Built a hill"}},
	scenario{
		route: "POST /leagues/{league}/bonuses", body: form("player", "{player}", "points", "2", "reason", "Terrain"),
		may: ownStaff, status: http.StatusSeeOther,
	},
	scenario{route: "POST /leagues/{league}/bonuses/{item}/remove", given: adjusted, may: ownStaff, status: http.StatusSeeOther},
	scenario{route: "GET /matches/{match}/faction", may: reporters, status: http.StatusOK, shows: []string{"In this game alone"}},
	scenario{route: "POST /matches/{match}/faction", body: form("player", "{player}", "faction", "SSU"), may: playerOrStaff, status: http.StatusSeeOther},
	scenario{route: "GET /matches/{match}/marks", may: reporters, status: http.StatusOK, shows: []string{"Concede the game"}},
	scenario{route: "POST /matches/{match}/marks", body: form("player", "{player}", "conceded", "true"), may: playerOrStaff, status: http.StatusSeeOther},
	scenario{
		route: "GET /leagues/{league}/friendlies", given: befriended, readers: true, status: http.StatusOK,
		shows: []string{"To confirm"}, only: map[string][]role{"{item}/confirm": opponentOrStaff, "Add a friendly": members},
	},
	scenario{
		route: "POST /leagues/{league}/friendlies", body: form("player", "{player}", "opponent", "{bystander}", "outcome", "win"),
		may: playerOrStaff, status: http.StatusSeeOther,
	},
	scenario{route: "POST /leagues/{league}/friendlies/{item}/confirm", given: befriended, may: opponentOrStaff, status: http.StatusSeeOther},
	scenario{route: "POST /leagues/{league}/friendlies/{item}/remove", given: befriended, may: reporters, status: http.StatusSeeOther},
	scenario{route: "GET /leagues/{league}/fees", may: ownStaff, status: http.StatusOK, shows: []string{"0 of 4 paid"}},
	scenario{route: "POST /leagues/{league}/fees", body: form("paid", "{player}"), may: ownStaff, status: http.StatusSeeOther},
	scenario{
		route: "GET /leagues/{league}/prizes", given: tieSettled, readers: true, status: http.StatusOK,
		shows: []string{"Roll-off"}, only: map[string][]role{"Settle it": ownStaff, "{item}": ownStaff},
	},
	scenario{route: "POST /leagues/{league}/awards", body: form("title", "Best sport", "player", "{player}"), may: ownStaff, status: http.StatusSeeOther},
	scenario{route: "POST /leagues/{league}/awards/{item}/remove", given: awarded, may: ownStaff, status: http.StatusSeeOther},
	scenario{
		route: "POST /leagues/{league}/decisions", given: allLevel, body: form("winner", "{player}", "reason", "Roll-off"),
		may: ownStaff, status: http.StatusSeeOther,
	},
	scenario{route: "POST /leagues/{league}/decisions/{item}/remove", given: tieSettled, may: ownStaff, status: http.StatusSeeOther},
)
