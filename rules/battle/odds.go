package battle

// Odds is what the dice could have done in a log, and how kind they were.
type Odds struct {
	Attacks []AttackOdds `json:"attacks"`
	// Luck has one entry for each side, in the log's order.
	Luck []Luck `json:"luck"`
}

// AttackOdds is the exact distribution of one attack's damage, whatever was rolled.
type AttackOdds struct {
	// Event counts from 0. Unit and Target are ids.
	Event  int    `json:"event"`
	Unit   string `json:"unit"`
	Target string `json:"target"`
	// Damage[k] is the chance of exactly k damage, from 0 up to the health that
	// the target has left.
	Damage []float64 `json:"damage"`
	Mean   float64   `json:"mean"`
	// Claimed is the damage that the log reports, if it does.
	Claimed *int `json:"claimed,omitempty"`
	// Caveat is why the odds may not be those of the table, such as an unknown skill.
	Caveat string `json:"caveat,omitempty"`
}

// Luck sets the hits that a side rolled against the average for the same dice.
// It counts every stated roll to hit, re-rolls and extra dice included. It is
// information, and has no bearing on a verdict.
type Luck struct {
	Side     string  `json:"side"`
	Dice     int     `json:"dice"`
	Hits     int     `json:"hits"`
	Expected float64 `json:"expected"`
}
