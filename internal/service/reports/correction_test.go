package reports_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/prizes"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

func correct(t *testing.T, s *shop.Shop, match view.Match, seats matches.Result) view.Submission {
	t.Helper()
	done, err := s.Reports.Rule(t.Context(), s.Staff, match.ID, reports.RulingInput{Seats: seats, Reason: "The slip was misread"})
	require.NoError(t, err)
	return done
}

func linesOf(l *shop.League) map[string]view.Standing {
	lines := map[string]view.Standing{}
	for _, row := range l.Standings().Rows {
		lines[row.Player] = row
	}
	return lines
}

func TestAWrongWinnerFoundAfterPairingChangesTheTableAndNotThePairings(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(8, leagues.SettingsInput{})
		first := l.Pair().Matches
		l.Play(first...)
		second := l.Pair()
		wrong, right := l.Seated(first[0])

		assert.Equal(t, 2, correct(t, s, first[0], shop.Win(right, wrong).Seats).RePair)
		lines := linesOf(l)
		assert.Equal(t, []int{1, 0}, []int{lines[right.ID].Wins, lines[wrong.ID].Wins})
		assert.Equal(t, second, l.Round(2))
		assert.Regexp(t, `was final \(\w+ beat \w+, 100–40\), now final \(\w+ beat \w+, 100–40\)\. The slip was misread`, s.Dump("audit_entries"))

		redrawn, err := s.Rounds.PairAgain(t.Context(), s.Staff, l.ID, 2)
		require.NoError(t, err)
		assert.True(t, redrawn.Changed)
		for _, match := range l.Round(2).Matches {
			assert.Equal(t, lines[match.Seats[0].Player].Points, lines[match.Seats[1].Player].Points)
		}

		l.Play(l.Round(2).Matches[0])
		assert.Zero(t, correct(t, s, first[0], shop.Win(wrong, right).Seats).RePair, "some of round 2 is played")
	})
}

func TestAScoreCorrectedToZeroIsZero(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{})
		match := l.Pair().Matches[0]
		l.Play(match)
		seats := shop.Win(l.Seated(match)).Seats
		seats[1].Score = 0
		correct(t, s, match, seats)
		assert.Equal(t, new(0), s.Match(match.ID).Seats[1].Score)
	})
}

func ranksAfter(moves []view.Move) (ranks []int) {
	for _, move := range moves {
		ranks = append(ranks, move.RankAfter)
	}
	return ranks
}

func TestAPreviewNamesWhoMovesAndStoresNothing(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(6, leagues.SettingsInput{})
		l.Play(l.Pair().Matches...)
		match := l.Round(1).Matches[0]
		l.Play(l.Pair().Matches...)
		wrong, right := l.Seated(match)
		seats, stored, before := shop.Win(right, wrong).Seats, s.Dump(), linesOf(l)

		preview, err := s.Reports.PreviewRuling(t.Context(), s.Staff, match.ID, reports.PreviewInput{Seats: seats})
		require.NoError(t, err)
		assert.Equal(t, stored, s.Dump())

		correct(t, s, match, seats)
		var moved []view.Move
		for _, now := range l.Standings().Rows {
			if was := before[now.Player]; was.Rank != now.Rank || was.Points != now.Points {
				moved = append(moved, view.Move{
					Table: scoring.GameTrack, Player: now.Player, Name: now.Name,
					RankBefore: was.Rank, RankAfter: now.Rank, PointsBefore: was.Points, PointsAfter: now.Points,
				})
			}
		}
		assert.GreaterOrEqual(t, len(moved), 2)
		// The standings list those who are level by lot, and a preview by name.
		assert.ElementsMatch(t, moved, preview.Moves)
		assert.IsNonDecreasing(t, ranksAfter(preview.Moves))
		assert.Equal(t, s.Match(match.ID).Match, preview.Match)

		stored = s.Dump()
		back, err := s.Reports.PreviewUndo(t.Context(), s.Staff, match.ID)
		require.NoError(t, err)
		assert.Len(t, back.Moves, len(moved))
		assert.Equal(t, stored, s.Dump())

		_, err = s.Reports.PreviewRuling(t.Context(), s.Staff, match.ID, reports.PreviewInput{Seats: seats[:1]})
		shop.Invalid(t, err, "seats")
	})
}

func TestAPreviewShowsWhatFollowsInABracket(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{Format: new(league.Elimination)})
		semis := l.Pair().Matches
		l.Play(semis...)
		final := l.Pair().Matches[0]
		wrong, right := l.Seated(semis[0])
		in := reports.PreviewInput{Seats: shop.Win(right, wrong).Seats}

		preview, err := s.Reports.PreviewRuling(t.Context(), s.Staff, semis[0].ID, in)
		require.NoError(t, err)
		require.Len(t, preview.Reseated, 1)
		assert.Contains(t, []string{preview.Reseated[0].Seats[0].Player, preview.Reseated[0].Seats[1].Player}, right.ID)
		assert.Empty(t, preview.InQuestion)
		assert.Zero(t, preview.RePair)

		l.Play(final)
		preview, err = s.Reports.PreviewRuling(t.Context(), s.Staff, semis[0].ID, in)
		require.NoError(t, err)
		assert.Empty(t, preview.Reseated)
		require.Len(t, preview.InQuestion, 1)
		assert.Equal(t, final.ID, preview.InQuestion[0].ID)
		assert.Empty(t, l.Alerts())
	})
}

func TestAPreviewCoversTheOverallTableToo(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{})
		match := l.Pair().Matches[0]
		l.Play(match)
		painter, other := l.Seated(match)
		_, err := s.Prizes.Adjust(t.Context(), s.Staff, l.ID, prizes.AdjustmentInput{Player: painter.ID, Table: scoring.HobbyTrack, Points: 5 * scoring.Point, Reason: "A walker"})
		require.NoError(t, err)

		preview, err := s.Reports.PreviewRuling(t.Context(), s.Staff, match.ID, reports.PreviewInput{Seats: shop.Win(other, painter).Seats})
		require.NoError(t, err)
		require.Len(t, preview.Moves, 4, "both move in the game and overall tables, and neither in the hobby table")
		assert.Equal(t, view.Move{
			Table: scoring.OverallTrack, Player: painter.ID, Name: painter.Name,
			RankBefore: 1, RankAfter: 1, PointsBefore: 8 * scoring.Point, PointsAfter: 5 * scoring.Point,
		}, preview.Moves[2])
	})
}
