package reports_test

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/site"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
)

func TestTheSlipsPageTakesGamesOfOpenPlayInAnyRound(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{Format: new(league.Open)})
		l.Pair()
		l.Pair()
		winner, loser := l.Players[0].ID, l.Players[1].ID
		staff, page := site.Serve(t, s).SignedIn(t, s.StaffToken), paths.League(l.ID, paths.Results)
		staff.Get(page+"?round=1").Shows(t, http.StatusOK, "Add a game to round 1")
		staff.Post(page+"/game?round=1", "player", winner, "opponent", winner).Shows(t, http.StatusUnprocessableEntity, "Nobody can play themself")
		staff.Post(page+"/game?round=1", "player", winner, "opponent", loser).Shows(t, http.StatusOK, "Slips of round 1", "Score for Player 2")

		slip := url.Values{"tables": {"1"}, "table1": {winner}, "table1.players": {winner, loser}}
		staff.Send(http.MethodPost, page+"/slips?round=1", slip, nil).Shows(t, http.StatusOK, "1 result is final")
		assert.Equal(t, matches.Win, l.Round(1).Matches[0].Seats[0].Outcome)
	})
}

func TestAGameOfOpenPlayIsEnteredWithItsResultInOneStep(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(3, leagues.SettingsInput{Format: new(league.Open)})
		l.Pair()
		staff, page := site.Serve(t, s).SignedIn(t, s.StaffToken), paths.League(l.ID, paths.Results, "game")
		first, second, third := l.Players[0].ID, l.Players[1].ID, l.Players[2].ID
		staff.Post(page, "player", first, "opponent", second, "table0.score0", "40").Shows(t, http.StatusUnprocessableEntity, "Choose who won")
		assert.Empty(t, l.Round(1).Matches)

		staff.Post(page, "player", first, "opponent", second, "table0", "opponent", "table0.score0", "40", "table0.score1", "90").
			Shows(t, http.StatusOK, "1 result is final")
		winner := l.Round(1).Matches[0].Seats[1]
		assert.Equal(t, []any{second, matches.Win, 90}, []any{winner.Player, winner.Outcome, *winner.Score})

		asked := staff.Post(page, "player", first, "opponent", third, "table0", "player", "table0.score1", "90")
		asked.Shows(t, http.StatusOK, "Did the lower score win?")
		staff.Confirm(asked).Shows(t, http.StatusOK, "1 result is final")
		assert.Len(t, l.Round(1).Matches, 2)
	})
}
