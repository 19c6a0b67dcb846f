package transfer_test

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/rules/battle"
)

func TestAFileCannotPassOffAFalseLogAsVerified(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{})
		game := l.Pair().Matches[0]
		s.Report(l.Players[0], game, shop.FalseWin(l.Players[0], l.Players[1]))
		_, err := s.Reports.Accept(t.Context(), l.Players[1].Actor, game.ID, reports.AnswerInput{})
		require.NoError(t, err)
		honest := export(t, s, l.ID)
		forged := bytes.ReplaceAll(honest, []byte(`"contradicted"`), []byte(`"verified"`))
		require.NotEqual(t, honest, forged)

		round, err := s.Rounds.Get(t.Context(), s.Staff, importInto(t, s, forged).ID, 1)
		require.NoError(t, err)
		assert.Equal(t, battle.Contradicted, round.Matches[0].Verdict)
	})
}
