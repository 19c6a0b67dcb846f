package league_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// simulatedFile pairs and plays the first rounds of a league with random results.
func simulatedFile(tb testing.TB, players, rounds, played int, seed uint64) *league.File {
	tb.Helper()
	random := rand.New(rand.NewPCG(seed, 4))
	file := &league.File{Rounds: rounds, Seed: random.Int64(), Points: scoring.DefaultScheme()}
	for i := range players {
		file.Players = append(file.Players, league.Player{ID: strconv.Itoa(i)})
	}
	for range played {
		round, err := file.PairNext()
		require.NoError(tb, err)
		for _, game := range round.Games {
			if game.Bye == "" {
				winner := random.IntN(2)
				game.Seats[winner].Outcome, game.Seats[1-winner].Outcome = scoring.Win, scoring.Loss
				if random.IntN(10) == 0 {
					game.Seats[0].Outcome, game.Seats[1].Outcome = scoring.Draw, scoring.Draw
				}
			}
			file.Games = append(file.Games, game)
		}
	}
	return file
}

func TestSeasonsHaveNoRematchOrSecondBye(t *testing.T) {
	for players := 5; players <= 16; players++ {
		for rounds := 1; rounds < players+players%2; rounds++ {
			for seed := range uint64(10) {
				file := simulatedFile(t, players, rounds, rounds, seed)
				distinct := map[[2]string]bool{}
				for _, game := range file.Games {
					key := [2]string{game.Bye}
					if game.Bye == "" {
						a, b := game.Seats[0].Player, game.Seats[1].Player
						key = [2]string{min(a, b), max(a, b)}
					}
					distinct[key] = true
				}
				require.Len(t, distinct, rounds*((players+1)/2), "%d players, %d rounds, seed %d", players, rounds, seed)
			}
		}
	}
}
