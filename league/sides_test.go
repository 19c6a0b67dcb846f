package league_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// sidedFile deals the players the sides in turn, and plays the first rounds with random results.
func sidedFile(tb testing.TB, players, rounds, played int, sides ...string) *league.File {
	tb.Helper()
	random := rand.New(rand.NewPCG(uint64(players), 5))
	file := simulatedFile(tb, players, rounds, 0, 1)
	file.AcrossSides = new(true)
	for i := range file.Players {
		file.Players[i].Side = sides[i%len(sides)]
	}
	for range played {
		round, err := file.PairNext()
		require.NoError(tb, err)
		for _, game := range round.Games {
			file.Games = append(file.Games, withResult(random, game))
		}
	}
	return file
}

// clashes counts the pairs of players who share both a game and a side.
func clashes(file *league.File, games []league.Game) (count int) {
	for _, game := range games {
		for i, a := range game.Seats {
			for _, b := range game.Seats[:i] {
				if side := file.Players[index(a.Player)].Side; side != "" && side == file.Players[index(b.Player)].Side {
					count++
				}
			}
		}
	}
	return count
}

func TestLargeFieldsHaveTheFewestGamesWithinASide(t *testing.T) {
	for _, sides := range [][]string{{"A", "B"}, {"A", "B", "C"}, {"A", "A", "B"}, {"A", "A", "A", "B", ""}, {"A", "A", "B", "C"}} {
		for _, players := range []int{13, 24, 39, 40, 201} {
			file := sidedFile(t, players, 5, 5, sides...)
			largest := len(slices.DeleteFunc(slices.Clone(file.Players), func(p league.Player) bool { return p.Side != "A" }))
			assert.Equal(t, 5*max(largest-(players+1)/2, 0), clashes(file, file.Games), "%d players of %v", players, sides)
			for pair, times := range meetings(file) {
				assert.True(t, times == 1 || players == 13, "%v met %d times among %d players of %v", pair, times, players, sides)
			}
		}
	}
}

func TestAThreeWayGameKeepsTheSidesApartToo(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 3))
		file := simulatedFile(t, 3+2*random.IntN(3), 3, 0, seed)
		file.AcrossSides, file.OddField = new(true), league.OddThreeWay
		for i := range file.Players {
			file.Players[i].Side = []string{"A", "A", "B", "C", ""}[random.IntN(5)]
		}
		for range file.Rounds {
			require.Equal(t, fewestClashesWithATrio(file), clashes(file, playNext(t, file).Games), "seed %d", seed)
		}
	}
}

// fewestClashesWithATrio tries every round: each is a pairing whose bye joins one of its games.
func fewestClashesWithATrio(file *league.File) int {
	fewest := math.MaxInt
	for _, round := range pairings(1<<len(file.Players) - 1) {
		var games []league.Game
		var third league.Seat
		for _, p := range round {
			if p[1] == theBye {
				third.Player = fmt.Sprint(p[0])
			} else {
				games = append(games, league.Game{Seats: []league.Seat{{Player: fmt.Sprint(p[0])}, {Player: fmt.Sprint(p[1])}}})
			}
		}
		for i, game := range games {
			games[i].Seats = append(slices.Clone(game.Seats), third)
			fewest, games[i] = min(fewest, clashes(file, games)), game
		}
	}
	return fewest
}

func TestAPairingSaysWhatTheSidesDecided(t *testing.T) {
	said := func(file *league.File) string {
		round, err := file.PairNext()
		require.NoError(t, err)
		words := round.Notes
		for _, game := range round.Games {
			words = append(words, game.Reason)
		}
		return strings.Join(words, "\n")
	}
	assert.Regexp(t, `different sides\. They last met in round \d, but no pairing of this round across the sides has fewer`, said(sidedFile(t, 4, 3, 2, "A", "B")))
	uneven := said(sidedFile(t, 5, 3, 0, "A", "A", "A", "A", "B"))
	for _, words := range []string{"The bye falls to the largest side", "Their side has too many players", "so one game is between players of the same side"} {
		assert.Contains(t, uneven, words)
	}
	assert.NotContains(t, said(sidedFile(t, 600, 6, 1, "A", "B")), "budget")
}

func TestBoltActionPairsAcrossSidesWhereItCan(t *testing.T) {
	for keys, across := range map[string]bool{``: true, `"across_sides": false,`: false, `"format": "round_robin",`: false} {
		file := parsed(t, `{"system": "bolt_action", `+keys+` "players": []}`)
		assert.Equal(t, &across, file.AcrossSides, keys)
		assert.Equal(t, []string{"Axis", "Allies"}, file.Sides)
	}
	for _, format := range []league.Format{league.RoundRobin, league.Open, league.Elimination} {
		_, err := league.ParseFile(fmt.Appendf(nil, `{"format": %q, "across_sides": true, "players": []}`, format))
		assert.ErrorContains(t, err, "across_sides: Only Swiss can pair across sides")
	}
	assert.Equal(t, 2, parsed(t, `{"players": [{"id": "a", "side": "Axis"}]}`).LeastVersion())
}

func TestTheWarCountsGamesAcrossSidesForTheSideThatPlayedThem(t *testing.T) {
	file := numbered(league.Swiss, 5, 4)
	for i, side := range []string{"Axis", "axis ", "Allies", "Allies", ""} {
		file.Players[i].Side = side
	}
	id := func(i int) string { return file.Players[i].ID }
	defector := won(3, id(3), id(2))
	defector.Seats[0].Side = new("AXIS")
	void := won(4, id(2), id(0))
	void.Void = true
	file.Games = []league.Game{
		won(1, id(2), id(0)), won(1, id(1), id(4)), {Round: 1, Bye: id(3)},
		won(2, id(0), id(1)), won(2, id(2), id(3)),
		defector, void, won(4, id(1), id(3)),
	}
	war, err := file.War(league.MaxRounds)
	require.NoError(t, err)
	assert.Equal(t, []league.SideTotal{
		{Side: "Axis", Players: 2, Points: 6 * scoring.Point, Wins: 2, Losses: 1},
		{Side: "Allies", Players: 2, Points: 3 * scoring.Point, Wins: 1, Losses: 2},
	}, war)
	war, err = file.War(1)
	require.NoError(t, err)
	assert.Equal(t, "Allies", war[0].Side)
}

// BenchmarkPairingAcrossSides pairs round 6.
func BenchmarkPairingAcrossSides(b *testing.B) {
	for _, players := range []int{128, 1024, 4096} {
		for _, sides := range []string{"AB", "ABC", "AAB"} {
			b.Run(fmt.Sprintf("%d/%s", players, sides), func(b *testing.B) {
				file := sidedFile(b, players, 9, 5, strings.Split(sides, "")...)
				for b.Loop() {
					_, err := file.PairNext()
					require.NoError(b, err)
				}
			})
		}
	}
}
