package roles

import (
	"net/http"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
)

// squads replaces the league with one of squads of two. The player and the opponent are captains, and the bystander is the player's team-mate.
func squads(w *world) {
	settings := leagues.SettingsInput{Name: new(leagueName), Rounds: new(2)}
	if w.private {
		settings.Visibility = new(league.Private)
	}
	w.league = w.TeamLeague(2, league.Squads, 2, settings)
	w.match = w.league.Pair().Matches[0]
	ours, theirs := w.league.Members(w.match.Seats[0].Player), w.league.Members(w.match.Seats[1].Player)
	w.people = map[role]shop.Player{player: ours[0], opponent: theirs[0], bystander: ours[1]}
	for who, person := range w.people {
		w.names[string(who)], w.names[string(who)+"_name"] = person.ID, person.Name
	}
	w.names["league"], w.names["match"], w.names["team"], w.names["fourth"] = w.league.ID, w.match.ID, ours[0].Team, theirs[1].ID
	w.names["free"], w.names["forming"] = w.league.Add(players.PlayerInput{Name: "Free Agent"}).ID, w.league.Add(players.PlayerInput{Name: "Hope", Team: "Hopefuls"}).Team
}

var _ = table(
	scenario{route: "POST /api/v1/leagues/{league}/teams", given: squads, body: `{"members": [{"player": "{free}"}]}`, may: ownStaff, status: http.StatusCreated, shows: []string{"Free Agent"}},
	scenario{route: "GET /api/v1/leagues/{league}/teams", given: squads, readers: true, status: http.StatusOK, shows: []string{"{player_name}"}},
	scenario{route: "GET /api/v1/teams/{team}", given: squads, readers: true, status: http.StatusOK, shows: []string{"{player_name}"}},
	scenario{route: "PATCH /api/v1/teams/{team}", given: squads, body: `{"name": "Owls"}`, may: ownStaff, status: http.StatusOK, shows: []string{"Owls"}},
	scenario{route: "POST /api/v1/teams/{team}/members", given: squads, body: `{"player": "{free}"}`, may: ownStaff, status: http.StatusOK, shows: []string{"Free Agent"}},
	scenario{route: "DELETE /api/v1/teams/{team}/members/{bystander}", given: squads, may: ownStaff, status: http.StatusOK, shows: []string{"{player_name}"}},
	scenario{route: "GET /api/v1/matches/{match}/boards", given: squads, readers: true, status: http.StatusOK, shows: []string{`"wanted":2`}},
	scenario{
		route: "PUT /api/v1/matches/{match}/boards", given: squads, may: reporters, status: http.StatusOK, shows: []string{`"part_of":"{match}"`},
		body: `{"boards": [{"players": ["{player}", "{opponent}"]}, {"players": ["{bystander}", "{fourth}"]}]}`,
	},

	scenario{route: "GET /leagues/{league}/teams", given: squads, readers: true, status: http.StatusOK, shows: []string{"Hopefuls"}, only: map[string][]role{"Form the team": ownStaff}},
	scenario{route: "POST /leagues/{league}/teams", given: squads, body: form("members", "{free}"), may: ownStaff, status: http.StatusSeeOther},
	scenario{route: "GET /leagues/{league}/teams/{team}", given: squads, may: ownStaff, status: http.StatusOK, shows: []string{"{player_name}"}},
	scenario{route: "POST /leagues/{league}/teams/{team}", given: squads, body: form("name", "Owls"), may: ownStaff, status: http.StatusSeeOther},
	scenario{route: "POST /leagues/{league}/teams/{team}/members", given: squads, body: form("player", "{free}"), may: ownStaff, status: http.StatusSeeOther},
	scenario{route: "POST /leagues/{league}/teams/{team}/leave", given: squads, body: form("member", "{bystander}"), may: ownStaff, status: http.StatusOK, shows: []string{"Take them out"}},
	scenario{route: "POST /leagues/{league}/teams/{forming}/remove", given: squads, may: ownStaff, status: http.StatusOK, shows: []string{"Break it up"}},
	scenario{
		route: "POST /matches/{match}/boards", given: squads, may: reporters, status: http.StatusSeeOther,
		body: form("board_0_0", "{player}", "board_0_1", "{opponent}", "board_1_0", "{bystander}", "board_1_1", "{fourth}"),
	},
)
