package prizes_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/prizes"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// points gives each player's points in one table, having checked that the league's file ranks the same.
func points(t *testing.T, s *shop.Shop, l *shop.League, track scoring.Track, players ...shop.Player) (found []string) {
	t.Helper()
	served, err := s.Standings.Table(t.Context(), shop.Stranger, l.ID, track, 0)
	require.NoError(t, err)
	download, err := s.Standings.File(t.Context(), shop.Stranger, l.ID)
	require.NoError(t, err)
	file, err := league.ParseFile(download.Content)
	require.NoError(t, err)
	table, err := file.TrackTable(track, league.MaxRounds)
	require.NoError(t, err)
	byID := map[string]string{}
	for i, row := range served.Rows {
		require.Equal(t, table.Rows[i], row.Row)
		byID[row.Player] = row.Points.String()
	}
	for _, player := range players {
		found = append(found, byID[player.ID])
	}
	return found
}

func setExtras(t *testing.T, s *shop.Shop, l *shop.League, extras scoring.Extras) {
	t.Helper()
	_, err := s.Leagues.Update(t.Context(), s.Staff, l.ID, leagues.SettingsInput{Extras: &extras})
	require.NoError(t, err)
}

func TestAFriendlyIsRecordedAndCountedAsTheSettingsSay(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{Extras: &scoring.Extras{Played: 50, Friendlies: scoring.CountFully}})
		ada, bo := l.Players[0], l.Players[1]
		in := reports.FriendlyInput{Opponent: bo.ID, Outcome: matches.Loss, Score: 10, OpponentScore: 80}
		_, err := s.Reports.RecordFriendly(t.Context(), ada.Actor, l.ID, in)
		shop.Refused(t, err, "round_not_open")
		l.Pair()
		_, err = s.Reports.RecordFriendly(t.Context(), ada.Actor, l.ID, reports.FriendlyInput{Opponent: ada.ID, Score: -1})
		shop.Invalid(t, err, "opponent", "outcome", "score")

		game, err := s.Reports.RecordFriendly(t.Context(), ada.Actor, l.ID, in)
		require.NoError(t, err)
		assert.Equal(t, []string{"0", "0"}, points(t, s, l, scoring.GameTrack, ada, bo), "it is not confirmed")
		_, err = s.Reports.ConfirmFriendly(t.Context(), bo.Actor, game.ID)
		require.NoError(t, err)
		for counting, want := range map[scoring.Counting][]string{
			scoring.CountFully: {"0.5", "3.5"}, scoring.CountBonuses: {"0.5", "0.5"}, scoring.CountNothing: {"0", "0"},
		} {
			setExtras(t, s, l, scoring.Extras{Played: 50, Friendlies: counting})
			assert.Equal(t, want, points(t, s, l, scoring.GameTrack, ada, bo), counting)
		}
		_, err = s.Reports.RemoveFriendly(t.Context(), ada.Actor, game.ID)
		shop.Refused(t, err, "forbidden")
	})
}

func TestAnEarlyConcessionIsRecordedAndCountedAsTheSettingsSay(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{Points: &scoring.Scheme{Win: 300, Loss: 100}})
		match := l.Pair().Matches[0]
		winner, loser := l.Seated(match)
		conceded, err := s.Prizes.Mark(t.Context(), loser.Actor, match.ID, prizes.MarksInput{Conceded: new(true)})
		require.NoError(t, err)
		assert.Equal(t, matches.Reported, conceded.Status)
		_, err = s.Reports.Confirm(t.Context(), winner.Actor, match.ID, reports.AnswerInput{})
		require.NoError(t, err)
		assert.True(t, s.Match(match.ID).Seats[1].Conceded)

		for counting, want := range map[scoring.Counting]string{scoring.CountFully: "1.5", scoring.CountResult: "1", scoring.CountNothing: "0"} {
			setExtras(t, s, l, scoring.Extras{Played: 50, Concessions: counting})
			assert.Equal(t, []string{"3.5", want}, points(t, s, l, scoring.GameTrack, winner, loser), counting)
		}
		_, err = s.Prizes.Mark(t.Context(), loser.Actor, match.ID, prizes.MarksInput{Conceded: new(false)})
		shop.Refused(t, err, "match_final")
		_, err = s.Prizes.Mark(t.Context(), winner.Actor, match.ID, prizes.MarksInput{Conceded: new(true)})
		shop.Invalid(t, err, "conceded")

		_, err = s.Reports.Rule(t.Context(), s.Staff, match.ID, reports.RulingInput{Seats: shop.Win(loser, winner).Seats, Reason: "Wrong button"})
		require.NoError(t, err)
		assert.Equal(t, []string{"1.5", "3.5"}, points(t, s, l, scoring.GameTrack, winner, loser), "a winner has not conceded")
	})
}

