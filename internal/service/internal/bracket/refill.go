package bracket

import (
	"fmt"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/tables"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
)

// refill changes one unplayed place of a paired round that has gained or lost a player. A game becomes a walkover
// once nobody comes through from one side, and a walkover becomes a game once somebody does after all.
func (t *Tree) refill(e *txn.Edit, round league.BracketRound, sent []string) (changed bool, err error) {
	_, byPlayer := t.holdings(round)
	for index, game := range round.Games {
		match := t.Match(round.Number, game)
		if !game.Ready || match != nil && match.Status != matches.Open {
			continue
		}
		seated, due, err := occupants(e.Scope, round.Number, game, sent)
		if err != nil {
			return false, err
		}
		// Someone who still has a seat that a replay left them cannot have a second.
		elsewhere := func(player string) bool { held, busy := byPlayer[player]; return busy && held.index != index }
		if slices.Equal(seated, due) || slices.ContainsFunc(due, elsewhere) {
			continue
		}
		if match != nil {
			err = model.RemoveMatches(e.DB, match.ID)
		} else {
			err = e.InLeague().Where("round = ? AND player_id IN ?", round.Number, seated).Delete(&model.Bye{}).Error
		}
		if err != nil {
			return false, err
		}
		return true, fill(e, round.Number, index, due)
	}
	return false, nil
}

// occupants returns who has a place in the tree, and who should. Someone who was passed over in an
// earlier round, because they were away, gets no place in it unless this very change has sent them there.
func occupants(s *txn.Scope, round int, game league.BracketGame, sent []string) (seated, due []string, err error) {
	for _, slot := range game.Slots {
		if slot.Seated != "" {
			seated = append(seated, slot.Seated)
		}
		if slot.Player == "" {
			continue
		}
		plays := slot.Seated == slot.Player
		if !plays && (slot.Seated != "" || round == s.League.CurrentRound || slices.Contains(sent, slot.Player)) {
			if plays, err = isThere(s, slot.Player); err != nil {
				return nil, nil, err
			}
		}
		if plays {
			due = append(due, slot.Player)
		}
	}
	return seated, due, nil
}

// isThere reports whether a player can be given a game.
func isThere(s *txn.Scope, playerID string) (bool, error) {
	return model.Exists(s.Model(&model.Player{}).Where("id = ? AND NOT dropped AND (checked_in OR ?)", playerID, !s.League.Settings.OneDay))
}

// fill gives two players a game, or one a walkover.
func fill(e *txn.Edit, round, index int, players []string) error {
	named := 0
	if e.League.Settings.NamesPlaces() {
		named = index + 1
	}
	for _, playerID := range players {
		e.Audit(audit.BracketPlayerSeated, playerID, fmt.Sprintf("in round %d, after a correction", round))
	}
	switch len(players) {
	case 0:
		return nil
	case 1:
		const reason = "A result earlier in the bracket was changed, and nobody came through from the other side."
		return e.Create(&model.Bye{LeagueID: e.League.ID, Round: round, PlayerID: players[0], Reason: reason, BracketPlace: named}).Error
	}
	free, err := tables.Free(e.Scope, round)
	if err != nil {
		return err
	}
	match := model.Match{
		ID: ids.New(), LeagueID: e.League.ID, Round: round, TableNumber: free(), Status: matches.Open, BracketPlace: named,
		Reason: "A result earlier in the bracket was changed, so there is a game here after all.",
	}
	if err := e.Create(&match).Error; err != nil {
		return err
	}
	seats := make([]model.Seat, len(players))
	for i, playerID := range players {
		seats[i] = model.Seat{MatchID: match.ID, Position: i + 1, LeagueID: e.League.ID, PlayerID: playerID}
	}
	return model.Insert(e.DB, seats)
}
