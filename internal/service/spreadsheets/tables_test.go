package spreadsheets_test

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/spreadsheets"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
)

func TestASeasonAtTablesAndItsCutGoOutAndComeIn(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		settings := shop.OfSystem(league.Commander)
		settings.Rounds, settings.Cut = new(2), new(10)
		played := s.League(14, settings)
		for range 4 {
			s.PlayTables(played.Pair().Matches...)
		}
		own, err := s.Standings.Spreadsheet(t.Context(), s.Staff, played.ID, "results.csv")
		require.NoError(t, err)
		named := regexp.MustCompile(`(?m)^4,`).ReplaceAll(regexp.MustCompile(`(?m)^3,`).ReplaceAll(own.Content, []byte("Top 10,")), []byte("Top 4,"))
		for _, content := range [][]byte{own.Content, named} {
			l := s.League(0, settings)
			_, err = s.Spreadsheets.Import(t.Context(), s.Staff, l.ID, spreadsheets.ImportInput{File: content, AddPlayers: true})
			require.NoError(t, err, "%s", content)
			for rank, row := range l.Standings().Rows[:4] {
				want := played.Standings().Rows[rank]
				assert.Equal(t, [2]any{want.Name, want.Points}, [2]any{row.Name, row.Points})
			}
		}
	})
}
