package transfer_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// mishaps is a one-day bracket with a no-show, a kept table, a disqualification, a void game and one that was void.
func mishaps(t *testing.T, s *shop.Shop) *season {
	t.Helper()
	n := newSeason(t, s, awkwardNames[:5], leagues.SettingsInput{OneDay: new(true), Format: new(league.Elimination)})
	n.CheckIn(n.Players[:4]...)
	s.KeepTable(n.Players[0], 7)
	games := n.Pair().Matches
	n.Play(games...)
	s.Void(games[0])
	s.Void(games[1])
	s.Undo(games[1])
	s.Drop(n.Players[1])
	s.Disqualify(n.Players[1])
	return n
}

func TestAPlainFileKeepsItsMishaps(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		imported := importInto(t, s, []byte(`{"players": [{"id": "Ada", "disqualified": true}, {"id": "Bo"}, {"id": "Cy"}, {"id": "Di"}, {"id": "Ed", "no_show": true}],
			"games": [{"round": 1, "seats": [{"player": "Ada", "outcome": "win"}, {"player": "Bo", "outcome": "loss"}]},
			{"round": 1, "void": true, "seats": [{"player": "Cy", "outcome": "win"}, {"player": "Di", "outcome": "loss"}]}]}`))
		points := func() (all []scoring.Points) {
			table, err := s.Standings.Get(t.Context(), s.Staff, imported.ID)
			require.NoError(t, err)
			for _, row := range table.Rows {
				all = append(all, row.Points/scoring.Point)
			}
			return all
		}
		assert.Equal(t, []scoring.Points{0, 0, 0, 3}, points())
		round, err := s.Rounds.Get(t.Context(), s.Staff, imported.ID, 1)
		require.NoError(t, err)
		s.Undo(round.Matches[1])
		assert.Equal(t, []scoring.Points{3, 0, 0, 3}, points(), "the struck-out result came too")
	})
}
