package rules

import (
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/referee"
)

// Odds gives the exact damage distribution of each attack in a log, whatever
// was rolled, and each side's luck. In a full log the target is as the replay
// left it; in highlights it is as stated, or else fresh. Errors are as for [Verify].
func Odds(log *battle.Log) (battle.Odds, error) { return consult(log, referee.Odds) }

// Luck gives each side's hits against the average for the dice that it rolled,
// without the work of [Odds]. Errors are as for [Verify].
func Luck(log *battle.Log) ([]battle.Luck, error) { return consult(log, referee.Luck) }
