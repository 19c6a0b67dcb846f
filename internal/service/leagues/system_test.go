package leagues_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

func decoded(t *testing.T, body string) (in leagues.SettingsInput) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(body), &in))
	return in
}

func TestASystemFillsInWhatIsLeftOutOnce(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		created, err := s.Leagues.Create(t.Context(), s.Staff, s.Store.ID,
			decoded(t, `{"name": "Pods", "system": "commander", "points": {"draw": 2}, "scoring": {"ties": "barred"}}`))
		require.NoError(t, err)
		again, err := s.Leagues.Update(t.Context(), s.Staff, created.ID, decoded(t, `{"system": "commander"}`))
		require.NoError(t, err)
		for _, got := range []league.Settings{created.Settings, again.Settings} {
			assert.Equal(t, league.NoRuleset, got.Ruleset)
			assert.Equal(t, scoring.Scheme{Win: 500, Draw: 200, Bye: 500}, got.Points)
			assert.Equal(t, []scoring.Tiebreak{scoring.OMW}, got.Tiebreaks)
			assert.Equal(t, scoring.TiesBarred, got.Scoring.Ties)
			assert.Equal(t, scoring.ByPlace, got.Scoring.Outcome)
		}
		for body, field := range map[string]string{
			`{"system": "chess"}`: "system", `{"scoring": {"outcome": "total"}}`: "scoring.outcome", `{"tiebreaks": ["touchdowns"]}`: "tiebreaks",
		} {
			_, err := s.Leagues.Update(t.Context(), s.Staff, created.ID, decoded(t, body))
			require.Error(t, err, body)
			assert.Equal(t, field, fault.From(err).Fields[0].Name)
		}
	})
}

func TestChangingOnePointKeepsTheSystemsOthers(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(0, shop.OfSystem(league.Commander))
		l.Change(decoded(t, `{"points": {"bye": 4}}`))
		assert.Equal(t, scoring.Scheme{Win: 500, Draw: 200, Bye: 400}, l.Change(decoded(t, `{"points": {"draw": 2}}`)).Points)
	})
}

func TestAPresetGivesAnotherGameNothingOfDust(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		for body, want := range map[string]bool{
			`"preset": "dust_tournament", "system": "wtc"`: false, `"preset": "escalation", "system": "magic"`: false,
			`"preset": "dust_tournament", "system": "dust-1947"`: true, `"preset": "escalation", "system": "bolt_action"`: true,
		} {
			created, err := s.Leagues.Create(t.Context(), s.Staff, s.Store.ID, decoded(t, `{"name": "Night", `+body+`}`))
			require.NoError(t, err)
			assert.Equal(t, want, len(created.Weeks) > 0 || created.MarksPainting(), body)
		}
	})
}

func TestTheNewerPackIsAnEditOfTheFigures(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, shop.OfSystem(league.Warhammer40k))
		system := l.Get().Scoring
		system.Figures[0].Max, system.Figures[1].Max = 45, 45
		l.Change(leagues.SettingsInput{Scoring: &system})
		assert.Contains(t, s.Dump("audit_entries"), "scoring.figures.primary: Primary, 0 to 50, in the total → Primary, 0 to 45, in the total")

		match := l.Pair().Matches[0]
		_, err := s.Reports.Submit(t.Context(), s.Staff, match.ID, shop.Figures(match, scoring.Values{"primary": 46}, scoring.Values{}))
		shop.Invalid(t, err, "seats[0].values.primary")
		_, err = s.Reports.Submit(t.Context(), s.Staff, match.ID, shop.Figures(match, nil, nil))
		shop.Invalid(t, err, "seats[0].values")
		s.ReportFigures(match, scoring.Values{"primary": 45, "secondary": 45, "painted": 10}, scoring.Values{"primary": 45})
		assert.Equal(t, 100, *s.Match(match.ID).Seats[0].Score)
	})
}

func TestANewSystemScoresTheGamesAgainAndDropsNoFigure(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, shop.OfSystem(league.Warhammer40k))
		games := l.Pair().Matches
		painted, bare := scoring.Values{"primary": 40, "secondary": 0, "painted": 10}, scoring.Values{"primary": 48, "secondary": 0, "painted": 0}
		s.ReportFigures(games[0], painted, bare)
		reporter, opponent := l.Seated(games[1])
		s.Report(reporter, games[1], shop.Figures(games[1], painted, bare))
		before := l.Standings().Rows
		change := func(body string) error {
			_, err := s.Leagues.Update(t.Context(), s.Staff, l.ID, decoded(t, body))
			return err
		}
		outcome := func(game int) matches.Outcome { return s.Match(games[game].ID).Seats[0].Outcome }

		require.NoError(t, change(`{"system": "wtc"}`))
		assert.Equal(t, matches.Draw, outcome(0), "50 to 48")
		require.NoError(t, change(`{"system": "blood_bowl"}`))
		assert.Equal(t, map[string]int(painted), s.Match(games[0].ID).Seats[0].Values)
		assert.Len(t, l.Get().Scoring.Asked(), 2)
		assert.Contains(t, s.Dump("audit_entries"), "Primary, 0 to 50, in the total → no longer asked for")
		require.NoError(t, change(`{"system": "warhammer_40k"}`))
		assert.Equal(t, before, l.Standings().Rows)

		err := change(`{"scoring": {"figures": [{"key": "primary", "label": "Primary", "max": 45, "in_total": true}]}}`)
		require.Error(t, err)
		assert.Regexp(t, `round 1, table \d .* Primary for Player \d runs from 0 to 45, and cannot be 48`, fault.From(err).Fields[0].Message)

		require.NoError(t, change(`{"scoring": {"figures": [{"key": "primary", "label": "Primary", "max": 50, "in_total": true}]}}`))
		assert.Equal(t, matches.Loss, outcome(0), "40 to 48")
		_, err = s.Reports.Confirm(t.Context(), opponent.Actor, games[1].ID, reports.AnswerInput{})
		require.NoError(t, err)
		assert.Equal(t, matches.Loss, outcome(1), "a waiting report is scored again too")

		corrected := shop.Figures(games[0], scoring.Values{"primary": 49}, scoring.Values{"primary": 48})
		_, err = s.Reports.Rule(t.Context(), s.Staff, games[0].ID, reports.RulingInput{Seats: corrected.Seats, Reason: "Miscounted"})
		require.NoError(t, err)
		assert.Equal(t, map[string]int{"primary": 49, "secondary": 0, "painted": 10}, s.Match(games[0].ID).Seats[0].Values)
	})
}

func TestAnUndoBringsBackNoResultThatTheScoringCannotTake(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, shop.OfSystem(league.Commander))
		match := l.Pair().Matches[0]
		first, second := scoring.Values{"place": 1}, scoring.Values{"place": 2}
		s.ReportFigures(match, first, first)
		_, err := s.Reports.Rule(t.Context(), s.Staff, match.ID, reports.RulingInput{Seats: shop.Figures(match, first, second).Seats, Reason: "Played on"})
		require.NoError(t, err)
		_, err = s.Leagues.Update(t.Context(), s.Staff, l.ID, decoded(t, `{"scoring": {"ties": "barred"}}`))
		require.NoError(t, err)
		_, err = s.Reports.Undo(t.Context(), s.Staff, match.ID, reports.UndoInput{})
		assert.True(t, fault.Is(err, "scoring_changed"), err)
	})
}
