// Package battle is the battle log: what players write down about a game, how
// it is read, and what the rules engine says of it.
package battle

import "github.com/muster/muster/rules/card"

// Version is the newest version of the log format that this package reads.
// It adds [Log.WoundsOnly] and [Event.PhoneRolled], and a log without those is written as version 1.
const Version = 2

// Log is the record of one game.
type Log struct {
	// Version is the format's version; zero stands for 1.
	Version   int       `json:"version,omitempty" minimum:"1"`
	Ruleset   string    `json:"ruleset,omitempty"`
	Options   Options   `json:"options,omitzero"`
	Coverage  Coverage  `json:"coverage,omitempty"`
	Distances Distances `json:"distances,omitempty"`
	// WoundsOnly means that the players kept no dice, and gave all damage as effects.
	WoundsOnly bool `json:"wounds_only,omitempty"`
	// Abilities explain skills and traits. One that is here outranks the ruleset's own.
	Abilities []card.Ability `json:"abilities,omitempty"`
	Sides     []Side         `json:"sides,omitzero"`
	Table     *Table         `json:"table,omitempty"`
	Events    []Event        `json:"events,omitzero"`
	Result    *Result        `json:"result,omitempty"`
}

// Coverage says how much of the game a log tells. Unset stands for [Highlights].
type Coverage string

const (
	// Highlights is some of the game's attacks, each judged alone.
	Highlights Coverage = "highlights"
	// Full is every event since deployment.
	Full Coverage = "full"
)

// Distances says how a log came by the lengths of its moves and attacks. They are
// judged alike either way. Unset stands for [Measured].
type Distances string

const (
	// Measured distances were taken on the table.
	Measured Distances = "measured"
	// Limits are the most that each distance was declared to be.
	Limits Distances = "limits"
)

// Side is one player's army.
type Side struct {
	ID    string      `json:"id"`
	Name  string      `json:"name,omitempty"`
	Units []card.Unit `json:"units,omitzero"`
}

// Result is how the game ended.
type Result struct {
	// Lost is the army points that each side lost, by side id.
	Lost map[string]int `json:"lost,omitempty"`
}
