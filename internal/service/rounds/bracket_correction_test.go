package rounds_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/prizes"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// overturn gives a match to its second seat, and returns who won it before and after.
func overturn(t *testing.T, s *shop.Shop, l *shop.League, match view.Match) (wrong, right shop.Player) {
	t.Helper()
	wrong, right = l.Seated(match)
	_, err := s.Reports.Rule(t.Context(), s.Staff, match.ID, reports.RulingInput{Seats: shop.Win(right, wrong).Seats, Reason: "Mistyped"})
	require.NoError(t, err)
	return wrong, right
}

func playersOf(match view.Match) (ids []string) {
	for _, seat := range match.Seats {
		ids = append(ids, seat.Player)
	}
	return ids
}

func TestACorrectedWinnerTakesTheSeatInAnUnplayedGame(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(8, elimination)
		quarters := l.Pair().Matches
		l.Play(quarters...)
		semis := l.Pair().Matches
		l.Play(semis[1])
		other := s.Match(semis[1].ID)

		_, right := overturn(t, s, l, quarters[0])
		assert.ElementsMatch(t, []string{right.ID, quarters[1].Seats[0].Player}, playersOf(s.Match(semis[0].ID).Match))
		assert.Equal(t, other, s.Match(semis[1].ID))
		assert.Empty(t, l.Alerts())
		assert.Contains(t, s.Dump("audit_entries"), "bracket.player_seated")
	})
}

func TestAGamePlayedBeforeACorrectionWaitsForARulingAndMayStand(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(8, elimination)
		quarters := l.Pair().Matches
		l.Play(quarters...)
		semis := l.Pair().Matches
		l.Play(semis...)

		wrong, right := overturn(t, s, l, quarters[0])
		asked := bracketOf(t, s, l).Rounds[1].Games[0]
		assert.True(t, asked.NeedsRuling)
		assert.Equal(t, []string{wrong.ID, right.ID}, []string{asked.Slots[0].Player, asked.Slots[0].Rightful})
		require.Len(t, l.Alerts(), 1)
		_, err := s.Rounds.Pair(t.Context(), s.Staff, l.ID, rounds.PairInput{Number: 3})
		shop.Refused(t, err, "bracket_unfinished")

		_, err = s.Rounds.RuleOnBracket(t.Context(), s.Staff, l.ID, rounds.BracketRulingInput{Match: semis[1].ID, Reason: "Agreed"})
		shop.Refused(t, err, "no_ruling_needed")
		_, err = s.Rounds.RuleOnBracket(t.Context(), s.Staff, l.ID, rounds.BracketRulingInput{Match: asked.Match, Reason: "Agreed"})
		require.NoError(t, err)
		assert.Empty(t, l.Alerts())
		assert.Contains(t, playersOf(l.Pair().Matches[0]), wrong.ID)
	})
}

func TestAReplayReopensTheGamesThatFollowedAndKeepsTheirReports(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(8, elimination)
		quarters := l.Pair().Matches
		l.Play(quarters...)
		semis := l.Pair().Matches
		l.Play(semis...)
		final := l.Pair().Matches[0]
		champion, runnerUp := l.Seated(final)
		_, err := s.Reports.Submit(t.Context(), s.Staff, final.ID, shop.Win(champion, runnerUp))
		require.NoError(t, err)

		wrong, right := overturn(t, s, l, quarters[0])
		require.Equal(t, champion.ID, wrong.ID)
		for _, seat := range semis[0].Seats {
			_, err = s.Prizes.Mark(t.Context(), s.Staff, semis[0].ID, prizes.MarksInput{Player: seat.Player, Faction: new("Voles")})
			require.NoError(t, err)
		}
		_, err = s.Rounds.RuleOnBracket(t.Context(), s.Staff, l.ID, rounds.BracketRulingInput{Match: semis[0].ID, Replay: true, Reason: "Agreed"})
		require.NoError(t, err)
		assert.Equal(t, league.Running, l.Get().Status)
		assert.Equal(t, matches.Final, s.Match(semis[1].ID).Status)
		replay := s.Match(semis[0].ID)
		require.Len(t, replay.Reports, 1)
		assert.True(t, replay.Reports[0].Superseded)
		assert.Equal(t, []string{"", "Voles"}, []string{replay.Seats[0].Faction, replay.Seats[1].Faction}, "only the one who stays has chosen")
		_, err = s.Reports.Submit(t.Context(), runnerUp.Actor, final.ID, shop.Win(runnerUp, wrong))
		shop.Refused(t, err, "earlier_game_unfinished")

		l.Play(replay.Match)
		l.Play(s.Match(final.ID).Match)
		assert.Equal(t, []string{right.ID}, l.Standings().Champions)
		assert.Empty(t, l.Alerts())
	})
}
