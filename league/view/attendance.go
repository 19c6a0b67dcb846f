package view

// Plan is what a player does in one round.
type Plan string

// The plans. Only staff give an AwardedBye.
const (
	Play       Plan = "play"
	SitOut     Plan = "sit_out"
	AwardedBye Plan = "bye"
)

// Attendance is when a player is there to be paired.
type Attendance struct {
	Player
	CheckedIn bool     `json:"checked_in" doc:"Matters only at a one-day event."`
	SitsOut   []int    `json:"sits_out" doc:"The rounds sat out, past and planned."`
	Byes      []int    `json:"awarded_byes" doc:"The rounds in which staff have awarded a bye."`
	Placed    bool     `json:"placed" doc:"Whether the player has a game or a bye in the current round."`
	Table     int      `json:"table,omitempty" doc:"The table that the player keeps in every round."`
	Avoid     []string `json:"avoid" doc:"The ids of players to be kept apart from. Empty except for staff."`
}

// CheckIn is how many are there for a one-day event.
type CheckIn struct {
	CheckedIn int `json:"checked_in" doc:"How many are checked in now, less those who have dropped."`
}
