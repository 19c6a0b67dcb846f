package transfer

import (
	"github.com/muster/muster/rules/card"
)

// armyList is what a player fields from Round on, until their next list.
type armyList struct {
	stamp
	Round    int        `json:"round"`
	Units    []armyUnit `json:"units,omitempty"`
	Text     string     `json:"text,omitempty"`
	Points   int        `json:"points"`
	Warnings []string   `json:"warnings,omitempty"`
	Approved bool       `json:"approved,omitempty"`
}

type armyUnit struct {
	// Card is the id of the library card that Unit was copied from. The file's cards have it, unless it was removed.
	Card      string    `json:"card,omitempty"`
	Faction   string    `json:"faction,omitempty"`
	Unit      card.Unit `json:"unit"`
	Questions []string  `json:"questions,omitempty"`
}

// listLock is where a player's list for one round departs from the league's deadline.
type listLock struct {
	Round    int  `json:"round"`
	Ready    bool `json:"ready,omitempty"`
	Unlocked bool `json:"unlocked,omitempty"`
}

type lostUnit struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Points int    `json:"points"`
}
