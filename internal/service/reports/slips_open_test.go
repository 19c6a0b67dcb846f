package reports_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
)

func chosen(games ...[2]shop.Player) (in reports.SlipsInput) {
	for _, game := range games {
		in.Slips = append(in.Slips, reports.Slip{Seats: []reports.SlipSeat{
			{Player: game[0].ID, Outcome: matches.Win, Score: 5}, {Player: game[1].ID, Outcome: matches.Loss},
		}})
	}
	return in
}

func TestStaffEnterGamesOfOpenPlayInAnyRound(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{Format: new(league.Open), Rounds: new(2)})
		p := l.Players
		l.Pair()
		l.Pair()
		s.Drop(p[3])
		_, err := s.Rounds.StartGame(t.Context(), p[0].Actor, l.ID, rounds.GameInput{Opponent: p[1].ID, Round: 1})
		shop.Refused(t, err, "round_not_open")
		_, err = s.Rounds.StartGame(t.Context(), s.Staff, l.ID, rounds.GameInput{Player: p[0].ID, Opponent: p[1].ID, Round: 3})
		shop.Invalid(t, err, "round")
		started, err := s.Rounds.StartGame(t.Context(), s.Staff, l.ID, rounds.GameInput{Player: p[0].ID, Opponent: p[1].ID, Round: 1})
		require.NoError(t, err)
		_, err = s.Leagues.Close(t.Context(), s.Staff, l.ID)
		require.NoError(t, err)

		before := s.Dump()
		_, err = s.Reports.EnterSlips(t.Context(), s.Staff, l.ID, 1, chosen([2]shop.Player{p[2], p[3]}, [2]shop.Player{p[3], p[2]}, [2]shop.Player{p[0], p[0]}))
		shop.Invalid(t, err, "slips[1].seats", "slips[2].seats")
		assert.Equal(t, before, s.Dump())

		done, err := s.Reports.EnterSlips(t.Context(), s.Staff, l.ID, 1, chosen([2]shop.Player{p[1], p[0]}, [2]shop.Player{p[3], p[2]}))
		require.NoError(t, err)
		assert.Equal(t, started.ID, done.Matches[0].ID, "the slip of a game that was started settles that game")
		assert.Len(t, l.Round(1).Matches, 2)
		assert.Empty(t, l.Round(2).Matches)
		assert.Equal(t, league.Finished, l.Get().Status)
		rows := l.Standings().Rows
		assert.ElementsMatch(t, shop.IDs(p[1], p[3]), []string{rows[0].Player, rows[1].Player})
	})
}
