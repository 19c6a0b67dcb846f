package spreadsheets_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
)

func TestAnImportKeepsGroupsApart(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{Groups: new(2)})
		l.SeedInOrder()
		assert.Contains(t, refusal(t, s, l, head+"1,Player 1,Player 2,5-3\n"), "Player 1 is in Group A and Player 2 in Group B")
		assert.Equal(t, 2, take(t, s, l, head+"1,Player 1,Player 4,5-3\n1,Player 2,Player 3,5-3\n").Results)
		table, err := s.Standings.Spreadsheet(t.Context(), s.Staff, l.ID, "standings.csv")
		require.NoError(t, err)
		assert.Contains(t, string(table.Content), ",Group B,2,"+l.Players[2].ID)
	})
}

func TestTheResultOfAnEarlyGameOpensNoRound(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{Format: new(league.RoundRobin)})
		l.Pair()
		first, second := l.Seated(l.PlayEarly(l.Players[0], 3))
		imported := take(t, s, l, head+fmt.Sprintf("3,%s,%s,5-3\n", first.Name, second.Name))
		assert.Equal(t, []int{1, 1}, []int{imported.Results, l.Get().CurrentRound})
	})
}
