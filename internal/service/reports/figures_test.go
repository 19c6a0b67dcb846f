package reports_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

func bowl(touchdowns, casualties int) scoring.Values {
	return scoring.Values{"touchdowns": touchdowns, "casualties": casualties}
}

func TestReportsAgreeOnlyIfTheirFiguresDo(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, shop.OfSystem(league.BloodBowl))
		match := l.Pair().Matches[0]
		a, b := l.Seated(match)
		s.Report(a, match, shop.Figures(match, bowl(3, 3), bowl(0, 0)))
		assert.Equal(t, matches.Disputed, s.Report(b, match, shop.Figures(match, bowl(3, 2), bowl(0, 0))).MatchStatus)
		assert.Equal(t, matches.Final, s.Report(b, match, shop.Figures(match, bowl(3, 3), nothing)).MatchStatus)

		winner := s.Match(match.ID).Seats[0]
		assert.Equal(t, matches.Win, winner.Outcome)
		assert.Equal(t, 3, *winner.Score)
		leader := l.Standings().Rows[0]
		assert.Equal(t, 6*scoring.Point, leader.Points)
		assert.Equal(t, bowl(3, 3), leader.Values)
	})
}

var nothing = scoring.Values{}

func TestBadFiguresAreRefusedByName(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, shop.OfSystem(league.WTC))
		match := l.Pair().Matches[0]
		a, b := l.Seated(match)
		contradicted := shop.Figures(match, scoring.Values{"primary": 10}, scoring.Values{"primary": 40})
		contradicted.Seats[0].Outcome, contradicted.Seats[1].Outcome = matches.Win, matches.Loss
		bareScores, noScores := shop.Win(a, b), shop.Win(a, b)
		bareScores.Seats[0].Score = 10
		noScores.Seats[0].Score, noScores.Seats[1].Score = 0, 0
		for _, test := range []struct {
			in          reports.ReportInput
			field, says string
		}{
			{shop.Figures(match, nothing, scoring.Values{"primary": 51}), "seats[1].values.primary", "Primary for " + b.Name + " runs from 0 to 50"},
			{shop.Figures(match, bowl(1, 0), nothing), "seats[0].values", `no figure "casualties"`},
			{contradicted, "seats[0].outcome", "The totals 10, 40 give " + a.Name + " a loss"},
			{bareScores, "seats[0].outcome", "The totals 10, 40"},
			{noScores, "seats[0].values", "go by their figures, so give them: primary, secondary, painted"},
		} {
			_, err := s.Reports.Submit(t.Context(), a.Actor, match.ID, test.in)
			require.Error(t, err, test.says)
			assert.Equal(t, test.field, fault.From(err).Fields[0].Name)
			assert.Contains(t, fault.From(err).Fields[0].Message, test.says)
		}
		_, err := s.Reports.Rule(t.Context(), s.Staff, match.ID, reports.RulingInput{Seats: noScores.Seats, Reason: "Left early"})
		require.NoError(t, err)
		assert.Equal(t, 20*scoring.Point, l.Standings().Rows[0].Points)
	})
}

func TestSlipsTakeFiguresOrABareScore(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, shop.OfSystem(league.Magic))
		games := l.Pair().Matches
		enter := func(won int) error {
			_, err := s.Reports.EnterSlips(t.Context(), s.Staff, l.ID, 1, reports.SlipsInput{Slips: []reports.Slip{
				{Table: games[0].Table, Seats: []reports.SlipSeat{{Score: 1}, {Score: 2}}},
				{Table: games[1].Table, Seats: []reports.SlipSeat{{Values: scoring.Values{"games_won": won, "games_drawn": 1}}, {Values: scoring.Values{"games_won": 1}}}},
			}})
			return err
		}
		assert.Equal(t, "slips[1].seats[0].values.games_won", fault.From(enter(21)).Fields[0].Name)
		assert.Equal(t, matches.Open, s.Match(games[0].ID).Status)
		require.NoError(t, enter(1))
		assert.Equal(t, map[string]int{"games_won": 2}, s.Match(games[0].ID).Seats[1].Values)
		drawn := s.Match(games[1].ID).Seats[1]
		assert.Equal(t, matches.Draw, drawn.Outcome)
		assert.Equal(t, map[string]int{"games_won": 1, "games_drawn": 1}, drawn.Values)
	})
}

func TestALevelGameOfABracketNeedsItsWinnerNamed(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		settings := shop.OfSystem(league.BloodBowl)
		settings.Format = new(league.Elimination)
		l := s.League(2, settings)
		match := l.Pair().Matches[0]
		level := shop.Figures(match, bowl(1, 0), bowl(1, 0))
		_, err := s.Reports.Submit(t.Context(), s.Staff, match.ID, level)
		require.True(t, fault.Is(err, "invalid"), err)
		level.Seats[1].Outcome = matches.Win
		_, err = s.Reports.Submit(t.Context(), s.Staff, match.ID, level)
		require.NoError(t, err)
		assert.Equal(t, []string{match.Seats[1].Player}, l.Standings().Champions)
	})
}
