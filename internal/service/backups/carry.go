package backups

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/merges"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// carrier copies who may get in, and what has been taken down, from a replaced database to a restored one.
// After a failure it does nothing more.
type carrier struct {
	from, to *database.Tx
	// known has the ids of the restored database's stores, leagues, people and accounts.
	known map[string]bool
	err   error
}

// carry returns the people who are still to be erased.
func carry(from, to *database.Tx, restoredAt time.Time) (erased []string, err error) {
	if err := requireLater(from, to); err != nil {
		return nil, err
	}
	c := &carrier{from: from, to: to, known: map[string]bool{"": true}}
	accounts := rowsOf[model.Account](c, from.Order("created_at"))
	c.do(func() error { return model.Insert(to.Clauses(clause.OnConflict{UpdateAll: true}), accounts) })
	for _, table := range []string{"stores", "leagues", "people", "accounts"} {
		for _, id := range rowsOf[string](c, to.Table(table).Select("id")) {
			c.known[id] = true
		}
	}
	c.carryUnmerges()
	all := to.Where("TRUE").Session(&gorm.Session{})
	replace(c, all, "created_at", func(s model.Staff) []string { return []string{s.StoreID} })
	replace(c, all, "created_at", func(v model.Volunteer) []string { return []string{v.LeagueID} })
	replace(c, all, "seq", func(i model.Invitation) []string { return []string{i.StoreID, model.ID(i.LeagueID)} })
	replace(c, all, "seq", func(w model.Webhook) []string { return []string{w.StoreID, model.ID(w.LeagueID)} })
	replace(c, all, "league_id", func(l model.SignUpLink) []string { return []string{l.LeagueID} })
	replace(c, all, "league_id", func(k model.CalendarKey) []string { return []string{k.LeagueID} })
	replace(c, all, "id", func(m model.MailChoice) []string { return []string{m.ID} })
	replace(c, to.Where("created_at <= ?", database.Instant(restoredAt)), "seq", func(t model.Token) []string { return []string{model.ID(t.PersonID)} })
	c.carryPrivacy()
	c.carryContacts()
	c.removeTakenDown("photos")
	c.removeTakenDown("notes")
	c.removeStories()
	erased = c.carryPeople()
	return erased, c.err
}

// requireLater refuses a database that lacks the restored one's last change. What
// is missing from such a one, a new computer's for instance, was never removed.
func requireLater(from, to *database.Tx) error {
	var last model.AuditEntry
	restoring := []string{audit.LeagueRestored.Name, audit.LeagueRestoreUnchecked.Name, audit.LeagueRestoredAsPrivate.Name}
	if err := to.Where("action NOT IN ?", restoring).Order("seq DESC").Limit(1).Find(&last).Error; err != nil {
		return err
	}
	later, err := model.Exists(from.Model(&model.AuditEntry{}).Where("seq = ? AND action = ? AND subject_id = ?", last.Seq, last.Action, last.SubjectID))
	if err == nil && !later {
		return errUnrelated
	}
	return err
}

func (c *carrier) do(step func() error) {
	if c.err == nil {
		c.err = step()
	}
}

func rowsOf[Row any](c *carrier, query *gorm.DB) (rows []Row) {
	c.do(func() error { return query.Find(&rows).Error })
	return rows
}

// replace deletes the restored database's rows that stale selects, and copies in those of the
// replaced database. It skips a row if one of its owners does not exist in the backup.
func replace[Row any](c *carrier, stale *gorm.DB, order string, owners func(Row) []string) {
	rows := slices.DeleteFunc(rowsOf[Row](c, c.from.Order(order)), func(row Row) bool {
		return slices.ContainsFunc(owners(row), func(id string) bool { return !c.known[id] })
	})
	c.do(func() error {
		if err := errors.Join(stale.Delete(new(Row)).Error, model.Insert(c.to.DB, rows)); err != nil {
			return fmt.Errorf("carry over each %T: %w", *new(Row), err)
		}
		return nil
	})
}

// carryUnmerges parts again those who were parted after the backup, or each one's link would open the other's
// games. An erasure ends a merge too, and then both are erased one by one.
func (c *carrier) carryUnmerges() {
	standing := rowsOf[string](c, c.from.Model(&model.Merge{}).Select("id"))
	for _, merge := range rowsOf[model.Merge](c, c.to.Order("seq DESC")) {
		if slices.Contains(standing, merge.ID) {
			continue
		}
		c.do(func() error {
			_, err := merges.Undo(c.to, auth.System(), &merge)
			return err
		})
	}
}

// carryPrivacy keeps private a league that was made so after the backup.
func (c *carrier) carryPrivacy() {
	public := rowsOf[string](c, c.to.Table("leagues").Select("id").Where("visibility = ?", league.Public))
	for _, id := range rowsOf[string](c, c.from.Table("leagues").Select("id").Where("visibility = ?", league.Private)) {
		if !slices.Contains(public, id) {
			continue
		}
		c.do(func() error {
			_, err := txn.ChangeIn(c.to, auth.System(), id, func(e *txn.Edit) (view.Done, error) {
				e.League.Settings.Visibility = league.Private
				e.Audit(audit.LeagueRestoredAsPrivate, id, "")
				return view.Done{}, nil
			})
			return err
		})
	}
}

// carryPeople copies addresses, by which links are recovered, and returns the people who were erased after the backup.
func (c *carrier) carryPeople() (erased []string) {
	restored := map[string]model.Person{}
	for _, person := range rowsOf[model.Person](c, c.to.Where("erased_at IS NULL")) {
		restored[person.ID] = person
	}
	for _, person := range rowsOf[model.Person](c, c.from.Order("seq")) {
		switch was, found := restored[person.ID]; {
		case !found:
		case person.ErasedAt != nil:
			erased = append(erased, person.ID)
		case person.Email != was.Email || model.ID(person.EmailMakerID) != model.ID(was.EmailMakerID):
			c.do(func() error {
				return c.to.Model(&person).Select("email", "email_maker_id", "email_source").Updates(&person).Error
			})
		}
	}
	return erased
}
