package bracket

import (
	"fmt"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
)

// RulingNeeded is the kind of the alert that asks for a ruling.
const RulingNeeded = "bracket_ruling_needed"

func mend(e *txn.Edit) error {
	tree, err := Load(e.Scope)
	if err != nil {
		return err
	}
	return tree.Mend(e)
}

// Mend seats the right players in unplayed games, and asks for a ruling on played ones.
func (t *Tree) Mend(e *txn.Edit) (err error) {
	defer fault.Step(&err, "mend the bracket")
	changed, err := t.swapUnplayed(e)
	for i := 0; err == nil; i++ {
		// A seat or a bye that has changed hands decides who belongs in the next round.
		if changed {
			if t, err = Load(e.Scope); err != nil {
				return err
			}
		}
		if i >= len(t.Rounds) {
			return e.SetAlerts(RulingNeeded, t.questions())
		}
		changed, err = t.reseat(e, t.Rounds[i])
	}
	return err
}

func (t *Tree) questions() (questions []string) {
	for _, match := range t.InQuestion() {
		cause := "A corrected result has knocked out a player"
		if at := slices.IndexFunc(t.Swaps, func(swap Swap) bool { return swap.match != nil && swap.match.ID == match.ID }); at >= 0 {
			cause = fmt.Sprintf("%s now makes the cut in place of %s,", t.Swaps[at].In, t.Swaps[at].Out)
		}
		questions = append(questions, fmt.Sprintf("%s whose game in round %d, table %d has already been reported. "+
			"On the bracket's page, rule whether that game stands or is replayed.", cause, match.Round, match.TableNumber))
	}
	return questions
}

func (t *Tree) reseat(e *txn.Edit, round league.BracketRound) (changed bool, err error) {
	for _, game := range round.Games {
		match := t.Match(round.Number, game)
		if match != nil && match.Status != matches.Open {
			continue
		}
		for _, slot := range game.Slots {
			if !slot.Misplaced() || slot.Player == "" {
				continue
			}
			if err := seat(e, round.Number, match, slot.Seated, slot.Player, "A result earlier in the bracket was corrected, so its winner took this seat."); err != nil {
				return false, err
			}
			e.Audit(audit.BracketPlayerSeated, slot.Player, fmt.Sprintf("in round %d, after a correction", round.Number))
			changed = true
		}
	}
	return changed, nil
}

// seat gives one player another's seat in a match, or with no match any bye that they have in the round.
func seat(e *txn.Edit, round int, match *model.Match, leaving, coming, reason string) error {
	if match == nil {
		return e.InLeague().Model(&model.Bye{}).Where("round = ? AND player_id = ?", round, leaving).Update("player_id", coming).Error
	}
	taken := map[string]any{"player_id": coming, "painted": false, "conceded": false, "faction": nil}
	if err := e.Table("seats").Where("match_id = ? AND player_id = ?", match.ID, leaving).Updates(taken).Error; err != nil {
		return err
	}
	return e.Model(match).Update("reason", reason).Error
}
