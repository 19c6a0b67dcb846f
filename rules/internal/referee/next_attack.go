package referee

import (
	"math"
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/ability"
	"github.com/muster/muster/rules/internal/army"
	"github.com/muster/muster/rules/internal/combat"
)

// offerAttacks lists each way in which a unit has something to attack.
func (r *Referee) offerAttacks(next *battle.Next, unit *army.Unit) {
	ways := []battle.Event{{}, {Continues: true}}
	if r.Replaying() {
		ways = append(ways, battle.Event{Reaction: &battle.Reaction{}})
		for _, p := range r.choosable(unit, ability.FreeAttack) {
			ways = append(ways, battle.Event{Uses: []string{p.Name}})
		}
	}
	if r.Replaying() && r.Book.has(AttackRetaliation) {
		ways = append(ways, battle.Event{Retaliation: true})
	}
	for _, e := range ways {
		e.Type, e.Unit = battle.EventAttack, unit.ID
		if e.Continues && !r.Continues(&e) || !r.Replaying() && r.gone(unit) || !r.Allows(&e) {
			continue
		}
		if p := r.paidBy(&e); p != nil {
			e.Uses = []string{p.Name}
		} else if e.Uses != nil {
			continue
		}
		if choice := r.attackChoice(unit, e); len(choice.Targets) > 0 {
			next.Attacks = append(next.Attacks, choice)
		}
	}
}

func (r *Referee) attackChoice(unit *army.Unit, e battle.Event) battle.AttackChoice {
	if e.Continues {
		last := r.lastAttackBy(unit)
		e.Retaliation, e.Uses = last.Retaliation, slices.DeleteFunc(slices.Clone(last.Uses), func(name string) bool {
			a := r.Roster.Ability(name)
			return a != nil && a.Does.Has(ability.RerollsAll) // which was for one weapon
		})
	}
	e.Sustained = r.Sustained(&e)
	choice := battle.AttackChoice{Event: e, Targets: r.targets(unit, e)}
	if e.Reaction != nil {
		choice.ReactionDice = r.Turns.ReactionDice(unit).Least
	}
	e.Sustained = true
	choice.MaySustain = !e.Continues && !e.Retaliation && e.Uses == nil && r.Allows(&e)
	return choice
}

// paidBy is the power without which a unit could not begin an attack now, or that the attack names. It is nil if there is none.
func (r *Referee) paidBy(e *battle.Event) *army.Power {
	turn := r.turnOf(r.Roster.Unit(e.Unit))
	if turn == nil || e.Reaction != nil || e.Retaliation || !r.Replaying() {
		return nil
	}
	if p := r.freeAttack(turn, e); p != nil && (p.Named(e) || e.Uses == nil && (turn.attacks > 0 || r.room(turn, e) == 1)) {
		return p
	}
	return nil
}

