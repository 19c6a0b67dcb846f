package leagues

import (
	"cmp"
	"context"
	"errors"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database/jobs"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/outbox"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// Delete lets the store's staff remove, for good, a league that was made by mistake. One
// with a result that is not void is refused. Its players stay regulars of the store, and their links go on working.
func (s *Service) Delete(ctx context.Context, actor auth.Actor, leagueID string) (view.Done, error) {
	return txn.StaffChange(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Done, error) { return view.Done{}, remove(e) })
}

func remove(e *txn.Edit) (err error) {
	defer fault.Step(&err, "delete the league")
	if err := e.Role.RequireStoreStaff(); err != nil {
		return err
	}
	if err := cmp.Or(requireNoResults(e.Scope), requireNoVolunteers(e.Scope)); err != nil {
		return err
	}
	l := e.League
	e.Say("Its settings, entries, lists and history go. Its players stay regulars of the store.")
	hooks := e.InLeague().Model(&model.Webhook{}).Select("id")
	err = errors.Join(
		outbox.Drop(e.Tx, e.Where("league_id = ? OR webhook_id IN (?)", l.ID, hooks)),
		jobs.CancelAbout(e.Tx, l.ID),
		model.RemoveLeague(e.DB, l.ID),
	)
	if err != nil {
		return err
	}
	// The edit audits nothing, so nothing of the league is saved again.
	return e.Create(&model.AuditEntry{
		StoreID: l.StoreID, AccountID: model.Ref(e.Actor.Account), Action: audit.LeagueDeleted.Name, SubjectID: l.StoreID, Detail: l.Settings.Name, CreatedAt: e.Now,
	}).Error
}

func requireNoResults(s *txn.Scope) error {
	played, err := query.Played(s, model.WithFriendlies(s.InLeague()).Where("NOT void"))
	if err != nil || played == "" {
		return err
	}
	return fault.Conflict("league_has_results", "Deleting the league would lose what was reported or tracked of these games: %s. Archive it instead, or void them first.", played)
}

// requireNoVolunteers has staff remove them first, which also ends the players' links that they were shown.
func requireNoVolunteers(s *txn.Scope) error {
	helping, errHelping := model.Exists(s.InLeague().Model(&model.Volunteer{}))
	invited, errInvited := model.Exists(s.InLeague().Model(&model.Invitation{}).Where("expires_at > ?", s.Now))
	if err := errors.Join(errHelping, errInvited); err != nil || (!helping && !invited) {
		return err
	}
	return fault.Conflict("league_has_volunteers", "The league has a volunteer, or has invited one. Remove them on the store's staff page first.")
}
