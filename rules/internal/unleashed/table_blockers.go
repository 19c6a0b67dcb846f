package unleashed

import (
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
	"github.com/muster/muster/rules/internal/geometry"
	"github.com/muster/muster/rules/internal/referee"
)

// certainty is how surely something blocks sight.
type certainty int

const (
	sure certainty = iota
	// unattested is a case that the rules do not spell out, such as a squad in front of a walker.
	unattested
	// unlocated is a unit that may no longer be where it was.
	unlocated
)

// blocker is something that may stand between the units of a volley.
type blocker struct {
	*geometry.Shape
	name string
	certainty
	// low things are seen over from an upper level.
	low bool
	// ruin lets a model inside it see out, and be seen.
	ruin bool
}

// seesTarget reports whether a model may see any model of the target, and if not names something in the way.
func (v *volley) seesTarget(from *battle.Position, blockers []blocker) (sees bool, obstruction string) {
	eye := v.base(v.attacker, from)
	var between []*geometry.Shape
	for i := range v.target.Models {
		to := &v.target.Models[i]
		seen := v.base(v.target, to)
		if !v.Budget.Spend(measureCost * len(blockers)) {
			return true, ""
		}
		between = between[:0]
		for j := range blockers {
			b := &blockers[j]
			if b.low && max(from.Level, to.Level) > 0 || !b.Between(eye, seen) || v.holds(b, eye) || v.holds(b, seen) {
				continue
			}
			between = append(between, b.Shape)
			if obstruction == "" && !geometry.Sees(eye, seen, between, v.slack, v.Budget) {
				obstruction = b.name
			}
		}
		if geometry.Sees(eye, seen, between, v.slack, v.Budget) {
			return true, ""
		}
	}
	return false, obstruction
}

// holds reports whether a model stands in the blocker, which then does not hide it.
func (v *volley) holds(b *blocker, base geometry.Circle) bool {
	if b.ruin {
		return v.depth(b.Shape, base) >= -v.slack
	}
	return v.depth(b.Shape, base) > 0
}

// blockers lists all that could block the volley. Aircraft are above everything.
func (v *volley) blockers() (blockers []blocker) {
	from, to := v.attacker.Class.Kind(), v.target.Class.Kind()
	if from == card.Aircraft || to == card.Aircraft {
		return nil
	}
	onFoot := from == card.Infantry && to == card.Infantry
	v.Budget.Spend(measureCost * (len(v.scenery) + len(v.Pieces)))
	for i := range v.scenery {
		s := &v.scenery[i]
		if low := s.Kind == battle.TerrainLow; s.Kind != battle.TerrainArea && (onFoot || !low) {
			blockers = append(blockers, blocker{Shape: &s.Shape, name: s.ID, low: low, ruin: s.Kind == battle.TerrainRuin})
		}
	}
	for i := range v.Pieces {
		p := &v.Pieces[i]
		if len(p.Models) == 0 || p == v.attacker || p == v.target || p.Class.Kind() == card.Aircraft {
			continue
		}
		b := blocker{Shape: v.screen(p), name: p.Label(), low: p.Class.Kind() == card.Infantry}
		switch {
		case !v.Exact(p):
			b.certainty = unlocated
		case b.low && (!onFoot || p.Hero || slices.ContainsFunc(p.Models, func(m battle.Position) bool { return m.Level > 0 })),
			!b.low && len(p.Models) > 1:
			b.certainty = unattested
		}
		blockers = append(blockers, b)
	}
	return blockers
}

// screenCost is the work of adding one base to a screen, in the budget's steps.
const screenCost = 500

func (t *table) screen(p *referee.Piece) *geometry.Shape {
	s := &t.screens[p.Index]
	if s.revision != p.Revision && t.Budget.Spend(screenCost*len(p.Models)) {
		bases := make([]geometry.Circle, len(p.Models))
		for i := range bases {
			bases[i] = t.base(p, &p.Models[i])
		}
		s.Shape, s.revision = geometry.Screen(bases), p.Revision
	}
	return &s.Shape
}
