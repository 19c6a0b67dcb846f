package merges

import (
	"errors"
	"slices"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/league/view"
)

// signUps are those that a merge touched, as they were before it.
type signUps struct {
	// Moved were the part's. Dropped gave way to the other's for the same league. Settled were for a league that the other is in.
	Moved, Dropped, Settled []model.SignUp
}

// progress orders the states of a sign-up. Of two for one league, the one that has come further stays.
var progress = []view.SignUpStatus{view.SignUpWithdrawn, view.SignUpDeclined, view.SignUpWaiting, view.SignUpEntered}

func (m *merger) joinSignUps() error {
	var kept, others []model.SignUp
	if err := errors.Join(m.Where("person_id = ?", m.whole.ID).Find(&kept).Error, m.Where("person_id = ?", m.part.ID).Find(&others).Error); err != nil {
		return err
	}
	s := &m.SignUps
	for _, other := range others {
		at := slices.IndexFunc(kept, func(own model.SignUp) bool { return own.LeagueID == other.LeagueID })
		switch {
		case at < 0:
			s.Moved = append(s.Moved, other)
		case slices.Index(progress, other.Status) > slices.Index(progress, kept[at].Status):
			s.Moved, s.Dropped = append(s.Moved, other), append(s.Dropped, kept[at])
		default:
			s.Dropped = append(s.Dropped, other)
		}
	}
	err := errors.Join(
		m.Where("id IN ?", idsOf(s.Dropped)).Delete(&model.SignUp{}).Error,
		moveOnly(m.DB, "sign_ups", "person_id", m.part.ID, m.whole.ID, idsOf(s.Moved)),
		m.Where("person_id = ? AND status <> ?", m.whole.ID, view.SignUpEntered).
			Where("league_id IN (SELECT league_id FROM players WHERE person_id = ?)", m.whole.ID).Find(&s.Settled).Error,
	)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(slices.Concat(s.Dropped, s.Settled), func(s model.SignUp) bool { return s.Status == view.SignUpWaiting }) {
		m.say("A second sign-up for the same league no longer waits, or holds a place.")
	}
	return m.Model(&model.SignUp{}).Where("id IN ?", idsOf(s.Settled)).Update("status", view.SignUpEntered).Error
}

func (m *merger) splitSignUps() error {
	s := m.SignUps
	for _, was := range s.Settled {
		if err := m.Model(&model.SignUp{ID: was.ID}).Update("status", was.Status).Error; err != nil {
			return err
		}
	}
	// A sign-up that has been approved since takes its entry with it.
	waited := slices.DeleteFunc(slices.Clone(s.Moved), func(s model.SignUp) bool { return s.Status == view.SignUpEntered })
	approved := m.Model(&model.SignUp{}).Select("league_id").Where("id IN ? AND status = ?", idsOf(waited), view.SignUpEntered)
	var standing []string
	err := errors.Join(
		m.Model(&model.Player{}).Where("person_id = ? AND league_id IN (?)", m.whole.ID, approved).
			Where("league_id NOT IN (SELECT league_id FROM players WHERE person_id = ?)", m.part.ID).Update("person_id", m.part.ID).Error,
		moveOnly(m.DB, "sign_ups", "person_id", m.whole.ID, m.part.ID, idsOf(s.Moved)),
		m.Model(&model.League{}).Where("store_id = ?", m.whole.StoreID).Pluck("id", &standing).Error,
	)
	if err != nil {
		return err
	}
	return putBack(m.DB, slices.DeleteFunc(s.Dropped, func(s model.SignUp) bool { return !slices.Contains(standing, s.LeagueID) }))
}

func idsOf(signUps []model.SignUp) []string {
	found := make([]string, len(signUps))
	for i, s := range signUps {
		found[i] = s.ID
	}
	return found
}
