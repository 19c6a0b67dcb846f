package merges

import (
	"errors"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/service/internal/credentials"
	"github.com/muster/muster/internal/service/internal/model"
)

func (m *merger) joinLinks() (err error) {
	if m.Parts, err = move(m.DB, "people", "whole_id", m.part.ID, m.whole.ID); err != nil {
		return err
	}
	var leagues []model.League
	err = errors.Join(
		m.Model(&model.Person{ID: m.part.ID}).Update("whole_id", m.whole.ID).Error,
		m.Model(&model.Token{}).Where("person_id = ?", m.whole.ID).Pluck("id", &m.Tokens).Error,
		m.Where("id IN (SELECT league_id FROM players WHERE person_id = ?)", m.whole.ID).Find(&leagues).Error,
	)
	if err != nil {
		return err
	}
	before, err := m.countLinks()
	if err != nil {
		return err
	}
	// A volunteer who was shown a link to one league must not get the others by it.
	for i := range leagues {
		if err := credentials.LeaveVolunteers(m.Tx, &leagues[i]); err != nil {
			return err
		}
	}
	after, err := m.countLinks()
	if after < before {
		m.say("The phones and links of both open all of these games, but a link that a volunteer was shown ends for good.")
	} else {
		m.say("The phones and links of both open all of these games.")
	}
	return err
}

func (m *merger) countLinks() (n int64, err error) {
	err = m.Model(&model.Token{}).Where("kind = ? AND person_id IN (?)", model.LinkToken, model.WithParts(m.DB, []string{m.whole.ID})).Count(&n).Error
	return n, err
}

// splitLinks ends the links that were made while the two were one, since either may have been handed them.
func (m *merger) splitLinks() error {
	since := func() *gorm.DB {
		// An empty list would be NULL, and select nothing.
		return m.Model(&model.Token{}).Where("person_id = ? AND id NOT IN ?", m.whole.ID, append(m.Tokens, ""))
	}
	shared, err := model.Exists(since().Where("kind = ?", model.LinkToken))
	if err != nil {
		return err
	}
	m.say("Each one's own links, and the phones that hold them, open only their own games again.")
	if shared {
		m.say("Links made since the merge end, as either may hold them. A phone first used since then may need its link again.")
		if err := since().Delete(&model.Token{}).Error; err != nil {
			return err
		}
	}
	return errors.Join(
		m.Model(&model.Person{ID: m.part.ID}).Update("whole_id", nil).Error,
		moveOnly(m.DB, "people", "whole_id", m.whole.ID, m.part.ID, m.Parts),
	)
}
