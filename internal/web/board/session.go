// Package board is the tracker's screen: from a game and a pressed control to a tap and the
// next screen. The server runs it for a browser without JavaScript, and package wasm builds it
// for the phone. It reads no clock, file or random source, and states no rule.
//
// All that it imports goes into that module, so run go generate after changing any of it.
package board

//go:generate go run ./build

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/url"
	"strings"

	"github.com/a-h/templ"

	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/rules"
)

// Table is all that a screen is drawn from.
type Table struct {
	Game  play.Game `json:"game"`
	Match Match     `json:"match"`
}

// Match is what surrounds a game.
type Match struct {
	// Address takes the board's forms, and Report the result. Without Report, none is sent.
	Address string `json:"address"`
	Report  string `json:"report,omitempty"`
	// Back leads away from the board, and Notes to where a photo or a note is added.
	Back  string `json:"back"`
	Notes string `json:"notes,omitempty"`
	// Viewer is the player whose army stands nearest the thumb.
	Viewer string `json:"viewer,omitempty"`
	// Draws says that the game may end with no winner.
	Draws bool  `json:"draws,omitempty"`
	Sent  *Sent `json:"sent,omitempty"`
}

// Sent is the result that a match stands at.
type Sent struct {
	// Current is said while the game is at Revision, and Behind otherwise.
	Revision int    `json:"revision"`
	Current  string `json:"current,omitempty"`
	Behind   string `json:"behind"`
}

// Request is whatever has happened since the last screen. Its parts are taken in this order.
type Request struct {
	// Table replaces the one that the session holds. Its game must have started, or be started by Taps.
	Table *Table `json:"table,omitempty"`
	// Taps were made earlier, and are played on the game as it now is.
	Taps []play.TapInput `json:"taps,omitempty"`
	// State is the query string that says what is half entered.
	State string `json:"state"`
	// Form is the query string that a pressed control submits, and Seed decides any dice that it rolls.
	Form string `json:"form,omitempty"`
	Seed uint64 `json:"seed,omitempty"`
}

// Reply is what came of a request.
type Reply struct {
	State string `json:"state"`
	// Taps are those that the game took, each with the revision that it was taken at. A new one has no ID.
	Taps []play.TapInput `json:"taps"`
	// Refused says why each of the others was not.
	Refused []string `json:"refused"`
	// Screen is what to show now.
	Screen templ.Component `json:"-"`
}

// HTML draws the screen.
func (r Reply) HTML() (string, error) {
	var html strings.Builder
	err := r.Screen.Render(context.Background(), &html)
	return html.String(), err
}

// Session holds one game between requests, with what the rules engine has said of it.
// The zero value awaits a table.
type Session struct {
	table Table
	// now is worked out when it is first needed.
	now *standing
}

// Table returns the game with all the taps that it has taken.
func (s *Session) Table() Table { return s.table }

var errNoTable = errors.New("the first request must have a table")

// Answer takes a request. An error means that the game cannot be shown at all.
func (s *Session) Answer(in Request) (Reply, error) {
	reply := Reply{Taps: []play.TapInput{}, Refused: []string{}}
	if in.Table != nil {
		s.table = *in.Table
		s.table.Game.Memory = new(rules.Memory)
		s.keep(s.table.Game)
	} else if s.table.Game.Memory == nil {
		return reply, errNoTable
	}
	s.replay(in.Taps, &reply)
	if !s.table.Game.Started() && len(reply.Refused) > 0 {
		return reply, errors.New(strings.Join(reply.Refused, " "))
	}
	at := readState(in.State)
	var (
		b   *board
		err error
	)
	if form, _ := url.ParseQuery(in.Form); len(form) > 0 { // what cannot be read presses nothing
		b, err = s.press(form, rand.New(rand.NewPCG(in.Seed, 0)), &reply)
	} else {
		b, err = s.draw(at, nil)
	}
	if err != nil {
		return reply, err
	}
	if b.dropped {
		reply.Refused = append(reply.Refused, dropped)
	}
	b.refused = reply.Refused
	reply.State, reply.Screen = b.at.String(), screen(b)
	return reply, nil
}

func (s *Session) keep(game play.Game) {
	s.table.Game, s.now = game, nil
	game.Memory.Settle(max(len(game.Log.Events)-1, 0))
}

// take applies a tap, and reports whether the game took it.
func (s *Session) take(tap play.TapInput, reply *Reply) bool {
	game, err := play.Apply(s.table.Game, tap)
	if err != nil {
		reply.Refused = append(reply.Refused, fault.From(err).Message)
		return false
	}
	s.keep(game)
	reply.Taps = append(reply.Taps, tap)
	return true
}

// replay plays taps on a game that may have moved on since they were made. An event is judged afresh.
// Any other tap is about the latest event, and so stands only where that is one of these taps' own.
func (s *Session) replay(taps []play.TapInput, reply *Reply) {
	own := 0
	for _, tap := range taps {
		if tap.Event != nil || own > 0 {
			tap.Revision = s.table.Game.Revision
		}
		switch {
		case !s.take(tap, reply):
			own = 0
		case tap.Event != nil:
			own += 1 + len(tap.Implied)
		case tap.Undo:
			own = max(own-1, 0)
		}
	}
}

// press follows a control to the next screen, by way of the tap that it makes, if any.
func (s *Session) press(form url.Values, dice *rand.Rand, reply *Reply) (*board, error) {
	if !form.Has(goField) {
		tap, err := readTap(form)
		if err != nil {
			reply.Refused = append(reply.Refused, unreadable)
		} else {
			s.take(tap, reply)
		}
		return s.draw(readState(form.Get(stateField)), nil)
	}
	b, err := s.draw(readState(form.Get(goField)), dice)
	if err != nil || b.tap == nil {
		return b, err
	}
	b.tap.Revision = s.table.Game.Revision
	if !s.take(*b.tap, reply) {
		return s.draw(b.at.idle(), nil)
	}
	return s.draw(b.after, nil)
}

// draw works out the screen of a state. Only with dice does the phone roll.
func (s *Session) draw(at state, dice *rand.Rand) (_ *board, err error) {
	if s.now == nil {
		if s.now, err = newStanding(s.table); err != nil {
			return nil, err
		}
	}
	b := &board{standing: s.now, at: at, dice: dice}
	if err = b.walk(); errors.Is(err, errMovedOn) {
		b = &board{standing: s.now, at: at.idle(), dropped: true}
		err = b.walk()
	}
	return b, err
}
