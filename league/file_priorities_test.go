package league_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

func TestSwissKeepsItsPrioritiesInStrictOrder(t *testing.T) {
	var decided [priorities]int
	for seed := range uint64(2500) {
		random := rand.New(rand.NewPCG(seed, 9))
		file := untidyLeague(random)
		if seed >= 1000 {
			takeSides(random, file)
		}
		for number := 1; number <= file.Rounds; number++ {
			interfere(random, file, number)
			before, err := file.TableAfter(number - 1)
			require.NoError(t, err)
			round, err := file.PairRound(number)
			require.NoError(t, err)

			var paired []pair
			for _, game := range round.Games {
				paired = append(paired, pairOf(game))
			}
			judge := newOracle(file, number, before.Rows)
			least, decisive := judge.best()
			require.ElementsMatch(t, playersOf(pairings(judge.now)[0]), playersOf(paired), "seed %d, round %d", seed, number)
			require.Equal(t, least, judge.fullCost(paired), "seed %d, round %d", seed, number)
			for priority, did := range decisive {
				if did {
					decided[priority]++
				}
			}
			for _, game := range round.Games {
				file.Games = append(file.Games, withResult(random, game))
			}
		}
	}
	for priority, rounds := range decided {
		assert.Greater(t, rounds, 10, "rounds in which priority %d mattered", priority)
	}
	t.Log("rounds in which each priority mattered:", decided)
}

func TestTheLookAheadStaysWithinBudgetUpToTwelvePlayers(t *testing.T) {
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 12))
		file := simulatedFile(t, 10+random.IntN(3), 9+random.IntN(3), 0, seed)
		for number := 1; number <= file.Rounds; number++ {
			interfere(random, file, number)
			round, err := file.PairRound(number)
			require.NoError(t, err)
			require.NotContains(t, strings.Join(round.Notes, " "), "budget", "seed %d, round %d", seed, number)
			for _, game := range round.Games {
				file.Games = append(file.Games, withResult(random, game))
			}
		}
	}
}

func playersOf(round []pair) (players []int) {
	for _, p := range round {
		players = append(players, p[:]...)
	}
	return players
}

func untidyLeague(random *rand.Rand) *league.File {
	size := 2 + random.IntN(oracleSize-1)
	file := &league.File{Rounds: 3 + random.IntN(5), Seed: random.Int64(), Points: scoring.DefaultScheme()}
	for i := range size {
		player := league.Player{ID: strconv.Itoa(i), Faction: []string{"", "axis", "allies"}[random.IntN(3)]}
		if random.IntN(4) == 0 {
			player.Avoid = []string{strconv.Itoa(random.IntN(size))}
		}
		file.Players = append(file.Players, player)
	}
	return file
}

// takeSides gives the players two sides or three, seldom evenly, and in some leagues leaves a few with none.
func takeSides(random *rand.Rand, file *league.File) {
	sides := [][]string{{"Axis", "Allies"}, {"Axis", "axis", "Allies"}, {"Axis", "Allies", "SSU"}, {"Axis", "Allies", "SSU", ""}, {"Axis", ""}}[random.IntN(5)]
	if random.IntN(10) > 0 {
		file.AcrossSides = new(true)
	}
	for i := range file.Players {
		file.Players[i].Side = sides[random.IntN(len(sides))]
	}
}

// interfere does what organisers do before a round: drop or reinstate a player,
// award a bye, or fix a game by hand.
func interfere(random *rand.Rand, file *league.File, round int) {
	drawn := random.Perm(len(file.Players))
	a, b := &file.Players[drawn[0]], &file.Players[drawn[1]]
	switch random.IntN(12) {
	case 0, 1:
		a.Dropped = !a.Dropped
	case 2:
		file.Games = append(file.Games, league.Game{Round: round, Bye: a.ID})
	case 3:
		file.Games = append(file.Games, withResult(random, league.Game{Round: round, Seats: []league.Seat{{Player: a.ID}, {Player: b.ID}}}))
	}
}

// withResult ends a game in a win, a draw or a forfeit, or leaves it unplayed.
func withResult(random *rand.Rand, game league.Game) league.Game {
	switch kind := random.IntN(12); {
	case game.Bye != "" || kind == 0:
	case kind == 1:
		game.Seats[0].Outcome, game.Seats[1].Outcome = scoring.Draw, scoring.Draw
	default:
		winner := random.IntN(2)
		game.Seats[winner].Outcome, game.Seats[1-winner].Outcome = scoring.Win, scoring.Loss
		game.Forfeit = kind == 2
	}
	return game
}
