package pairings

import (
	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/bracket"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
)

// A result, a correction, an undo and a drop can each decide whether there is a second grand final.
func init() {
	txn.Always(keepPlaces)
	txn.Always(keepReset)
}

// keepReset gives a double elimination the round of its second grand final for just as long as that may be needed.
func keepReset(e *txn.Edit) (err error) {
	l := e.League
	if !l.Settings.Knockout().Double || !l.Settings.InBracket(l.CurrentRound) || l.CurrentRound < max(l.PlannedRounds()-1, 1) || e.Did(audit.LeagueImported) {
		return nil
	}
	defer fault.Step(&err, "check whether a second grand final is needed")
	file, err := query.File(e.Scope)
	if err != nil {
		return err
	}
	length := schedule.LengthOf(file)
	switch total := length.Rounds + length.CutRounds; {
	case total == l.PlannedRounds():
		return nil
	case total > l.PlannedRounds():
		e.Say("The bracket may now need a second grand final, in round %d.", total)
	case total < l.CurrentRound:
		// A correction has emptied the round.
		err = TakeBack(e, l.CurrentRound)
	default:
		err = Unblock(e)
	}
	if err != nil {
		return err
	}
	return fit(e, length)
}

// keepPlaces fixes where imported games stand in a bracket, while the results that came with them still say so.
func keepPlaces(e *txn.Edit) error {
	l := e.League
	if !l.Settings.NamesPlaces() || !l.Settings.InBracket(l.CurrentRound) || !e.Did(audit.LeagueResultsImported) && !e.Did(audit.LeagueImported) {
		return nil
	}
	tree, err := bracket.Load(e.Scope)
	if err != nil {
		return err
	}
	return tree.NamePlaces(e)
}
