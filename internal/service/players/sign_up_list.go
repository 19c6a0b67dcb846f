package players

import (
	"context"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// SignUps returns those who are waiting for a league's organisers, or were declined by them, oldest first.
func (s *Service) SignUps(ctx context.Context, actor auth.Actor, leagueID string, page view.PageRequest) (view.Page[view.SignUp], error) {
	return txn.StaffView(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (view.Page[view.SignUp], error) {
		selection := notEntered(scope.Tx).Where("sign_ups.league_id = ?", leagueID)
		return query.Page(selection, query.OldestFirst("sign_ups"), page, func(row *signUpRow) view.SignUp {
			shown := row.view()
			// Who else the store knows is none of a volunteer's business.
			shown.Namesake = row.Namesake && !scope.Role.Volunteer
			return shown
		})
	})
}

// OwnSignUps returns the caller's sign-ups that are waiting or were declined, in leagues that have not closed.
func (s *Service) OwnSignUps(ctx context.Context, actor auth.Actor, page view.PageRequest) (view.Page[view.SignUp], error) {
	if actor.Anonymous() {
		return view.Page[view.SignUp]{}, access.ErrSignIn
	}
	return txn.Peek(ctx, s.db, func(tx *database.Tx) (view.Page[view.SignUp], error) {
		selection := notEntered(tx).Where("leagues.closed_at IS NULL AND sign_ups.person_id IN (?)", access.People(tx, actor).Select("id"))
		return query.Page(selection, query.OldestFirst("sign_ups"), page, (*signUpRow).view)
	})
}

type signUpRow struct {
	model.SignUp
	Settings league.Settings `gorm:"serializer:settings"`
	PlayerID *string
	Namesake bool
}

func (r *signUpRow) view() view.SignUp {
	return view.SignUp{
		ID: r.ID, League: r.LeagueID, LeagueName: r.Settings.Name, Person: r.PersonID, Name: r.Name,
		Faction: r.Faction, Side: r.Side, Team: r.Team, Status: r.Status, Player: model.ID(r.PlayerID), At: r.CreatedAt,
	}
}

func signUps(tx *database.Tx) *gorm.DB {
	return tx.Table("sign_ups").
		Select("sign_ups.*, people.name, leagues.settings, players.id AS player_id, " + query.HasNamesake + " AS namesake").
		Joins("JOIN people ON people.id = sign_ups.person_id").
		Joins("JOIN leagues ON leagues.id = sign_ups.league_id").
		Joins("LEFT JOIN players ON players.person_id = sign_ups.person_id AND players.league_id = sign_ups.league_id")
}

func notEntered(tx *database.Tx) *gorm.DB {
	return signUps(tx).Where("sign_ups.status IN (?, ?)", view.SignUpWaiting, view.SignUpDeclined)
}

func findSignUp(tx *database.Tx, id string) (view.SignUp, error) {
	row, err := model.Take[signUpRow](signUps(tx).Where("sign_ups.id = ?", id), "sign-up")
	if err != nil {
		return view.SignUp{}, err
	}
	return row.view(), nil
}
