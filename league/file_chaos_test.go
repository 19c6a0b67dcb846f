package league_test

import (
	"errors"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
)

func TestNoFormatGetsStuckWhenPlayersComeAndGo(t *testing.T) {
	for seed := range uint64(600) {
		random := rand.New(rand.NewPCG(seed, 9))
		formats := []league.Format{league.Swiss, league.RoundRobin, league.DoubleRoundRobin, league.Elimination}
		file := numbered(formats[random.IntN(len(formats))], 2+random.IntN(8), 1+random.IntN(4))
		file.OddField, file.Cut = league.OddFields()[random.IntN(3)], []int{0, 2, 3, 6}[random.IntN(4)]
		file.Players = append(file.Players, league.Player{ID: "99", StandIn: true})
		for number := 1; ; number++ {
			comeAndGo(random, file, number)
			round, err := file.PairRound(number)
			if errors.Is(err, league.ErrNoSuchRound) {
				break
			}
			require.NoError(t, err, "seed %d, round %d", seed, number)
			for _, game := range round.Games {
				ids := idsOf(game)
				setWinner(&game, ids[random.IntN(len(ids))])
				file.Games = append(file.Games, game)
			}
			again, err := file.PairRound(number)
			require.NoError(t, err, "seed %d, round %d", seed, number)
			require.Empty(t, again.Games, "seed %d: round %d left somebody out", seed, number)
			_, err = file.Standings()
			require.NoError(t, err)
		}
	}
}

func comeAndGo(random *rand.Rand, file *league.File, round int) {
	switch player := &file.Players[random.IntN(len(file.Players))]; random.IntN(8) {
	case 0:
		player.Dropped = !player.Dropped
	case 1:
		player.Absent = append(player.Absent, round)
	case 2:
		file.Players = append(file.Players, league.Player{ID: strconv.Itoa(len(file.Players) + 1), Joined: round})
	}
}
