// Package army indexes the units of a log, and refuses a log whose cards or
// events make no sense under any ruleset.
package army

import (
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
	"github.com/muster/muster/rules/internal/ability"
	"github.com/muster/muster/rules/internal/limit"
)

// Roster is every unit of a log. All that changes in it during a game is who is with whom.
type Roster struct {
	Units []Unit
	Sides []string
	byID  map[string]*Unit

	table     *ability.Table
	explained map[string]*ability.Ability
	shared    [limit.Sides]sidePowers
}

// Unit is a card, read and placed in its army.
type Unit struct {
	*card.Unit
	// Index is the place in Roster.Units, and Side the place in Roster.Sides.
	Index, Side int
	// Group is the units that act as one with this: the squad, and then the
	// heroes that are with it. A unit on its own is its whole group.
	Group []*Unit
	// Deployed is its group as the game began, and Slot its place there.
	Deployed  []*Unit
	Slot      int
	Abilities Abilities
	Arms      []Weapon

	// anyDoes and powerCount sum up its skills and the traits of all its weapons.
	anyDoes    ability.Effects
	powerCount int
	side       *sidePowers
}

// Weapon is a weapon line, read.
type Weapon struct {
	*card.Weapon
	Owner     *Unit
	Reach     card.Reach
	Abilities Abilities
	// Blast marks one that has a blast in any cell.
	Blast bool
}

// Read checks everything in a log but its ruleset and options, and indexes its units.
func Read(log *battle.Log, table *ability.Table) (*Roster, *battle.InputError) {
	r := &Roster{table: table}
	if err := r.readDefinitions(log.Abilities); err != nil {
		return nil, err
	}
	if err := r.readSides(log.Sides); err != nil {
		return nil, err
	}
	if err := r.Check(log); err != nil {
		return nil, err
	}
	return r, nil
}

// Unit finds a unit by id, or gives nil.
func (r *Roster) Unit(id string) *Unit { return r.byID[id] }

// Weapon finds a weapon of the unit, or else of its group, or else of a hero that
// has left it, or gives nil. Where several of the group have that id, it prefers
// one that is not among those already fired.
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
	for i := 0; found == nil && i < len(u.Deployed); i++ {
		found = u.Deployed[i].ownWeapon(id)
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
