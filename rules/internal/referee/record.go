package referee

import (
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
)

// record is what the log has shown of one unit so far. What a squad and its
// heroes share is kept on the squad.
type record struct {
	doubt  string
	noted  bool // the doubt is listed as unchecked
	worded bool // an effect on it is given only in words
	fate   fate // in highlights

	// damage adds up all that the group has taken.
	damage      Bounds
	suppression Bounds
	// disputed marks a group that played on after it was destroyed, so that the
	// log can no longer say whether it lives.
	disputed bool
	// away is off the table. mayCountAsLost marks a group that has left it, or
	// has come back from the dead: the mission says what that costs.
	away, mayCountAsLost bool

	activatedIn int // the latest round in which it activated

	action  attackAction
	blows   blows
	weapons []weaponState // by place on the card; nil until one is needed
}

// weaponState is what the log has surely used of a weapon.
type weaponState struct {
	spent    int
	unloaded bool
}

func (r *Referee) record(unit *army.Unit) *record { return &r.records[unit.Index] }

func (r *Referee) weaponState(w *army.Weapon) *weaponState {
	owner := r.record(w.Owner)
	if owner.weapons == nil {
		owner.weapons = make([]weaponState, len(w.Owner.Arms))
	}
	i := 0
	for &w.Owner.Arms[i] != w {
		i++
	}
	return &owner.weapons[i]
}

// Replaying reports whether the log is full, so that each event is held to the
// state that earlier ones left.
func (r *Referee) Replaying() bool { return r.Log.Coverage == battle.Full }

// Damage is what a unit's group has taken. In highlights it may be anything.
func (r *Referee) Damage(unit *army.Unit) Bounds {
	if !r.Replaying() {
		return Bounds{0, army.Health(unit.Group)}
	}
	return r.record(unit.Squad()).damage
}

// Destroyed reports whether nothing can be left of a unit's group.
func (r *Referee) Destroyed(unit *army.Unit) bool {
	return r.Damage(unit).Least >= army.Health(unit.Group)
}

// OnTable reports whether a unit is deployed, as opposed to held in reserve.
func (r *Referee) OnTable(unit *army.Unit) bool { return !r.record(unit.Squad()).away }

// InPlay reports whether a unit is surely alive and on the table.
func (r *Referee) InPlay(unit *army.Unit) bool {
	return r.OnTable(unit) && r.Damage(unit).Most < army.Health(unit.Group)
}

// Living is the models that are left of a unit's group.
func (r *Referee) Living(unit *army.Unit) Bounds { return livingInGroup(unit.Group, r.Damage(unit)) }

// Survivors is the models that are left of one card. A log does not say how a
// squad and its heroes share their wounds.
func (r *Referee) Survivors(unit *army.Unit) Bounds { return survivors(unit, r.Damage(unit)) }

func survivors(unit *army.Unit, taken Bounds) Bounds {
	others := army.Health(unit.Group) - unit.FullHealth()
	own := taken.Minus(Bounds{0, others}).AtMost(unit.FullHealth())
	return Bounds{unit.Size() - own.Most/unit.ModelHealth(), unit.Size() - own.Least/unit.ModelHealth()}
}

// livingInGroup has the fewest models when the weakest fall first, and the most
// when every unit has one model that is barely alive.
func livingInGroup(group []*army.Unit, taken Bounds) Bounds {
	if len(group) == 1 {
		return survivors(group[0], taken)
	}
	group = slices.SortedFunc(slices.Values(group), func(a, b *army.Unit) int { return a.ModelHealth() - b.ModelHealth() })
	living := Exactly(army.Models(group))
	for _, u := range group {
		fallen := min(taken.Most/u.ModelHealth(), u.Size())
		living.Least, taken.Most = living.Least-fallen, taken.Most-fallen*u.ModelHealth()
		taken.Least -= u.ModelHealth() - 1
	}
	for _, u := range slices.Backward(group) {
		fallen := min(max(taken.Least+u.ModelHealth()-1, 0)/u.ModelHealth(), u.Size()-1)
		living.Most, taken.Least = living.Most-fallen, taken.Least-fallen*u.ModelHealth()
	}
	living.Most -= max(taken.Least, 0) // each point more fells a unit's last model
	return living
}

// AmmoLeft is the most shots that a weapon with ammunition can have left.
func (r *Referee) AmmoLeft(w *army.Weapon) int { return max(*w.Ammo-r.weaponState(w).spent, 0) }
