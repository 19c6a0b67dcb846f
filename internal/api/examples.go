package api

// The bodies that the document gives as examples of more than a line.
const (
	exampleLog = `{"log": {"ruleset": "dust-warfare", "sides": [
		{"id": "Ada", "units": [{"id": "gun", "class": "V3", "weapons": [{"id": "shell", "range": "16", "vs": {"I2": "2/1"}}]}]},
		{"id": "Bo", "units": [{"id": "scouts", "class": "I2", "models": 5}]}],
		"events": [{"type": "attack", "unit": "gun", "target": "scouts", "distance": 9, "damage": 1,
			"shots": [{"weapon": "shell", "roll": {"dice": 2, "successes": 2}}], "armor_roll": {"dice": 2, "successes": 1}}]}}`

	exampleReport = `{"seats": [{"player": "PLAYER", "outcome": "win", "score": 120}, {"player": "OPPONENT", "outcome": "loss", "score": 45}]}`
)
