package tracker

import (
	"errors"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/tracked"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

func (t *table) show() (shown view.Tracker, err error) {
	shown = view.Tracker{TrackerVersion: view.TrackerVersion{Revision: t.revision, Status: t.match.Status, Reports: t.reports}, Match: t.match, Viewer: t.viewer, Draws: t.draws}
	if !t.started() {
		shown.Setup = t.setup
		return shown, nil
	}
	// What is shown has the default wounds of an open question, and what is stored does not.
	stored := t.log
	defer func() { t.log = stored }()
	game := view.TrackedGame{Points: tracked.MissionPoints(&t.log)}
	if t.log, game.AsksWounds, err = withWounds(t.log); err != nil {
		return shown, unplayable(err)
	}
	game.Log, game.AsksWounds = t.log, game.AsksWounds && t.match.Status != matches.Final
	if game.Guide, err = rules.Guide(&t.log); err != nil {
		return shown, unplayable(err)
	}
	if game.Verification, err = t.verify(); err != nil {
		return shown, unplayable(err)
	}
	if game.Orders, err = t.openOrders(); err != nil {
		return shown, unplayable(err)
	}
	game.Result = result(&t.log, game.Guide.Units)
	game.Report = t.sent.show(&t.log, game.Result)
	shown.Game = &game
	return shown, nil
}

// verify judges the game, with the players' names in what it says.
func (t *table) verify() (battle.Verification, error) {
	if t.checked != nil {
		return *t.checked, nil
	}
	verification, err := rules.Verify(&t.log)
	naming := query.Naming(t.match.Seats)
	for i := range verification.Findings {
		finding := &verification.Findings[i]
		finding.Message, finding.Expected, finding.Reported = naming.Replace(finding.Message), naming.Replace(finding.Expected), naming.Replace(finding.Reported)
	}
	for i := range verification.Unchecked {
		verification.Unchecked[i].Message = naming.Replace(verification.Unchecked[i].Message)
	}
	return verification, err
}

// unplayable words the engine's refusal of a whole game, such as one of three sides in a ruleset for two.
func unplayable(err error) error {
	if bad, ok := errors.AsType[*battle.InputError](err); ok {
		return fault.Conflict("cannot_track", "This game cannot be tracked: %s.", bad.Message)
	}
	return err
}
