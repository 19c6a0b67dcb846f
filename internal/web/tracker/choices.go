package tracker

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/web/retell"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
)

// choice is one thing that a unit may do: a tap, a link to an attack, or a roll with a choice for each count of successes.
type choice struct {
	label string
	// quiet marks what is legal but not the likeliest next step.
	quiet bool
	event *battle.Event
	// attack counts from 1 in the guide's attacks. attempt is the successes of a reaction's roll.
	attack, attempt int
	prompt          string
	outcomes        []choice
}

// encoded is an event as a button holds it.
func encoded(e *battle.Event) string {
	text, _ := json.Marshal(e) // an event has nothing that JSON cannot hold
	return string(text)
}

// open reports whether the game is ready for its next event.
func (b *board) open() bool {
	return b.Status != matches.Final && b.guide.Attack == nil && len(b.Game.Orders) == 0
}

// roundSpent reports whether no unit has anything left to do in this round.
func (b *board) roundSpent() bool {
	return len(b.guide.Activations)+len(b.guide.Orders) == 0 && b.guide.ActionsLeft == 0
}

// turnChoices are the ways in which a unit may begin an order or an activation.
func (b *board) turnChoices(u battle.UnitState) (choices []choice) {
	g := b.guide
	waits := u.Side != g.Turn || g.ActionsLeft > 0
	if slices.Contains(g.Orders, u.Unit) {
		choices = append(choices,
			choice{label: "Order", quiet: waits, event: &battle.Event{Type: battle.EventOrder, Unit: u.Unit}},
			choice{label: "Regroup", quiet: true, event: &battle.Event{Type: battle.EventOrder, Unit: u.Unit, Kind: battle.OrderRegroup}})
	}
	for _, offered := range g.Activations {
		if offered.Unit != u.Unit {
			continue
		}
		activate := choice{label: "Activate", quiet: waits || len(g.Orders) > 0, event: &battle.Event{Type: battle.EventActivate, Unit: u.Unit}}
		for successes := 0; offered.Dice > 0 && successes <= offered.Dice; successes++ {
			e := *activate.event
			e.Roll, e.Flees = &battle.Roll{Dice: offered.Dice, Successes: successes}, successes < offered.FleesBelow
			activate.prompt = rollPrompt(offered.Dice)
			activate.outcomes = append(activate.outcomes, choice{label: strconv.Itoa(successes), event: &e})
		}
		choices = append(choices, activate)
	}
	return choices
}

func rollPrompt(dice int) string { return "Roll " + ui.Count(dice, "die", "dice") + ". Successes:" }

// actionChoices are a unit's attacks, moves and other actions.
func (b *board) actionChoices(u battle.UnitState) (choices []choice) {
	g := b.guide
	for i := range g.Attacks {
		if g.Attacks[i].Event.Unit == u.Unit && len(g.Attacks[i].Stances) > 0 {
			choices = append(choices, attackChoice(&g.Attacks[i], i+1))
		}
	}
	// Where the order of play is not followed, only a reload has any bearing on what comes later.
	inTurns := g.Phase != ""
	for _, move := range g.Moves {
		if move.Event.Unit == u.Unit && inTurns {
			choices = append(choices, b.moveChoice(move))
		}
	}
	if slices.Contains(g.Actions, u.Unit) && len(u.Unloaded) > 0 {
		choices = append(choices, choice{label: "Reload", quiet: true, event: &battle.Event{Type: battle.EventAction, Unit: u.Unit, Name: "reload"}})
	}
	if slices.Contains(g.Actions, u.Unit) && inTurns {
		choices = append(choices, choice{label: "Other action", quiet: true, event: &battle.Event{Type: battle.EventAction, Unit: u.Unit, Name: "other"}})
	}
	return choices
}

