package league_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// numbered is a league whose players' ids count from 1.
func numbered(format league.Format, players, rounds int) *league.File {
	file := &league.File{Format: format, Rounds: rounds, Points: scoring.DefaultScheme()}
	for i := range players {
		file.Players = append(file.Players, league.Player{ID: strconv.Itoa(i + 1)})
	}
	return file
}

// ladder is a league whose first round, of games against a stand-in, has ranked the players by id.
func ladder(players int) *league.File {
	file := numbered(league.Open, players, 1)
	file.Players = append(file.Players, league.Player{ID: "0", StandIn: true})
	for i := range players {
		game := won(1, strconv.Itoa(i+1), "0")
		game.Seats[0].Points = new(scoring.Points(players - i))
		file.Games = append(file.Games, game)
	}
	return file
}

func won(round int, winner, loser string) league.Game {
	return league.Game{Round: round, Seats: []league.Seat{{Player: winner, Outcome: scoring.Win}, {Player: loser, Outcome: scoring.Loss}}}
}

// playNext pairs the next round, in which each game's lowest id wins.
func playNext(t *testing.T, file *league.File) league.Round {
	t.Helper()
	round, err := file.PairNext()
	require.NoError(t, err)
	for _, game := range round.Games {
		require.NotEmpty(t, game.Reason)
		if game.Bye == "" {
			setWinner(&game, slices.MinFunc(idsOf(game), func(a, b string) int { return index(a) - index(b) }))
		}
	}
	file.Games = append(file.Games, round.Games...)
	return round
}

func setWinner(game *league.Game, winner string) {
	for i := range game.Seats {
		game.Seats[i].Outcome = scoring.Loss
		if game.Seats[i].Player == winner {
			game.Seats[i].Outcome = scoring.Win
		}
	}
}

func idsOf(game league.Game) []string {
	if game.Bye != "" {
		return []string{game.Bye}
	}
	var ids []string
	for _, seat := range game.Seats {
		ids = append(ids, seat.Player)
	}
	return ids
}

// brief writes a round as "1-4 2-3 5", where 5 has a bye.
func brief(round league.Round) string {
	var games []string
	for _, game := range round.Games {
		games = append(games, strings.Join(idsOf(game), "-"))
	}
	return strings.Join(games, " ")
}

// meetings counts the games of each pair, and the byes of each player under their id alone.
func meetings(file *league.File) map[[2]string]int {
	counts := map[[2]string]int{}
	for _, game := range file.Games {
		if game.Bye != "" {
			counts[[2]string{game.Bye}]++
		}
		ids := idsOf(game)
		for i, a := range ids {
			for _, b := range ids[:i] {
				counts[[2]string{min(a, b), max(a, b)}]++
			}
		}
	}
	return counts
}

func standingsByID(t *testing.T, file *league.File) map[string]scoring.Row {
	t.Helper()
	rows, err := file.Standings()
	require.NoError(t, err)
	byID := map[string]scoring.Row{}
	for _, row := range rows {
		byID[row.Player] = row
	}
	return byID
}
