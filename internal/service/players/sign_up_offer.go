package players

import (
	"context"
	"net/http"
	"slices"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

var errSignUpLink = fault.New(http.StatusNotFound, "sign_up_link_invalid",
	"This sign-up link has been replaced, or was not copied whole. Ask the store's staff for the current one.")

// Offer shows a league's name and terms to whoever holds its sign-up link, even where the league is private.
func (s *Service) Offer(ctx context.Context, actor auth.Actor, code string) (view.SignUpOffer, error) {
	return txn.Read(ctx, s.db, func(tx *database.Tx) (offer view.SignUpOffer, err error) {
		link, err := findSignUpLink(tx, code)
		if err != nil {
			return offer, err
		}
		scope, err := txn.Enter(tx, auth.System(), link.LeagueID)
		if err != nil {
			return offer, err
		}
		l := scope.League
		store, err := model.Find[model.Store](tx.DB, "store", l.StoreID)
		if err != nil {
			return offer, err
		}
		offer = view.SignUpOffer{
			League: l.ID, LeagueName: l.Settings.Name, Store: store.ID, StoreName: store.Name,
			StartsAt: l.Settings.StartsAt, TimeZone: l.TimeZone, AsksSide: l.Settings.HasSides(), Sides: l.Settings.Sides, Terms: l.Settings.Terms(),
		}
		if offer.SignUpTerms, err = termsOf(scope, link); err != nil {
			return offer, err
		}
		if l.Settings.Teams.On() {
			offer.TeamSize = l.Settings.Teams.Fielded()
		}
		if offer.Teams, err = formingTeams(scope, link); err != nil {
			return offer, err
		}
		person, err := callerAt(scope, actor)
		if err != nil || person.ID == "" {
			return offer, err
		}
		offer.You = &view.Person{ID: person.ID, Name: person.Name}
		offer.Status, err = statusOf(scope, person.ID)
		return offer, err
	})
}

func findSignUpLink(tx *database.Tx, code string) (link model.SignUpLink, err error) {
	if ids.Valid(code) {
		err = tx.Where("code = ?", code).Find(&link).Error
	}
	if err == nil && link.Code == "" {
		return link, errSignUpLink
	}
	return link, err
}

// callerAt returns who the actor is at the league's store, or the zero person.
// The first link that they hold comes before the person of their account.
func callerAt(s *txn.Scope, actor auth.Actor) (model.Person, error) {
	var people []model.Person
	err := access.People(s.Tx, actor).Where("store_id = ?", s.League.StoreID).Order("seq").Find(&people).Error
	if err != nil || len(people) == 0 {
		return model.Person{}, err
	}
	for _, id := range actor.People {
		if held := slices.IndexFunc(people, func(p model.Person) bool { return p.ID == id }); held >= 0 {
			return people[held], nil
		}
	}
	return people[0], nil
}

// statusOf returns where a person stands with the league, or "" if they are free to sign up.
func statusOf(s *txn.Scope, personID string) (view.SignUpStatus, error) {
	if entered, err := model.Exists(s.InLeague().Model(&model.Player{}).Where("person_id = ?", personID)); entered || err != nil {
		return view.SignUpEntered, err
	}
	var standing model.SignUp
	err := s.InLeague().Where("person_id = ? AND status IN (?, ?)", personID, view.SignUpWaiting, view.SignUpDeclined).Find(&standing).Error
	return standing.Status, err
}
