package view

import (
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// Standings ranks every player of a league on its final games. Callers share one
// cached value, and must not change it.
type Standings struct {
	Rows      []Standing         `json:"standings"`
	Tiebreaks []scoring.Tiebreak `json:"tiebreak_order"`
	Status    league.Status      `json:"status"`
	Round     int                `json:"round" doc:"The last round paired."`
	Pending   int                `json:"pending" doc:"Games that are paired and not yet final."`
	Champions []string           `json:"champions" doc:"The players in first place, once the league has finished."`
	// Revision changes whenever anything in the league does.
	Revision string `json:"-"`
}

// Standing is one player's line in the standings.
type Standing struct {
	scoring.Row
	Name    string `json:"name"`
	Faction string `json:"faction,omitempty"`
	Pending int    `json:"pending" doc:"This player's games that are not yet final."`
}
