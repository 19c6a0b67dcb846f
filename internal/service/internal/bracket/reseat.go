package bracket

import (
	"errors"
	"fmt"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
)

// holding is a slot in which somebody was paired.
type holding struct {
	league.BracketSlot
	// index is that of its game in the round, and match is nil for a bye.
	index int
	match *model.Match
}

// movable reports whether the slot has the wrong player, and nothing has been reported of its game.
func (h holding) movable() bool {
	return h.Misplaced() && (h.match == nil || h.match.Status == matches.Open)
}

// holdings returns the round's slots that have a player, in order and by that player.
func (t *Tree) holdings(round league.BracketRound) (all []holding, byPlayer map[string]holding) {
	byPlayer = map[string]holding{}
	for index, game := range round.Games {
		for _, slot := range game.Slots {
			if slot.Seated != "" {
				byPlayer[slot.Seated] = holding{slot, index, t.Match(round.Number, game)}
				all = append(all, byPlayer[slot.Seated])
			}
		}
	}
	return all, byPlayer
}

// reseat gives one unplayed slot of a round to whoever belongs in it. If they are
// wrongly paired elsewhere in that round, the two players change places.
func (t *Tree) reseat(e *txn.Edit, round league.BracketRound) (changed bool, err error) {
	const reason = "A result earlier in the bracket was corrected, and with it who plays here."
	all, byPlayer := t.holdings(round)
	for _, wrong := range all {
		other, busy := byPlayer[wrong.Player]
		if !wrong.movable() || wrong.Player == "" || busy && !other.movable() {
			continue
		}
		// Someone who has left gets no seat, so their place becomes a walkover.
		there, err := isThere(e.Scope, wrong.Player)
		if err != nil {
			return false, err
		}
		if !there && !busy {
			continue
		}
		detail := fmt.Sprintf("in round %d, after a correction", round.Number)
		e.Audit(audit.BracketPlayerSeated, wrong.Player, detail)
		if !busy {
			return true, seat(e, round.Number, wrong.match, wrong.Seated, wrong.Player, reason)
		}
		e.Audit(audit.BracketPlayerSeated, wrong.Seated, detail)
		if wrong.match == nil && other.match == nil {
			return true, errors.Join(placeBye(e, round.Number, wrong.Seated, other.index), placeBye(e, round.Number, other.Seated, wrong.index))
		}
		return true, errors.Join(
			seat(e, round.Number, wrong.match, wrong.Seated, other.Seated, reason),
			seat(e, round.Number, other.match, other.Seated, wrong.Seated, reason),
		)
	}
	return false, nil
}

// seat gives one player another's seat in a match, or with no match any bye that they have in the round.
func seat(e *txn.Edit, round int, match *model.Match, leaving, coming, reason string) error {
	if match == nil {
		return e.InLeague().Model(&model.Bye{}).Where("round = ? AND player_id = ?", round, leaving).Update("player_id", coming).Error
	}
	if err := model.ClearBoards(e.DB, match.ID); err != nil {
		return err
	}
	taken := map[string]any{"player_id": coming, "painted": false, "conceded": false, "faction": nil, "faction_chosen": false, "side": nil}
	if err := e.Table("seats").Where("match_id = ? AND player_id = ?", match.ID, leaving).Updates(taken).Error; err != nil {
		return err
	}
	return e.Model(match).Update("reason", reason).Error
}

func placeBye(e *txn.Edit, round int, playerID string, index int) error {
	return e.InLeague().Model(&model.Bye{}).Where("round = ? AND player_id = ?", round, playerID).Update("bracket_place", index+1).Error
}

// NamePlaces stores the place of each game and bye that came without one, as from a spreadsheet, so that no correction moves it.
func (t *Tree) NamePlaces(e *txn.Edit) error {
	for _, round := range t.Rounds {
		for index, game := range round.Games {
			if game.Game < 0 || t.File.Games[game.Game].Place != 0 {
				continue
			}
			var err error
			if match := t.Match(round.Number, game); match != nil {
				err = e.Model(match).Update("bracket_place", index+1).Error
			} else {
				err = placeBye(e, round.Number, t.File.Games[game.Game].Bye, index)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}
