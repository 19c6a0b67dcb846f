// Package army indexes the units of a log, and refuses a log whose cards or
// events make no sense under any ruleset.
package army

import (
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

// Roster is every unit of a log. It holds nothing that changes during a game.
type Roster struct {
	Units []Unit
	Sides []string
	byID  map[string]*Unit
}

// Unit is a card, read and placed in its army.
type Unit struct {
	*card.Unit
	// Index is the place in Roster.Units, and Side the place in Roster.Sides.
	Index, Side int
	// Group is the units that act as one with this: the squad, and then the
	// heroes that joined it. A unit on its own is its whole group.
	Group     []*Unit
	Abilities Abilities
	Arms      []Weapon
}

// Weapon is a weapon line, read.
type Weapon struct {
	*card.Weapon
	Owner     *Unit
	Reach     card.Reach
	Abilities Abilities
}

// Read checks everything in a log but its ruleset and options, and indexes its units.
func Read(log *battle.Log) (*Roster, *battle.InputError) {
	r := &Roster{}
	if err := r.readSides(log.Sides); err != nil {
		return nil, err
	}
	if err := r.checkLog(log); err != nil {
		return nil, err
	}
	return r, nil
}

// Unit finds a unit by id, or gives nil.
func (r *Roster) Unit(id string) *Unit { return r.byID[id] }

// FullHealth is the damage that destroys the unit, without any hero.
func (u *Unit) FullHealth() int { return u.Size() * u.ModelHealth() }

// Squad is the unit that leads the group: the one that any heroes joined.
func (u *Unit) Squad() *Unit { return u.Group[0] }

// Weapon finds a weapon of the unit, or else of its group, or gives nil. Where
// several have that id, it prefers one that is not among those already fired.
func (u *Unit) Weapon(id string, fired []*Weapon) *Weapon {
	found := u.ownWeapon(id)
	for _, member := range u.Group {
		if found != nil && !slices.Contains(fired, found) {
			break
		}
		if other := member.ownWeapon(id); other != nil {
			found = other
		}
	}
	return found
}

func (u *Unit) ownWeapon(id string) *Weapon {
	for i := range u.Arms {
		if u.Arms[i].ID == id {
			return &u.Arms[i]
		}
	}
	return nil
}

// Against is the weapon's firepower against a class.
func (w *Weapon) Against(class card.Class) card.Firepower {
	fire, _ := w.Vs[class].Parse() // Read has refused unreadable cells
	return fire
}

// Has reports whether an ability is among the weapon's traits or its owner's skills.
func (w *Weapon) Has(ability string) bool {
	return w.Abilities.Has(ability) || w.Owner.Abilities.Has(ability)
}

// Health is the damage that destroys all of the units.
func Health(units []*Unit) (health int) {
	for _, u := range units {
		health += u.FullHealth()
	}
	return health
}

// Models is the number of models in the units at full strength.
func Models(units []*Unit) (models int) {
	for _, u := range units {
		models += u.Size()
	}
	return models
}
