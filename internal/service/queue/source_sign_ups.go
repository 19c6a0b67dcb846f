package queue

import (
	"strings"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/league/view"
)

type signUpRow struct {
	model.SignUp
	Namesake bool
}

func signUps(r reach) ([]view.QueueItem, error) {
	query := r.oldest("sign_ups").Select("sign_ups.*, people.name, "+query.HasNamesake+" AS namesake").
		Joins("JOIN people ON people.id = sign_ups.person_id").Where("sign_ups.status = ?", view.SignUpWaiting)
	return itemsOf(query, func(s *signUpRow) view.QueueItem {
		item := view.QueueItem{Kind: view.QueueSignUp, ID: s.ID, League: s.LeagueID, Title: s.Name + " asks to join", Detail: view.Allegiance(s.Side, s.Faction), Since: &s.CreatedAt}
		// Who else the store knows is none of a volunteer's business.
		if s.Namesake && !r.volunteer {
			item.Detail = strings.TrimPrefix(item.Detail+" · "+view.NamesakeAdvice, " · ")
		}
		return item
	})
}
