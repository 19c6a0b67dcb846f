// Package bracket keeps a league's stored games in line with its bracket: each
// has a winner, and a corrected result reaches the games that follow from it.
package bracket

import (
	"slices"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
)

// Tree is a bracket with the matches that stand in it.
type Tree struct {
	league.Bracket
	File *league.File
	// Swaps are the places in a cut that are held by somebody who no longer makes it.
	Swaps   []Swap
	matches map[place]*model.Match
	// crossings has the corrected game behind each match that holds two players in each other's places, by the match's id.
	crossings map[string]position
}

type place struct {
	round  int
	player string
}

// Load reads the league's bracket. It has no rounds if the league has none.
func Load(s *txn.Scope) (_ *Tree, err error) {
	defer fault.Step(&err, "load the bracket")
	file, err := query.File(s)
	if err != nil {
		return nil, err
	}
	return Of(s, file)
}

// Of is Load where the league's file has been read already.
func Of(s *txn.Scope, file *league.File) (*Tree, error) {
	tree := &Tree{File: file, matches: map[place]*model.Match{}, crossings: map[string]position{}}
	worked, err := file.Bracket()
	if err != nil || worked == nil || len(worked.Rounds) == 0 {
		return tree, err
	}
	tree.Bracket = *worked
	var seated []struct {
		model.Match
		PlayerID string
	}
	err = s.Model(&model.Match{}).Select("matches.*, seats.player_id").Joins("JOIN seats ON seats.match_id = matches.id").
		Where("matches.league_id = ? AND matches.round >= ?", s.League.ID, worked.Rounds[0].Number).Scan(&seated).Error
	if err != nil {
		return nil, err
	}
	begun, err := query.MatchedUp(s)
	for i, seat := range seated {
		if begun[seat.ID] && seat.Status == matches.Open {
			// Squads who have reported a board can no more be replaced than a player who has reported.
			seated[i].Status = matches.Reported
		}
		tree.matches[place{seat.Round, seat.PlayerID}] = &seated[i].Match
	}
	if err != nil {
		return nil, err
	}
	tree.holdCrossings()
	return tree, tree.findSwaps(s)
}

// Match returns the match that was paired at a place in the tree, or nil.
func (t *Tree) Match(round int, game league.BracketGame) *model.Match {
	// At a table of three or more, any slot may be empty.
	for _, slot := range game.Slots {
		if slot.Seated != "" {
			return t.matches[place{round, slot.Seated}]
		}
	}
	return nil
}

// InQuestion returns the matches that were reported with a player whom a
// correction has since knocked out, and on which staff have yet to rule.
func (t *Tree) InQuestion() (found []*model.Match) {
	for _, round := range t.Rounds {
		for _, game := range round.Games {
			match := t.Match(round.Number, game)
			if match != nil && match.Status != matches.Open && !match.Stands && !match.Void && slices.ContainsFunc(game.Slots, league.BracketSlot.Misplaced) {
				found = append(found, match)
			}
		}
	}
	return found
}
