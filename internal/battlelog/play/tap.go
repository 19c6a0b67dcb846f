package play

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/rules/battle"
)

const (
	// mostEvents keeps every tap quick. A long game has a tenth as many.
	mostEvents = 5000
	// mostImplied is more events than any one tap stands for.
	mostImplied = 4
)

// TapInput is one change to a tracked game. It has exactly one of the fields from Start to Discard.
type TapInput struct {
	ID       string `json:"id" doc:"Chosen by the client, and new for each tap. A tap that is sent again is taken once."`
	Revision int    `json:"revision" doc:"Of the game as the client last saw it. An old one is 409 stale_tap."`

	Start     *TrackingInput `json:"start,omitempty" doc:"Begins the game. A tap has exactly one of start, event, successes, order, damage, wounds, undo, redo and discard."`
	Event     *battle.Event  `json:"event,omitempty" doc:"What happened next, without text. An attack may have all of its rolls, some or none; its damage is worked out."`
	Successes *int           `json:"successes,omitempty" doc:"Of the roll that is due in an unfinished attack."`
	Order     []string       `json:"order,omitempty" doc:"One of the game's orders of play."`
	Damage    *int           `json:"damage,omitempty" doc:"What the players took the latest attack to do, whatever its dice say."`
	Wounds    map[string]int `json:"wounds,omitempty" doc:"Who takes the latest event's wounds, or is healed: one of guide.wounds."`
	Undo      bool           `json:"undo,omitempty" doc:"Takes back the latest event."`
	Redo      bool           `json:"redo,omitempty" doc:"Puts back the event that was last undone, unless anything has been entered since."`
	Discard   bool           `json:"discard,omitempty" doc:"Forgets the game and its armies."`

	Implied     []battle.Event `json:"implied,omitempty" doc:"With event: what happened just before it, such as the attacker's activation. All are taken, or none."`
	Differently bool           `json:"differently,omitempty" doc:"Takes the tap even if it breaks a rule, which is otherwise 422 against_rules. The finding is kept."`
}

// Check refuses an input that is not one tap.
func (in TapInput) Check() error {
	given := 0
	for _, present := range []bool{in.Start != nil, in.Event != nil, in.Successes != nil, len(in.Order) > 0, in.Damage != nil, len(in.Wounds) > 0, in.Undo, in.Redo, in.Discard} {
		if present {
			given++
		}
	}
	switch {
	case given != 1:
		return fault.Invalid("event", "A tap has exactly one of start, event, successes, order, damage, wounds, undo, redo and discard.")
	case len(in.Implied) > 0 && in.Event == nil || len(in.Implied) > mostImplied:
		return fault.Invalid("implied", "Only a tap with an event implies others, and at most %d.", mostImplied)
	}
	return nil
}

// Apply returns the game's next revision. A refusal is a *fault.Error. The tap's ID is the caller's concern.
func Apply(game Game, in TapInput) (Game, error) {
	g, err := game, in.Check()
	switch {
	case err != nil:
	case g.Final:
		err = ErrFinal
	case in.Revision != g.Revision:
		err = ErrStale
	case in.Start != nil:
		err = g.begin(*in.Start, in.Differently)
	case !g.Started():
		err = ErrNotStarted
	case in.Discard:
		g.Log, g.Undone = battle.Log{Ruleset: g.Log.Ruleset, Options: g.Log.Options}, nil
	case in.Undo:
		err = g.undo()
	case in.Redo:
		err = g.redo()
	default:
		err = g.playAll(in)
	}
	if err != nil {
		return game, err
	}
	g.Revision++
	return g, nil
}

func (g *Game) undo() error {
	if len(g.Log.Events) == 0 {
		return fault.Conflict("nothing_to_undo", "Nothing has happened in this game yet.")
	}
	g.Undone = append(slices.Clip(g.Undone), *g.Last())
	g.Log.Events = g.Log.Events[:len(g.Log.Events)-1]
	return nil
}

// redo needs no check, since the event stood in this very place before.
func (g *Game) redo() error {
	if len(g.Undone) == 0 {
		return fault.Conflict("nothing_to_redo", "Nothing has been undone since the last event.")
	}
	last := len(g.Undone) - 1
	g.Log.Events, g.Undone = append(slices.Clip(g.Log.Events), g.Undone[last]), g.Undone[:last]
	return nil
}

// playAll plays the events that a tap implies, and then the tap.
func (g *Game) playAll(in TapInput) error {
	g.Undone = nil
	g.Log.Events = append(make([]battle.Event, 0, len(g.Log.Events)+len(in.Implied)+1), g.Log.Events...)
	if last := g.Last(); last != nil {
		*last = ownRolls(*last)
	}
	for i := range in.Implied {
		if err := g.play(TapInput{Event: &in.Implied[i], Differently: in.Differently}, fmt.Sprintf("implied[%d]", i)); err != nil {
			return err
		}
	}
	return g.play(in, "event")
}

// ownRolls returns an event in which a roll can be recorded without changing the one given.
func ownRolls(e battle.Event) battle.Event {
	e.Shots = slices.Clone(e.Shots)
	for i := range e.Shots {
		e.Shots[i].Extra = slices.Clip(e.Shots[i].Extra)
	}
	return e
}

