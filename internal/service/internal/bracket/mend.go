package bracket

import (
	"fmt"
	"slices"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/tables"
	"github.com/muster/muster/internal/service/internal/txn"
)

// RulingNeeded is the kind of the alert that asks for a ruling.
const RulingNeeded = "bracket_ruling_needed"

// mend takes the players whom the change being made has just sent on, if any.
func mend(e *txn.Edit, sent []string) error {
	tree, err := Load(e.Scope)
	if err != nil {
		return err
	}
	return tree.mend(e, sent)
}

// Mend seats the right players in unplayed games, and asks for a ruling on played ones.
func (t *Tree) Mend(e *txn.Edit) error { return t.mend(e, nil) }

func (t *Tree) mend(e *txn.Edit, sent []string) (err error) {
	defer fault.Step(&err, "mend the bracket")
	changed, err := t.swapUnplayed(e)
	t, err = t.reloadIf(e, changed, err)
	for level := 0; err == nil && level < len(t.Rounds) && t.Rounds[level].Number <= e.League.CurrentRound; level++ {
		t, err = t.mendRound(e, level, sent)
	}
	if err != nil {
		return err
	}
	return e.SetAlerts(RulingNeeded, t.questions())
}

// mendRound returns the tree as it is once a round has the right players.
func (t *Tree) mendRound(e *txn.Edit, level int, sent []string) (*Tree, error) {
	// One change can free a player for another, so the tree is read again after each. A seat is at most given up and filled.
	// The round itself goes if it was a second grand final that is no longer needed.
	for range 2 * len(t.Rounds[level].Games) * e.League.Settings.Seats() {
		changed, err := t.reseat(e, t.Rounds[level])
		if err == nil && !changed && level > 0 {
			changed, err = t.refill(e, t.Rounds[level], sent)
		}
		if t, err = t.reloadIf(e, changed, err); err != nil || !changed || level == len(t.Rounds) {
			return t, err
		}
	}
	return t, nil
}

func (t *Tree) questions() (questions []string) {
	for _, match := range t.InQuestion() {
		cause := "A corrected result has knocked out a player"
		if _, crossed := t.crossings[match.ID]; crossed {
			cause = "A corrected result sends another way a player"
		}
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
