package rounds_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/attendance"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/previews"
	"github.com/muster/muster/internal/service/prizes"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

// cutLeague has one played Swiss round, whose winners make the cut. It returns that round's games.
func cutLeague(s *shop.Shop, cut int) (*shop.League, []view.Match) {
	l := s.League(2*cut, leagues.SettingsInput{Rounds: new(1), Cut: &cut})
	swiss := l.Pair().Matches
	l.Play(swiss...)
	return l, swiss
}

func wonBy(swiss []view.Match, playerID string) view.Match {
	for _, match := range swiss {
		if match.Seats[0].Player == playerID {
			return match
		}
	}
	return view.Match{}
}

func TestACorrectionRedrawsACutOfWhichNothingIsPlayed(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l, swiss := cutLeague(s, 4)
		l.Pair()
		wrong, right := l.Seated(swiss[0])
		seats := shop.Win(right, wrong).Seats
		change, _, err := previews.Of(t.Context(), nil, func(ctx context.Context) (view.Submission, error) {
			return s.Reports.Rule(ctx, s.Staff, swiss[0].ID, reports.RulingInput{Seats: seats, Reason: "Mistyped"})
		})
		require.NoError(t, err)
		assert.Contains(t, strings.Join(change.Sentences, " "), right.Name+" now makes the cut in place of "+wrong.Name)
		effect, err := s.Reports.PreviewRuling(t.Context(), s.Staff, swiss[0].ID, reports.PreviewInput{Seats: seats})
		require.NoError(t, err)
		assert.Contains(t, shop.Seats(effect.Reseated...), right.ID)

		overturn(t, s, l, swiss[0])
		assert.ElementsMatch(t, []string{right.ID, swiss[1].Seats[0].Player, swiss[2].Seats[0].Player, swiss[3].Seats[0].Player}, shop.Seats(l.Round(2).Matches...))
		for _, game := range bracketOf(t, s, l).Rounds[0].Games {
			assert.Equal(t, 5, game.Slots[0].Seed+game.Slots[1].Seed)
		}
		require.Len(t, l.Alerts(), 1)

		_, err = s.Reports.Undo(t.Context(), s.Staff, swiss[0].ID, reports.UndoInput{})
		require.NoError(t, err)
		assert.Contains(t, shop.Seats(l.Round(2).Matches...), wrong.ID)
	})
}

func TestABonusTakesAnUnplayedSeatInTheCutAndLeavesPlayedGames(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l, swiss := cutLeague(s, 4)
		semis := l.Pair().Matches
		l.Play(semis[1])
		played := s.Match(semis[1].ID)
		out, in := l.Seated(wonBy(swiss, semis[0].Seats[1].Player))

		for player, points := range map[string]scoring.Points{in.ID: 200, out.ID: -200} {
			_, err := s.Prizes.Adjust(t.Context(), s.Staff, l.ID, prizes.AdjustmentInput{Player: player, Points: points, Round: new(1), Reason: "List"})
			require.NoError(t, err)
		}
		assert.ElementsMatch(t, []string{semis[0].Seats[0].Player, in.ID}, playersOf(s.Match(semis[0].ID).Match))
		assert.Equal(t, played, s.Match(semis[1].ID))
	})
}

func TestAPlayedGameOfSomeoneWhoMissesTheCutWaitsForARuling(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		for _, replay := range []bool{false, true} {
			l, swiss := cutLeague(s, 4)
			semis := l.Pair().Matches
			l.Play(semis...)
			final := l.Pair().Matches[0]

			wrong, right := overturn(t, s, l, wonBy(swiss, semis[0].Seats[0].Player))
			queue, err := s.Queue.LeagueQueue(t.Context(), s.Staff, l.ID)
			require.NoError(t, err)
			require.Len(t, queue.Items, 1)
			assert.Contains(t, queue.Items[0].Title, right.Name+" now makes the cut in place of "+wrong.Name)

			_, err = s.Rounds.RuleOnBracket(t.Context(), s.Staff, l.ID, rounds.BracketRulingInput{Match: semis[0].ID, Replay: replay, Reason: "Agreed"})
			require.NoError(t, err)
			if !replay {
				assert.Contains(t, playersOf(s.Match(final.ID).Match), wrong.ID)
				assert.Empty(t, l.Alerts())
				continue
			}
			again := s.Match(semis[0].ID).Match
			assert.ElementsMatch(t, []string{right.ID, semis[0].Seats[1].Player}, playersOf(again))
			overturn(t, s, l, again)
			assert.ElementsMatch(t, []string{again.Seats[1].Player, semis[1].Seats[0].Player}, playersOf(s.Match(final.ID).Match))
		}
	})
}

func TestAVoidGameOrADisqualificationChangesTheCutUntilItIsUndone(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l, swiss := cutLeague(s, 4)
		paired := shop.Seats(l.Pair().Matches...)
		winner, _ := l.Seated(swiss[0])
		_, err := s.Attendance.Disqualify(t.Context(), s.Staff, winner.ID, attendance.DisqualifyInput{Reason: "Loaded dice"})
		require.NoError(t, err)
		assert.NotContains(t, shop.Seats(l.Round(2).Matches...), winner.ID)
		assert.Len(t, l.Round(2).Matches, 2)
		s.Reinstate(winner)
		assert.Equal(t, paired, shop.Seats(l.Round(2).Matches...))

		// The void game leaves its winner below the losers, who have had an opponent.
		_, err = s.Reports.Void(t.Context(), s.Staff, swiss[0].ID, reports.VoidInput{Reason: "Wrong armies"})
		require.NoError(t, err)
		assert.NotContains(t, shop.Seats(l.Round(2).Matches...), winner.ID)
		_, err = s.Reports.Undo(t.Context(), s.Staff, swiss[0].ID, reports.UndoInput{})
		require.NoError(t, err)
		assert.Equal(t, paired, shop.Seats(l.Round(2).Matches...))
	})
}

func TestComingBackAfterTheCutIsPairedTakesNobodysSeat(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l, swiss := cutLeague(s, 4)
		gone, _ := l.Seated(swiss[0])
		s.Drop(gone)
		semis := l.Pair().Matches
		s.Reinstate(gone)
		assert.Equal(t, shop.Seats(semis...), shop.Seats(l.Round(2).Matches...))
		assert.Empty(t, l.Alerts())
	})
}

func TestTheBracketShowsOnlyThoseWhomPairingWouldSeed(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		settings := elimination
		settings.OneDay = new(true)
		l := s.League(5, settings)
		l.CheckIn(l.Players[:4]...)
		var shown [][]string
		for _, game := range bracketOf(t, s, l).Rounds[0].Games {
			shown = append(shown, []string{game.Slots[0].Player, game.Slots[1].Player})
		}
		paired := l.Pair().Matches
		assert.ElementsMatch(t, [][]string{playersOf(paired[0]), playersOf(paired[1])}, shown)
	})
}
