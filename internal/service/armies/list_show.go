package armies

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/service/internal/lists"
	"github.com/muster/muster/internal/service/internal/mention"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/card"
)

// Get returns a player's list for a round, to anyone who may read the league. A hidden list comes without its army.
func (s *Service) Get(ctx context.Context, actor auth.Actor, slot Slot) (view.ArmyList, error) {
	return look(ctx, s.db, actor, slot, entry.showStanding)
}

// ForRound is Get for each player of a league, in the order in which they joined.
func (s *Service) ForRound(ctx context.Context, actor auth.Actor, leagueID string, round int, page view.PageRequest) (view.Page[view.ArmyList], error) {
	return txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (shown view.Page[view.ArmyList], err error) {
		players, err := query.PageRows[model.Player](query.Players(scope.Tx).Where("players.league_id = ? AND NOT players.is_team", leagueID), query.OldestFirst("players"), page)
		if err != nil {
			return shown, err
		}
		shown.NextCursor = players.NextCursor
		shown.Items, _, err = showAll(scope, round, players.Items)
		return shown, err
	})
}

// ForMatch is Get for each seat of a match, with the unit ids that its reports use.
func (s *Service) ForMatch(ctx context.Context, actor auth.Actor, matchID string) (view.MatchLists, error) {
	leagueID, err := txn.LeagueOf[model.Match](ctx, s.db, "match", matchID)
	if err != nil {
		return view.MatchLists{}, err
	}
	return txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (shown view.MatchLists, err error) {
		match, err := model.Find[model.Match](scope.DB, "match", matchID)
		if err != nil {
			return shown, err
		}
		var players []model.Player
		err = query.Players(scope.Tx).Joins("JOIN seats ON seats.player_id = players.id").
			Where("seats.match_id = ?", matchID).Order("seats.position").Find(&players).Error
		if err != nil {
			return shown, err
		}
		lists, week, err := showAll(scope, match.Round, players)
		if err != nil {
			return shown, err
		}
		for i, army := range week.Armies(match, players) {
			if at := (entry{Scope: scope, week: week, player: &players[i]}); week.Challenged(at.player.ID, matchID) {
				// They may have been ready for another game.
				lists[i].Ready, lists[i].MayReady = false, at.requireReadiable() == nil
			}
			if match.Friendly {
				// Being ready is for the round's own game.
				lists[i].Ready, lists[i].MayReady = false, false
			}
			if !army.Registered {
				lists[i].Army = nil
			}
			if lists[i].Army != nil {
				lists[i].Army.Units = unitsFor(scope, army.Units)
			}
		}
		return withMembers(scope, match, week, lists)
	})
}

func showAll(s *txn.Scope, round int, players []model.Player) ([]view.ArmyList, *lists.Week, error) {
	playerIDs, standing := make([]string, len(players)), make([]*model.ArmyList, len(players))
	for i := range players {
		playerIDs[i] = players[i].ID
	}
	week, err := loadWeek(s, round, playerIDs...)
	if err != nil {
		return nil, nil, err
	}
	for i, playerID := range playerIDs {
		standing[i] = week.List(playerID)
	}
	library, err := lists.LibraryOf(s.Tx, standing...)
	if err != nil {
		return nil, nil, err
	}
	veil, err := mention.VeilOf(s)
	if err != nil {
		return nil, nil, err
	}
	shown := make([]view.ArmyList, len(players))
	for i := range players {
		shown[i] = entry{Scope: s, week: week, player: &players[i]}.show(standing[i], library, veil)
	}
	return shown, week, nil
}

func (at entry) showStanding() (view.ArmyList, error) { return at.showOne(at.week.List(at.player.ID)) }

func (at entry) showOne(list *model.ArmyList) (view.ArmyList, error) {
	library, err := lists.LibraryOf(at.Tx, list)
	if err != nil {
		return view.ArmyList{}, err
	}
	veil, err := mention.VeilOf(at.Scope)
	return at.show(list, library, veil), err
}

// show is the one way by which a list leaves this package.
func (at entry) show(list *model.ArmyList, library lists.Library, veil mention.Veil) view.ArmyList {
	week, player := at.week, at.player
	shown := view.ArmyList{
		League: at.League.ID, Player: player.ID, Name: player.Name, Faction: week.Faction(player),
		Round: week.Round(), Limit: at.League.Settings.Week(week.Round()).ArmyPoints,
		Registered: list != nil, Public: week.Public(player), Locked: week.Locked(player),
		LocksAt: week.Deadline(player), Ready: week.Lock(player.ID).Ready, MayEdit: at.requireEditable() == nil,
	}
	veil.HideFaction(player.ID, &shown.Faction)
	shown.MayReady = at.requireReadiable() == nil && !shown.Ready && (!shown.Locked || !shown.Public)
	shown.MayUnlock = at.Role.Staff && shown.Locked
	if list == nil || !week.Visible(player) || (veil.HidesList(list) && !week.Faces(player.ID)) {
		return shown
	}
	shown.Army = &view.Army{
		From: list.Round, Points: list.Points, Units: unitsFor(at.Scope, list.Units), Text: list.Text, Approved: lists.Accepted(list, at.League.Settings, week.Round()),
		Warnings: append([]string{}, list.Warnings...), Problems: lists.Problems(list, shown.Limit, shown.Faction),
	}
	_, shown.Army.Outdated = library.Refresh(list.Units)
	shown.MayApprove = at.Role.Staff && !shown.Army.Approved && len(shown.Army.Problems) > 0
	return shown
}

// unitsFor keeps the cards, which are their publishers' work, from those outside the league.
func unitsFor(s *txn.Scope, units []view.ArmyUnit) []view.ArmyUnit {
	shown := append([]view.ArmyUnit{}, units...)
	if s.Role.Staff || len(s.Role.Players) > 0 {
		return shown
	}
	for i, unit := range units {
		u := unit.Unit
		outline := card.Unit{ID: u.ID, Name: u.Name, Class: u.Class, Models: u.Models, Points: u.Points, Hero: u.Hero, Joined: u.Joined}
		shown[i] = view.ArmyUnit{Faction: unit.Faction, Unit: outline}
	}
	return shown
}
