package referee

import (
	"math"
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
	"github.com/muster/muster/rules/internal/combat"
)

// offerAttacks lists each way in which a unit has something to attack.
func (r *Referee) offerAttacks(next *battle.Next, unit *army.Unit) {
	ways := []battle.Event{{}, {Continues: true}}
	if r.takesTurns() {
		ways = append(ways, battle.Event{Reaction: &battle.Reaction{}})
	}
	if r.takesTurns() && r.Book.strikesBack() {
		ways = append(ways, battle.Event{Retaliation: true})
	}
	for _, e := range ways {
		e.Type, e.Unit = battle.EventAttack, unit.ID
		if e.Continues && !r.Continues(&e) || !r.Replaying() && r.gone(unit) || !r.Allows(&e) {
			continue
		}
		e.Retaliation = e.Retaliation || e.Continues && r.lastAttackBy(unit).Retaliation
		e.Sustained = r.Sustained(&e)
		choice := battle.AttackChoice{Event: e, Targets: r.targets(unit, e)}
		if len(choice.Targets) == 0 {
			continue
		}
		if e.Reaction != nil {
			choice.ReactionDice = r.Turns.ReactionDice(unit).Least
		}
		e.Sustained = true
		choice.MaySustain = !e.Continues && !e.Retaliation && r.Allows(&e)
		next.Attacks = append(next.Attacks, choice)
	}
}

// strikesBack reports whether a ruleset has that rule. One without it puts up with
// striking back, but cannot check it.
func (b *Rulebook) strikesBack() bool {
	return slices.ContainsFunc(b.Rules, func(rule Rule) bool { return rule.ID == "attack.retaliation" })
}

func (r *Referee) lastAttackBy(unit *army.Unit) battle.Event {
	for _, e := range slices.Backward(r.Log.Events) {
		if e.Type == battle.EventAttack && r.Roster.Unit(e.Unit).Squad() == unit {
			return e
		}
	}
	return battle.Event{}
}

func (r *Referee) targets(unit *army.Unit, e battle.Event) (choices []battle.TargetChoice) {
	skills := r.skills(unit)
	for side := range r.Roster.Sides {
		for _, target := range r.Squads(side) {
			e.Target = target.ID
			if !r.budget.Spend(questionCost) {
				return nil
			}
			if target == unit || r.gone(target) || !r.OnTable(target) || !r.Allows(&e) {
				continue
			}
			if choice := r.aim(e, skills); len(choice.Weapons) > 0 {
				choices = append(choices, choice)
			}
		}
	}
	return choices
}

// takeAim sets an attack up with all that could fire in it, against the target in
// its plainest state. It reports false if there is no such attack. Each call reuses the last one's memory.
func (r *Referee) takeAim(e *battle.Event) (_ *attack, armed bool) {
	if r.aiming == nil {
		r.aiming = &attack{Referee: r}
	}
	a := r.aiming
	a.target = r.Roster.Unit(e.Target)
	a.Situation = combat.Situation{Event: e, Options: &r.Log.Options, Attacker: r.Roster.Unit(e.Unit), Arms: a.Arms[:0]}
	if a.loadAll(); len(a.Arms) == 0 {
		return nil, false
	}
	a.recallTarget()
	if a.listTargets(true); len(a.targets) == 0 {
		return nil, false
	}
	a.Target = a.targets[0]
	return a, true
}

// aim lists the weapons and skills that an attack could use.
func (r *Referee) aim(e battle.Event, skills []string) battle.TargetChoice {
	choice := battle.TargetChoice{Target: e.Target}
	a, armed := r.takeAim(&e)
	if !armed {
		return choice
	}
	plain := &a.plan
	*plain = combat.Plan{Lines: plain.Lines[:0]}
	r.Book.Describe(&a.Situation, plain)
	choice.Weapons = make([]battle.WeaponChoice, 0, len(a.Arms))
	for i, arm := range a.Arms {
		weapon := battle.WeaponChoice{Weapon: arm.Weapon.ID, Count: arm.Most, DiceEach: plain.Lines[i].DicePerWeapon}
		var far float64
		if weapon.Near, far, _ = a.reach(arm.Weapon); !math.IsInf(far, 1) {
			weapon.Far = &far
		}
		choice.Weapons = append(choice.Weapons, weapon)
	}
	for _, skill := range skills {
		var spent combat.Plan
		e.Uses = []string{skill}
		if r.Book.Describe(&a.Situation, &spent); !slices.Equal(spent.Lines, plain.Lines) && r.Allows(&e) {
			choice.Skills = append(choice.Skills, skill)
		}
	}
	r.budget.Spend(questionCost * len(a.Arms) * (1 + len(skills)))
	return choice
}

// loadAll takes every weapon that can fire at the target. A friend is hit only
// by a template that is already laid.
func (a *attack) loadAll() {
	friend := a.target.Side == a.Attacker.Side
	for _, member := range a.Attacker.Group {
		a.budget.Spend(weaponCost * len(member.Arms))
		for i := range member.Arms {
			w := &member.Arms[i]
			if friend && (!a.Event.Continues || !a.repeats(&a.record(a.Attacker).action, w, a.target)) {
				continue
			}
			arm := combat.Arm{Weapon: w, Fire: w.Against(a.target.Class), Fewest: 1, Most: a.MostFiring(w, a.Event), Shot: &unstated}
			if arm.Fire.Harms() && arm.Most > 0 {
				a.Arms = append(a.Arms, arm)
			}
		}
	}
}

// progress judges the game again with its unfinished attack, and takes that
// attack's first plan, which is the plainest.
func (r *Referee) progress(events []battle.Event) (*battle.AttackProgress, *battle.InputError) {
	log, watched := *r.Log, *r.Book
	log.Events = events
	var (
		judging *Referee
		found   *battle.AttackProgress
	)
	watched.Start = func(again *Referee) func(*battle.Event) {
		judging = again
		return r.Book.Start(again)
	}
	watched.Describe = func(s *combat.Situation, plan *combat.Plan) {
		if r.Book.Describe(s, plan); found == nil && judging.event == len(events)-1 {
			found = new(plan.Progress(s, firing(s, plan), r.budget))
			if found.Damage != nil {
				found.Working = judging.working(s, plan)
			}
		}
	}
	if _, err := judge(&watched, &log, r.budget); err != nil {
		return nil, err
	}
	if found == nil {
		found = &battle.AttackProgress{}
	}
	return found, nil
}
