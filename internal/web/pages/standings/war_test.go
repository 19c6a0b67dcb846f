package standings_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/site"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

func TestAWarIsFoughtFromSignUpToTheScreen(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		served := site.Serve(t, s)
		staff, bo := served.SignedIn(t, s.StaffToken), served.Client(t)
		made := staff.Post(paths.Store(s.Store.ID, "leagues", "new"), site.With(site.LeagueFields, "ruleset", "bolt_action", "sides", "")...)
		page := strings.TrimSuffix(made.Path, "/players")
		staff.Post(page+"/players", "players[0].name", "Ada", "players[0].side", "Axis").Shows(t, http.StatusOK, "Axis: 1 · Allies: 0")
		join := staff.Post(page+"/sign-up", "open", "on").Find(t, `(/join/\w+)`)
		bo.Get(join).Shows(t, http.StatusOK, `<option value="Allies"`)
		bo.Post(join, "name", "Bo", "side", "Allies", "faction", "Soviets")

		match := staff.Post(page+"/pair", "number", "1").Find(t, `href="(/matches/\w+)"`)
		bo.Get(match+"/faction").Shows(t, http.StatusOK, `value="Soviets"`)
		bo.Post(match+"/faction", "faction", "Partisans <1>").Shows(t, http.StatusOK, "Bo: Allies · Partisans &lt;1&gt;", "Ada: Axis", "on different sides")
		bo.Post(match+"/marks", "conceded", "true")
		staff.Post(match+"/confirm", "report", staff.Get(match).Find(t, `name="report" value="(\w+)"`))
		for _, below := range []string{"", "/screen?show=war", "/print/standings"} {
			assert.Regexp(t, `(?s)The war.*Axis.*1W 0D 0L.*Allies.*0W 0D 1L`, staff.Get(page+below).Body, below)
		}
		staff.Post(page+"/settings", "name", "War", "visibility", "public", "sides", "Axis, Allies").Shows(t, http.StatusOK, "saved")
		assert.Empty(t, staff.Get(page+"/settings").Ticked("across_sides"))
	})
}

func TestAGameKeepsItsSideAndItsChosenFaction(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(0, leagues.SettingsInput{AcrossSides: new(true)})
		l.Add(players.PlayerInput{Name: "Ada", Side: "North", Faction: "Newts"})
		l.Add(players.PlayerInput{Name: "Bo", Side: "South", Faction: "Moles"})
		game := l.Pair().Matches[0]
		winner, _ := l.Seated(game)
		staff := site.Serve(t, s).SignedIn(t, s.StaffToken)
		staff.Post(paths.Match(game.ID, "faction"), "player", winner.ID, "faction", "Voles")
		l.Play(game)
		factions, err := s.Standings.Factions(t.Context(), s.Staff, l.ID)
		require.NoError(t, err)
		assert.Equal(t, [2]any{"Voles", 1}, [2]any{factions.Factions[0].Faction, factions.Factions[0].Wins})

		staff.Post(paths.Player(l.ID, winner.ID), "name", winner.Name, "side", "West")
		assert.Equal(t, league.SideTotal{Side: game.Seats[0].Side, Points: 3 * scoring.Point, Wins: 1}, l.Standings().War[0])
		staff.Post(paths.Player(l.ID, winner.ID), "name", winner.Name, "side", game.Seats[0].Side)
		staff.Post(paths.Player(l.ID, winner.ID), "name", winner.Name, "side", "East", "correct_games", "on")
		assert.Equal(t, league.SideTotal{Side: "East", Players: 1, Points: 3 * scoring.Point, Wins: 1}, l.Standings().War[0])
	})
}
