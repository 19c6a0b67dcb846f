package referee

import (
	"fmt"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
)

// fate is how surely highlights show a unit destroyed.
type fate int

const (
	standing  fate = iota
	inferred       // from damage added up, or from health that it must have lacked
	destroyed      // by one event, beyond doubt
)

func (r *Referee) destroy(units []*army.Unit, surely fate) {
	for _, unit := range units {
		r.record(unit).fate = max(r.record(unit).fate, surely)
	}
}

func (r *Referee) applyEffect(e *battle.Event) {
	unit := r.Roster.Unit(e.Unit)
	if unit == nil || army.InWordsOnly(e) {
		r.applyWords(unit, e.Text)
		return
	}
	if e.OnTable != nil {
		r.deploy(unit, *e.OnTable)
	}
	if e.Damage != nil {
		r.applyDamage(unit, *e.Damage)
	}
}

func (r *Referee) applyWords(unit *army.Unit, text string) {
	if unit == nil {
		r.worded = fmt.Sprintf("an earlier effect is given only in words (%.60q)", text)
	} else {
		record := r.record(unit)
		record.doubt, record.worded = fmt.Sprintf("an earlier effect on %s is given only in words (%.60q)", unit.Label(), text), true
		r.sideDoubts[unit.Side] = record.doubt
	}
	if r.Replaying() {
		r.Skip(TurnSequence, fmt.Sprintf("An effect is given only in words (%.60q), so what it could change is not checked from here on.", text))
	}
}

// deploy brings a unit on or takes it off. A mission may bring one back from
// the dead, in a state that the log does not give.
func (r *Referee) deploy(unit *army.Unit, onTable bool) {
	squad, health := r.record(unit.Squad()), army.Health(unit.Group)
	switch {
	case !onTable:
		squad.away, squad.mayCountAsLost = squad.away || unit == unit.Squad(), true
	case !r.Replaying():
		r.record(unit).fate, squad.damage = standing, Bounds{}
	case squad.damage.Most >= health:
		squad.away, squad.mayCountAsLost, squad.damage = false, true, Bounds{0, health - 1}
	default:
		squad.away = false
	}
}

func (r *Referee) applyDamage(unit *army.Unit, amount int) {
	squad, health := r.record(unit.Squad()), army.Health(unit.Group)
	if amount < 0 {
		squad.damage = squad.damage.Minus(Exactly(-amount))
		for _, member := range unit.Group {
			r.record(member).fate = standing
		}
		return
	}
	r.wound(unit, Exactly(amount))
	switch {
	case amount >= health:
		r.destroy(unit.Group, destroyed)
	case squad.damage.Least == health:
		r.destroy(unit.Group, inferred)
	}
}

func (r *Referee) wound(unit *army.Unit, amount Bounds) {
	if r.Replaying() && unit != unit.Squad() {
		// Damage to a hero who was picked out may stop at the hero.
		amount.Least = min(amount.Least, survivorsHealth(unit, r.Damage(unit)))
	}
	squad := r.record(unit.Squad())
	squad.damage = squad.damage.Plus(amount).AtMost(army.Health(unit.Group))
}

// survivorsHealth is the least health that a living card can have left.
func survivorsHealth(unit *army.Unit, taken Bounds) int { return max(unit.FullHealth()-taken.Most, 1) }
