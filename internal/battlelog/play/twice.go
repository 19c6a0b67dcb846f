package play

import (
	"slices"

	"github.com/muster/muster/rules/battle"
)

// countedTwice returns the merged game as it would be if each score or wound that both phones
// added were two. With no dice to tell them apart, only the players know whether it was one.
// It returns false if there are none, or none that the game could take again.
func countedTwice(base, mine, theirs, merged Game) (Game, bool) {
	if Same(base, mine) || Same(base, theirs) {
		return merged, false
	}
	was, other, again := accountOf(base), accountOf(theirs), merged
	for _, e := range slices.Concat(accountOf(mine).rounds...) {
		diceless := e.settled.Type == battle.EventScore || e.settled.Type == battle.EventEffect && (e.settled.Damage != nil || e.settled.Suppression != nil)
		if !diceless || was.has[e.key] || !other.has[e.key] {
			continue
		}
		if next, err := Apply(again, TapInput{Revision: again.Revision, Event: &e.entered}); err == nil {
			again = next
		}
	}
	return again, !Same(again, merged)
}
