package referee

import (
	"fmt"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
)

// record is what the log has shown of one unit so far. Attacks are each judged
// alone, so only doubt and the result depend on it.
type record struct {
	doubt string
	flees bool
	fate  fate
	// damage adds up all that the group has taken. It is kept on the squad.
	damage int
}

// fate is how surely the log shows a unit destroyed.
type fate int

const (
	standing  fate = iota
	inferred       // from damage added up, or from health that it must have lacked
	destroyed      // by one event, beyond doubt
)

func (r *Referee) record(unit *army.Unit) *record { return &r.records[unit.Index] }

func (r *Referee) destroy(units []*army.Unit, surely fate) {
	for _, unit := range units {
		r.record(unit).fate = max(r.record(unit).fate, surely)
	}
}

func (r *Referee) applyEffect(e *battle.Event) {
	unit := r.Roster.Unit(e.Unit)
	switch {
	case unit == nil:
		r.worded = fmt.Sprintf("an earlier effect is given only in words (%.60q)", e.Text)
	case army.InWordsOnly(e):
		r.record(unit).doubt = fmt.Sprintf("an earlier effect on %s is given only in words (%.60q)", unit.Label(), e.Text)
	case e.Damage != nil:
		r.applyDamage(unit, *e.Damage)
	}
	if e.OnTable != nil && *e.OnTable {
		r.record(unit).fate, r.record(unit.Squad()).damage = standing, 0 // a mission may bring a unit back
	}
}

func (r *Referee) applyDamage(unit *army.Unit, amount int) {
	squad, health := r.record(unit.Squad()), army.Health(unit.Group)
	squad.damage = min(max(squad.damage+amount, 0), health)
	switch {
	case amount >= health:
		r.destroy(unit.Group, destroyed)
	case squad.damage == health:
		r.destroy(unit.Group, inferred)
	case amount < 0:
		for _, member := range unit.Group {
			r.record(member).fate = standing
		}
	}
}
