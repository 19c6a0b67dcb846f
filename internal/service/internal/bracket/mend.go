package bracket

import (
	"fmt"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/tables"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
)

// RulingNeeded is the kind of the alert that asks for a ruling.
const RulingNeeded = "bracket_ruling_needed"

// mend takes a newWinner as [Follow] does.
func mend(e *txn.Edit, newWinner string) error {
	tree, err := Load(e.Scope)
	if err != nil {
		return err
	}
	return tree.mend(e, newWinner)
}

// Mend seats the right players in unplayed games, and asks for a ruling on played ones.
func (t *Tree) Mend(e *txn.Edit) error { return t.mend(e, "") }

func (t *Tree) mend(e *txn.Edit, newWinner string) (err error) {
	defer fault.Step(&err, "mend the bracket")
	changed, err := t.swapUnplayed(e)
	t, err = t.reloadIf(e, changed, err)
	for level := 0; err == nil && level < len(t.Rounds) && t.Rounds[level].Number <= e.League.CurrentRound; level++ {
		changed, err = t.reseat(e, t.Rounds[level])
		if t, err = t.reloadIf(e, changed, err); err == nil && level > 0 {
			changed, err = t.refill(e, t.Rounds[level], newWinner)
			t, err = t.reloadIf(e, changed, err)
		}
	}
	if err != nil {
		return err
	}
	return e.SetAlerts(RulingNeeded, t.questions())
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

// reloadIf takes what a step of mending returned, and gives the tree as it is after that step. A seat or a bye
// that has changed hands decides who belongs in the next round, and may bring in a player who keeps a table.
func (t *Tree) reloadIf(e *txn.Edit, changed bool, err error) (*Tree, error) {
	if err != nil || !changed {
		return t, err
	}
	if err := tables.Keep(e, e.League.CurrentRound, nil); err != nil {
		return nil, err
	}
	return Load(e.Scope)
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
	taken := map[string]any{"player_id": coming, "painted": false, "conceded": false, "faction": nil, "side": nil}
	if err := e.Table("seats").Where("match_id = ? AND player_id = ?", match.ID, leaving).Updates(taken).Error; err != nil {
		return err
	}
	return e.Model(match).Update("reason", reason).Error
}
