package referee

import (
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
)

// checkJoins applies hero.join to the deployment.
func (r *Referee) checkJoins() {
	for i := range r.Roster.Units {
		if hero := &r.Roster.Units[i]; r.Book.JoinsOwnClass && hero.Class != hero.Squad().Class {
			squad := hero.Squad()
			r.Report(Breach{
				Rule: HeroJoin, Doubt: r.Doubt(hero), Expected: "a squad of class " + string(hero.Class), Reported: string(squad.Class),
				Message: fmt.Sprintf("%s is %s, and may join only a squad of that class; %s is %s.", hero.Label(), hero.Class, squad.Label(), squad.Class),
			})
		}
	}
}

// leftAlready is the breach of a hero that leaves when it is with nobody, or nil.
func (r *Referee) leftAlready(e *battle.Event) *Breach {
	if e.Type != battle.EventLeave {
		return nil
	}
	hero := r.Roster.Unit(e.Unit)
	if hero != hero.Squad() {
		return nil
	}
	return &Breach{
		Rule: HeroJoin, Lenient: true, Expected: "a hero with a unit", Reported: "a hero alone",
		Message: hero.Label() + " is already on its own, so its leaving changes nothing.",
	}
}

// isLeaving reports whether an action is called after a hero's leaving.
func isLeaving(e *battle.Event) bool {
	name := strings.ToLower(e.Name)
	return slices.ContainsFunc([]string{"leave", "detach", "dismount"}, func(word string) bool { return strings.Contains(name, word) })
}

// inferLeaving parts a hero from its squad, after the first order or activation of either, if
// the two are going to activate apart in this round and the log does not say why.
func (r *Referee) inferLeaving(e *battle.Event) {
	if !r.Replaying() || !r.Book.HeroesLeave || e.Type != battle.EventOrder && e.Type != battle.EventActivate {
		return
	}
	for _, hero := range r.Roster.Unit(e.Unit).Group[1:] {
		if r.activatesApart(hero) {
			r.Report(Breach{
				Rule: HeroJoin, Lenient: true, Expected: "one activation for both", Reported: "one each",
				Message: fmt.Sprintf("%s and %s each activate in this round, so the hero is taken to have left. The log does not say so.",
					hero.Label(), hero.Squad().Label()),
			})
			r.part(hero)
		}
	}
}

func (r *Referee) activatesApart(hero *army.Unit) bool {
	var alone, without bool
	later := r.Log.Events[r.event:]
	for i := range later[:min(len(later), roundLookahead)] {
		switch e := &later[i]; {
		case e.Type == battle.EventInitiative || !r.budget.Spend(lookaheadCost):
			return false
		case e.Type == battle.EventActivate:
			alone, without = alone || e.Unit == hero.ID, without || e.Unit == hero.Squad().ID
			r.lookedAhead = r.lookedAhead || alone
		case e.Type == battle.EventAction && e.Unit == hero.ID && isLeaving(e), e.Type == battle.EventLeave && e.Unit == hero.ID:
			return false
		}
		if alone && without {
			return true
		}
	}
	return false
}

// part makes a joined hero a unit of its own, with its share of the wounds and all
// that the group has had of the round.
func (r *Referee) part(hero *army.Unit) {
	squad := hero.Squad()
	own, rest := r.record(hero), r.record(squad)
	if !hero.Riding() {
		own.damage, rest.damage = splitHarm(rest.damage, hero)
		own.disputed, own.mayCountAsLost = rest.disputed, rest.mayCountAsLost
	}
	own.suppression, own.away, own.activatedIn, own.activatedBy = rest.suppression, rest.away, rest.activatedIn, rest.activatedBy
	rest.action, rest.blows, rest.reacted = attackAction{}, blows{}, blows{}
	r.table.part(squad)
	hero.Leave()
	r.squads[hero.Side] = append(r.squads[hero.Side], hero)
	r.Turns.Part(hero, squad)
	if r.Active.Unit != squad || r.Destroyed(squad) {
		return
	}
	// The log does not say whose turn this is from here on, so either may go on with it.
	r.Active.interrupts, r.Active.extras = true, slices.Clip(r.Active.extras)
	r.interrupted = r.Active
	if r.interrupted.Unit = hero; r.Active.Moves+r.Active.attacks == 0 {
		own.partedIn, rest.partedIn = r.rounds, r.rounds
	}
}

// splitHarm takes a hero's share out of its group's damage. A hero that leaves is alive, unless the log has said otherwise.
func splitHarm(all harm, hero *army.Unit) (own, rest harm) {
	share := all.of(hero)
	share.Most = max(share.Least, min(share.Most, hero.FullHealth()-1))
	rest = all
	rest.given[hero.Slot] = 0
	rest.Bounds = all.Minus(share).AtMost(hero.BodyHealth() - hero.FullHealth())
	rest.Least = min(max(rest.Least, rest.totalGiven()), rest.Most)
	return harm{Bounds: share}, rest
}

// bailOut puts the pilots of a destroyed vehicle on foot. No source says what becomes of them.
func (r *Referee) bailOut(vehicle *army.Unit) {
	if len(vehicle.Group) == 1 || isInfantry(vehicle) || vehicle.Riding() {
		return
	}
	taken := r.body(vehicle).damage
	for _, pilot := range vehicle.Group[1:] {
		r.record(pilot).mayCountAsLost = r.record(pilot).mayCountAsLost || taken.Most >= vehicle.FullHealth()
		if taken.Least >= vehicle.FullHealth() && (r.Replaying() || r.claimsStand) {
			r.part(pilot)
		}
	}
}
