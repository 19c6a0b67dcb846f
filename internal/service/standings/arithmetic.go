package standings

import (
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/scoring"
)

// averaged are the tiebreaks whose shares are averaged. The rest but head to head are added.
var averaged = []scoring.Tiebreak{scoring.SOS, scoring.ESOS, scoring.OMW, scoring.OGW}

// arithmetic writes out how each tiebreak follows from its shares, such as "(1 + 2) ÷ 2 = 1.5".
func arithmetic(workings []scoring.Working) map[scoring.Tiebreak]string {
	sums := map[scoring.Tiebreak]string{}
	for _, working := range workings {
		var terms []string
		for _, share := range working.Shares {
			if !share.Cut {
				terms = append(terms, share.Value.String())
			}
		}
		if len(terms) == 0 || working.Tiebreak == scoring.HeadToHead {
			continue
		}
		sum := strings.ReplaceAll(strings.Join(terms, " + "), "+ -", "− ")
		if slices.Contains(averaged, working.Tiebreak) {
			sum = fmt.Sprintf("(%s) ÷ %d", sum, len(terms))
		}
		sums[working.Tiebreak] = sum + " = " + working.Value.String()
	}
	return sums
}