// offered is how many of a weapon an attack is offered with. A free or a directed attack has
// only the weapons that it is for, and several rounds at once are a skill to be chosen.
func (r *Referee) offered(w *army.Weapon, e *battle.Event) int {
	unit := w.Owner.Squad()
	directed := r.favoured(e).does == ability.DirectsFire || r.Active.directed && r.Active.Unit == unit && e.Continues
	if w.Owner.Riding() || directed && !isArtillery(w) {
		return 0
	}
	for p := range unit.Powers(ability.FreeAttack) {
		if named := p.Named(e); named && (p.When&ability.Close != 0 && !w.Reach.Close || p.Use == ability.Once && p.Weapon != nil && p.Weapon != w) ||
			!named && p.Use == ability.Once && p.Weapon == w && r.Replaying() {
			return 0
		}
	}
	most := r.MostFiring(w, e)
	for p := range unit.Powers(ability.FiresSeveral | ability.Bombs) {
		switch bears, _ := p.Arms(w); {
		case !bears:
		case p.Use != ability.Always && !p.Named(e):
			most = min(most, manned(w, r.harmWhenActing(unit, e)))
		case p.Does.Has(ability.Bombs):
			most = min(most, 2) // more on one target roll no more dice
		}
	}
	return most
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
	skills := r.choosable(unit, ability.OfAttacks&^ability.Area)
	for side := range r.Roster.Sides {
		for _, target := range r.Squads(side) {
			e.Target = target.ID
			if !r.budget.Spend(questionCost) {
				return nil
			}
			if !r.Replaying() && r.everyAttack {
				e.TargetBefore = &battle.TargetState{Damage: new(r.shownHarm(target).Least)}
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
	a.Situation = combat.Situation{Event: e, Options: &r.Log.Options, Attacker: r.Roster.Unit(e.Unit), Arms: a.Arms[:0], Field: a}
	a.before = r.harmWhenActing(a.Attacker, e)
	a.recallTarget()
	if a.loadAll(); len(a.Arms) == 0 {
		return nil, false
	}
	if a.listTargets(true); len(a.targets) == 0 {
		return nil, false
	}
	a.Target = a.targets[0]
	return a, true
}

// aim lists the weapons and skills that an attack could use.
func (r *Referee) aim(e battle.Event, skills []*army.Power) battle.TargetChoice {
	choice := battle.TargetChoice{Target: e.Target}
	a, armed := r.takeAim(&e)
	if !armed {
		return choice
	}
	plain := a.script(nil)
	choice.Weapons = make([]battle.WeaponChoice, 0, len(a.Arms))
	for i, arm := range a.Arms {
		weapon := battle.WeaponChoice{Weapon: arm.Weapon.ID, Count: arm.Most, DiceEach: plain[i].DiceEach}
		var far float64
		if weapon.Near, far, _ = a.reach(arm.Weapon); !math.IsInf(far, 1) {
			weapon.Far = &far
		}
		choice.Weapons = append(choice.Weapons, weapon)
	}
	uses := e.Uses
	for _, p := range skills {
		if slices.Contains(uses, p.Name) {
			continue
		}
		e.Uses = append(slices.Clip(uses), p.Name)
		if r.Allows(&e) && r.changes(e, p, plain) {
			choice.Skills = append(choice.Skills, p.Name)
		}
	}
	r.budget.Spend(questionCost * len(plain) * (1 + len(skills)))
	return choice
}

// script plans the attack that is being aimed, and adds its lines to a list.
func (a *attack) script(lines []battle.Line) []battle.Line {
	a.plan = combat.Plan{Lines: a.plan.Lines[:0]}
	a.Book.Describe(&a.Situation, &a.plan)
	for i, arm := range a.Arms {
		lines = append(lines, a.plan.Lines[i].Script(arm.Weapon.ID, arm.Most))
	}
	return lines
}

// changes reports whether the power that an attack names can make its dice differ from the plain ones.
func (r *Referee) changes(e battle.Event, p *army.Power, plain []battle.Line) bool {
	if p.When&(ability.Sustained|ability.InCover|ability.Alone) != 0 || p.Does.Has(ability.DeniesCover|ability.DeniesSaves) {
		return true // by what the player has yet to declare
	}
	a, armed := r.takeAim(&e)
	return armed && !slices.Equal(a.script(nil), plain)
}

// loadAll takes every weapon that can fire at the target. A friend is hit only
// by an area weapon that has already fired.
func (a *attack) loadAll() {
	friend := a.target.Side == a.Attacker.Side
	for _, member := range a.Attacker.Group {
		a.budget.Spend(weaponCost * len(member.Arms))
		for i := range member.Arms {
			w := &member.Arms[i]
			if friend && (!a.Event.Continues || !a.repeats(&a.record(a.Attacker).action, w, a.target)) {
				continue
			}
			arm := combat.Arm{Weapon: w, Fire: w.Against(a.class), Fewest: 1, Most: a.offered(w, a.Event), Shot: &unstated}
			if arm.Fire.Harms() && arm.Most > 0 {
				a.Arms = append(a.Arms, arm)
			}
		}
	}
}

// progress judges the game again with its unfinished attack, and takes that
// attack's first plan, which is the plainest.
func (r *Referee) progress(events []battle.Event) (*battle.AttackProgress, *battle.InputError) {
	// A memory may hand this very referee to the second judging, so its rulebook is taken first.
	log, book, watched := *r.Log, r.Book, *r.Book
	log.Events = events
	var (
		judging *Referee
		found   *battle.AttackProgress
	)
	watched.Start = func(again *Referee) func(*battle.Event) {
		judging = again
		return book.start(again)
	}
	watched.Describe = func(s *combat.Situation, plan *combat.Plan) {
		if book.Describe(s, plan); found == nil && judging.event == len(events)-1 {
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
