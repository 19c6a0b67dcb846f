package people

import (
	"context"
	"errors"
	"maps"
	"slices"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/regulars"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// Regular returns a person's record to themselves and to the store's staff.
func (s *Service) Regular(ctx context.Context, actor auth.Actor, personID string) (view.Regular, error) {
	return txn.Read(ctx, s.db, func(tx *database.Tx) (view.Regular, error) {
		person, staff, err := ownPerson(tx, actor, personID)
		if err != nil {
			return view.Regular{}, err
		}
		return showRegular(tx, person, staff)
	})
}

// History returns a person's leagues and games, newest league first, to themselves and to the store's staff.
func (s *Service) History(ctx context.Context, actor auth.Actor, personID string, page view.PageRequest) (view.Page[view.Season], error) {
	return txn.Read(ctx, s.db, func(tx *database.Tx) (history view.Page[view.Season], err error) {
		person, _, err := ownPerson(tx, actor, personID)
		if err != nil {
			return history, err
		}
		history, err = query.Page(query.Players(tx).Where("person_id = ?", person.ID), query.NewestFirst("players"), page,
			func(p *model.Player) view.Season { return view.Season{Player: query.Player(p)} })
		if err != nil {
			return history, err
		}
		return history, fillSeasons(tx, history.Items)
	})
}

// fillSeasons gives each of one person's entries its league and games.
func fillSeasons(tx *database.Tx, seasons []view.Season) error {
	byLeague, playerIDs := make(map[string]*view.Season, len(seasons)), make([]string, len(seasons))
	for i := range seasons {
		seasons[i].Matches = []view.Match{}
		byLeague[seasons[i].Player.League], playerIDs[i] = &seasons[i], seasons[i].Player.ID
	}
	var leagues []model.League
	var rows []model.Match
	seated := model.SeatsOf(tx.DB, playerIDs).Select("match_id").Where("boards = 0")
	err := errors.Join(
		tx.Where("id IN ?", slices.Collect(maps.Keys(byLeague))).Find(&leagues).Error,
		tx.Where("id IN (?)", seated).Order("round, seq").Find(&rows).Error,
	)
	if err != nil {
		return err
	}
	for i := range leagues {
		byLeague[leagues[i].ID].League = query.Summary(&leagues[i])
	}
	games, err := query.Matches(tx, rows)
	for _, game := range games {
		byLeague[game.League].Matches = append(byLeague[game.League].Matches, game)
	}
	return err
}

// ownPerson returns a person to themselves and to their store's staff. To anyone else they do not exist.
// The id of someone who has been merged stands for the whole person.
func ownPerson(tx *database.Tx, actor auth.Actor, personID string) (person *model.Person, staff bool, err error) {
	if actor.Anonymous() {
		return nil, false, access.ErrSignIn
	}
	if person, err = model.Find[model.Person](tx.Where("NOT is_team"), "person", personID); err != nil {
		return nil, false, err
	}
	if person.WholeID != nil {
		return ownPerson(tx, actor, *person.WholeID)
	}
	if staff, err = access.IsStaff(tx, actor, person.StoreID); staff || err != nil {
		return person, staff, err
	}
	person, err = model.Take[model.Person](access.People(tx, actor).Where("id = ?", personID), "person")
	return person, false, err
}

func showRegular(tx *database.Tx, person *model.Person, staff bool) (shown view.Regular, err error) {
	shown = view.Regular{Email: person.Email, Erased: person.ErasedAt != nil, Staff: staff}
	if shown.HomePerson, err = query.Person(tx, person); err != nil {
		return shown, err
	}
	if staff {
		if shown.Parts, err = partsOf(tx, person.ID); err != nil {
			return shown, err
		}
	}
	var playerIDs []string
	if err := playersOf(tx, person.ID).Find(&playerIDs).Error; err != nil {
		return shown, err
	}
	var outcomes []matches.Outcome
	err = model.SeatsOf(tx.DB, playerIDs).Joins("JOIN matches ON matches.id = own.match_id").
		Where(model.IsGame).Where(model.NotFriendly).Where(model.OutsideVoid).Pluck("outcome", &outcomes).Error
	tally := map[matches.Outcome]int{}
	for _, outcome := range outcomes {
		tally[outcome]++
	}
	shown.Seasons, shown.Wins, shown.Draws, shown.Losses = len(playerIDs), tally[matches.Win], tally[matches.Draw], tally[matches.Loss]
	return shown, err
}

// playersOf selects the ids of a person's entries.
func playersOf(tx *database.Tx, personID string) *gorm.DB {
	return tx.Model(&model.Player{}).Select("id").Where("person_id = ?", personID)
}

// List returns everyone who has been entered in one of a store's leagues, to its staff.
func (s *Service) List(ctx context.Context, actor auth.Actor, storeID string, page view.PageRequest) (view.Page[view.Person], error) {
	return txn.Peek(ctx, s.db, func(tx *database.Tx) (view.Page[view.Person], error) {
		if _, err := access.OwnStore(tx, actor, storeID); err != nil {
			return view.Page[view.Person]{}, err
		}
		return query.Page(regulars.Select(tx, storeID), query.OldestFirst("people"), page, func(p *model.Person) view.Person {
			return view.Person{ID: p.ID, Name: p.Name}
		})
	})
}
