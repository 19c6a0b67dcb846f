package board

import (
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/internal/web/logtext"
	"github.com/muster/muster/rules/battle"
)

// recentEvents is how many of the latest events the menu retells.
const recentEvents = 12

// told is an event in words, with its number.
type told struct {
	logtext.Moment
	number int
}

// retell words the latest events, and those before that are wanted, newest first. It also gives what was said of the whole game.
func (s *standing) retell(latest int, wanted map[int]bool) (history []told, whole logtext.Moment) {
	// Wording is slow, so the rest are left out, but for those that number the rounds or bear on what a unit is called.
	log, first := s.Log, len(s.Log.Events)-latest
	log.Events = nil
	places, numbers := map[int]*int{}, []int{}
	for i := range s.Log.Events {
		e := &s.Log.Events[i]
		switch {
		case i >= first || wanted[i]:
			places[i], numbers = new(len(log.Events)), append(numbers, i)
			log.Events = append(log.Events, *e)
		case e.Type == battle.EventInitiative || e.Type == battle.EventLeave:
			log.Events = append(log.Events, battle.Event{Type: e.Type, Unit: e.Unit})
		case len(e.Wounds) > 0:
			log.Events = append(log.Events, battle.Event{Type: battle.EventNote, Damage: e.Damage, Wounds: e.Wounds})
		}
	}
	names := map[string]string{}
	for _, seat := range s.Seats {
		names[seat.Player] = seat.Name
	}
	moments, whole := logtext.Log(&log, s.saidOf(places), names)
	for _, i := range slices.Backward(numbers) {
		history = append(history, told{moments[*places[i]], i + 1})
	}
	return history, whole
}

// saidOf is the verification of the whole game and of some events, each under its new place.
func (s *standing) saidOf(places map[int]*int) *battle.Verification {
	var said battle.Verification
	moved := func(event *int) (*int, bool) {
		if event == nil {
			return nil, true
		}
		return places[*event], places[*event] != nil
	}
	for _, finding := range s.verification.Findings {
		if at, ok := moved(finding.Event); ok {
			finding.Event = at
			said.Findings = append(said.Findings, finding)
		}
	}
	for _, gap := range s.verification.Unchecked {
		if at, ok := moved(gap.Event); ok {
			gap.Event = at
			said.Unchecked = append(said.Unchecked, gap)
		}
	}
	return &said
}

// history is the recent events, and every earlier one with a finding.
func (s *standing) history() ([]told, logtext.Moment) {
	found := map[int]bool{}
	for _, finding := range s.verification.Findings {
		if finding.Event != nil {
			found[*finding.Event] = true
		}
	}
	return s.retell(recentEvents, found)
}

func (s *standing) historyTitle() string {
	if n := len(s.verification.Findings); n > 0 {
		return "The game so far: " + logtext.Count(n, "finding", "findings")
	}
	return "The game so far"
}

// lastAttack returns the latest event but for scores, if it is an attack that was made, or nil.
func (s *standing) lastAttack() *battle.Event {
	at := len(s.Log.Events) - 1
	for at >= 0 && s.Log.Events[at].Type == battle.EventScore {
		at--
	}
	if at < 0 {
		return nil
	}
	if e := &s.Log.Events[at]; e.Type == battle.EventAttack && (len(e.Shots) > 0 || e.Damage != nil) {
		return e
	}
	return nil
}

// headline is what came of the latest event, if that has dice or damage.
func (s *standing) headline() string {
	e := s.Last()
	hurt := e.Target
	switch {
	case e.Type == battle.EventInitiative:
		var rolls []string
		for _, seat := range s.Seats {
			if roll, ok := e.Rolls[seat.Player]; ok {
				rolls = append(rolls, fmt.Sprint(seat.Name, " ", roll.Successes))
			}
		}
		return "Initiative: " + strings.Join(rolls, ", ")
	case e.Damage == nil || *e.Damage < 0:
		return ""
	case hurt == "":
		hurt = e.Unit
	}
	switch {
	case s.state(hurt).Destroyed:
		return s.name(hurt) + " destroyed"
	case *e.Damage == 0:
		return "No damage to " + s.title(hurt)
	}
	return fmt.Sprintf("%d damage to %s", *e.Damage, s.name(hurt))
}
