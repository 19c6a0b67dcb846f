package view

// Opponents are whom a player can choose from in the current round of open play.
type Opponents struct {
	Round     int        `json:"round"`
	Player    Opponent   `json:"player" doc:"The player who is choosing."`
	Opponents []Opponent `json:"opponents"`
}

// Opponent is a player in a round of open play.
type Opponent struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	GamesLeft int    `json:"games_left" doc:"How many more games the cap allows them this round."`
	Obstacle  string `json:"obstacle,omitempty" doc:"Why they cannot be in this game. Absent if they can."`
}
