package model

import (
	"time"

	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/battle"
)

// CasualGame is a game outside any league, in one person's record.
type CasualGame struct {
	Listed
	ID       string
	PersonID string
	AddedAt  time.Time
	// Ruleset, Verdict and Sides follow from the log, which a list does not read.
	Ruleset string
	Verdict battle.Verdict
	Sides   []view.CasualSide `gorm:"serializer:json"`
	Log     battle.Log        `gorm:"serializer:json"`
}
