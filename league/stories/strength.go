package stories

import (
	"cmp"
	"math"

	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

// force is a unit with any heroes that joined it.
type force struct {
	side          int
	worth, intact float64
}

// weigh fills in each stage's strength: what a side's units are worth, each in
// proportion to the health that it has left.
func weigh(b *view.Battle) {
	b.ByPoints = allPriced(b.Log)
	forces, byID := forcesOf(b.Log, b.ByPoints)
	losses := b.Losses
	for i := range b.Stages {
		for ; len(losses) > 0 && losses[0].Event < b.Stages[i].Events; losses = losses[1:] {
			byID[losses[0].Unit].intact = 1 - float64(losses[0].Damage)/float64(losses[0].Health)
		}
		b.Stages[i].Strength = percentLeft(forces, len(b.Log.Sides))
	}
}

func allPriced(log *battle.Log) bool {
	for _, side := range log.Sides {
		total := 0
		for _, unit := range side.Units {
			if unit.Points == nil {
				return false
			}
			total += *unit.Points
		}
		if total == 0 {
			return false
		}
	}
	return true
}

func forcesOf(log *battle.Log, byPoints bool) (forces []*force, byID map[string]*force) {
	byID = map[string]*force{}
	for side := range log.Sides {
		for _, unit := range log.Sides[side].Units {
			id := cmp.Or(unit.Joined, unit.ID)
			if byID[id] == nil {
				byID[id] = &force{side: side, intact: 1}
				forces = append(forces, byID[id])
			}
			byID[id].worth += float64(worth(&unit, byPoints))
		}
	}
	return forces, byID
}

func worth(unit *card.Unit, byPoints bool) int {
	if byPoints {
		return *unit.Points
	}
	return unit.Size() * unit.ModelHealth()
}

func percentLeft(forces []*force, sides int) []int {
	left, whole := make([]float64, sides), make([]float64, sides)
	for _, f := range forces {
		left[f.side] += f.worth * f.intact
		whole[f.side] += f.worth
	}
	percents := make([]int, sides)
	for side := range percents {
		percents[side] = int(math.Round(100 * left[side] / max(1, whole[side])))
	}
	return percents
}
