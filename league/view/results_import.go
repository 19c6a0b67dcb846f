package view

import (
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// ImportedResults is what a spreadsheet of results does to a league.
type ImportedResults struct {
	Games        []ImportedGame     `json:"games" doc:"The file's games and byes, in its order."`
	Added        int                `json:"added" doc:"How many of them the league did not have."`
	Results      int                `json:"results" doc:"How many of those added are results."`
	Byes         int                `json:"byes" doc:"How many of those added are byes."`
	ToPlay       int                `json:"to_play" doc:"How many of those added are games still to play."`
	NewPlayers   []string           `json:"new_players" doc:"The names that were entered."`
	Names        []ImportedName     `json:"names,omitempty" doc:"In a preview, the names that may be those of people whom the store knows."`
	CurrentRound int                `json:"current_round" doc:"The round after which the league carries on."`
	Standings    []ImportedStanding `json:"standings"`
	Warnings     []string           `json:"warnings"`
}

// ImportedName is a name in a file that is not plainly one player's.
type ImportedName struct {
	Name   string      `json:"name"`
	Key    string      `json:"key" doc:"How the parameter people spells it."`
	Person string      `json:"person,omitempty" doc:"Whom it is taken to mean."`
	Offers []Lookalike `json:"offers"`
	// Doubtful means that nothing is imported until somebody says who it is.
	Doubtful bool `json:"-"`
}

// ImportedGame is a game of a spreadsheet, or with one seat a bye.
type ImportedGame struct {
	Place   string         `json:"place" doc:"Its row."`
	Round   int            `json:"round"`
	Seats   []ImportedSeat `json:"seats"`
	Forfeit bool           `json:"forfeit,omitempty" doc:"The result was awarded without play."`
	Known   bool           `json:"known" doc:"The league already had it."`
}

// ImportedSeat is one player's part in an imported game.
type ImportedSeat struct {
	Name    string          `json:"name"`
	Outcome matches.Outcome `json:"outcome,omitempty" doc:"Absent for a bye, and in a game that is yet to be played."`
	Score   int             `json:"score"`
}

// ImportedStanding is a line of the standings after an import, to compare with the spreadsheet's.
type ImportedStanding struct {
	Player string         `json:"player" doc:"In a preview, a new player's id is not the one that they will get."`
	Rank   int            `json:"rank"`
	Name   string         `json:"name"`
	Points scoring.Points `json:"points"`
}
