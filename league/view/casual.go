package view

import (
	"time"

	"github.com/muster/muster/rules/battle"
)

// CasualGame is a game outside any league, in one person's record. Only they can read it.
type CasualGame struct {
	ID      string         `json:"id"`
	AddedAt time.Time      `json:"added_at"`
	Ruleset string         `json:"ruleset"`
	Verdict battle.Verdict `json:"verdict"`
	Sides   []CasualSide   `json:"sides"`

	Log          *battle.Log          `json:"log,omitempty" doc:"Only where one game is read."`
	Verification *battle.Verification `json:"verification,omitempty" doc:"Only where one game is read."`
}

// CasualSide is how one side of a casual game did.
type CasualSide struct {
	Side  string `json:"side" doc:"Its id in the log."`
	Name  string `json:"name"`
	Score int    `json:"score"`
	Ahead bool   `json:"ahead" doc:"Marks the winner, or each of those who drew."`
}
