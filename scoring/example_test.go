package scoring_test

import (
	"fmt"
	"log"

	"github.com/muster/muster/scoring"
)

// Bo and Cy are level on points, and Bo won their game.
func ExampleRank() {
	const ada, bo, cy, di = 0, 1, 2, 3
	win := func(round, winner, loser int) scoring.Game {
		return scoring.Game{Round: round, Seats: []scoring.Seat{
			{Player: winner, Outcome: scoring.Win}, {Player: loser, Outcome: scoring.Loss},
		}}
	}
	table, err := scoring.Rank(scoring.Event{
		Players:   []string{"Ada", "Bo", "Cy", "Di"},
		Games:     []scoring.Game{win(1, ada, di), win(1, bo, cy), win(2, ada, bo), win(2, cy, di)},
		Scheme:    scoring.DefaultScheme(),
		Tiebreaks: []scoring.Tiebreak{scoring.HeadToHead},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, row := range table.Rows {
		fmt.Println(row.Rank, row.Player, row.Points)
	}
	// Output:
	// 1 Ada 6
	// 2 Bo 3
	// 3 Cy 3
	// 4 Di 0
}
