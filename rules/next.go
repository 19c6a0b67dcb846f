package rules

import (
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/referee"
)

// Next gives the state in which a partial log leaves its game, and what may
// come next. After a breach it goes on as the players did, as [Verify] does.
//
// To enter an attack, end the log with one that has its shots and no damage:
// each call then names the roll that is due, and at last the damage. Errors are
// as for [Verify].
func Next(log *battle.Log) (battle.Next, error) { return consult(log, referee.Next) }

// Guide is [Next] for a game that is entered as it is played. Each attack that it
// offers comes with its dice and odds, at every range and against every cover. It
// takes highlights to be all of the game's attacks, so that there too casualties
// fire no more and ammunition runs out.
func Guide(log *battle.Log) (battle.Guide, error) { return consult(log, referee.Guide) }
