package players_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
)

// BenchmarkImportAFullLeague is nearly all spent holding SQLite's one writer.
func BenchmarkImportAFullLeague(b *testing.B) {
	for name, row := range map[string]string{"distinct": "Player %[1]d,p%[1]d@example.com\n", "namesakes": "Sam Sample,p%d@example.com\n"} {
		b.Run(name, func(b *testing.B) {
			s, list := shop.New(b, testkit.SQLite(b)), []byte("Name,Email\n")
			for i := range league.MaxPlayers {
				list = fmt.Appendf(list, row, i)
			}
			for b.Loop() {
				imported, err := s.Players.Import(b.Context(), s.Staff, s.League(0, leagues.SettingsInput{}).ID, players.ImportInput{File: list})
				require.NoError(b, err)
				require.Equal(b, league.MaxPlayers, imported.Added)
			}
		})
	}
}
