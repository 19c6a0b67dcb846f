package referee

import (
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
	"github.com/muster/muster/rules/internal/limit"
)

// Losses replays a log, and notes what each event did to the units' health.
func Losses(book *Rulebook, log *battle.Log, budget *limit.Budget) ([]battle.Loss, *battle.InputError) {
	// A contradicted game is replayed several times, and only one replay is kept.
	lists := map[*Referee]*casualtyList{}
	watched := *book
	watched.Start = func(r *Referee) func(*battle.Event) {
		r.claimsStand = true
		list := &casualtyList{damage: make([]int, len(r.Roster.Units)), losses: []battle.Loss{}}
		lists[r] = list
		check := book.Start(r)
		return func(e *battle.Event) {
			list.note(r, r.event-1)
			check(e)
		}
	}
	r, err := Replay(&watched, log, budget)
	if err != nil {
		return nil, err
	}
	lists[r].note(r, len(log.Events)-1)
	return lists[r].losses, nil
}

type casualtyList struct {
	damage []int // by unit index
	losses []battle.Loss
}

// note lists the damage that is new after an event. Only the units that it names can have any.
func (c *casualtyList) note(r *Referee, event int) {
	if event < 0 {
		return
	}
	e := &r.Log.Events[event]
	for _, id := range []string{e.Unit, e.Target} {
		named := r.Roster.Unit(id)
		if named == nil {
			continue
		}
		unit := named.Squad()
		taken, health := r.shownDamage(unit), army.Health(unit.Group)
		if damage := min(taken.Least, health); damage != c.damage[unit.Index] {
			c.damage[unit.Index] = damage
			c.losses = append(c.losses, battle.Loss{
				Event: event, Unit: unit.ID, Damage: damage, Health: health, Models: livingInGroup(unit.Group, taken).Most,
			})
		}
	}
}
