package view

import (
	"time"

	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// Effect is what a ruling, or its undoing, does to a match and to its league.
type Effect struct {
	Match  Match  `json:"match" doc:"As it stands afterwards."`
	Moves  []Move `json:"moves" doc:"Everyone whose place or points change, table by table and in their new order."`
	RePair int    `json:"re_pair,omitempty" doc:"A later round that was paired without this result, and of which nothing is played. It stays as it is unless staff pair it again."`
	// Reseated and InQuestion are the later games of a bracket whose players depend on this result.
	Reseated   []Match `json:"reseated" doc:"Unplayed games of a bracket in which a player is replaced, as they stand afterwards."`
	InQuestion []Match `json:"in_question" doc:"Games of a bracket that were reported with a player now knocked out, and need a ruling."`

	Fingerprint string `json:"fingerprint,omitempty" doc:"Given by a preview. Send it as ?fingerprint= with the same request, to commit exactly this."`
}

// Move is how one player's line in the standings changes.
type Move struct {
	Table        scoring.Track  `json:"table" doc:"game; also hobby and overall, where the league has them."`
	Player       string         `json:"player"`
	Name         string         `json:"name"`
	RankBefore   int            `json:"rank_before"`
	RankAfter    int            `json:"rank_after"`
	PointsBefore scoring.Points `json:"points_before"`
	PointsAfter  scoring.Points `json:"points_after"`
}

// Undoing is when and why staff took back a report of theirs.
type Undoing struct {
	At       time.Time      `json:"at"`
	Reason   string         `json:"reason,omitempty"`
	Restored matches.Status `json:"restored" doc:"The status that the match went back to."`
}
