package play

import (
	"slices"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/rules/battle"
)

// openOrders lists the orders of play that the rules allow after an initiative that names none.
func (g Game) openOrders() ([][]string, error) {
	allowed, e := [][]string{}, g.Last()
	if e == nil || e.Type != battle.EventInitiative || len(e.Order) > 0 {
		return allowed, nil
	}
	e, g.Log.Events = new(*e), g.Log.Events[:len(g.Log.Events)-1]
	without, err := g.Memory.Objections(&g.Log, e)
	if err != nil {
		return nil, err
	}
	sides := make([]string, len(g.Log.Sides))
	for i, side := range g.Log.Sides {
		sides[i] = side.ID
	}
	for _, e.Order = range permutations(sides) {
		with, err := g.Memory.Objections(&g.Log, e)
		if err != nil {
			return nil, err
		}
		if with <= without {
			allowed = append(allowed, e.Order)
		}
	}
	return allowed, nil
}

// settleOrder writes the order of play into an initiative whose rolls leave no choice.
func (g *Game) settleOrder() error {
	orders, err := g.openOrders()
	if len(orders) == 1 {
		g.Last().Order = orders[0]
	}
	return err
}

func (g *Game) chooseOrder(order []string) error {
	e := g.Last()
	if e == nil || e.Type != battle.EventInitiative {
		return fault.Conflict("no_initiative", "The order of play is chosen straight after the initiative.")
	}
	e.Order = order
	return nil
}

func permutations(items []string) (all [][]string) {
	if len(items) < 2 {
		return [][]string{items}
	}
	for i, first := range items {
		for _, rest := range permutations(slices.Concat(items[:i], items[i+1:])) {
			all = append(all, append([]string{first}, rest...))
		}
	}
	return all
}
