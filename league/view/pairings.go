package view

// Preview is the next round as it would be paired now. Nothing of it is stored.
type Preview struct {
	Number int           `json:"number"`
	Digest string        `json:"digest" doc:"Send it as preview when pairing, to get exactly these games or a refusal."`
	Games  []PreviewGame `json:"games"`
	Byes   []Bye         `json:"byes"`
	Notes  []string      `json:"notes" doc:"What the pairing could not avoid."`
}

// PreviewGame is one game of a [Preview].
type PreviewGame struct {
	Table  int    `json:"table"`
	Seats  []Seat `json:"seats"`
	Reason string `json:"reason" doc:"Why these players would be paired."`
}

// Redraw is what changed in a round that was already paired. All else in it stays.
type Redraw struct {
	Changed bool     `json:"changed"`
	Removed []string `json:"removed" doc:"The ids of unplayed matches that no longer exist."`
	Added   []Match  `json:"added"`
	Byes    []string `json:"byes" doc:"The ids of players who now have a bye, and had none."`
}
