package referee

import (
	"slices"

	"github.com/muster/muster/rules/battle"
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

// replaySettled follows a game as its players claim it, up to any unfinished attack.
func replaySettled(book *Rulebook, log *battle.Log, budget *limit.Budget) (*Referee, *battle.InputError) {
	settled := *log
	settled.Result = nil
	if last := len(log.Events) - 1; last >= 0 && unfinished(&log.Events[last]) {
		settled.Events = log.Events[:last]
	}
	playing := *book
	playing.Start = func(r *Referee) func(*battle.Event) {
		r.claimsStand = true
		return book.Start(r)
	}
	return Replay(&playing, &settled, budget)
}

// next takes all of the game's events, of which the referee has seen the settled ones.
func (r *Referee) next(events []battle.Event) (_ battle.Next, err *battle.InputError) {
	next := battle.Next{
		Initiative: []battle.SideDice{}, Orders: []string{}, Activations: []battle.ActivationChoice{},
		Moves: []battle.MoveChoice{}, Attacks: []battle.AttackChoice{}, Actions: []string{},
	}
	r.describeGame(&next)
	if len(r.Log.Events) < len(events) {
		next.Attack, err = r.progress(events)
		return next, err
	}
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

func (r *Referee) takesTurns() bool { return r.Replaying() && r.Turns != nil }

func (r *Referee) offer(next *battle.Next) {
	if last := r.Log.Options.MaxRounds; r.takesTurns() && (last == 0 || r.rounds < last) {
		for side, id := range r.Roster.Sides {
			next.Initiative = append(next.Initiative, battle.SideDice{Side: id, Dice: r.Turns.InitiativeDice(side).Least})
		}
	}
	if next.Phase == battle.PhaseDeployment {
		return
	}
	for side := range r.Roster.Sides {
		for _, unit := range r.Squads(side) {
			if !r.gone(unit) && r.Replaying() {
				r.offerTurn(next, unit)
				r.offerMoves(next, unit)
			}
			r.offerAttacks(next, unit)
		}
	}
	next.Turn = r.whoseTurn(next)
}

func (r *Referee) offerTurn(next *battle.Next, unit *army.Unit) {
	if r.Allows(&battle.Event{Type: battle.EventAction, Unit: unit.ID}) {
		next.Actions = append(next.Actions, unit.ID)
	}
	if r.Turns == nil {
		return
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
	next.Activations = append(next.Activations, choice)
}

// questionCost is the work of putting one event to the referee, in the budget's steps.
const questionCost = 400

// offerMoves lists a plain move, and one for each skill that makes it longer.
func (r *Referee) offerMoves(next *battle.Next, unit *army.Unit) {
	for _, reaction := range []*battle.Reaction{nil, {}} {
		plain := battle.Event{Type: battle.EventMove, Unit: unit.ID, Reaction: reaction}
		if reaction != nil && r.Turns == nil || !r.Allows(&plain) {
			continue
		}
		usual, known := r.MoveLimit(&plain)
		if !known || r.Flees(unit) {
			next.Moves = append(next.Moves, battle.MoveChoice{Event: plain})
			continue
		}
		next.Moves = append(next.Moves, battle.MoveChoice{Event: plain, Limit: &usual})
		for _, skill := range r.skills(unit) {
			move := plain
			move.Uses = []string{skill}
			if longer, _ := r.MoveLimit(&move); longer > usual && r.Allows(&move) {
				next.Moves = append(next.Moves, battle.MoveChoice{Event: move, Limit: &longer})
			}
		}
	}
}

// skills is the abilities that the ruleset knows and a group or its weapons have.
func (r *Referee) skills(unit *army.Unit) (held []string) {
	for _, ability := range r.Book.Abilities {
		if slices.ContainsFunc(unit.Group, func(member *army.Unit) bool {
			return member.Abilities.Has(ability) || slices.ContainsFunc(member.Arms, func(w army.Weapon) bool { return w.Abilities.Has(ability) })
		}) {
			held = append(held, ability)
		}
	}
	return held
}

// whoseTurn is the first side, in the initiative's order, that has an order to
// give or else a unit to activate.
func (r *Referee) whoseTurn(next *battle.Next) string {
	waiting := slices.Clone(next.Orders)
	if len(waiting) == 0 {
		for _, choice := range next.Activations {
			waiting = append(waiting, choice.Unit)
		}
	}
	var order []string
	if round := r.thisRound(); len(round) > 0 {
		order = round[0].Order
	}
	for _, side := range slices.Concat(order, r.Roster.Sides) {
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
