package play

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

// fillWounds gives the engine's default wherever nobody has said who took the wounds. That is
// the latest event while its question is open, and any event of a game from before wounds were asked.
func (g *Game) fillWounds() (open bool, _ error) {
	log := &g.Log
	shared, copied := sharing(log), false
	for i := range log.Events {
		e := &log.Events[i]
		if e.Type == battle.EventLeave {
			delete(shared, e.Unit)
		}
		if len(e.Wounds) > 0 || e.Damage == nil || *e.Damage == 0 || !shared.has(cmp.Or(e.Target, e.Unit)) {
			continue
		}
		soFar := *g
		if soFar.Log.Events = log.Events[:i+1]; i < len(log.Events)-1 {
			soFar.Memory = nil // which must know a settled event only with its wounds
		}
		next, err := soFar.next()
		if err != nil {
			return false, err
		}
		if len(next.Wounds) == 0 {
			continue
		}
		if !copied {
			log.Events, copied = slices.Clone(log.Events), true
		}
		log.Events[i].Wounds, open = next.Wounds[0], i == len(log.Events)-1 && len(next.Wounds) > 1
	}
	return open, nil
}

// squads maps each hero who has joined a squad to that squad. It is only an optimisation,
// which saves asking the engine about wounds that cannot be shared.
type squads map[string]string

func sharing(log *battle.Log) squads {
	with := squads{}
	for _, side := range log.Sides {
		for _, hero := range side.Units {
			if slices.ContainsFunc(side.Units, func(u card.Unit) bool { return u.ID == hero.Joined && u.Class.Kind() == card.Infantry }) {
				with[hero.ID] = hero.Joined
			}
		}
	}
	return with
}

func (s squads) has(unit string) bool {
	for hero, squad := range s {
		if unit == hero || unit == squad {
			return true
		}
	}
	return false
}

func (g *Game) shareWounds(wounds map[string]int) error {
	e := g.Last()
	if e == nil || e.Damage == nil {
		return fault.Conflict("no_wounds", "The latest event has no wounds to share out.")
	}
	e.Wounds = wounds
	return nil
}

// checkWounds refuses a sharing that leaves a wound to nobody. A log may do that, and a tracked game may not.
func (g *Game) checkWounds() error {
	next, err := g.next()
	if err != nil || len(next.Wounds) == 0 {
		return err
	}
	given := maps.Clone(g.Last().Wounds)
	maps.DeleteFunc(given, func(_ string, wounds int) bool { return wounds == 0 })
	if slices.ContainsFunc(next.Wounds, func(way map[string]int) bool { return maps.Equal(way, given) }) {
		return nil
	}
	return &battle.InputError{
		Path:    fmt.Sprintf("events[%d].wounds", len(g.Log.Events)-1),
		Message: "Give every wound to a model that can take it, in one of the ways that the guide lists.",
	}
}
