package transfer_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/rules/battle"
)

func TestAFileCannotPassOffAFalseLogAsVerified(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{})
		game := l.Pair().Matches[0]
		s.Report(l.Players[0], game, shop.HonestWin(l.Players[0], l.Players[1]))
		s.Report(l.Players[1], game, shop.Win(l.Players[0], l.Players[1]))
		require.Equal(t, battle.Verified, s.Match(game.ID).Verdict)
		forged := edited(t, export(t, s, l.ID), "games[0].reports[0].log.events[0].damage", 3)

		round, err := s.Rounds.Get(t.Context(), s.Staff, importInto(t, s, forged).ID, 1)
		require.NoError(t, err)
		assert.Equal(t, battle.Contradicted, round.Matches[0].Verdict)
	})
}
