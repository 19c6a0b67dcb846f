package tactics

import (
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
)

// Mark shows whether a unit has used its activation.
func (t *Turns) Mark(unit *army.Unit, shown *battle.UnitState) {
	shown.Activated = t.state(unit).done != ""
}
