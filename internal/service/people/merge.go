package people

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/merges"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// MergeInput names who is to become part of a person.
type MergeInput struct {
	Person string `json:"person" doc:"Another of the store's people. Their links and their id go on working, as this person's."`
}

// Merge lets the store's staff make two people one, under the name of the first. It
// refuses two who both have games in one league, since one entry's would be lost.
func (s *Service) Merge(ctx context.Context, actor auth.Actor, personID string, in MergeInput) (view.Merged, error) {
	return txn.Write(ctx, s.db, func(tx *database.Tx) (none view.Merged, err error) {
		whole, err := lockForStaff(tx, actor, personID)
		if err != nil {
			return none, err
		}
		return merges.Merge(tx, actor, whole.StoreID, whole.ID, in.Person)
	})
}

// Unmerge lets the store's staff undo the merge that made someone part of another. Given a whole person, it undoes their latest.
func (s *Service) Unmerge(ctx context.Context, actor auth.Actor, personID string) (view.Merged, error) {
	return txn.Write(ctx, s.db, func(tx *database.Tx) (none view.Merged, err error) {
		whole, err := lockForStaff(tx, actor, personID)
		if err != nil {
			return none, err
		}
		var latest model.Merge
		if err := tx.Where("into_id = ?", whole.ID).Order("seq DESC").Limit(1).Find(&latest).Error; err != nil {
			return none, err
		}
		switch {
		case latest.ID == "":
			return none, fault.Conflict("not_merged", "Nobody has been merged into %s.", whole.Name)
		case personID != whole.ID && personID != latest.PersonID:
			return none, fault.Conflict("merged_since", "%s has been in a later merge. Undo that one first.", whole.Name)
		}
		return merges.Undo(tx, actor, &latest)
	})
}

// lockForStaff locks the leagues of a person's store, and then the whole person, for that store's staff.
func lockForStaff(tx *database.Tx, actor auth.Actor, personID string) (*model.Person, error) {
	person, staff, err := ownPerson(tx, actor, personID)
	if err != nil {
		return nil, err
	}
	if err := (access.Role{Staff: staff}).RequireStaff(); err != nil {
		return nil, err
	}
	if err := txn.ReviseStore(tx, person.StoreID); err != nil {
		return nil, err
	}
	return txn.LockPerson(tx, personID)
}

// partsOf returns those who have been merged straight into a person, the latest first.
func partsOf(tx *database.Tx, personID string) (parts []view.Part, err error) {
	err = tx.Model(&model.Merge{}).Select("people.id, people.name, merges.created_at AS at").
		Joins("JOIN people ON people.id = merges.person_id").Where("into_id = ?", personID).Order("merges.seq DESC").Scan(&parts).Error
	return parts, err
}
