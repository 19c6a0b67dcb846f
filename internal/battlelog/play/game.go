// Package play is a game that is entered as it is played: a battle log that grows a tap at
// a time. The rules engine says what may come next, so no rule is stated here.
//
// It reads no clock, file or random source. The server and the phones run the same code,
// so it imports only what the WebAssembly module may hold.
package play

import (
	"errors"
	"slices"
	"strings"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

// Game is all that a tap is judged by. It is a value: nothing here changes one that it is given.
type Game struct {
	// Revision counts the taps that the game has taken, undoing included.
	Revision int `json:"revision"`
	// Final means that it takes no more.
	Final bool   `json:"final,omitempty"`
	Seats []Seat `json:"seats"`
	// Log has the ruleset and the options, and no sides until the game starts. Each side's id is its player's.
	Log battle.Log `json:"log"`
	// Undone are the events that Redo can put back, the next one last.
	Undone []battle.Event `json:"undone,omitempty"`
	// Setup is needed only to start.
	Setup *Setup `json:"setup,omitempty"`
	// Memory, if set, keeps a long game quick. Whoever keeps the game settles all its events but the last.
	Memory *rules.Memory `json:"-"`
}

// Seat is one player.
type Seat struct {
	Player string `json:"player"`
	Name   string `json:"name"`
}

// The refusals that callers give too.
var (
	ErrFinal      = fault.Conflict("match_final", "This match is final, so its tracked game can no longer change.")
	ErrNotStarted = fault.Conflict("tracker_unstarted", "This game has not been started in the tracker.")
	ErrStale      = fault.Conflict("stale_tap", "The game had moved on since your screen showed it, so that tap was not taken. Look again, and repeat it if it is still missing.")
	ErrRolling    = fault.Conflict("attack_unfinished", "An attack is waiting for a roll. Give its successes, or undo it.")
)

// Started reports whether the game has its armies.
func (g Game) Started() bool { return len(g.Log.Sides) > 0 }

// Rolling reports whether the latest event is an attack that still lacks a roll.
func (g Game) Rolling() bool {
	e := g.Last()
	return e != nil && e.Type == battle.EventAttack && len(e.Shots) > 0 && e.Damage == nil
}

// Last returns the latest event, or nil.
func (g Game) Last() *battle.Event {
	if len(g.Log.Events) == 0 {
		return nil
	}
	return &g.Log.Events[len(g.Log.Events)-1]
}

// Position is a started game as it stands.
type Position struct {
	// Game has the default wounds of an open question, which the game that is kept does not.
	Game
	// AsksWounds means that the players have yet to say who takes the latest event's wounds.
	AsksWounds bool
	// Orders are the orders of play that the latest initiative leaves to choose from.
	Orders [][]string
}

// Position settles what the players have left open, so that dice, score and report all follow one reading.
func (g Game) Position() (p Position, err error) {
	if !g.Started() {
		return p, ErrNotStarted
	}
	if p.AsksWounds, err = g.fillWounds(); err == nil {
		p.Orders, err = g.openOrders()
	}
	p.Game, p.AsksWounds = g, p.AsksWounds && !g.Final
	return p, unplayable(err)
}

// Guide is what may come next, with the dice and odds of every attack.
func (p Position) Guide() (battle.Guide, error) {
	guide, err := rules.Guide(&p.Log)
	return guide, unplayable(err)
}

// GuideTo is Guide with the choices of only one unit. For "" it has every order and activation, and no actions.
func (p Position) GuideTo(unit string) (battle.Guide, error) {
	guide, err := p.Memory.Guide(&p.Log, unit)
	return guide, unplayable(err)
}

// Supposing returns the position after more events, which are not checked.
func (p Position) Supposing(events ...battle.Event) Position {
	if len(events) > 0 {
		p.Log.Events = slices.Concat(p.Log.Events, events)
	}
	return p
}

// Verify judges the game, with the players' names in what it says.
func (p Position) Verify() (battle.Verification, error) {
	verification, err := p.verify()
	return verification, unplayable(err)
}

func (g Game) next() (battle.Guide, error) { return g.Memory.Guide(&g.Log, "") }

func (g Game) verify() (battle.Verification, error) {
	verification, err := g.Memory.Verify(&g.Log)
	var pairs []string
	for _, seat := range g.Seats {
		pairs = append(pairs, seat.Player, seat.Name)
	}
	naming := strings.NewReplacer(pairs...)
	for i := range verification.Findings {
		finding := &verification.Findings[i]
		finding.Message, finding.Expected, finding.Reported = naming.Replace(finding.Message), naming.Replace(finding.Expected), naming.Replace(finding.Reported)
	}
	for i := range verification.Unchecked {
		verification.Unchecked[i].Message = naming.Replace(verification.Unchecked[i].Message)
	}
	return verification, err
}

// unplayable words the engine's refusal of a whole game, such as one of three sides in a ruleset for two.
func unplayable(err error) error {
	if bad, ok := errors.AsType[*battle.InputError](err); ok {
		return fault.Conflict("cannot_track", "This game cannot be tracked: %s.", bad.Message)
	}
	return err
}
