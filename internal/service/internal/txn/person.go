package txn

import (
	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/model"
)

// LockPerson keeps a person from being erased or merged until the transaction ends, and refuses one who
// has been erased. For someone who has been merged it returns the whole person. Lock any league first.
func LockPerson(tx *database.Tx, personID string) (*model.Person, error) {
	person, err := model.Find[model.Person](tx.Clauses(database.ForUpdate), "person", personID)
	if err == nil && person.WholeID != nil {
		return LockPerson(tx, *person.WholeID)
	}
	if err == nil && person.IsTeam {
		return nil, fault.NotFound("person")
	}
	if err == nil && person.ErasedAt != nil {
		return nil, access.ErrErased
	}
	return person, err
}

// AuditPerson records a change to a person, made by their store's staff or by themselves.
func AuditPerson(tx *database.Tx, actor auth.Actor, person *model.Person, byStaff bool, action audit.Action) error {
	if byStaff {
		return AuditStore(tx, actor, person.StoreID, action, person.ID)
	}
	return tx.Create(&model.AuditEntry{StoreID: person.StoreID, PersonID: &person.ID, Action: action.Name, SubjectID: person.ID, CreatedAt: tx.Now}).Error
}
