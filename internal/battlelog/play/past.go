package play

import (
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/muster/muster/rules/battle"
)

// mostSteps is how many changes a game can be wound back through. A long game has a fifth as many.
const mostSteps = 2500

// Past gives back the earlier revisions of a game, on which a phone with no connection may have played on.
// Its steps are oldest first.
type Past []Step

// Step leads back from one revision to an earlier one.
type Step struct {
	From   int    `json:"from"`
	To     int    `json:"to"`
	Events splice `json:"events,omitzero"`
	Undone splice `json:"undone,omitzero"`
	// Opening is set where the step started or discarded the game.
	Opening *battle.Log `json:"opening,omitempty"`
}

// splice is an earlier list, as the beginning of a later one and what followed that.
type splice struct {
	Keep int            `json:"keep,omitempty"`
	Then []battle.Event `json:"then,omitempty"`
}

func spliceOf(earlier, later []battle.Event) splice {
	keep := Shared(earlier, later)
	if keep == len(earlier) {
		return splice{Keep: keep}
	}
	return splice{Keep: keep, Then: earlier[keep:]}
}

func (s splice) of(later []battle.Event) []battle.Event {
	return slices.Concat(later[:min(s.Keep, len(later))], s.Then)
}

// With returns the past of after, which was made of before.
func (p Past) With(before, after Game) Past {
	step := Step{
		From: before.Revision, To: after.Revision,
		Events: spliceOf(before.Log.Events, after.Log.Events), Undone: spliceOf(before.Undone, after.Undone),
	}
	if armies(before) != armies(after) {
		step.Opening = new(opening(before.Log))
	}
	return append(slices.Clip(p[max(len(p)+1-mostSteps, 0):]), step)
}

// Rewind returns a game as it was at a revision, or false if that is not known.
func (p Past) Rewind(g Game, revision int) (Game, bool) {
	if revision > g.Revision || revision < g.Revision && (len(p) == 0 || revision < p[0].From) {
		return g, false
	}
	version := g.Log.Version
	for _, step := range slices.Backward(p) {
		if step.To <= revision {
			break
		}
		if step.From < revision {
			return g, false
		}
		log := g.Log
		if step.Opening != nil {
			log = *step.Opening
			log.Version, log.Abilities = version, g.Log.Abilities
		}
		log.Events = step.Events.of(g.Log.Events)
		g = g.with(log, step.Undone.of(g.Undone))
	}
	g.Revision = revision
	return g, true
}

// Mark stands for what has happened in a game. It tells apart two games with one revision, as after a backup is restored.
// It reads only what no later version of Muster would write in another way.
func (g Game) Mark() string {
	sum := fnv.New64a()
	for i := range g.Log.Sides {
		_, _ = fmt.Fprintln(sum, g.Log.Sides[i].ID, len(g.Log.Sides[i].Units))
	}
	for i := range g.Log.Events {
		e, damage := &g.Log.Events[i], 0
		if e.Damage != nil {
			damage = *e.Damage
		}
		_, _ = fmt.Fprintln(sum, e.Type, e.Unit, e.Target, e.Side, damage)
	}
	return fmt.Sprintf("%016x", sum.Sum64())
}
