package referee

import (
	"fmt"
	"math"
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
	"github.com/muster/muster/rules/internal/combat"
)

// recallTarget sets what is known of the target: what the attack states in
// highlights, and what the replay shows in a full log.
func (a *attack) recallTarget() {
	a.known = battle.TargetState{}
	if !a.Replaying() {
		if a.Event.TargetBefore != nil {
			a.known = *a.Event.TargetBefore
		}
		return
	}
	if a.Destroyed(a.target) {
		a.Report(*a.alreadyDestroyed(a.target, "be attacked"))
		a.dispute(a.target)
	}
	a.seenAlive(a.target)
	squad := a.record(a.target.Squad())
	if stated := a.Event.TargetBefore; stated != nil {
		a.agree(&squad.damage, stated.Damage, "damage")
		a.agree(a.Suppression(a.target), stated.Suppression, "suppression")
	}
	a.taken, a.markers = squad.damage.AtMost(army.Health(a.target.Group)-1), *a.Suppression(a.target)
	if a.taken.Exact() && a.target == a.target.Squad() {
		a.known.Damage = &a.taken.Least
	}
	if a.markers.Least > 0 || a.markers.Most == 0 {
		a.known.Suppression = &a.markers.Least
	}
}

// agree narrows a replayed figure to the one that target_before states.
func (a *attack) agree(replayed *Bounds, stated *int, what string) {
	switch {
	case stated == nil:
	case replayed.Has(*stated):
		*replayed = Exactly(*stated)
	default:
		shown := replayed.Of(what, what)
		a.Report(Breach{
			Rule: AttackDamage, Lenient: true, Expected: shown, Reported: fmt.Sprint(*stated, " ", what),
			Message: fmt.Sprintf("The earlier events leave %s with %s, and target_before says %d. Either is allowed for.", a.target.Label(), shown, *stated),
		})
		*replayed = replayed.Or(Exactly(*stated))
	}
}

// listTargets lists every state that the target may be in, the healthiest first.
func (a *attack) listTargets(modelsMatter bool) {
	a.targets = combat.AppendTargets(a.targets[:0], a.target, a.known, modelsMatter)
	if !a.Replaying() || a.known.Damage != nil {
		return
	}
	kept, groupHealth := a.targets[:0], army.Health(a.target.Group)
	for _, t := range a.targets {
		health := army.Health(t.Units)
		own := a.taken.Minus(Bounds{0, groupHealth - health})
		t.LeastLeft, t.MostLeft = max(t.LeastLeft, health-own.Most), min(t.MostLeft, health-own.Least)
		if t.LeastLeft <= t.MostLeft {
			t.GuessesLosses = t.GuessesLosses && len(kept) > 0 && t.Living < kept[0].Living && !a.taken.Exact()
			kept = append(kept, t)
		}
	}
	a.targets = kept
}

// possibleDamage bounds what the arms do, whatever the target's state and the unset options.
func (a *attack) possibleDamage() Bounds {
	situation, all := a.Situation, Bounds{Least: math.MaxInt}
	for i := range len(a.readings) + 1 {
		if a.Options = &a.Log.Options; i > 0 {
			a.Options = &a.readings[i-1].Options
		}
		for _, a.Target = range a.targets {
			a.follow()
			span := a.trace.Damage()
			all = all.Or(Bounds{span.Least, span.Utmost})
		}
	}
	a.Situation = situation
	return all
}

// carryOver applies an attack of a full log as the players claim it. If it was
// not judged, the plan and the trace are another attack's.
func (a *attack) carryOver(judged, wrong bool) {
	sure := judged && a.damageDoubt() == ""
	hit, dealt := a.hit(sure), Bounds{0, army.Health(a.target.Group)}
	a.spendShots(judged)
	switch claim := a.Event.Damage; {
	case claim != nil && wrong && sure && !a.claimsStand:
		// The slip may be only in the writing, so that play went on from the dice.
		dealt = Exactly(*claim).Or(a.possibleDamage())
	case claim != nil:
		dealt = Exactly(*claim)
	case sure && len(a.Event.Shots) > 0:
		dealt = a.possibleDamage()
	}
	a.recordBlows(judged)
	a.wound(a.target, dealt)
	if damaged := dealt.AtMost(1); a.Turns != nil {
		hit = Bounds{max(hit.Least, damaged.Least), max(hit.Most, damaged.Most)}
		a.Turns.Attacked(a.target, Outcome{Hit: hit, Damaged: damaged})
	}
}

// hit is 1 if any die hit.
func (a *attack) hit(sure bool) Bounds {
	if !sure {
		if slices.ContainsFunc(a.Event.Shots, func(s battle.Shot) bool { return s.Roll != nil && Successes(s.Roll).Least > 0 }) {
			return Exactly(1)
		}
		return Bounds{0, 1}
	}
	var total Bounds
	for i := range a.Arms {
		span := a.trace.Hits(i)
		total = total.Plus(Bounds{span.Least, span.Most})
	}
	return total.AtMost(1)
}

// spendShots takes the least ammunition that explains each line, and unloads
// the weapons that need a reload.
func (a *attack) spendShots(judged bool) {
	if len(a.Event.Shots) == 0 && len(a.arms) > 1 {
		return // any one of them may have stayed silent
	}
	for i := range a.arms {
		arm := &a.arms[i]
		unloads := a.Book.Unloads != nil && a.Book.Unloads(arm, a.Event)
		if arm.Weapon.Ammo == nil && !unloads || slices.Contains(a.repeated, arm.Weapon) {
			continue
		}
		fired := arm.Fewest
		if roll := arm.Shot.Roll; judged && roll != nil && len(a.trace.Mismatches) == 0 && (!arm.Fire.Blast || a.Living(a.target).Exact()) {
			fired = max(fired, roll.Dice/max(a.plan.Lines[i].DicePerWeapon, a.plan.Lines[i].OtherDice, 1))
		}
		state := a.weaponState(arm.Weapon)
		state.spent, state.unloaded = state.spent+fired, unloads
	}
}

// Suppression is the markers on a unit's group, for a ruleset that has them to change.
func (r *Referee) Suppression(unit *army.Unit) *Bounds { return &r.record(unit.Squad()).suppression }
