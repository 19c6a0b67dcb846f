package standings_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit/shop"
)

func TestSpreadsheetsHoldTheSameRankingAndEveryName(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(0, leagues.SettingsInput{})
		typed := map[string]string{}
		for _, name := range []string{"=SUM(A1)", "Zoë O'Dice 🎲", "Sam Sample", "Sam Sample", "@home"} {
			typed[l.Add(players.PlayerInput{Name: name}).ID] = name
		}
		l.Play(l.Pair().Matches[0])

		for _, format := range []string{".csv", ".xlsx"} {
			rowsOf := func(table string) []sheet.Row {
				file, err := s.Standings.Spreadsheet(t.Context(), auth.Actor{}, l.ID, table+format)
				require.NoError(t, err)
				sheets, err := sheet.Read(file.Content)
				require.NoError(t, err)
				return sheets[0].Rows[1:]
			}
			rows, ranked := rowsOf("standings"), l.Standings().Rows
			require.Len(t, rows, len(ranked))
			for i, want := range ranked {
				got := []string{rows[i].Cell(0).Text, rows[i].Cell(1).Text, rows[i].Cell(3).Text, rows[i].Cell(11).Text}
				assert.Equal(t, []string{strconv.Itoa(want.Rank), typed[want.Player], want.Points.String(), want.Player}, got)
			}
			assert.Equal(t, []string{"final", "open", "bye"}, column(rowsOf("pairings"), 2))
			assert.Equal(t, []string{"win", "loss", "bye"}, column(rowsOf("results"), 3))
		}
		_, err := s.Standings.Spreadsheet(t.Context(), auth.Actor{}, l.ID, "standings.pdf")
		shop.Refused(t, err, "not_found")
	})
}

func column(rows []sheet.Row, at int) (texts []string) {
	for _, row := range rows {
		texts = append(texts, row.Cell(at).Text)
	}
	return texts
}
