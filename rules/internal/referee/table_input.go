package referee

import (
	"cmp"
	"fmt"

	"github.com/muster/muster/rules/battle"
)

// checkInput refuses positions that cannot be measured, and casualties that name no position.
func (t *Table) checkInput(deployment []battle.Placement) *battle.InputError {
	given := make([]int, len(t.Pieces))
	check := func(unit string, positions []battle.Position) *battle.InputError {
		if len(positions) == 0 {
			return nil
		}
		given[t.Piece(unit).Index] = len(positions)
		if t.Book.Table == nil {
			return nil
		}
		return t.Book.Table.CheckPositions(t.Piece(unit), positions)
	}
	for i, p := range deployment {
		if err := check(p.Unit, p.Positions); err != nil {
			err.Path = fmt.Sprintf("table.units[%d].%s", i, err.Path)
			return err
		}
	}
	for i := range t.Log.Events {
		e := &t.Log.Events[i]
		for j, number := range e.Removed {
			if p := t.Piece(cmp.Or(e.Target, e.Unit)); number > given[p.Index] {
				return &battle.InputError{
					Path:    fmt.Sprintf("events[%d].removed[%d]", i, j),
					Message: fmt.Sprintf("there is no model %d: %s was last given %s", number, p.Label(), count(given[p.Index], "position", "positions")),
				}
			}
		}
		if err := check(e.Unit, e.Positions); err != nil {
			err.Path = fmt.Sprintf("events[%d].%s", i, err.Path)
			return err
		}
	}
	return nil
}
