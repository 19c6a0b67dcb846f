package referee

import (
	"fmt"
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/ability"
	"github.com/muster/muster/rules/internal/army"
)

// Turns is a ruleset's order of play. Its questions change nothing, and a roll
// or distance that an event leaves out is never a breach, so they serve both to
// judge a log and to ask what may come next.
type Turns interface {
	// Flaws is what would be wrong with an event at any point of any game.
	Flaws(*battle.Event) []*Breach
	// Objections is why an event may not come next in a full log.
	Objections(*battle.Event) []*Breach
	// Note lists what an event leaves out, in a log of any coverage.
	Note(*battle.Event)
	// InitiativeDice is what a side would roll if a round began now.
	InitiativeDice(side int) Bounds
	// ActivationDice and ReactionDice are what a unit would roll to do that now.
	ActivationDice(*army.Unit) Bounds
	ReactionDice(*army.Unit) Bounds
	// MostActions is the most that any activation of a unit has, before its abilities.
	MostActions(*army.Unit) int
	// Mark shows what the ruleset holds of a unit.
	Mark(*army.Unit, *battle.UnitState)

	// Play goes on from an event of a full log as the players claim it, lawful or not.
	Play(*battle.Event)
	// Attacked follows an attack of a full log.
	Attacked(attacker, target *army.Unit, outcome Outcome)
	// Part follows a hero's leaving its squad.
	Part(hero, squad *army.Unit)
	// Keep returns what puts its own state back as it is now, any number of times.
	Keep() (restore func())
}

// Outcome is what an attack did to its target.
type Outcome struct {
	// Hit and Damaged are 1 for yes and 0 for no.
	Hit, Damaged Bounds
	// Continues marks more of an attack action that has begun.
	Continues bool
	// sure is the effects of the weapons that fired, and maybe those of any that may have.
	sure, maybe ability.Effects
}

// Has is 1 if a weapon that fired has the effect, and 0 if not.
func (o *Outcome) Has(effect ability.Effects) (has Bounds) {
	if o.sure.Has(effect) {
		has.Least = 1
	}
	if (o.sure | o.maybe).Has(effect) {
		has.Most = 1
	}
	return has
}

// Found lists the breaches that are not nil.
func Found(breaches ...*Breach) (found []*Breach) {
	for _, b := range breaches {
		if b != nil {
			found = append(found, b)
		}
	}
	return found
}

// Objections is every reason why an event may not come next, short of the dice
// and distances of a move or an attack. It changes nothing.
func (r *Referee) Objections(e *battle.Event) []*Breach {
	if unit := r.actor(e); unit != nil {
		r.budget.Spend(unit.PowerCount())
	}
	flaws := append(r.Turns.Flaws(e), Found(r.unable(e), r.leftAlready(e))...)
	if !r.Replaying() && e.Type == battle.EventAttack {
		flaws = append(flaws, Found(r.usedUp(e))...)
	}
	if !r.Replaying() {
		return flaws
	}
	if b := r.destroyedActor(e); b != nil {
		return []*Breach{b}
	}
	objections := r.turnObjections(e)
	// Two complaints under one rule are taken to be one slip.
	objections = slices.DeleteFunc(objections, func(b *Breach) bool {
		return slices.ContainsFunc(flaws, func(flaw *Breach) bool { return flaw.Rule == b.Rule && !flaw.Lenient })
	})
	return slices.Concat(objections, flaws, Found(r.usedUp(e), r.firesTheFallen(e), r.inReserve(e)))
}

// turnObjections is the ruleset's, less those about an order of play from which the event is excused.
func (r *Referee) turnObjections(e *battle.Event) []*Breach {
	objections := r.Turns.Objections(e)
	if len(objections) == 0 || r.favoured(e).does == 0 {
		return objections
	}
	return slices.DeleteFunc(objections, func(b *Breach) bool { return b.Rule == TurnSequence })
}

// Allows reports whether an event may come next without even a warning.
func (r *Referee) Allows(e *battle.Event) bool { return len(r.Objections(e)) == 0 }

// actor is the unit that does something in an event, or nil.
func (r *Referee) actor(e *battle.Event) *army.Unit {
	if e.Type == battle.EventOrder || e.Type == battle.EventActivate || IsAction(e) {
		return r.Roster.Unit(e.Unit)
	}
	return nil
}

func (r *Referee) destroyedActor(e *battle.Event) *Breach {
	unit := r.actor(e)
	if unit == nil || r.harmWhenActing(unit, e).Least < unit.Squad().BodyHealth() {
		return nil
	}
	return r.alreadyDestroyed(unit, "act")
}

func (r *Referee) alreadyDestroyed(unit *army.Unit, cannot string) *Breach {
	return &Breach{
		Rule: UnitDestroyed, Doubt: r.Doubt(unit), Expected: "a unit with health left", Reported: "a destroyed unit",
		Message: fmt.Sprintf("%s has already lost all of its %d health, so it cannot %s.", unit.Label(), unit.BodyHealth(), cannot),
	}
}

func (r *Referee) inReserve(e *battle.Event) *Breach {
	for _, unit := range [...]*army.Unit{r.actor(e), r.Roster.Unit(e.Target)} {
		if unit != nil && !r.OnTable(unit) {
			return &Breach{
				Rule: TurnSequence, Lenient: true, Expected: "a unit on the table", Reported: "a unit in reserve",
				Message: unit.Label() + " is not on the table, as no effect has brought it on. It is taken to have arrived.",
			}
		}
	}
	return nil
}

// play moves a full log's state on to the point at which the event's move or
// attack is judged.
func (r *Referee) play(e *battle.Event) {
	if target := r.Roster.Unit(e.Target); target != nil {
		r.record(target.Squad()).away = false
	}
	if unit := r.actor(e); unit != nil {
		r.record(unit.Squad()).away = false
		if r.destroyedActor(e) != nil {
			r.dispute(unit.Squad())
		} else if !e.Retaliation && !e.Continues && r.firesTheFallen(e) == nil {
			r.seenAlive(unit.Squad())
		}
	}
	r.playTurn(e)
	r.noteDoubt(e)
}

// dispute goes on from the players' claim that a destroyed unit is still there.
func (r *Referee) dispute(unit *army.Unit) {
	body := r.body(unit)
	body.disputed, body.damage = true, harm{Bounds: Bounds{0, unit.BodyHealth()}}
	body.action.before, body.blows.before = body.damage, body.damage
}

func (r *Referee) seenAlive(unit *army.Unit) {
	if body := r.body(unit); !body.disputed {
		body.damage = body.damage.atMost(unit.BodyHealth() - 1)
	}
}

// noteUnreplayed lists each type of turn event in highlights, where it first appears.
func (r *Referee) noteUnreplayed(e *battle.Event) {
	var rule, subject string
	switch {
	case r.Replaying() || slices.Contains(r.unreplayed, e.Type):
		return
	case e.Type == battle.EventInitiative:
		rule, subject = InitiativeDice, "Initiative and the order of play are"
	case e.Type == battle.EventOrder:
		rule, subject = TurnSequence, "Orders are"
	case e.Type == battle.EventActivate:
		rule, subject = TurnActions, "Activations and their actions are"
	default:
		return
	}
	r.unreplayed = append(r.unreplayed, e.Type)
	r.Skip(rule, MissingEvents, subject+" fully checked only in a full log.")
}
