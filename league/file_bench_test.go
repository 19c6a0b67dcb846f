package league_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
)

// BenchmarkStandingsBySystem ranks 4,096 players after nine rounds.
func BenchmarkStandingsBySystem(b *testing.B) {
	for _, system := range []league.System{"dust-warfare", league.Magic, league.WTC} {
		b.Run(string(system), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 1))
			file, err := league.ParseFile(fmt.Appendf(nil, `{"system": %q, "players": []}`, system))
			require.NoError(b, err)
			for i := range 4096 {
				file.Players = append(file.Players, league.Player{ID: fmt.Sprint(i)})
			}
			for round := range 9 {
				order := random.Perm(len(file.Players))
				for i := 0; i < len(order); i += 2 {
					seats := []league.Seat{{Player: file.Players[order[i]].ID}, {Player: file.Players[order[i+1]].ID}}
					playWithFigures(random, file.Scoring, seats)
					file.Games = append(file.Games, league.Game{Round: round + 1, Seats: seats})
				}
			}
			for b.Loop() {
				_, err := file.Standings()
				require.NoError(b, err)
			}
		})
	}
}
