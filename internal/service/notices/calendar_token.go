package notices

import (
	"crypto/subtle"
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/credentials"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
)

// A calendar token is the signed name of its reader, so that it ends with their right
// to read the league. The name is an account's id, or else a person's id, this
// separator, and the id of any maker from whom the person's credential descends.
const readerSeparator = "-"

// calendarReader returns the name that the caller's calendar token bears.
func calendarReader(tx *database.Tx, scope *txn.Scope) (string, error) {
	actor := scope.Actor
	at := slices.IndexFunc(scope.Role.Players, func(p model.Player) bool { return slices.Contains(actor.People, p.PersonID) })
	if scope.Role.Staff || at < 0 {
		return actor.Account, nil
	}
	person, err := model.Find[model.Person](tx.DB, "person", scope.Role.Players[at].PersonID)
	if err != nil {
		return "", err
	}
	self, err := credentials.Self(tx, actor, person)
	if err != nil {
		return "", err
	}
	makerID, endsWithMaker := self.Maker()
	if endsWithMaker {
		return makerID, nil
	}
	return person.ID + readerSeparator + makerID, nil
}

// calendarHolder returns whom a token speaks for, which is nobody if it is false or has ended.
func calendarHolder(tx *database.Tx, key model.CalendarKey, token string) (auth.Actor, error) {
	if subtle.ConstantTimeCompare([]byte(key.Token), []byte(token)) == 1 {
		return auth.System(), nil
	}
	reader, signed := auth.Signed(key.Secret, token)
	personID, makerID, isPerson := strings.Cut(reader, readerSeparator)
	switch {
	case !signed:
		return auth.Actor{}, nil
	case !isPerson:
		return auth.Actor{Account: reader}, nil
	}
	var holders []string
	err := tx.Model(&model.Token{}).Select(model.WholeOf("tokens.person_id")).
		Where("person_id IN (?) AND COALESCE(maker_id, '') = ?", model.WithParts(tx.DB, []string{personID}), makerID).
		Where("kind IN ?", []model.TokenKind{model.LinkToken, model.DeviceToken}).Limit(1).Scan(&holders).Error
	if err != nil {
		return auth.Actor{}, fmt.Errorf("find the subscriber's credentials: %w", err)
	}
	return auth.Actor{People: holders}, nil
}
