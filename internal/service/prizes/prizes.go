// Package prizes holds the use cases of store scoring beyond results: bonuses and
// penalties, painted armies, concessions, entry fees, awards and ties.
// It only records them: what each is worth is decided by the league file.
package prizes

import (
	"context"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// Service runs the package's use cases.
type Service struct {
	db    *database.DB
	lists *txn.Cache[struct{}, view.PrizeList]
}

const cachedLists = 128

// New returns the package's use cases.
func New(db *database.DB) *Service {
	return &Service{db: db, lists: txn.NewCache[struct{}, view.PrizeList](db, cachedLists)}
}

// names has the name of each player of a league, by id.
type names map[string]string

func namesIn(s *txn.Scope) (names, error) {
	var players []model.Player
	err := query.Players(s.Tx).Where("league_id = ?", s.League.ID).Where(model.IsEntrant).Find(&players).Error
	found := make(names, len(players))
	for _, player := range players {
		found[player.ID] = player.Name
	}
	return found, err
}

func namesOf(file *league.File) names {
	found := make(names, len(file.Players))
	for _, player := range file.Players {
		found[player.ID] = player.Name
	}
	return found
}

// withMembers adds the members of the file's teams, who can win an award of their own.
func (n names) withMembers(file *league.File) names {
	for _, player := range file.Players {
		for _, member := range player.Members {
			n[member.ID] = member.Name
		}
	}
	return n
}

func (n names) of(id string) view.NamedPlayer { return view.NamedPlayer{Player: id, Name: n[id]} }

func (n names) all(ids []string) []view.NamedPlayer {
	players := make([]view.NamedPlayer, len(ids))
	for i, id := range ids {
		players[i] = n.of(id)
	}
	return players
}

// require notes a fault of the field unless id is a player's.
func (n names) require(fields *validate.Fields, field, id string) {
	if _, known := n[id]; !known {
		fields.Fail(field, "Choose a player of this league.")
	}
}

// insert stores a row that the league file carries.
func insert[Row any](e *txn.Edit, row *Row) error {
	if err := e.Model(e.League).Update("has_extras", true).Error; err != nil {
		return err
	}
	e.League.HasExtras = true
	return e.Create(row).Error
}

// withRow runs change on one row, under the lock of the league that it belongs to.
func withRow[Row, Result any](
	ctx context.Context, db *database.DB, actor auth.Actor, thing, id string, change func(*txn.Edit, *Row) (Result, error),
) (none Result, err error) {
	if actor.Anonymous() {
		return none, access.ErrSignIn
	}
	leagueID, err := txn.LeagueOf[Row](ctx, db, thing, id)
	if err != nil {
		return none, err
	}
	return txn.Change(ctx, db, actor, leagueID, func(e *txn.Edit) (Result, error) {
		row, err := model.Find[Row](e.InLeague(), thing, id)
		if err != nil {
			return none, err
		}
		return change(e, row)
	})
}

// remove lets staff delete a row. describe gives the audit entry's player and detail.
func remove[Row any](
	ctx context.Context, db *database.DB, actor auth.Actor, action audit.Action, thing, id string, describe func(*Row) (playerID, detail string),
) (view.Done, error) {
	return withRow(ctx, db, actor, thing, id, func(e *txn.Edit, row *Row) (view.Done, error) {
		if err := e.Role.RequireStaff(); err != nil {
			return view.Done{}, err
		}
		playerID, detail := describe(row)
		e.Audit(action, playerID, detail)
		return view.Done{}, e.Delete(row).Error
	})
}
