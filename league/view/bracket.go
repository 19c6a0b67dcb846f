package view

import (
	"slices"

	"github.com/muster/muster/matches"
	"github.com/muster/muster/matches/pairing"
)

// Bracket is a league's knock-out, from its first round to the final.
type Bracket struct {
	Started bool           `json:"started" doc:"Until it has, the bracket shows who would be in it today."`
	Rounds  []BracketRound `json:"rounds" doc:"Empty while there are too few players."`
	Winner  string         `json:"winner,omitempty" doc:"The id of whoever won the final."`
}

// Name returns a round in which each of the bracket's matches has its Title.
func (b Bracket) Name(round Round) Round {
	titles := map[string]string{}
	for _, column := range b.Rounds {
		for _, game := range column.Games {
			titles[game.Match] = game.Name
		}
	}
	round.Matches = slices.Clone(round.Matches)
	for i := range round.Matches {
		round.Matches[i].Title = titles[round.Matches[i].ID]
	}
	return round
}

// BracketRound is one round of a bracket.
type BracketRound struct {
	Number int           `json:"number" doc:"The league's round."`
	Name   string        `json:"name" example:"Semi-finals"`
	Games  []BracketGame `json:"games" doc:"The winners' come first: those of games 2i and 2i+1 meet in game i of the next round. Any for losers or third place follow."`
}

// BracketGame is a place in a bracket, whether or not it has been paired.
type BracketGame struct {
	Name        string         `json:"name" example:"Losers' round 2"`
	Part        pairing.Part   `json:"part" doc:"winners, losers, grand_final or third_place."`
	From        []pairing.Feed `json:"from,omitempty" doc:"For each slot after the first round, the game whose winner or loser fills it, by its indexes in rounds and games."`
	IfNeeded    bool           `json:"if_needed,omitempty" doc:"Marks a second grand final until the first is decided. One that is not needed is then left out."`
	Slots       []BracketSlot  `json:"slots" doc:"Always two."`
	Match       string         `json:"match,omitempty"`
	Status      matches.Status `json:"status,omitempty"`
	Bye         bool           `json:"bye"`
	Winner      string         `json:"winner,omitempty"`
	Void        bool           `json:"void,omitempty" doc:"Whether its match is void. Only on the winners' side of a double elimination does anybody go on from it."`
	Ready       bool           `json:"ready,omitempty" doc:"Whether it is known who belongs here. A slot that is empty then stays so."`
	NeedsRuling bool           `json:"needs_ruling" doc:"Whether it was reported with a player whom a correction has since knocked out."`
}

// BracketSlot is one side of a game in a bracket. It is empty while its player is unknown.
type BracketSlot struct {
	Player       string `json:"player,omitempty"`
	Name         string `json:"name,omitempty"`
	Seed         int    `json:"seed,omitempty"`
	Rightful     string `json:"rightful,omitempty" doc:"Who belongs here by a corrected result, where someone else played."`
	RightfulName string `json:"rightful_name,omitempty"`
}
