package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/league"
)

type pairCommand struct {
	fileArguments
	Round *int `placeholder:"N" help:"Pair this round instead of the next."`
}

// pairedRound is a round with the names of its players, which JSON leaves out.
type pairedRound struct {
	league.Round
	players []league.Player
}

// Run exits with 2 if a file cannot be read or has no such round to pair.
func (c *pairCommand) Run(out *console) error {
	return fileJob[pairedRound]{maxBytes: maxLeagueBytes, answer: c.pair, text: roundText}.run(c.fileArguments, out)
}

func (c *pairCommand) pair(_ string, data []byte) (pairedRound, error) {
	file, err := league.ParseFile(data)
	if err != nil {
		return pairedRound{}, err
	}
	paired := pairedRound{players: file.Players}
	if c.Round == nil {
		paired.Round, err = file.PairNext()
	} else {
		paired.Round, err = file.PairRound(*c.Round)
	}
	return paired, err
}

func roundText(name string, round pairedRound) string {
	names := playerNames(round.players)
	var games, byes strings.Builder
	byTable := func(a, b league.Game) int { return cmp.Compare(a.Table, b.Table) }
	for _, game := range slices.SortedStableFunc(slices.Values(round.Games), byTable) {
		if game.Bye != "" {
			fmt.Fprintf(&byes, "  Bye: %s\n    %s\n", names[game.Bye], game.Reason)
			continue
		}
		players := make([]string, len(game.Seats))
		for i, seat := range game.Seats {
			players[i] = names[seat.Player]
		}
		fmt.Fprintf(&games, "  Table %d: %s\n    %s\n", game.Table, strings.Join(players, " v "), game.Reason)
	}
	for _, note := range round.Notes {
		fmt.Fprintf(&byes, "  Note: %s\n", printable(note))
	}
	return fmt.Sprintf("%s: round %d\n%s%s", name, round.Number, &games, &byes)
}
