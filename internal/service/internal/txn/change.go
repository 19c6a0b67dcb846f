package txn

import (
	"context"
	"fmt"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/outbox"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
)

// Edit is a league under its lock. Changes to League are saved with it, provided
// that something was audited: an edit with no audit entry has changed nothing.
type Edit struct {
	*Scope
	entries []model.AuditEntry
	alerts  []model.Alert
	revised bool
	// stored is how many of the entries have been inserted.
	stored int
}

// Change runs fn with a league locked, for a known actor who may read it.
func Change[T any](ctx context.Context, db *database.DB, actor auth.Actor, leagueID string, fn func(*Edit) (T, error)) (T, error) {
	return Write(ctx, db, func(tx *database.Tx) (T, error) { return ChangeIn(tx, actor, leagueID, fn) })
}

// StaffChange is Change for the store's staff alone.
func StaffChange[T any](ctx context.Context, db *database.DB, actor auth.Actor, leagueID string, fn func(*Edit) (T, error)) (T, error) {
	return Change(ctx, db, actor, leagueID, func(e *Edit) (result T, err error) {
		if err := e.Role.RequireStaff(); err != nil {
			return result, err
		}
		return fn(e)
	})
}

// ChangeIn is Change inside a transaction that has already begun.
func ChangeIn[T any](tx *database.Tx, actor auth.Actor, leagueID string, fn func(*Edit) (T, error)) (result T, err error) {
	if actor.Anonymous() {
		return result, access.ErrSignIn
	}
	scope, err := enter(tx, tx.Clauses(database.ForUpdate), actor, leagueID)
	if err != nil {
		return result, err
	}
	return edit(scope, fn)
}

func edit[T any](locked *Scope, fn func(*Edit) (T, error)) (result T, err error) {
	e := &Edit{Scope: locked}
	err = watcherOf(e.Tx).Edit(locked, func() (err error) {
		if result, err = fn(e); err != nil {
			return err
		}
		return e.save()
	})
	return result, err
}

// Audit records what the edit did. The detail names others only by their players' ids, and holds nothing private.
func (e *Edit) Audit(action audit.Action, subjectID, detail string) {
	var playerID string
	if !e.Role.Staff {
		playerID = e.Role.Viewer().Player
	}
	e.AuditAs(playerID, action, subjectID, detail)
}

// AuditAs is Audit for what the actor did as one of their players. A browser may
// hold several links, and the others had no part in it.
func (e *Edit) AuditAs(playerID string, action audit.Action, subjectID, detail string) {
	entry := model.AuditEntry{
		StoreID: e.League.StoreID, LeagueID: &e.League.ID, AccountID: model.Ref(e.Actor.Account),
		Action: action.Name, SubjectID: subjectID, Detail: detail, CreatedAt: e.Now,
	}
	for _, player := range e.Role.Players {
		if player.ID == playerID {
			entry.PersonID = &player.PersonID
			break // A phone may hold the links of both partners, and acts as the first.
		}
	}
	e.entries = append(e.entries, entry)
}

// Alert tells the league's organisers something, and audits it.
func (e *Edit) Alert(kind, format string, args ...any) {
	alert := model.Alert{ID: ids.New(), LeagueID: e.League.ID, Kind: kind, Message: fmt.Sprintf(format, args...), CreatedAt: e.Now}
	e.alerts = append(e.alerts, alert)
	e.Audit(audit.OfAlert(kind), e.League.ID, alert.Message)
	e.Say("%s", alert.Message)
}

// Say is [Say] for an edit.
func (e *Edit) Say(format string, args ...any) { Say(e.Tx, format, args...) }

// Withdraw dismisses the league's alerts of these kinds, once they are no longer true.
func (e *Edit) Withdraw(kinds ...string) error {
	return e.InLeague().Model(&model.Alert{}).Where("kind IN ? AND dismissed_at IS NULL", kinds).Update("dismissed_at", e.Now).Error
}

// UpdateStatus brings the league's status into line with its rounds and matches.
// Saving does so too; call it sooner to return a view that shows the new status.
func (e *Edit) UpdateStatus() error {
	status := league.Running
	switch {
	case e.League.CurrentRound == 0:
		status = league.Registration
	case e.League.ClosedAt != nil:
		unsettled, err := model.Exists(e.InLeague().Model(&model.Match{}).Where("status <> ?", matches.Final))
		if err != nil {
			return err
		}
		if !unsettled {
			status = league.Finished
		}
	}
	if status == league.Finished && e.League.Status != league.Finished {
		e.Audit(audit.LeagueFinished, e.League.ID, "")
	}
	e.League.Status = status
	return nil
}

// Revised returns the scope with the revision that saving will give it, for a view that shows one.
func (e *Edit) Revised() *Scope {
	if len(e.entries) > 0 && !e.revised {
		e.League.Revision, e.revised = ids.New(), true
	}
	return e.Scope
}

func (e *Edit) save() (err error) {
	defer fault.Step(&err, "save the league's change")
	if len(e.entries) == 0 {
		return nil
	}
	if err := e.KeepUp(); err != nil {
		return err
	}
	if err := e.UpdateStatus(); err != nil {
		return err
	}
	watcherOf(e.Tx).Audited(e.entries...)
	if err := e.storeEntries(); err != nil {
		return err
	}
	if err := model.Insert(e.DB, e.alerts); err != nil {
		return err
	}
	if err := outbox.Follow(e.Tx, e.League, e.entries, e.alerts); err != nil {
		return err
	}
	e.Revised()
	e.League.Visibility = e.League.Settings.Visibility
	return e.Model(e.League).
		Select("settings", "visibility", "status", "current_round", "cut_rounds", "closed_at", "revision").Updates(e.League).Error
}

// Revise gives a new revision to every league that a person plays in, after a
// change to the person that those leagues show. Call it before locking any league.
func Revise(tx *database.Tx, personID string) error {
	return revise(tx, tx.Where("id IN (?)", tx.Model(&model.Player{}).Select("league_id").Where("person_id = ?", personID)))
}

// ReviseStore is Revise for every league of a store.
func ReviseStore(tx *database.Tx, storeID string) error {
	return revise(tx, tx.Where("store_id = ?", storeID))
}

func revise(tx *database.Tx, leagues *gorm.DB) error {
	var leagueIDs []string
	// Locking in one order keeps two such changes from deadlocking.
	err := leagues.Model(&model.League{}).Clauses(database.ForUpdate).Order("id").Pluck("id", &leagueIDs).Error
	if err != nil {
		return err
	}
	return tx.Model(&model.League{}).Where("id IN ?", leagueIDs).Update("revision", ids.New()).Error
}
