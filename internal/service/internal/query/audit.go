package query

import (
	"cmp"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/league/view"
)

type auditRow struct {
	model.AuditEntry
	ActorName, SubjectName string
}

// Audit returns a page of the audit entries that query selects, newest first. An account
// without a name goes by its sign-in address, which is kept from a volunteer.
func Audit(tx *database.Tx, selection *gorm.DB, forVolunteer bool, request view.PageRequest) (view.Page[view.AuditEntry], error) {
	nameOf := func(accounts string) string {
		nameless := accounts + ".email"
		if forVolunteer {
			nameless = "'Staff'"
		}
		return "CASE " + accounts + ".name WHEN '' THEN " + nameless + " ELSE " + accounts + ".name END"
	}
	actor := "(SELECT " + namesake.ShownOf(tx.DB, "actors") + " FROM players WHERE players.person_id = COALESCE(actors.whole_id, actors.id) AND players.league_id = audit_entries.league_id)"
	selection = selection.Table("audit_entries").
		Select("audit_entries.*, COALESCE(" + nameOf("accounts") + ", " + actor + ", actors.name, '') AS actor_name, " +
			"COALESCE(" + namesake.ShownOf(tx.DB, "subjects") + ", " + nameOf("colleagues") + ", '') AS subject_name").
		Joins("LEFT JOIN accounts colleagues ON colleagues.id = audit_entries.subject_id").
		Joins("LEFT JOIN accounts ON accounts.id = audit_entries.account_id").
		Joins("LEFT JOIN people actors ON actors.id = audit_entries.person_id").
		Joins("LEFT JOIN players ON players.id = audit_entries.subject_id").
		Joins("LEFT JOIN people subjects ON subjects.id = COALESCE(players.person_id, audit_entries.subject_id)")
	page, err := Page(selection, NewestFirst("audit_entries"), request, func(e *auditRow) view.AuditEntry {
		return view.AuditEntry{
			At: e.CreatedAt, League: model.ID(e.LeagueID), Actor: cmp.Or(e.ActorName, "Muster"),
			Account: model.ID(e.AccountID), Person: model.ID(e.PersonID),
			Action: e.Action, Subject: e.SubjectID, SubjectName: e.SubjectName, Detail: e.Detail,
		}
	})
	if err != nil {
		return page, err
	}
	return page, Name(tx, page.Items, func(e *view.AuditEntry) *string { return &e.Detail })
}
