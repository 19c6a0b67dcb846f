package warfare

import (
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
)

// Mark shows whether a unit has activated, and its reaction marker.
func (t *turns) Mark(unit *army.Unit, shown *battle.UnitState) {
	shown.Activated, shown.ReactionMarker = t.state(unit).activated, t.state(unit).reactionMarker
}
