package players

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// sideSizes counts those who are still playing on each side, so that staff can even them.
func sideSizes(l view.League, entered []view.Player) string {
	sides, sizes := slices.Clone(l.Sides), map[int]int{}
	for _, player := range entered {
		if player.Dropped || player.StandIn {
			continue
		}
		at := slices.IndexFunc(sides, func(side string) bool { return league.SameSide(side, player.Side) })
		if at < 0 && len(sides) <= 2*league.MaxSides {
			at, sides = len(sides), append(sides, player.Side)
		}
		sizes[at]++
	}
	for i, side := range sides {
		sides[i] = fmt.Sprintf("%s: %d", cmp.Or(side, "No side yet"), sizes[i])
	}
	return strings.Join(sides, " · ")
}
