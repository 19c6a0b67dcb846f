package stories

import (
	"math"
	"slices"

	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

// force is one unit of a game, with what is needed to weigh its side's strength.
type force struct {
	*card.Unit
	side          int
	worth, intact float64
	// body is the id under which the unit's losses are recorded: its own, or that of the squad that it has joined.
	body string
}

// field is the armies at one point of a game.
type field struct {
	forces []*force
	bodies map[string][]*force
	// damage is what each body has taken, and strength the percentage that is left of each side.
	damage   map[string]int
	strength []int
	// whole is what each side was worth at the start.
	whole []float64
}

// weigh fills in each stage's strength: what a side's units are worth, each in
// proportion to the health that it has left. It returns the swings on the way.
func weigh(b *view.Battle) (swings []*swing) {
	b.ByPoints = allPriced(b.Log)
	f := &field{forces: forcesOf(b.Log, b.ByPoints), bodies: map[string][]*force{}, damage: map[string]int{}, whole: make([]float64, len(b.Log.Sides))}
	for _, unit := range f.forces {
		f.bodies[unit.body] = append(f.bodies[unit.body], unit)
		f.whole[unit.side] += unit.worth
	}
	f.strength = f.percentLeft()
	losses, event := b.Losses, 0
	for i := range b.Stages {
		for ; event < b.Stages[i].Events; event++ {
			count := 0
			for count < len(losses) && losses[count].Event == event {
				count++
			}
			if s := f.play(&b.Log.Events[event], losses[:count]); s != nil {
				s.event, s.round = event, b.Stages[i].Round
				swings = append(swings, s)
			}
			losses = losses[count:]
		}
		b.Stages[i].Strength = f.strength
	}
	return swings
}

// play takes an event's losses, and returns its swing if it has one.
func (f *field) play(e *battle.Event, losses []battle.Loss) *swing {
	s, struck := &swing{before: f.strength}, ""
	switch {
	case e.Type == battle.EventLeave:
		f.leave(e.Unit)
	case e.Type == battle.EventAttack:
		s.actor, struck = f.name(e.Unit), f.bodyOf(e.Target)
	case len(losses) > 0:
		struck = losses[0].Unit
	}
	s.target = f.name(struck)
	standing := slices.DeleteFunc(slices.Clone(f.bodies[struck]), func(unit *force) bool { return unit.intact == 0 })
	taken := f.damage[struck]
	for _, loss := range losses {
		suffer(f.bodies[loss.Unit], loss)
		f.damage[loss.Unit] = loss.Damage
	}
	if len(losses) > 0 {
		f.strength = f.percentLeft()
	}
	if len(standing) == 0 {
		return nil
	}
	s.side, s.damage, s.after = standing[0].side, max(0, f.damage[struck]-taken), f.strength
	var value, health float64
	for _, unit := range standing {
		value, health = value+unit.worth, health+float64(worth(unit.Unit, false))
		if unit.intact == 0 {
			s.fell = append(s.fell, unit.Label())
		}
	}
	s.perHealth = 100 * value / health / max(1, f.whole[s.side])
	return s
}

// bodyOf returns the id under which a unit's losses are recorded by now.
func (f *field) bodyOf(id string) string {
	if len(f.bodies[id]) == 0 {
		if i := slices.IndexFunc(f.forces, func(unit *force) bool { return unit.ID == id }); i >= 0 {
			return f.forces[i].body
		}
	}
	return id
}

// name is what a unit is called by now: a squad that has fallen goes by the hero who outlived it.
func (f *field) name(id string) string {
	name := id
	for _, unit := range f.bodies[f.bodyOf(id)] {
		if unit.ID == id && unit.intact > 0 {
			return unit.Label()
		}
		if unit.intact > 0 || (unit.ID == id && name == id) {
			name = unit.Label()
		}
	}
	return name
}

func (f *field) leave(hero string) {
	for _, unit := range f.forces {
		if unit.ID == hero {
			f.bodies[unit.body] = slices.DeleteFunc(f.bodies[unit.body], func(other *force) bool { return other == unit })
			unit.body, f.bodies[hero] = hero, []*force{unit}
		}
	}
}

// suffer sets how intact each card of a unit is after a loss. Fallen cards
// get 0, and the others share the health that is left.
func suffer(body []*force, loss battle.Loss) {
	standing := 0
	for _, f := range body {
		if !slices.Contains(loss.Fallen, f.ID) {
			standing += worth(f.Unit, false)
		}
	}
	for _, f := range body {
		if f.intact = 0; !slices.Contains(loss.Fallen, f.ID) {
			f.intact = min(1, float64(loss.Health-loss.Damage)/float64(standing))
		}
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

func forcesOf(log *battle.Log, byPoints bool) (forces []*force) {
	for side := range log.Sides {
		units := log.Sides[side].Units
		for i := range units {
			f := &force{Unit: &units[i], side: side, worth: float64(worth(&units[i], byPoints)), intact: 1, body: units[i].ID}
			// A pilot is wounded apart from the vehicle.
			if f.Joined != "" && slices.ContainsFunc(units, func(u card.Unit) bool { return u.ID == f.Joined && u.Class.Kind() == card.Infantry }) {
				f.body = f.Joined
			}
			forces = append(forces, f)
		}
	}
	return forces
}

func worth(unit *card.Unit, byPoints bool) int {
	if byPoints {
		return *unit.Points
	}
	return unit.Size() * unit.ModelHealth()
}

func (f *field) percentLeft() []int {
	left := make([]float64, len(f.whole))
	for _, unit := range f.forces {
		left[unit.side] += unit.worth * unit.intact
	}
	percents := make([]int, len(left))
	for side := range percents {
		percents[side] = int(math.Round(100 * left[side] / max(1, f.whole[side])))
	}
	return percents
}
