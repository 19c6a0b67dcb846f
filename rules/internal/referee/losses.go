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
	watched.claimsStand = true
	watched.Start = func(r *Referee) func(*battle.Event) {
		list := &casualtyList{latest: make([]battle.Loss, len(r.Roster.Units)), losses: []battle.Loss{}}
		for i := range r.Roster.Units {
			if unit := &r.Roster.Units[i]; unit == unit.Body()[0] {
				list.latest[i].Health = unit.BodyHealth()
			}
		}
		lists[r] = list
		check := book.start(r)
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
	latest []battle.Loss // by unit index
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
		for _, unit := range named.Deployed {
			if unit == unit.Body()[0] {
				c.noteUnit(r, unit, event)
			}
		}
	}
}

func (c *casualtyList) noteUnit(r *Referee, unit *army.Unit, event int) {
	taken, health, latest := r.shownHarm(unit), unit.BodyHealth(), &c.latest[unit.Index]
	damage := min(taken.Least, health)
	if damage == latest.Damage && health == latest.Health {
		return
	}
	*latest = battle.Loss{Event: event, Unit: unit.ID, Damage: damage, Health: health, Models: taken.living(unit.Body()).Most}
	for _, member := range unit.Body() {
		if taken.survivors(member).Most == 0 {
			latest.Fallen = append(latest.Fallen, member.ID)
		}
	}
	c.losses = append(c.losses, *latest)
}
