package stories

import (
	"fmt"
	"math"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/muster/muster/league/view"
)

// longestOdds are the longest that are given as a figure.
const longestOdds = 10_000

func (s *swing) tell(b *view.Battle, seats []view.Seat) view.TurningPoint {
	name := func(side int) string { return byline(view.Match{Seats: seats}, &b.Log.Sides[side].ID).AuthorName }
	point := view.TurningPoint{
		Event: s.event, Round: s.round, Kind: s.kind(), Title: s.title(), Weapons: b.Weapons(&b.Log.Events[s.event]),
		Before: s.before, After: s.after, Chance: s.chance,
	}
	var why []string
	switch before, after := s.before[s.side], s.after[s.side]; {
	case before <= after:
	case !b.HasEveryLoss():
		why = append(why, fmt.Sprintf("It cost %s %d%% of the army.", name(s.side), before-after))
	default:
		why = append(why, fmt.Sprintf("%s fell from %d%% to %d%% strength.", name(s.side), before, after))
	}
	if s.forGood {
		why = append(why, name(s.leader)+" was the stronger from then on.")
	} else if s.overtook {
		why = append(why, name(s.leader)+" was now the stronger.")
	}
	if s.chance > 0 {
		why = append(why, fmt.Sprintf("The dice gave %d damage where %.1f is the average: %s.", s.damage, s.mean, oneIn(s.chance)))
	}
	point.Why = strings.Join(why, " ")
	return point
}

func oneIn(chance float64) string {
	if chance*longestOdds < 1 {
		return "less than 1 chance in " + humanize.Comma(longestOdds)
	}
	return "1 chance in " + humanize.Comma(int64(math.Round(1/chance)))
}

func (s *swing) kind() string {
	switch {
	case s.overtook:
		return view.TurnLead
	case s.chance == 0:
		return view.TurnBlow
	case float64(s.damage) < s.mean:
		return view.TurnUnlucky
	}
	return view.TurnLucky
}

func (s *swing) title() string {
	switch {
	case s.actor == "" && len(s.fell) > 0:
		return view.InWords(s.fell) + " destroyed"
	case s.actor == "":
		return fmt.Sprintf("%s took %d damage", s.target, s.damage)
	case len(s.fell) > 0:
		return s.actor + " destroyed " + view.InWords(s.fell)
	case s.damage == 0:
		return s.actor + " failed to harm " + s.target
	}
	return fmt.Sprintf("%s did %d damage to %s", s.actor, s.damage, s.target)
}
