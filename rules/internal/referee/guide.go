package referee

import (
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
	"github.com/muster/muster/rules/internal/limit"
)

// Guide is Next for a game that is entered as it is played, with the dice and the
// odds of every attack that is offered.
func Guide(book *Rulebook, log *battle.Log, budget *limit.Budget) (battle.Guide, *battle.InputError) {
	return GuideTo(book, log, nil, budget)
}

// GuideTo is Guide with the actions of only one unit, unless only is nil.
func GuideTo(book *Rulebook, log *battle.Log, only *string, budget *limit.Budget) (battle.Guide, *battle.InputError) {
	r, err := replaySettled(book, log, budget)
	if err != nil {
		return battle.Guide{}, err
	}
	if r.only = only; !r.Replaying() {
		r.takeAsEveryAttack()
	}
	guide := battle.Guide{Measure: r.Measure.Many}
	if guide.Next, err = r.next(log.Events); err != nil {
		return battle.Guide{}, err
	}
	if guide.Attack == nil && !r.Replaying() {
		r.offerBlowsBack(&guide.Next)
	}
	planner := newPlanner(r)
	for i := range guide.Attacks {
		r.declareReaction(&guide.Attacks[i].Event)
		guide.Attacks[i].Stances = planner.stances(&guide.Attacks[i])
	}
	for i := range guide.Moves {
		r.declareReaction(&guide.Moves[i].Event)
	}
	for i := range guide.Specials {
		r.declareReaction(&guide.Specials[i].Event)
	}
	if guide.Lines = planner.lines; budget.Exhausted() {
		return battle.Guide{}, tooLargeToList()
	}
	return guide, nil
}

// declareReaction has a reaction state that the enemy was near enough, where a rule asks that.
func (r *Referee) declareReaction(e *battle.Event) {
	if reach := r.Measure.Reaction; e.Reaction != nil && reach > 0 {
		e.Reaction = &battle.Reaction{Distance: &reach}
	}
}

// takeAsEveryAttack holds what is offered after highlights to the casualties and
// the ammunition that they show. A verdict may not, as highlights leave attacks out.
func (r *Referee) takeAsEveryAttack() {
	r.everyAttack = true
	var fired []*army.Weapon
	for i := range r.Log.Events {
		e := &r.Log.Events[i]
		if !e.Continues {
			fired = fired[:0]
		}
		for _, shot := range e.Shots {
			w := r.Roster.Unit(e.Unit).Weapon(shot.Weapon, fired)
			// A weapon that fires again in one action at an area is paid for once.
			if w.Ammo != nil && (!slices.Contains(fired, w) || !r.isArea(w)) {
				r.weaponState(w).spent += max(shot.Count, 1)
			}
			fired = append(fired, w)
		}
	}
}

// offerBlowsBack lets the target of highlights' last attack strike back, as it was before those blows.
func (r *Referee) offerBlowsBack(next *battle.Next) {
	at := len(r.Log.Events) - 1
	for at >= 0 && r.Log.Events[at].Type == battle.EventScore {
		at--
	}
	if at < 0 || !r.Book.has(AttackRetaliation) {
		return
	}
	last := &r.Log.Events[at]
	if last.Retaliation || last.TargetBefore == nil || last.TargetBefore.Damage == nil ||
		!slices.ContainsFunc(last.Shots, func(s battle.Shot) bool { return r.Roster.Unit(last.Unit).Weapon(s.Weapon, nil).Reach.Close }) {
		return
	}
	unit := r.Roster.Unit(last.Target).Squad()
	if !r.offersFor(unit) {
		return
	}
	before := harm{Bounds: Exactly(*last.TargetBefore.Damage)}
	if r.landsFirst(last) {
		before = r.shownHarm(unit)
	} else if r.latest.event == at {
		before.given = r.latest.before.given
	}
	r.record(unit).blows.before = before
	e := battle.Event{Type: battle.EventAttack, Unit: unit.ID, Retaliation: true}
	striker := r.Roster.Unit(last.Unit).Squad().ID
	targets := slices.DeleteFunc(r.targets(unit, e), func(t battle.TargetChoice) bool { return t.Target != striker })
	if len(targets) > 0 {
		next.Attacks = append(next.Attacks, battle.AttackChoice{Event: e, Targets: targets})
	}
}
