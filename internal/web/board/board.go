package board

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/rules/battle"
)

// board is one screen. Its walk follows the state as far as that goes, and ends in a question or in a tap.
type board struct {
	*standing
	at state
	// dice are set only when a control has been pressed. used counts the state's rolls that the walk has taken.
	dice *rand.Rand
	used int

	panel panel
	// targets are the units that a tap aims at. A tap on any other chooses it.
	targets map[string]control

	// tap is what the state comes to, once nothing is left to ask, and after the state that follows it.
	tap   *play.TapInput
	after state

	dropped bool
	refused []string
}

// panel is the part of the screen under the armies.
type panel struct {
	title, prompt string
	// idle shows the latest event in place of a title.
	idle bool
	rows []row
}

// row is a line of controls. A pad has numbers.
type row struct {
	label    string
	pad      bool
	controls []control
}

// control is a button, which submits its name and value.
type control struct {
	label, name, value string
	// toggle marks one that is on or off. main marks the likeliest next step.
	toggle, on, main bool
}

// errMovedOn says that the game no longer allows what a state has half entered.
var errMovedOn = errors.New("the game has moved on")

const dropped = "The game has moved on, and what you were entering no longer fits it. Look whether the other phone has entered it."

func goTo(label string, next state) control {
	return control{label: label, name: goField, value: next.String()}
}

func toggle(label string, on bool, next state) control {
	c := goTo(label, next)
	c.toggle, c.on = true, on
	return c
}

// numbers has a control for each from least to most.
func numbers(least, most int, next func(n int) state) row {
	pad := row{pad: true}
	for n := least; n <= most; n++ {
		pad.controls = append(pad.controls, goTo(strconv.Itoa(n), next(n)))
	}
	return pad
}

func (b *board) add(controls ...control) {
	if len(controls) > 0 {
		b.panel.rows = append(b.panel.rows, row{controls: controls})
	}
}

func (b *board) walk() error {
	entering := b.at.unit != "" || b.at.view == viewRound
	switch {
	case b.at.view == viewMenu:
		return nil
	case entering && (!b.open() || b.at.since != b.events[b.at.unit]):
		return errMovedOn
	case b.at.view == viewRound:
		return b.walkRound()
	case entering:
		return b.walkUnit()
	}
	b.walkIdle()
	return nil
}

// finish ends the walk in an event. The state's own control is there for a screen that is only drawn, as after a reload.
func (b *board) finish(e battle.Event, implied []battle.Event) {
	e.PhoneRolled = b.at.phone && b.used > 0
	b.tap, b.after = &play.TapInput{Event: &e, Implied: implied}, b.at.idle()
	b.panel.prompt, b.panel.rows = "That is all that is needed.", nil
	b.add(goTo("Enter it", b.at))
}

func (r row) class() string {
	switch {
	case r.label != "":
		return "pad named"
	case r.pad:
		return "pad"
	}
	return "chips"
}

// hasPad reports whether the panel asks for one number.
func (p *panel) hasPad() bool {
	return slices.ContainsFunc(p.rows, func(r row) bool { return r.pad && r.label == "" })
}