func attackChoice(offered *battle.AttackChoice, number int) choice {
	c := choice{label: "Attack", attack: number}
	switch e := offered.Event; {
	case e.Continues:
		c.label, c.quiet = "Fire the rest", true
	case e.Retaliation:
		c.label = "Strike back"
	case e.Reaction != nil:
		c.label, c.quiet = "Fire back", true
	}
	if dice := offered.ReactionDice; dice > 0 {
		failed := offered.Event
		failed.Target, failed.Reaction = offered.Targets[0].Target, &battle.Reaction{Roll: &battle.Roll{Dice: dice}}
		c.label, c.prompt, c.outcomes = "Reactive fire", rollPrompt(dice), []choice{{label: "0", event: &failed}}
		for successes := 1; successes <= dice; successes++ {
			c.outcomes = append(c.outcomes, choice{label: strconv.Itoa(successes), attack: number, attempt: successes})
		}
	}
	return c
}

// moveChoice records a move at its limit, as the log says of all its distances.
func (b *board) moveChoice(move battle.MoveChoice) choice {
	e := move.Event
	e.Distance = move.Limit
	label := "Move"
	if move.Limit != nil {
		label += " up to " + b.length(*move.Limit)
	}
	parts := []string{label}
	for _, skill := range e.Uses {
		parts = append(parts, skillName(skill))
	}
	return choice{label: strings.Join(parts, " with "), quiet: true, event: &e}
}

func (b *board) length(distance float64) string { return retell.Length(distance, b.guide.Measure) }

func skillName(skill string) string { return strings.ReplaceAll(skill, "_", " ") }

// rowChoices are those beside a unit in its army. In a game of turns, its actions stand at the top of the page.
func (b *board) rowChoices(u battle.UnitState) []choice {
	switch {
	case !b.open():
		return nil
	case b.guide.Phase == "":
		return b.actionChoices(u)
	}
	return b.turnChoices(u)
}

// responders are the units that may answer the active one: those that strike back, or else those that react.
func (b *board) responders(strikeBack bool) (units []battle.UnitState) {
	for _, u := range b.guide.Units {
		strikes := slices.ContainsFunc(b.guide.Attacks, func(c battle.AttackChoice) bool { return c.Event.Unit == u.Unit && c.Event.Retaliation })
		if b.guide.Phase != "" && u.Unit != b.guide.Active && strikes == strikeBack && len(b.actionChoices(u)) > 0 {
			units = append(units, u)
		}
	}
	return units
}

// reactionRange is what a reaction declares of its enemy's distance, or "".
func (b *board) reactionRange() string {
	for _, move := range b.guide.Moves {
		if r := move.Event.Reaction; r != nil && r.Distance != nil {
			return " from within " + b.length(*r.Distance)
		}
	}
	return ""
}

// instruction says what the table is waiting for, once the active unit is done.
func (b *board) instruction() string {
	switch g := b.guide; {
	case g.Phase == "":
		return "Tap the unit that attacks."
	case g.Turn == "" || g.ActionsLeft > 0:
		return ""
	case len(g.Orders) > 0:
		return b.player(g.Turn) + " gives an order. To pass, tap the other side's Order, or Activate when you are both done."
	default:
		return b.player(g.Turn) + " activates a unit."
	}
}

// rollNames say what a due roll is for, and what is counted.
var rollNames = map[battle.RollKind]string{
	battle.RollHit: "to hit", battle.RollReroll: "to re-roll the misses", battle.RollSkillReroll: "to re-roll the misses again",
	battle.RollExtra: "more", battle.RollArmorSave: "for armour", battle.RollCoverSave: "to save",
	battle.RollResilience: "for resilience", battle.RollArmor: "for armour",
}

func (b *board) duePrompt(due *battle.DueRoll) string {
	prompt := fmt.Sprintf("%s rolls %s %s", b.name(due.Unit), ui.Count(due.Dice, "die", "dice"), rollNames[due.Kind])
	if attack := b.lastAttack(); due.Kind != battle.RollArmor {
		prompt += " (" + b.weaponName(attack.Unit, attack.Shots[due.Shot].Weapon) + ")"
	}
	if due.OnBlanks {
		return prompt + ". Blanks:"
	}
	return prompt + ". Successes:"
}
