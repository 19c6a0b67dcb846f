package view

import "github.com/muster/muster/scoring"

// RankHistory is each player's rank after each round. Callers share one cached value, and must not change it.
type RankHistory struct {
	Rounds  int           `json:"rounds" doc:"The rounds paired. The last may be unfinished."`
	Table   scoring.Track `json:"table"`
	Players []RankLine    `json:"players" doc:"In the order of the standings."`
	// Revision changes whenever anything in the league does.
	Revision string `json:"-"`
}

// RankLine is one player's way through the season.
type RankLine struct {
	Player string `json:"player"`
	Name   string `json:"name"`
	Ranks  []int  `json:"ranks" doc:"One for each round, from the first; 0 before the player joined."`
}

// CrossRow is a player's line of the cross-table: whom they met, and how it went.
type CrossRow struct {
	Place  int            `json:"place" doc:"The line's number, from 1. Unlike a rank, it is never shared."`
	Rank   int            `json:"rank"`
	Player string         `json:"player"`
	Name   string         `json:"name"`
	Points scoring.Points `json:"points"`
	Games  []CrossGame    `json:"games" doc:"Games and byes, by round."`
}

// CrossGame is a game or a bye from one player's side.
type CrossGame struct {
	Round     int             `json:"round"`
	Match     string          `json:"match,omitempty" doc:"Absent for a bye."`
	Outcome   scoring.Outcome `json:"outcome,omitempty" doc:"Absent for a bye, and until the game is final."`
	Score     int             `json:"score"`
	Forfeit   bool            `json:"forfeit,omitempty"`
	Void      bool            `json:"void,omitempty" doc:"Whether staff struck the game out. It then has no outcome."`
	Opponents []CrossOpponent `json:"opponents" doc:"Empty for a bye."`
}

// CrossOpponent is another seat of a game.
type CrossOpponent struct {
	Player string `json:"player"`
	Name   string `json:"name"`
	Place  int    `json:"place,omitempty" doc:"Their line of the cross-table. A stand-in has none."`
	Score  int    `json:"score"`
}

// FactionResults says how each faction has fared against the others. Callers share one cached value, and must not change it.
type FactionResults struct {
	Factions []Faction `json:"factions" doc:"The best win rate first."`
	Games    int       `json:"games" doc:"The final games that count: played out, between known factions that differ."`
	Mirrors  int       `json:"mirrors" doc:"Games within one faction, which say nothing of its strength."`
	// Revision changes whenever anything in the league does.
	Revision string `json:"-"`
}

// Faction is the record of all who play one faction.
type Faction struct {
	Matchup
	Players int       `json:"players"`
	Against []Matchup `json:"against" doc:"Its record against each faction that it has met."`
}

// Matchup is a record of games, under the name of a faction.
type Matchup struct {
	Faction string  `json:"faction"`
	Wins    int     `json:"wins"`
	Draws   int     `json:"draws"`
	Losses  int     `json:"losses"`
	WinRate float64 `json:"win_rate" doc:"From 0 to 1, with a draw as half a win; 0 without games."`
}

// Games returns how many games the record holds.
func (m Matchup) Games() int { return m.Wins + m.Draws + m.Losses }
