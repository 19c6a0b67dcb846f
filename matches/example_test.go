package matches_test

import (
	"fmt"
	"log"

	"github.com/muster/muster/matches"
)

// A result counts once the opponent has confirmed it, and nobody confirms what they have not seen.
func Example() {
	match := matches.New("ada", "bo")
	report := func(id string, score int) {
		_, err := match.Submit(matches.Report{ID: id, Author: "ada", Result: matches.Result{
			{Player: "ada", Outcome: matches.Win, Score: score},
			{Player: "bo", Outcome: matches.Loss, Score: 45},
		}})
		if err != nil {
			log.Fatal(err)
		}
	}
	report("first", 210)
	report("mended", 120)

	_, err := match.Confirm("bo", "first")
	fmt.Println(match.Status, err)
	_, err = match.Confirm("bo", "mended")
	fmt.Println(match.Status, err)
	// Output:
	// reported the report has been replaced
	// final <nil>
}
