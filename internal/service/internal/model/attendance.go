package model

import "github.com/muster/muster/league/view"

// Excusal keeps a player out of one round's pairing: they sit it out, or are
// awarded a bye. An award earns nothing until its round is paired and it becomes a [Bye].
type Excusal struct {
	LeagueID string
	PlayerID string `gorm:"primaryKey"`
	Round    int    `gorm:"primaryKey;autoIncrement:false"`
	Plan     view.Plan
	// Shelved marks the plan for a round that has been removed. It counts again if the round is added back.
	Shelved bool
}

// Avoidance keeps two players apart. Each pair has a row in both directions.
type Avoidance struct {
	LeagueID string
	PlayerID string `gorm:"primaryKey"`
	OtherID  string `gorm:"primaryKey"`
}
