package spreadsheets_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit/shop"
)

func TestEverySheetOfALeagueWithNamesakesImportsAgain(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(0, leagues.SettingsInput{})
		for _, name := range []string{"Sam", "Sam", "Sam", "Sam", "Ann"} {
			l.Add(players.PlayerInput{Name: name})
		}
		l.Play(l.Pair().Matches...)
		l.Pair()
		before := s.Dump("players", "seats", "byes")
		download := func(name string) []byte {
			file, err := s.Standings.Spreadsheet(t.Context(), s.Staff, l.ID, name)
			require.NoError(t, err)
			return file.Content
		}

		for _, name := range []string{"results.csv", "pairings.csv", "pairings.xlsx"} {
			assert.Zero(t, take(t, s, l, string(download(name))).Added, name)
		}
		_, err := s.Players.Import(t.Context(), s.Staff, l.ID, players.ImportInput{File: download("standings.csv")})
		require.NoError(t, err)
		assert.Equal(t, before, s.Dump("players", "seats", "byes"))
	})
}
