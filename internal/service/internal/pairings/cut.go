package pairings

import (
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/bracket"
	"github.com/muster/muster/internal/service/internal/txn"
)

// A ruling, a bonus, a void game, a disqualification and a new tiebreak can all change who makes the cut.
func init() { txn.Always(keepCut) }

// keepCut holds a cut that has been paired to the standings that it was drawn from.
func keepCut(e *txn.Edit) (err error) {
	l := e.League
	if !l.Settings.InBracket(l.CurrentRound) || l.Settings.InBracket(1) || e.Did(audit.LeagueImported) {
		return nil
	}
	defer fault.Step(&err, "check who makes the cut")
	tree, err := bracket.Load(e.Scope)
	if err != nil {
		return err
	}
	if len(tree.Swaps) > 0 && l.CurrentRound == tree.Rounds[0].Number {
		if redrawn, err := redrawCut(e, tree); err != nil || redrawn {
			return err
		}
	}
	return tree.Mend(e)
}

// redrawCut seeds the bracket afresh from those who now make the cut, unless any of it has begun.
func redrawCut(e *txn.Edit, tree *bracket.Tree) (bool, error) {
	round, err := load(e)
	if err != nil || slices.ContainsFunc(round.entries, func(en entry) bool { return en.reported || en.tracked }) {
		return false, err
	}
	members := tree.Members()
	for _, swap := range tree.Swaps {
		members[slices.Index(members, swap.Out)] = swap.In
	}
	// A member who has left since keeps their place, as they would have without this change.
	for id, player := range round.players {
		player.Dropped, player.Disqualified, player.NoShow = !slices.Contains(members, id), false, false
	}
	paired, err := round.pairWithout(round.entries)
	if Blocked(err) {
		return false, nil // the seats can still change hands
	}
	if err != nil {
		return false, err
	}
	for _, swap := range tree.Swaps {
		swap.Announce(e)
	}
	if _, err := round.replace(round.entries, paired); err != nil {
		return false, err
	}
	e.Audit(audit.LeagueRoundPairedAgain, e.League.ID, audit.Round(round.number))
	if err := e.SetAlerts(bracket.RulingNeeded, nil); err != nil {
		return false, err
	}
	return true, round.refit()
}
