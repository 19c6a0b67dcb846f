// Package pairings pairs a league's next round, for the organiser and the schedule alike, and changes
// who plays whom in the current one. It never touches a game that has a report, and a game that
// comes out the same keeps its id and its table.
package pairings

import (
	"errors"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
)

// Draft is a round that has been worked out and not yet stored.
type Draft struct {
	round    league.Round
	length   schedule.Length
	revision string
}

// Prepare works out the next round. It needs no lock, so that a large field does
// not hold up the league's reports.
func Prepare(s *txn.Scope) (_ Draft, err error) {
	defer fault.Step(&err, "pair the round")
	file, err := query.File(s)
	if err != nil {
		return Draft{}, err
	}
	if err := requireReady(s, file); err != nil {
		return Draft{}, err
	}
	forming := formingNote(file)
	// Nameless players go by their ids in the notes, which are stored.
	for i := range file.Players {
		file.Players[i].Name = ""
	}
	number := s.League.CurrentRound + 1
	round, err := pairWithAwards(s, file, number)
	switch {
	case errors.Is(err, league.ErrBracketUnfinished):
		return Draft{}, fault.Conflict(BracketUnfinished,
			"Round %d is part of a bracket, so it waits until every earlier game is final. Confirm them, or make rulings.", number)
	case errors.Is(err, league.ErrGroupTooSmall):
		return Draft{}, smallGroup(file)
	case errors.Is(err, league.ErrNoSuchRound), err == nil && premature(s.League.Settings, round):
		return Draft{}, tooFew(s.League.Settings)
	case err != nil:
		return Draft{}, err
	}
	round.Notes = append(round.Notes, forming...)
	file.Games = append(file.Games, round.Games...)
	return Draft{round: round, length: schedule.LengthOf(file), revision: s.League.Revision}, nil
}

// Commit stores the next round and moves the schedule on. If the league has
// changed since the draft, or there is none, it pairs afresh under the lock.
func Commit(e *txn.Edit, draft Draft) (err error) {
	defer fault.Step(&err, "open the round")
	if draft.revision != e.League.Revision {
		if draft, err = Prepare(e.Scope); err != nil {
			return err
		}
	}
	rounds, err := schedule.Fit(e, draft.length)
	if err != nil {
		return err
	}
	if err := schedule.CatchUp(e, rounds); err != nil {
		return err
	}
	round := &rounds[e.League.CurrentRound]
	if err := markPaired(e, round, draft.round.Notes); err != nil {
		return err
	}
	if _, err := Store(e, round.Number, draft.round.Games); err != nil {
		return err
	}
	if err := lapseAwards(e, round.Number); err != nil {
		return err
	}
	if err := Unblock(e); err != nil {
		return err
	}
	e.League.CurrentRound = round.Number
	e.Audit(audit.LeagueRoundPaired, e.League.ID, audit.Round(round.Number))
	return schedule.Proceed(e, rounds)
}

func markPaired(e *txn.Edit, round *model.Round, notes []string) error {
	round.PairedAt, round.Notes, round.HeldAt = &e.Now, append([]string{}, notes...), nil
	return e.Model(round).Select("paired_at", "notes", "held_at").Updates(round).Error
}

// Unblock withdraws the alerts that say why the next round has not been paired.
func Unblock(e *txn.Edit) error {
	return e.Withdraw(append([]string{schedule.RoundWaiting}, obstacles...)...)
}
