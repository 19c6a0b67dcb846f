package league_test

import (
	"fmt"
	"log"

	"github.com/muster/muster/league"
)

// A league file can be ranked and paired without a server.
func ExampleParseFile() {
	file, err := league.ParseFile([]byte(`{
		"players": [{"id": "ada"}, {"id": "bo"}, {"id": "cy"}],
		"games": [
			{"round": 1, "seats": [{"player": "ada", "outcome": "win"}, {"player": "bo", "outcome": "loss"}]},
			{"round": 1, "bye": "cy"}]}`))
	if err != nil {
		log.Fatal(err)
	}
	next, err := file.PairNext()
	if err != nil {
		log.Fatal(err)
	}
	for _, game := range next.Games {
		if game.Bye != "" {
			fmt.Println(game.Bye, "has the bye in round", game.Round)
		}
	}
	// Output: bo has the bye in round 2
}
