package rules_test

import (
	"fmt"

	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

// A claim can be judged even if nobody wrote the dice down.
func ExampleVerify() {
	log, err := battle.Parse([]byte(`{
		"ruleset": "dust-warfare",
		"sides": [
			{"id": "north", "units": [{"id": "Scouts", "class": "I2",
				"weapons": [{"id": "carbine", "count": 3, "range": 16, "vs": {"I2": "1/1"}}]}]},
			{"id": "south", "units": [{"id": "Sentries", "class": "I2", "models": 5}]}],
		"events": [{"type": "attack", "unit": "Scouts", "target": "Sentries", "distance": 9, "cover": "hard", "damage": 2}]}`))
	if err != nil {
		fmt.Println(err)
		return
	}
	verification, err := rules.Verify(log)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(verification.Verdict)
	fmt.Println(verification.Findings[0].Message)
	// Output:
	// contradicted
	// Scouts attacks Sentries: at best, 3 hits, less 2 for hard cover, do 1 damage; the report says 2.
}
