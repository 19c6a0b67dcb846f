package reports_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/deadlines"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

func TestAGameInAnyStateCanBeVoidedAndPutBack(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(10, leagues.SettingsInput{Rounds: new(1), Extras: &scoring.Extras{Played: scoring.Point}})
		games := l.Pair().Matches
		a, b := l.Seated(games[1])
		s.Report(a, games[1], shop.Win(a, b))
		a, b = l.Seated(games[2])
		s.Report(a, games[2], shop.FalseWin(a, b))
		a, b = l.Seated(games[3])
		s.Report(a, games[3], shop.Win(a, b))
		s.Report(b, games[3], shop.Win(b, a))
		l.Play(games[4])
		table := l.Standings().Rows

		_, err := s.Reports.Void(t.Context(), s.Staff, games[0].ID, reports.VoidInput{})
		shop.Invalid(t, err, "reason")
		var before []view.MatchDetail
		for i, status := range []matches.Status{matches.Open, matches.Reported, matches.Held, matches.Disputed, matches.Final} {
			before = append(before, s.Match(games[i].ID))
			require.Equal(t, status, before[i].Status)
			s.Void(games[i])
			s.Void(games[i])
			void := s.Match(games[i].ID)
			assert.True(t, void.Void && void.Viewer.MayUndo, status)
			assert.Len(t, void.Reports, len(before[i].Reports)+1, "every report stays, and voiding twice adds one")
			assert.Nil(t, void.Seats[0].Score)
		}
		for _, row := range l.Standings().Rows {
			assert.Equal(t, []int{1, 0, 0, 0}, []int{row.Rank, int(row.Points), row.Played, row.Pending})
		}
		assert.Equal(t, league.Finished, l.Get().Status, "a void game holds nothing up")
		queue, err := s.Queue.LeagueQueue(t.Context(), s.Staff, l.ID)
		require.NoError(t, err)
		assert.Empty(t, queue.Items)
		digest, err := s.Notices.Digest(t.Context(), s.Staff, l.ID)
		require.NoError(t, err)
		assert.Contains(t, digest.Text, "is void")
		_, err = s.Reports.Submit(t.Context(), a.Actor, games[3].ID, shop.Win(a, b))
		shop.Refused(t, err, "match_final")

		for i, game := range games {
			assert.Equal(t, before[i].Match, s.Undo(game).Match)
		}
		assert.Equal(t, table, l.Standings().Rows)
	})
}

func TestAVoidGameOfOpenPlayUsesUpNothing(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{Format: new(league.Open), WeeklyCap: new(1)})
		l.Pair()
		in := rounds.GameInput{Opponent: l.Players[1].ID}
		game, err := s.Rounds.StartGame(t.Context(), l.Players[0].Actor, l.ID, in)
		require.NoError(t, err)
		l.Play(game)
		s.Void(game)
		_, err = s.Rounds.StartGame(t.Context(), l.Players[0].Actor, l.ID, in)
		require.NoError(t, err, "it is neither one of the cap nor the last opponent")
	})
}

func TestABracketFollowsAVoidGameAndItsUndoing(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{Format: new(league.Elimination)})
		semis := l.Pair().Matches
		l.Play(semis...)
		final := l.Pair().Matches[0]

		s.Void(semis[0])
		other := semis[1].Seats[0].Player
		assert.Empty(t, l.Round(2).Matches)
		assert.Equal(t, []string{other}, l.Round(2).Byes)
		assert.Equal(t, []string{other}, l.Standings().Champions)

		s.Void(semis[1])
		assert.Empty(t, l.Round(2).Byes)
		assert.Empty(t, l.Standings().Champions)

		s.Undo(semis[0])
		assert.Len(t, s.Undo(semis[1]).Reseated, 1)
		assert.Empty(t, l.Round(2).Byes)
		assert.ElementsMatch(t, shop.Seats(final), shop.Seats(l.Round(2).Matches...))
		assert.Equal(t, league.Running, l.Get().Status)
	})
}

func TestBothPlayersMayMissABracketGame(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		missed := func(game view.Match) {
			_, err := s.Deadlines.RuleUnplayed(t.Context(), s.Staff, game.ID, deadlines.UnplayedInput{Ruling: league.NeitherTried})
			require.NoError(t, err)
		}
		l := s.League(4, leagues.SettingsInput{Format: new(league.Elimination)})
		semis := l.Pair().Matches
		missed(semis[0])
		l.Play(semis[1])
		assert.Equal(t, []string{semis[1].Seats[0].Player}, l.Pair().Byes, "the next opponent walks over")

		s.Undo(semis[0])
		assert.Empty(t, l.Standings().Champions, "the walkover waits for the game")
		l.Play(semis[0])
		final := l.Round(2).Matches
		require.ElementsMatch(t, []string{semis[0].Seats[0].Player, semis[1].Seats[0].Player}, shop.Seats(final...))

		missed(final[0])
		assert.Equal(t, league.Finished, l.Get().Status)
		assert.Empty(t, l.Standings().Champions)
	})
}

func TestAPenaltyMayBeADrawForOneAndALossForTheOther(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{})
		game := l.Pair().Matches[0]
		a, b := l.Seated(game)
		seats := matches.Result{{Player: a.ID, Outcome: matches.Draw}, {Player: b.ID, Outcome: matches.Loss}}
		_, err := s.Reports.Submit(t.Context(), a.Actor, game.ID, reports.ReportInput{Seats: seats})
		shop.Invalid(t, err, "seats")
		_, err = s.Reports.Rule(t.Context(), s.Staff, game.ID, reports.RulingInput{Seats: seats, Reason: "Slow play"})
		require.NoError(t, err)
		rows := l.Standings().Rows
		assert.Equal(t, []any{a.ID, scoring.Point, 1, scoring.Points(0), 1}, []any{rows[0].Player, rows[0].Points, rows[0].Draws, rows[1].Points, rows[1].Losses})
	})
}
