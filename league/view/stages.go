package view

import (
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// Seeding is a league's players as they are seeded and drawn into groups.
type Seeding struct {
	Fixed   bool           `json:"fixed" doc:"Whether round 1 has been paired. Only someone who has yet to be paired can then change group."`
	Players []SeededPlayer `json:"players" doc:"The best seeded first. Stand-ins, and those who dropped before the start, are left out."`
}

// SeededPlayer is one player's seeding and group.
type SeededPlayer struct {
	Player  string `json:"player"`
	Name    string `json:"name"`
	Seeding int    `json:"seeding,omitempty" doc:"1 is the best. Those who have none come last, and equals are drawn by lot."`
	Group   int    `json:"group,omitempty" doc:"From 1, which is Group A."`
	Drawn   bool   `json:"drawn,omitempty" doc:"Whether the group still follows the seeding and who enters."`
}

// Fixtures are the games of a round robin, played and to come.
type Fixtures struct {
	Fixed  bool           `json:"fixed" doc:"False until round 1 is paired, as the players may still change. No game can be begun early until then."`
	Rounds []FixtureRound `json:"rounds"`
}

// FixtureRound is one round of the fixtures.
type FixtureRound struct {
	Number int       `json:"number"`
	Paired bool      `json:"paired"`
	Games  []Fixture `json:"games"`
}

// Fixture is a game, or with one player a bye.
type Fixture struct {
	Players []FixturePlayer `json:"players"`
	Group   int             `json:"group,omitempty"`
	Match   string          `json:"match,omitempty" doc:"Set once its round is paired, or it has been begun early."`
	Status  matches.Status  `json:"status,omitempty"`
	Void    bool            `json:"void,omitempty"`
}

// FixturePlayer is one side of a fixture.
type FixturePlayer struct {
	Player  string          `json:"player"`
	Name    string          `json:"name"`
	Outcome scoring.Outcome `json:"outcome,omitempty"`
}

// GroupStandings ranks one group on the rounds before any cut.
type GroupStandings struct {
	Number int        `json:"number"`
	Name   string     `json:"name" example:"Group A"`
	Rows   []Standing `json:"standings"`
}
