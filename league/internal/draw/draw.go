// Package draw pairs a league's next round, for the organiser and the schedule alike.
package draw

import (
	"fmt"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/internal/record"
	"github.com/muster/muster/league/internal/timetable"
	"github.com/muster/muster/league/internal/txn"
)

// MinPlayers is the smallest field that can be paired.
const MinPlayers = 2

// TooFewPlayers is the code of the refusal to pair a smaller one, and the kind of its alert.
const TooFewPlayers = "too_few_players"

// Draft is a round that has been worked out and not yet stored.
type Draft struct {
	round    league.Round
	revision string
}

// Prepare works out the next round. It needs no lock, so that a large field does
// not hold up the league's reports.
func Prepare(s *txn.Scope) (Draft, error) {
	file, err := record.File(s)
	if err != nil {
		return Draft{}, err
	}
	if len(file.Players) < MinPlayers {
		return Draft{}, fault.Conflict(TooFewPlayers, "A round needs at least %d players. Add some first.", MinPlayers)
	}
	// Nameless players go by their ids in the notes, which are stored.
	for i := range file.Players {
		file.Players[i].Name = ""
	}
	round, err := file.PairRound(s.League.CurrentRound + 1)
	return Draft{round: round, revision: s.League.Revision}, err
}

// Commit stores the next round and moves the schedule on. If the league has
// changed since the draft, or there is none, it pairs afresh under the lock.
func Commit(e *txn.Edit, draft Draft) (err error) {
	if draft.revision != e.League.Revision {
		if draft, err = Prepare(e.Scope); err != nil {
			return err
		}
	}
	rounds, err := timetable.Rounds(e.Scope)
	if err != nil {
		return err
	}
	if err := timetable.CatchUp(e, rounds); err != nil {
		return err
	}
	round := &rounds[e.League.CurrentRound]
	round.PairedAt, round.Notes = &e.Now, append([]string{}, draft.round.Notes...)
	if err := e.Model(round).Select("paired_at", "notes").Updates(round).Error; err != nil {
		return err
	}
	if _, err := Store(e, round.Number, draft.round.Games); err != nil {
		return err
	}
	if err := e.Withdraw(TooFewPlayers); err != nil {
		return err
	}
	e.League.CurrentRound = round.Number
	e.Audit("league.round_paired", e.League.ID, fmt.Sprintf("Round %d", round.Number))
	if round.Number == len(rounds) && round.ClosesAt == nil {
		// With no deadline, only its results stand between the last round and the end.
		return timetable.Close(e)
	}
	return timetable.Arm(e, rounds)
}
