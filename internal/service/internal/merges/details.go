package merges

import (
	"errors"
	"slices"

	"gorm.io/gorm/clause"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/credentials"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/outbox"
	"github.com/muster/muster/league/view"
)

func (m *merger) joinCards() (err error) {
	m.Cards, err = move(m.DB, "cards", "submitted_by", m.part.ID, m.whole.ID)
	return err
}

func (m *merger) splitCards() error {
	return moveOnly(m.DB, "cards", "submitted_by", m.whole.ID, m.part.ID, m.Cards)
}

func (m *merger) joinCasualGames() (err error) {
	m.CasualGames, err = move(m.DB, "casual_games", "person_id", m.part.ID, m.whole.ID)
	return err
}

func (m *merger) splitCasualGames() error {
	return moveOnly(m.DB, "casual_games", "person_id", m.whole.ID, m.part.ID, m.CasualGames)
}

// joinEmails leaves the part's address on their row, where it gets no mail and recovers no link.
func (m *merger) joinEmails() error {
	m.Email = m.whole.Email
	err := errors.Join(
		m.Where("person_id = ? AND kind = ?", m.part.ID, model.RecoveryToken).Delete(&model.Token{}).Error,
		outbox.Drop(m.Tx, m.Where("person_id = ? AND topic = ?", m.part.ID, view.TopicRecovery)),
		m.Model(&model.Delivery{}).Where("person_id = ?", m.part.ID).Update("person_id", m.whole.ID).Error,
	)
	switch {
	case err != nil, m.part.Email == "", m.part.Email == m.whole.Email:
		return err
	case m.whole.Email != "":
		m.say("Mail goes to %s, and no longer to %s.", m.whole.Email, m.part.Email)
		return nil
	}
	m.say("Mail for every league goes to %s, which can also recover the private link.", m.part.Email)
	return m.Model(&model.Person{ID: m.whole.ID}).Select("email", "email_maker_id", "email_source").
		Updates(&model.Person{Email: m.part.Email, EmailMakerID: m.part.EmailMakerID, EmailSource: m.part.EmailSource}).Error
}

// splitEmails also removes an address that was set through a link meanwhile, since
// either person may have set it, and it would recover the other's link.
func (m *merger) splitEmails() error {
	now := m.whole.Email
	byLink := m.whole.EmailSource == model.EmailByLink || m.whole.EmailSource == model.EmailByPhone
	if now != "" && now != m.Email && (now == m.part.Email || byLink) {
		m.say("%s is no longer the address of the %s who stays.", now, m.whole.Name)
		if err := credentials.ClearEmails(m.Tx, m.Where("id = ?", m.whole.ID)); err != nil {
			return err
		}
	}
	if m.part.Email == m.Email {
		return nil
	}
	return m.forget(model.EmailDetail, m.part.Email)
}

// forget keeps a detail that the whole only borrowed from being remembered as an earlier one of theirs.
func (m *merger) forget(kind model.DetailKind, detail string) error {
	return m.Where("person_id = ? AND kind = ? AND detail = ?", m.whole.ID, kind, detail).Delete(&model.EarlierDetail{}).Error
}

func (m *merger) joinContacts() error {
	var kept, other model.Contact
	err := errors.Join(m.Where("person_id = ?", m.whole.ID).Find(&kept).Error, m.Where("person_id = ?", m.part.ID).Find(&other).Error)
	if err != nil || kept.Contact != "" || other.Contact == "" {
		return err
	}
	m.Contact = other.Contact
	m.say("Opponents in every league see the contact that %s shared.", m.part.Name)
	return m.Create(&model.Contact{PersonID: m.whole.ID, Contact: other.Contact}).Error
}

func (m *merger) splitContacts() error {
	return errors.Join(
		m.Where("person_id = ? AND contact = ?", m.whole.ID, m.Contact).Delete(&model.Contact{}).Error,
		m.forget(model.ContactDetail, m.Contact),
	)
}

// joinMailChoices sends nothing that either had opted out of. If the part has ever been mailed, it leaves
// the whole with a row of choices, since that is what the part's unsubscribe links now change.
func (m *merger) joinMailChoices() error {
	var other model.MailChoice
	if err := m.Where("id = ?", m.part.ID).Find(&other).Error; err != nil || other.ID == "" {
		return err
	}
	return m.mute(func(muted []view.Topic) []view.Topic {
		if m.Muted = without(other.Muted, muted); len(m.Muted) > 0 {
			m.say("Mail that either had turned off stays off.")
		}
		return append(muted, m.Muted...)
	})
}

func (m *merger) splitMailChoices() error {
	if len(m.Muted) == 0 {
		return nil
	}
	return m.mute(func(muted []view.Topic) []view.Topic { return without(muted, m.Muted) })
}

// mute changes the topics that the whole has opted out of.
func (m *merger) mute(change func([]view.Topic) []view.Topic) error {
	choice := model.MailChoice{Muted: []view.Topic{}, UnsubscribeKey: auth.NewToken()}
	if err := m.Where("id = ?", m.whole.ID).Find(&choice).Error; err != nil {
		return err
	}
	choice.ID, choice.Muted = m.whole.ID, change(choice.Muted)
	return m.Clauses(clause.OnConflict{UpdateAll: true}).Create(&choice).Error
}

func without(topics, others []view.Topic) []view.Topic {
	return slices.DeleteFunc(append([]view.Topic{}, topics...), func(topic view.Topic) bool { return slices.Contains(others, topic) })
}

func (m *merger) joinAccounts() error {
	switch {
	case m.part.AccountID == nil:
		return nil
	case m.whole.AccountID != nil:
		return fault.Conflict("different_accounts", "%s and %s sign in with different staff accounts, so they cannot be one person.", m.whole.Name, m.part.Name)
	}
	m.Account = *m.part.AccountID
	m.say("The staff account of %s plays all of these games.", m.part.Name)
	return m.handAccount(m.part, m.whole)
}

func (m *merger) splitAccounts() error {
	if m.Account == "" {
		return nil
	}
	return m.handAccount(m.whole, m.part)
}

// handAccount frees the account first, since it is one person at a store.
func (m *merger) handAccount(from, to *model.Person) error {
	if err := m.Model(&model.Person{ID: from.ID}).Update("account_id", nil).Error; err != nil {
		return err
	}
	return m.Model(&model.Person{ID: to.ID}).Update("account_id", m.Account).Error
}
