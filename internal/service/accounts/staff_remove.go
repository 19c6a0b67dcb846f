package accounts

import (
	"context"
	"errors"
	"fmt"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/credentials"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/outbox"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// RemoveStaff lets an owner take someone off the staff, and anyone but the last
// owner leave it. All that they made or were shown ends, their volunteers included.
func (s *Service) RemoveStaff(ctx context.Context, actor auth.Actor, storeID, accountID string) (view.Done, error) {
	return changeTeam(ctx, s.db, actor, storeID, func(tx *database.Tx) (done view.Done, err error) {
		if accountID != actor.Account {
			if err := requireOwner(tx, actor, storeID); err != nil {
				return done, err
			}
		}
		member, err := findStaff(tx, storeID, accountID)
		if err != nil {
			return done, err
		}
		if err := requireOtherOwner(tx, member); err != nil {
			return done, err
		}
		// This locks the leagues. A role that was read ahead is trusted while its league's revision stands.
		if err := txn.ReviseStore(tx, storeID); err != nil {
			return done, err
		}
		var volunteers []model.Volunteer
		err = errors.Join(
			tx.Delete(member).Error,
			endInvitations(tx, tx.Where("store_id = ? AND ? IN (inviter_id, account_id)", storeID, accountID)),
			endPasswordLinksBy(tx, accountID),
			txn.AuditStore(tx, actor, storeID, audit.AccountRemovedFromStaff, accountID),
			tx.Where("? IN (account_id, maker_id) AND league_id IN (?)", accountID, leaguesOf(tx, storeID)).Find(&volunteers).Error,
		)
		if err != nil {
			return done, fmt.Errorf("take them off the staff: %w", err)
		}
		for _, volunteer := range volunteers {
			if err := removeVolunteer(tx, actor, storeID, volunteer); err != nil {
				return done, err
			}
		}
		return done, endReach(tx, storeID, accountID, "")
	})
}

// RemoveVolunteer lets staff take a league away from its volunteer, with all that they made or were shown there.
func (s *Service) RemoveVolunteer(ctx context.Context, actor auth.Actor, leagueID, accountID string) (view.Done, error) {
	storeID, err := txn.StaffView(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (string, error) {
		return scope.League.StoreID, scope.Role.RequireStoreStaff()
	})
	if err != nil {
		return view.Done{}, err
	}
	return changeTeam(ctx, s.db, actor, storeID, func(tx *database.Tx) (done view.Done, err error) {
		if !ids.Valid(accountID) {
			return done, fault.NotFound("volunteer")
		}
		volunteer, err := model.Take[model.Volunteer](tx.Where("league_id = ? AND account_id = ?", leagueID, accountID), "volunteer")
		if err != nil {
			return done, err
		}
		if err := txn.ReviseStore(tx, storeID); err != nil {
			return done, err
		}
		return done, removeVolunteer(tx, actor, storeID, *volunteer)
	})
}

func removeVolunteer(tx *database.Tx, actor auth.Actor, storeID string, volunteer model.Volunteer) error {
	err := errors.Join(
		tx.Delete(&volunteer).Error,
		endInvitations(tx, tx.Where("league_id = ? AND account_id = ?", volunteer.LeagueID, volunteer.AccountID)),
		tx.Create(&model.AuditEntry{
			StoreID: storeID, LeagueID: &volunteer.LeagueID, AccountID: model.Ref(actor.Account),
			Action: audit.AccountRemovedAsVolunteer.Name, SubjectID: volunteer.AccountID, CreatedAt: tx.Now,
		}).Error,
	)
	if err != nil {
		return fmt.Errorf("remove the volunteer: %w", err)
	}
	return endReach(tx, storeID, volunteer.AccountID, volunteer.LeagueID)
}

// endReach ends what an account made or was shown at a store, except in the leagues
// that it still runs. It has just lost one league or, with none named, all of them.
func endReach(tx *database.Tx, storeID, accountID, leagueID string) error {
	// A request that is making something holds this lock, so what it makes is found below.
	if _, err := model.Find[model.Account](tx.Clauses(database.ForUpdate), "account", accountID); err != nil {
		return err
	}
	if staff, err := model.Exists(tx.Model(&model.Staff{}).Where("store_id = ? AND account_id = ?", storeID, accountID)); staff || err != nil {
		return err
	}
	stillRun := tx.Model(&model.Volunteer{}).Select("league_id").Where("account_id = ?", accountID)
	elsewhere := tx.Model(&model.Player{}).Select("person_id").Where("league_id IN (?) AND league_id NOT IN (?)", leaguesOf(tx, storeID), stillRun)
	inCharge := tx.Model(&model.Player{}).Select("person_id").Where("league_id IN (?) AND person_id NOT IN (?)", stillRun, elsewhere)
	others := tx.Model(&model.Person{}).Select("id").Where("store_id = ? AND whole_id IS NULL AND id NOT IN (?)", storeID, inCharge)
	if err := credentials.EndGiven(tx, []string{accountID}, others); err != nil {
		return fmt.Errorf("end the links that they were shown: %w", err)
	}
	var hooks []model.Webhook
	if err := tx.Where("store_id = ? AND maker_id = ? AND (league_id IS NULL OR league_id NOT IN (?))", storeID, accountID, stillRun).Find(&hooks).Error; err != nil {
		return fmt.Errorf("find their webhooks: %w", err)
	}
	for _, hook := range hooks {
		err := errors.Join(
			tx.Delete(&hook).Error,
			outbox.Drop(tx, tx.Where("store_id = ? AND webhook_id = ?", storeID, hook.ID)),
			txn.AuditStore(tx, auth.System(), storeID, audit.WebhookRemoved, hook.ID),
		)
		if err != nil {
			return fmt.Errorf("remove their webhook: %w", err)
		}
	}
	shared := tx.Model(&model.CalendarKey{}).Where("league_id IN (?)", leaguesOf(tx, storeID).Where("? IN ('', id)", leagueID))
	if err := shared.Update("token", "").Error; err != nil {
		return fmt.Errorf("end the calendar addresses that everyone shared: %w", err)
	}
	// Nobody need be told of these, but such a league can be reopened.
	closed := leaguesOf(tx, storeID).Where("closed_at IS NOT NULL AND visibility = ? AND ? IN ('', id)", league.Private, leagueID)
	if err := replaceSignUpLinks(tx, closed); err != nil {
		return fmt.Errorf("replace the sign-up links of closed leagues: %w", err)
	}
	var open []string
	if err := leaguesOf(tx, storeID).Where("closed_at IS NULL AND ? IN ('', id)", leagueID).Order("id").Find(&open).Error; err != nil {
		return fmt.Errorf("find the open leagues: %w", err)
	}
	for _, id := range open {
		_, err := txn.ChangeIn(tx, auth.System(), id, func(e *txn.Edit) (view.Done, error) { return view.Done{}, closeLeagueTo(e, hooks) })
		if err != nil {
			return err
		}
	}
	return nil
}

func replaceSignUpLinks(tx *database.Tx, leagueIDs *gorm.DB) error {
	var links []model.SignUpLink
	if err := tx.Where("league_id IN (?)", leagueIDs).Order("league_id").Find(&links).Error; err != nil {
		return err
	}
	for _, link := range links {
		if err := tx.Model(&model.SignUpLink{}).Where("league_id = ?", link.LeagueID).Update("code", ids.New()).Error; err != nil {
			return err
		}
	}
	return nil
}

// closeLeagueTo replaces the sign-up link of a private league, by which the leaver
// could come back as a player, and tells its organisers what they must set up again.
func closeLeagueTo(e *txn.Edit, removed []model.Webhook) error {
	for _, hook := range removed {
		if hook.LeagueID == nil || *hook.LeagueID == e.League.ID {
			e.Alert("webhook_ended", "A webhook was removed together with the organiser who had added it. Add it again if the league still needs it.")
			break
		}
	}
	if e.League.Visibility == league.Public {
		return nil
	}
	replaced := e.InLeague().Model(&model.SignUpLink{}).Update("code", ids.New())
	if replaced.RowsAffected > 0 {
		e.Alert("sign_up_link_ended", "An organiser who knew this private league's sign-up link has gone, so it was replaced. Print the poster again.")
	}
	return replaced.Error
}
