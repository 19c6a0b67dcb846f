package spreadsheets_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/spreadsheets"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
)

func TestFiguresComeInFromASpreadsheetAndFromMustersOwn(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		for _, test := range []struct {
			system     league.System
			file, want string
		}{
			{league.WTC, "Round,Player 1,Player 2,Primary 1,Secondary 1,Painted 1,Primary 2,Secondary 2,Painted 2\n" +
				"1,Ann,Bo,45,25,yes,20,28,no\n1,Cy,Di,30,3,0,20,0,10\n", "Ann 16 1-0, Bo 4 0-0, Cy 10 0-1, Di 10 0-1"},
			{league.WTC, "Round,Player 1,Player 2,Score 1,Score 2\n1,Ann,Bo,80,48\n", "Ann 16 1-0, Bo 4 0-0"},
			{league.BloodBowl, "Round,Home,Touchdowns,Casualties,Away,Touchdowns,Casualties\n1,Ann,0,4,Bo,0,1\n", "Ann 3 0-1, Bo 2 0-1"},
			{league.Magic, "Round,Player 1,Player 2,Result\n1,Ann,Bo,1-2\n", "Ann 0 0-0, Bo 3 1-0"},
			{league.Commander, "Round,Pod,Player,Place\n1,1,Ann,2\n1,1,Bo,1\n1,1,Cy,4\n1,1,Di,3\n", "Ann 0 0-0, Bo 5 1-0, Cy 0 0-0, Di 0 0-0"},
		} {
			content := []byte(test.file)
			for range 2 {
				l := s.League(0, shop.OfSystem(test.system))
				for _, added := range []bool{true, false} {
					imported, err := s.Spreadsheets.Import(t.Context(), s.Staff, l.ID, spreadsheets.ImportInput{File: content, AddPlayers: true})
					require.NoError(t, err, "%s", content)
					assert.Equal(t, added, imported.Added > 0, "%s", content)
				}
				var rows []string
				for _, row := range l.Standings().Rows {
					rows = append(rows, fmt.Sprintf("%s %s %d-%d", row.Name, row.Points, row.Wins, row.Draws))
				}
				assert.ElementsMatch(t, strings.Split(test.want, ", "), rows, "%s", content)
				own, err := s.Standings.Spreadsheet(t.Context(), s.Staff, l.ID, "results.csv")
				require.NoError(t, err)
				content = own.Content
			}
		}

		l := s.League(0, shop.OfSystem(league.BloodBowl))
		for file, says := range map[string]string{
			"Round,Player 1,Player 2,Touchdowns 1,Touchdowns 2\n1,Ann,Bo,21,0\n":          "Touchdowns for Ann runs from 0 to 20",
			"Round,Player 1,Player 2,Winner,Touchdowns 1,Touchdowns 2\n1,Ann,Bo,Bo,2,0\n": "The totals 2, 0 give Ann a win",
			"Round,Player 1,Player 2,Winner,Casualties\n1,Ann,Bo,Bo,2\n":                  "one number for two players",
		} {
			_, err := s.Spreadsheets.Import(t.Context(), s.Staff, l.ID, spreadsheets.ImportInput{File: []byte(file), AddPlayers: true})
			assert.ErrorContains(t, err, says)
		}
	})
}
