package battlelog

import (
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
)

// Claims gives a result as the rules check it against a log whose sides are its players.
func Claims(result matches.Result) []battle.Claim {
	all := make([]battle.Claim, len(result))
	for i, seat := range result {
		all[i] = battle.Claim{Side: seat.Player, Won: seat.Outcome == matches.Win, Drew: seat.Outcome == matches.Draw, Score: seat.Score, Lost: seat.Lost}
	}
	return all
}
