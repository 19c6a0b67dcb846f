package transfer_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
)

func TestALeagueAtTablesComesBackAndPairsTheSame(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		settings := shop.OfSystem(league.Commander)
		settings.Rounds, settings.Cut = new(2), new(7)
		l := s.League(11, settings)
		for range 4 {
			content := export(t, s, l.ID)
			copied := importInto(t, s, content)
			var next [2][]string
			for i, data := range [][]byte{content, export(t, s, copied.ID)} {
				file, err := league.ParseFile(data)
				require.NoError(t, err)
				round, err := file.PairNext()
				require.NoError(t, err)
				names := map[string]string{}
				for _, player := range file.Players {
					names[player.ID] = player.Name
				}
				for _, game := range round.Games {
					for _, seat := range game.Seats {
						next[i] = append(next[i], names[seat.Player])
					}
				}
			}
			assert.Equal(t, next[0], next[1])
			var paired []string
			games := l.Pair().Matches
			for _, id := range shop.Seats(games...) {
				paired = append(paired, l.Player(id).Name)
			}
			assert.ElementsMatch(t, next[0], paired)
			s.PlayTables(games...)
		}
		assert.Equal(t, league.Finished, importInto(t, s, export(t, s, l.ID)).Status)

		duels := importInto(t, s, []byte(`{"system": "commander", "table_size": 2, "players": []}`))
		assert.Equal(t, 2, importInto(t, s, export(t, s, duels.ID)).Seats())
	})
}