// play applies a tap that adds an event or completes the latest one, and checks the outcome against the rules.
func (g *Game) play(in TapInput, field string) (err error) {
	if _, err = g.fillWounds(); err != nil {
		return unplayable(err)
	}
	switch {
	case in.Event != nil:
		err = g.add(*in.Event)
	case in.Successes != nil:
		field, err = "successes", g.roll(*in.Successes)
	case in.Damage != nil:
		field, err = "damage", g.overrule(*in.Damage)
	case len(in.Wounds) > 0:
		field, err = "wounds", g.shareWounds(in.Wounds)
	default:
		field, err = "order", g.chooseOrder(in.Order)
	}
	if err == nil {
		err = g.finishAttack()
	}
	if err == nil {
		err = g.checkLast(in.Differently)
	}
	if err == nil && (len(in.Wounds) > 0 || in.Event != nil && len(in.Event.Wounds) > 0) {
		err = g.checkWounds()
	}
	bad, ok := errors.AsType[*battle.InputError](err)
	if !ok {
		return err
	}
	if within, found := strings.CutPrefix(bad.Path, fmt.Sprintf("events[%d]", len(g.Log.Events)-1)); found && in.Event != nil {
		field += within
	} else if found && strings.HasPrefix(within, "."+field) {
		field = within[1:]
	}
	return fault.Invalid(field, "%s", bad.Message)
}

func (g *Game) add(e battle.Event) error {
	switch {
	case g.Rolling():
		return ErrRolling
	case len(g.Log.Events) >= mostEvents:
		return fault.Conflict("game_too_long", "A tracked game has at most %d events. Send the result, or undo some.", mostEvents)
	case e.Text != "" || e.Type == battle.EventNote:
		return fault.Invalid("event.text", "The tracker keeps no words. Tell the story in the battle report.")
	}
	if err := g.pinTarget(&e); err != nil {
		return err
	}
	if g.Log.Events = append(g.Log.Events, ownRolls(e)); e.PhoneRolled {
		g.Log.Version = extendedLog
	}
	return g.settleOrder()
}

// pinTarget says how hurt an attack's target was, where only the attacks are followed.
// Otherwise the engine would allow for wounds that the tracker knows it does not have.
func (g *Game) pinTarget(e *battle.Event) error {
	if g.Log.Coverage == battle.Full || e.Type != battle.EventAttack || e.TargetBefore != nil {
		return nil
	}
	next, err := g.next()
	if i := slices.IndexFunc(next.Units, func(u battle.UnitState) bool { return u.Unit == e.Target }); i >= 0 {
		e.TargetBefore = &battle.TargetState{Damage: &next.Units[i].Damage.Least}
	}
	return err
}

func (g *Game) roll(successes int) error {
	next, err := g.next()
	if err != nil {
		return err
	}
	if next.Attack == nil || next.Attack.Roll == nil {
		return fault.Conflict("no_roll_due", "No roll is due.")
	}
	due := next.Attack.Roll
	if successes < 0 || successes > due.Dice {
		return fault.Invalid("successes", "This roll has from 0 to %d successes.", due.Dice)
	}
	due.Record(g.Last(), successes)
	return nil
}

func (g *Game) overrule(damage int) error {
	e := g.Last()
	if e == nil || e.Type != battle.EventAttack {
		return fault.Conflict("no_attack", "The latest event is not an attack. Enter the damage as an effect.")
	}
	e.Damage, e.Wounds = &damage, nil
	return nil
}

// finishAttack gives an attack its damage once no roll is due.
func (g *Game) finishAttack() error {
	if !g.Rolling() {
		return nil
	}
	next, err := g.next()
	switch {
	case err != nil:
		return err
	case next.Attack.Roll == nil && next.Attack.Damage == nil:
		verification, err := g.verify()
		return cmp.Or[error](err, fault.Invalid("event.damage", "Give the damage, as no dice can be worked out. %s", strings.Join(g.breaches(verification), " ")))
	}
	g.Last().Damage = next.Attack.Damage
	return nil
}

// begin starts the game, and holds its armies to the rules.
func (g *Game) begin(in TrackingInput, differently bool) error {
	if err := g.start(in); err != nil {
		return err
	}
	return unplayable(g.checkLast(differently))
}

// checkLast refuses the latest event if it breaks a rule, unless the players say that they played it so.
func (g *Game) checkLast(differently bool) error {
	verification, err := g.verify()
	if err != nil {
		return err
	}
	if broken := g.breaches(verification); len(broken) > 0 && !differently {
		return fault.New(http.StatusUnprocessableEntity, "against_rules", strings.Join(broken, " ")+" To keep it all the same, say that you played it differently.")
	}
	return nil
}

// ruleRounds is broken by an initiative, though its finding names no event.
const ruleRounds = "result.rounds"

// breaches returns the messages of the findings about the latest event.
// Before the first event, it returns those about the armies.
func (g *Game) breaches(verification battle.Verification) (messages []string) {
	last := g.Last()
	for _, finding := range verification.Findings {
		if last == nil || finding.Rule == ruleRounds && last.Type == battle.EventInitiative || finding.Event != nil && *finding.Event == len(g.Log.Events)-1 {
			messages = append(messages, finding.Message)
		}
	}
	return slices.Compact(messages)
}
