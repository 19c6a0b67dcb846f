// Package entrants makes players, whether staff add them or they sign up. It records whether each
// takes part in a round, and mends the current round where that changes it.
package entrants

import (
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/credentials"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// CheckRoom refuses to add players to a league that has closed or cannot hold them.
func CheckRoom(e *txn.Edit, adding int) error {
	if e.League.ClosedAt != nil {
		return fault.Conflict("league_closed", "The league has no round left to pair, so nobody can join it. Staff can add a round, or reopen the last.")
	}
	var entered int64
	if err := e.InLeague().Model(&model.Player{}).Count(&entered).Error; err != nil {
		return err
	}
	if int(entered)+adding > league.MaxPlayers {
		return fault.Conflict("league_full", "A league holds at most %d players.", league.MaxPlayers)
	}
	return nil
}

// NewPlayer returns a person's entry, to be paired from the next round.
func NewPlayer(e *txn.Edit, personID, faction string) model.Player {
	return model.Player{
		ID: ids.New(), LeagueID: e.League.ID, PersonID: personID, Faction: faction,
		JoinedRound: e.League.EntryRound(), CreatedAt: e.Now,
	}
}

// Insert stores new players, and settles any sign-ups of theirs.
func Insert(e *txn.Edit, players []model.Player) (err error) {
	defer fault.Step(&err, "enter the players")
	for i := range players {
		players[i].Side = e.League.Settings.SideOf(players[i].Side, players[i].Faction)
	}
	if err := model.InsertMany(e.Tx, players); err != nil {
		return err
	}
	if err := namesake.NumberNew(e.Tx, e.League.ID, players); err != nil {
		return err
	}
	// Where it is teams that are paired, one joins when it is full.
	if !e.League.Settings.Teams.On() {
		if err := sayWhatJoiningDoes(e, players); err != nil {
			return err
		}
	}
	if err := credentials.LeaveVolunteers(e.Tx, e.League); err != nil {
		return err
	}
	entered := e.InLeague().Model(&model.Player{}).Select("person_id")
	return e.InLeague().Model(&model.SignUp{}).
		Where("status <> ? AND person_id IN (?)", view.SignUpEntered, entered).Update("status", view.SignUpEntered).Error
}