func TestPaintingAndAdjustmentsFillThreeTables(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{Extras: &scoring.Extras{Painted: 200}})
		match := l.Pair().Matches[0]
		winner, loser := l.Seated(match)
		_, err := s.Prizes.Mark(t.Context(), loser.Actor, match.ID, prizes.MarksInput{Painted: new(true)})
		require.NoError(t, err)
		assert.Equal(t, []string{"0"}, points(t, s, l, scoring.HobbyTrack, loser), "the game is not played yet")
		l.Play(match)

		_, err = s.Prizes.Adjust(t.Context(), s.Staff, l.ID, prizes.AdjustmentInput{Player: "nobody", Table: "overall", Round: new(2)})
		shop.Invalid(t, err, "reason", "player", "round", "table", "points")
		penalty, err := s.Prizes.Adjust(t.Context(), s.Staff, l.ID, prizes.AdjustmentInput{Player: winner.ID, Points: -150, Reason: "Late list"})
		require.NoError(t, err)
		assert.Equal(t, []string{"1.5", "0"}, points(t, s, l, scoring.GameTrack, winner, loser))
		assert.Equal(t, []string{"0", "2"}, points(t, s, l, scoring.HobbyTrack, winner, loser))
		assert.Equal(t, []string{"1.5", "2"}, points(t, s, l, scoring.OverallTrack, winner, loser))
		row, err := s.Standings.Explain(t.Context(), shop.Stranger, l.ID, winner.ID, 0)
		require.NoError(t, err)
		assert.Equal(t, "Penalty: Late list", row.Explanation.Points[1].Note)

		_, err = s.Prizes.RemoveAdjustment(t.Context(), s.Staff, penalty.ID)
		require.NoError(t, err)
		assert.Equal(t, []string{"3", "2"}, points(t, s, l, scoring.OverallTrack, winner, loser))
		assert.NotContains(t, s.Dump("audit_entries"), "Late list")
	})
}

func TestRemovingAPlayerTakesTheirOwnExtrasAndNobodyElses(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{})
		l.Pair()
		late := l.Add(players.PlayerInput{Name: "Late"})
		_, bonusErr := s.Prizes.Adjust(t.Context(), s.Staff, l.ID, prizes.AdjustmentInput{Player: late.ID, Table: scoring.HobbyTrack, Points: 100, Reason: "Hill"})
		_, feeErr := s.Prizes.TickFees(t.Context(), s.Staff, l.ID, prizes.FeesInput{Paid: []string{late.ID}})
		_, awardErr := s.Prizes.GiveAward(t.Context(), s.Staff, l.ID, prizes.AwardInput{Title: "Best sport", Player: late.ID})
		game, err := s.Reports.RecordFriendly(t.Context(), l.Players[0].Actor, l.ID, reports.FriendlyInput{Opponent: late.ID, Outcome: matches.Win})
		require.NoError(t, errors.Join(bonusErr, feeErr, awardErr, err))
		sheet, err := s.Standings.Spreadsheet(t.Context(), s.Staff, l.ID, "standings.csv")
		require.NoError(t, err)
		assert.Contains(t, string(sheet.Content), ",1,1,"+late.ID)

		_, err = s.Players.Remove(t.Context(), s.Staff, late.ID)
		shop.Refused(t, err, "player_paired")
		_, err = s.Reports.RemoveFriendly(t.Context(), s.Staff, game.ID)
		require.NoError(t, err)
		_, err = s.Players.Remove(t.Context(), s.Staff, late.ID)
		require.NoError(t, err)
		assert.Len(t, l.Standings().Rows, 2)
	})
}
