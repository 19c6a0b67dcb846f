package referee

import (
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/ability"
	"github.com/muster/muster/rules/internal/army"
	"github.com/muster/muster/rules/internal/limit"
)

// Next replays a log, and then puts to the referee each event that could follow.
// No rule is stated here: a choice is an event to which nothing objects.
func Next(book *Rulebook, log *battle.Log, budget *limit.Budget) (battle.Next, *battle.InputError) {
	r, err := replaySettled(book, log, budget)
	if err != nil {
		return battle.Next{}, err
	}
	return r.next(log.Events)
}

// CountObjections is how many there are to an event's coming next, less those that something unknown could explain.
func CountObjections(book *Rulebook, log *battle.Log, e *battle.Event, budget *limit.Budget) (int, *battle.InputError) {
	r, err := replaySettled(book, log, budget)
	if err == nil {
		err = r.Roster.CheckNext(log, e)
	}
	if err != nil {
		return 0, err
	}
	return len(slices.DeleteFunc(r.Objections(e), func(b *Breach) bool { return b.Doubt != "" })), nil
}

// replaySettled follows a game as its players claim it, up to any unfinished attack.
func replaySettled(book *Rulebook, log *battle.Log, budget *limit.Budget) (*Referee, *battle.InputError) {
	settled := *log
	settled.Result = nil
	if last := len(log.Events) - 1; last >= 0 && unfinished(&log.Events[last]) {
		settled.Events = log.Events[:last]
	}
	playing := *book
	playing.claimsStand = true
	r, err := Replay(&playing, &settled, budget)
	if err != nil {
		return nil, err
	}
	return r, r.refusal
}

// next takes all of the game's events, of which the referee has seen the settled ones.
func (r *Referee) next(events []battle.Event) (_ battle.Next, err *battle.InputError) {
	next := battle.Next{
		Initiative: []battle.SideDice{}, Orders: []string{}, Activations: []battle.ActivationChoice{},
		Moves: []battle.MoveChoice{}, Attacks: []battle.AttackChoice{}, Actions: []string{}, Specials: []battle.SpecialChoice{},
	}
	r.describeGame(&next)
	if len(r.Log.Events) < len(events) {
		next.Attack, err = r.progress(events)
		return next, err
	}
	next.Wounds = r.shares()
	if r.offer(&next); r.budget.Exhausted() {
		return battle.Next{}, tooLargeToList()
	}
	return next, nil
}

func tooLargeToList() *battle.InputError {
	return &battle.InputError{Path: "sides", Message: "the armies are too large to list all that they may do"}
}

func unfinished(e *battle.Event) bool {
	return e.Type == battle.EventAttack && len(e.Shots) > 0 && e.Damage == nil
}

func (r *Referee) offer(next *battle.Next) {
	if last := r.Log.Options.MaxRounds; r.Replaying() && (last == 0 || r.rounds < last) {
		for side, id := range r.Roster.Sides {
			next.Initiative = append(next.Initiative, battle.SideDice{Side: id, Dice: r.Turns.InitiativeDice(side).Least + r.initiativeBonus(side)})
		}
	}
	if next.Phase == battle.PhaseDeployment {
		return
	}
	for side := range r.Roster.Sides {
		for _, unit := range r.Squads(side) {
			if !r.gone(unit) && r.Replaying() && (r.offersFor(unit) || *r.only == "") {
				r.offerTurn(next, unit)
			}
			if !r.offersFor(unit) {
				continue
			}
			if !r.gone(unit) && r.Replaying() {
				r.offerMoves(next, unit)
				r.offerSpecials(next, unit)
			}
			r.offerAttacks(next, unit)
		}
	}
	next.Turn = r.whoseTurn(next)
}

func (r *Referee) offersFor(unit *army.Unit) bool { return r.only == nil || *r.only == unit.ID }

func (r *Referee) offerTurn(next *battle.Next, unit *army.Unit) {
	if r.offersFor(unit) && r.Allows(&battle.Event{Type: battle.EventAction, Unit: unit.ID}) {
		next.Actions = append(next.Actions, unit.ID)
	}
	if r.Allows(&battle.Event{Type: battle.EventOrder, Unit: unit.ID}) {
		next.Orders = append(next.Orders, unit.ID)
	}
	activate := battle.Event{Type: battle.EventActivate, Unit: unit.ID}
	if !r.Allows(&activate) {
		return
	}
	choice := battle.ActivationChoice{Unit: unit.ID, Dice: min(r.Turns.ActivationDice(unit).Most, limit.Dice)}
	activate.Roll = &battle.Roll{Dice: choice.Dice}
	for activate.Roll.Successes < choice.Dice && r.budget.Spend(questionCost) && !r.Allows(&activate) {
		activate.Roll.Successes++
	}
	choice.FleesBelow = activate.Roll.Successes
	if excuse := r.favoured(&activate); excuse.power != nil && len(r.Turns.Objections(&activate)) > 0 {
		if excuse.does == ability.DirectsFire {
			return // its attack is offered instead
		}
		choice.Ability = excuse.power.Name
	}
	next.Activations = append(next.Activations, choice)
}

// questionCost is the work of putting one event to the referee, in the budget's steps.
const questionCost = 400

// whoseTurn is the first side, in the initiative's order, that has an order to
// give or else a unit to activate.
func (r *Referee) whoseTurn(next *battle.Next) string {
	waiting := slices.Clone(next.Orders)
	if len(waiting) == 0 {
		for _, choice := range next.Activations {
			if choice.Ability == "" || r.favour.does.Has(ability.Reactivates) {
				waiting = append(waiting, choice.Unit)
			}
		}
	}
	var order []string
	if round := r.thisRound(); len(round) > 0 {
		order = round[0].Order
	}
	order = slices.Concat(order, r.Roster.Sides)
	if r.favour.does.Has(ability.Reactivates) {
		order = slices.Insert(order, 0, r.Roster.Sides[r.favour.by.Side])
	} else if last := r.lastActivated; last != nil && r.Book.Alternates {
		order = order[slices.Index(order, r.Roster.Sides[last.Side])+1:]
		order = append(order, r.Roster.Sides...)
	}
	for _, side := range order {
		if slices.ContainsFunc(waiting, func(id string) bool { return r.Roster.Sides[r.Roster.Unit(id).Side] == side }) {
			return side
		}
	}
	return ""
}

// thisRound is the events from the last initiative on.
func (r *Referee) thisRound() []battle.Event {
	for i := len(r.Log.Events) - 1; i > 0; i-- {
		if r.Log.Events[i].Type == battle.EventInitiative {
			return r.Log.Events[i:]
		}
	}
	return r.Log.Events
}
