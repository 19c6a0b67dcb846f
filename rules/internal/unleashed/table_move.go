package unleashed

import (
	"fmt"
	"math"
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
	"github.com/muster/muster/rules/internal/referee"
)

// checkPlacing judges an event that gives a unit new positions. An effect may
// put it anywhere, and highlights do not say where it came from.
func (t *table) checkPlacing(e *battle.Event) {
	p := t.Piece(e.Unit)
	t.checkStanding(p, e.Positions, e.Type == battle.EventMove)
	if e.Type == battle.EventEffect || !t.Replaying() || !t.Located(p) {
		return
	}
	length, levels := t.shift(e.Positions, p.Models)
	if t.Exact(p) && len(e.Positions) == len(p.Models) {
		back, levelsBack := t.shift(p.Models, e.Positions)
		length, levels = max(length, back), max(levels, levelsBack)
	}

	// A squad that climbs may shuffle to fit the new floor.
	inPlace := length <= formationReach+t.slack
	actions := p.Actions
	if e.Type == battle.EventAction || inPlace {
		actions++
	}
	switch {
	case levels > actions && p.Class.Kind() != card.Aircraft:
		t.Report(referee.Breach{
			Rule: terrainRuins, Doubt: t.EventDoubt(e),
			Message: fmt.Sprintf("Each change of level takes an action of its own: %s needs %d, and the report spends %d.",
				p.Label(), levels, actions),
			Expected: fmt.Sprint(levels, " spent"), Reported: fmt.Sprint(actions, " spent"),
		})
	case e.Type == battle.EventAction && !inPlace:
		t.Report(referee.Breach{
			Rule: referee.MoveDistance, Doubt: t.EventDoubt(e), Lenient: true,
			Message:  fmt.Sprintf("%s goes %s in an action that is not a move. A mission may allow that.", p.Label(), t.Length(length)),
			Expected: "a move", Reported: "another action",
		})
	}
	if e.Type == battle.EventMove {
		t.MeasureMove(e, length)
	}
}

// shift is the least that some model must have gone, along the table and in
// levels. Models may be listed in any order, so each is matched to its nearest.
func (t *table) shift(from, to []battle.Position) (length float64, levels int) {
	t.Budget.Spend(measureCost * len(from) * len(to))
	for _, a := range from {
		nearest, fewest := math.Inf(1), math.MaxInt
		named := a.Hero != "" && hasHero(to, a.Hero)
		for _, b := range to {
			fewest = min(fewest, max(a.Level-b.Level, b.Level-a.Level))
			if !named || b.Hero == a.Hero {
				nearest = min(nearest, math.Hypot(a.X-b.X, a.Y-b.Y))
			}
		}
		length, levels = max(length, nearest), max(levels, fewest)
	}
	return length, levels
}

func hasHero(at []battle.Position, id string) bool {
	return slices.ContainsFunc(at, func(m battle.Position) bool { return m.Hero == id })
}
