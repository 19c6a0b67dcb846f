package roles

import (
	"net/http"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/deadlines"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// onSchedule starts again with a league whose rounds have deadlines.
func onSchedule(w *world) {
	w.found(leagues.SettingsInput{StartsAt: new(shop.Opening.AddDate(1, 0, 0))})
	w.seat(w.league.Pair())
	w.names["number"] = "1"
}

func sharingContact(w *world) {
	_, err := w.Deadlines.Share(w.t.Context(), w.people[player].Actor, w.league.ID, view.Contact{Contact: "07700 900123"})
	require.NoError(w.t, err)
}

func ruledUnplayed(w *world) {
	_, err := w.Deadlines.RuleUnplayed(w.t.Context(), w.Staff, w.match.ID, deadlines.UnplayedInput{Ruling: league.NeitherTried})
	require.NoError(w.t, err)
}

func benchedForMissing(w *world) {
	_, err := w.Leagues.Update(w.t.Context(), w.Staff, w.league.ID, leagues.SettingsInput{Deadlines: &leagues.DeadlinesInput{MissedLimit: new(1)}})
	require.NoError(w.t, err)
	ruledUnplayed(w)
}

var _ = table(
	scenario{route: "GET /api/v1/matches/{match}/arrangement", given: sharingContact, may: reporters, status: http.StatusOK, shows: []string{"07700 900123"}},
	scenario{route: "POST /api/v1/matches/{match}/tried", body: `{"note": "Rang twice"}`, may: seated, status: http.StatusOK, shows: []string{"Rang twice", "tried_at"}},
	scenario{
		route: "POST /api/v1/matches/{match}/extend", given: onSchedule, body: `{"deadline": "2031-02-01T20:00:00Z"}`,
		may: ownStaff, status: http.StatusOK, shows: []string{`"extended":true`},
	},
	scenario{route: "POST /api/v1/matches/{match}/unplayed", body: `{"ruling": "one_tried", "player": "{player}"}`, may: ownStaff, status: http.StatusOK, shows: []string{`"points":3`}},
	scenario{route: "DELETE /api/v1/matches/{match}/unplayed", given: ruledUnplayed, may: ownStaff, status: http.StatusNoContent},
	scenario{route: "GET /api/v1/leagues/{league}/contact", given: sharingContact, may: entered, status: http.StatusOK, only: map[string][]role{"07700 900123": {player}}},
	scenario{route: "PUT /api/v1/leagues/{league}/contact", body: `{"contact": "ada#1"}`, may: entered, status: http.StatusOK, shows: []string{"ada#1"}},
	scenario{route: "POST " + roundOne + "/skip", given: onSchedule, body: `{}`, may: ownStaff, status: http.StatusOK, shows: []string{"2031-01-28T12:00:00Z"}},
	scenario{
		route: "POST " + roundOne + "/move", given: onSchedule, body: `{"closes_at": "2031-02-01T20:00:00Z"}`,
		may: ownStaff, status: http.StatusOK, shows: []string{"2031-02-08T20:00:00Z"},
	},
	scenario{route: "GET /api/v1/leagues/{league}/benched", given: benchedForMissing, may: ownStaff, status: http.StatusOK, shows: []string{"{player}"}},
	scenario{route: "POST /api/v1/leagues/{league}/benched/put-back", given: benchedForMissing, body: `{"player": "{player}"}`, may: ownStaff, status: http.StatusOK},

	scenario{
		route: "GET /matches/{match}/arrange", given: sharingContact, may: reporters, status: http.StatusOK,
		shows: []string{"07700 900123"}, only: map[string][]role{"Never played?": ownStaff, "I tried to arrange it": seated},
	},
	scenario{route: "POST /matches/{match}/tried", body: form("note", "Rang twice"), may: seated, status: http.StatusSeeOther},
	scenario{route: "POST /matches/{match}/extend", given: onSchedule, body: form("deadline", "2031-02-01T20:00"), may: ownStaff, status: http.StatusSeeOther},
	scenario{route: "POST /matches/{match}/unplayed", body: form("ruling", "{player}"), may: ownStaff, status: http.StatusOK, shows: []string{"Rule it unplayed"}},
	scenario{route: "GET /leagues/{league}/contact", given: sharingContact, may: entered, status: http.StatusOK, only: map[string][]role{"07700 900123": {player}}},
	scenario{route: "POST /leagues/{league}/contact", body: form("contact", "ada#1"), may: entered, status: http.StatusSeeOther},
	scenario{route: "GET /leagues/{league}/deadlines", given: benchedForMissing, may: ownStaff, status: http.StatusOK, shows: []string{"{player_name}"}},
	scenario{
		route: "POST /leagues/{league}/deadlines", may: ownStaff, status: http.StatusSeeOther,
		body: form("deadlines.remind_hours", "24", "deadlines.confirm_hours", "0", "deadlines.grace_days", "7", "deadlines.missed_limit", "3",
			"deadlines.default_ruling", "both_tried"),
	},
	scenario{route: "POST /leagues/{league}/deadlines/skip", given: onSchedule, body: form("holiday", "1"), may: ownStaff, status: http.StatusSeeOther},
	scenario{
		route: "POST /leagues/{league}/deadlines/move", given: onSchedule, body: form("round", "1", "closes_at", "2031-02-01T20:00"),
		may: ownStaff, status: http.StatusSeeOther,
	},
	scenario{route: "POST /leagues/{league}/deadlines/put-back", given: benchedForMissing, body: form("player", "{player}"), may: ownStaff, status: http.StatusSeeOther},
)
