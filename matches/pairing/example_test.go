package pairing_test

import (
	"fmt"
	"log"

	"github.com/muster/muster/matches/pairing"
)

// The leaders have met already, so each plays down.
func ExampleSwiss() {
	players := []pairing.Player{
		{ID: "ada", Points: 100, Rank: 1, Meetings: []pairing.Meeting{{Round: 1, Opponent: 1}}, Avoid: []int{3}},
		{ID: "bo", Points: 100, Rank: 1, Meetings: []pairing.Meeting{{Round: 1, Opponent: 0}}},
		{ID: "cy", Rank: 3},
		{ID: "di", Rank: 3},
	}
	round, err := pairing.Swiss(pairing.Field{Players: players, Round: 2})
	if err != nil {
		log.Fatal(err)
	}
	for _, game := range round.Games {
		fmt.Println(players[game.Seats[0]].ID, "v", players[game.Seats[1]].ID)
	}
	// Unordered output:
	// ada v cy
	// bo v di
}
