package board

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/muster/muster/rules/battle"
)

// walkIdle asks what the game itself is waiting for, when nothing is half entered.
func (b *board) walkIdle() {
	b.panel.idle = true
	switch g := &b.guide; {
	case b.Final:
	case g.Attack != nil:
		b.askDueRoll(g.Attack.Roll)
	case len(b.Orders) > 0:
		b.askOrder()
	case b.AsksWounds:
		b.panel.prompt = b.woundsPrompt()
		b.add(b.woundChoices()...)
	case b.at.view == viewReact:
		b.panel = panel{title: "React", prompt: "Tap the unit that reacts. Enter a reaction before the attack that provokes it."}
	case b.over():
	default:
		b.panel.prompt = b.instruction()
		b.add(b.idleControls()...)
	}
}

func (b *board) idleControls() (controls []control) {
	g := &b.guide
	if !b.Log.WoundsOnly {
		controls = append(controls, toggle("Roll for me", b.at.phone, state{phone: !b.at.phone}))
	}
	if g.Active != "" && g.Phase == battle.PhaseAction {
		controls = append(controls, goTo("React", state{phone: b.at.phone, view: viewReact}))
	}
	if len(g.Initiative) > 0 {
		next := goTo(fmt.Sprint("Begin round ", g.Round+1), state{phone: b.at.phone, view: viewRound, since: b.events[""]})
		next.main = b.roundSpent()
		controls = append(controls, next)
	} else if b.Last() != nil && !b.sent() {
		controls = append(controls, goTo("End the game", state{phone: b.at.phone, view: viewMenu}))
	}
	return controls
}

// instruction says what the table is waiting for.
func (s *standing) instruction() string {
	switch g := &s.guide; {
	case s.Log.WoundsOnly:
		return "Tap the unit that is wounded."
	case g.Phase == "":
		return "Tap the attacker, then its target."
	case g.Turn == "":
		return ""
	case len(g.Orders) > 0:
		return s.player(g.Turn) + " gives an order: tap the unit."
	default:
		return s.player(g.Turn) + " to act: tap the attacker, then its target."
	}
}

// askDueRoll goes on with an attack that the log itself has left unfinished, as the API may.
func (b *board) askDueRoll(due *battle.DueRoll) {
	if due != nil {
		b.panel.prompt = rollPrompt(due.Dice, due.OnBlanks, b.name(due.Unit), b.purpose(due, b.Last()))
		b.panel.rows = append(b.panel.rows, tapPad("successes", due.Dice))
	}
}

// tapPad has a tap for each number from 0 to most.
func tapPad(name string, most int) row {
	pad := row{pad: true}
	for n := range most + 1 {
		pad.controls = append(pad.controls, control{label: strconv.Itoa(n), name: name, value: strconv.Itoa(n)})
	}
	return pad
}

func (b *board) askOrder() {
	b.panel.prompt = "Who goes first?"
	var controls []control
	for _, order := range b.Orders {
		names := make([]string, len(order)-1)
		for i := range names {
			names[i] = b.player(order[i])
		}
		controls = append(controls, control{label: strings.Join(names, ", then "), name: "order", value: strings.Join(order, " "), main: true})
	}
	b.add(controls...)
}

// walkRound takes each side's initiative roll.
func (b *board) walkRound() error {
	if len(b.guide.Initiative) == 0 {
		return errMovedOn
	}
	b.panel.title = fmt.Sprint("Round ", b.guide.Round+1)
	e := battle.Event{Type: battle.EventInitiative, Rolls: map[string]battle.Roll{}}
	for _, side := range b.guide.Initiative {
		roll := b.roll(side.Dice, false, b.player(side.Side), "for initiative")
		if roll == nil {
			return nil
		}
		e.Rolls[side.Side] = *roll
	}
	b.finish(e, nil)
	return nil
}
