package view

// Change is what an act of staff would do. It is found by doing it and rolling that back.
type Change struct {
	Fingerprint string   `json:"fingerprint" doc:"Send it with the same request to get exactly this, or 409 preview_outdated."`
	Sentences   []string `json:"sentences" doc:"Consequences and warnings, for people."`
	GamesBefore []string `json:"games_before" doc:"The games and byes that change or go, as they are now."`
	GamesAfter  []string `json:"games_after" doc:"Those that change or are new, as they would be."`
	Moves       []Move   `json:"moves" doc:"Everyone whose place or points change, table by table. A rank of 0 is no place in that table."`
	History     []string `json:"history" doc:"What the history would record."`
}
