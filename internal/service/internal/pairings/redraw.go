package pairings

import (
	"fmt"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// Changeable refuses a round whose pairings cannot be changed.
func Changeable(s *txn.Scope, number int) error {
	switch l := s.League; {
	case number < 1 || number > l.CurrentRound:
		return fault.Conflict("round_not_paired", "Round %d has not been paired.", number)
	case number < l.CurrentRound:
		return fault.Conflict("round_over", "Round %d is past. Only round %d can be changed.", number, l.CurrentRound)
	case l.Status == league.Finished:
		return fault.Conflict("league_finished", "The league has finished.")
	case !l.Settings.Stage(number).RePairing:
		return fault.Conflict("open_play", "In open play, players choose their own opponents.")
	}
	return nil
}

// PairUnplayed pairs the current round again, but for reported or tracked games and awarded
// byes. It goes by attendance and earlier results as they are now.
func PairUnplayed(e *txn.Edit) (_ view.Redraw, err error) {
	defer fault.Step(&err, "pair the round again")
	round, err := load(e)
	if err != nil {
		return view.Redraw{}, err
	}
	released := round.where(func(en entry) bool { return !en.reported && !en.tracked && !en.Awarded })
	if slices.ContainsFunc(round.entries, func(en entry) bool { return en.reported || en.tracked }) {
		if err := round.holdField(released); err != nil {
			return view.Redraw{}, err
		}
	}
	paired, err := round.pairWithout(released)
	if err != nil {
		return view.Redraw{}, err
	}
	done, err := round.replace(released, paired)
	if err != nil || !done.Changed {
		return done, err
	}
	e.Audit(audit.LeagueRoundPairedAgain, e.League.ID, fmt.Sprintf("Round %d", round.number))
	return done, round.refit()
}

// Admit finds a game in the current round for a player who has none, with
// whoever the odd field left over. Where there is no such game nothing changes,
// so arriving late never earns a bye. excused says that they were excused from the
// round until now: a round robin then owes them their place in it, even a bye.
func Admit(e *txn.Edit, playerID string, excused bool) (err error) {
	defer fault.Step(&err, "seat a late player")
	if l := e.League; l.CurrentRound == 0 || l.Status == league.Finished || !l.Settings.Stage(l.CurrentRound).RePairing {
		return nil
	}
	round, err := load(e)
	if err != nil {
		return err
	}
	if _, placed := round.of(playerID); placed {
		return nil
	}
	released := round.roomFor(playerID)
	round.limitWaiting(playerID, len(released) == 0)
	var owed []string
	if excused && round.founding() {
		owed = []string{playerID}
	}
	if err := round.holdField(released, owed...); err != nil {
		return err
	}
	paired, err := round.pairWithout(released)
	if fault.Is(err, BracketUnfinished) {
		return nil // The result that the bracket waits for will seat them.
	}
	if err != nil {
		return err
	}
	if owed == nil && !seatsWithoutNewBye(paired, released, playerID) {
		return nil
	}
	// Latecomers start a table of their own only when there are enough of them.
	if round.atLargeTables() && len(released) == 0 && !round.seatable(len(paired.Games[0].Seats)) {
		return nil
	}
	e.Audit(audit.PlayerPairedLate, playerID, fmt.Sprintf("Round %d", round.number))
	if _, err := round.replace(released, paired); err != nil {
		return err
	}
	return round.refit()
}

func seatsWithoutNewBye(paired league.Round, released []entry, playerID string) bool {
	seated := slices.ContainsFunc(paired.Games, func(g league.Game) bool { return g.Bye == "" && has(g, playerID) })
	return seated && !slices.ContainsFunc(paired.Games, func(g league.Game) bool {
		return g.Bye != "" && !slices.ContainsFunc(released, func(en entry) bool { return en.Bye == g.Bye })
	})
}

// Withdraw takes a player out of the current round, or gives them an awarded bye
// in it. Their opponent is paired with whoever the odd field left over. The
// player's excusal must be stored first, and the caller audits the change.
func Withdraw(e *txn.Edit, playerID string, awarded bool) (err error) {
	defer fault.Step(&err, "take a player out of the round")
	round, err := load(e)
	if err != nil {
		return err
	}
	own, _ := round.of(playerID)
	if own.reported {
		return errReported(own)
	}
	orphans := len(own.Seats) > 0
	released := round.roomAfter(own, playerID)
	if err := round.holdField(released, playerID); err != nil {
		return err
	}
	var paired league.Round
	if awarded {
		paired.Games = []league.Game{query.AwardedBye(round.number, playerID)}
	}
	if orphans {
		rest, err := round.pairWithout(released, paired.Games...)
		if err != nil {
			return err
		}
		paired.Games, paired.Notes = append(rest.Games, paired.Games...), rest.Notes
	}
	_, err = round.replace(released, paired)
	return err
}

// Revoke takes back the bye that staff awarded a player in the current round.
// The caller audits the change.
func Revoke(e *txn.Edit, playerID string) error {
	round, err := load(e)
	if err != nil {
		return err
	}
	_, err = round.replace(round.where(func(en entry) bool { return en.Awarded && en.Bye == playerID }), league.Round{})
	return err
}

func errReported(en entry) error {
	return fault.Conflict("match_reported", "The game at table %d has been reported, so its players stay. Rule on it instead.", en.Table)
}
