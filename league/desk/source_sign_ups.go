package desk

import (
	"github.com/muster/muster/league/internal/model"
	"github.com/muster/muster/league/view"
)

func signUps(r reach) ([]view.QueueItem, error) {
	query := r.oldest("sign_ups").Select("sign_ups.*, people.name").Joins("JOIN people ON people.id = sign_ups.person_id").
		Where("sign_ups.status = ?", view.SignUpWaiting)
	return itemsOf(query, func(s *model.SignUp) view.QueueItem {
		return view.QueueItem{Kind: view.QueueSignUp, ID: s.ID, League: s.LeagueID, Title: s.Name + " asks to join", Detail: s.Faction, Since: &s.CreatedAt}
	})
}
