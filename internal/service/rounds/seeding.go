package rounds

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/entrants"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/pairings"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// SeedingInput changes a league's seeding and groups. Its parts apply in the order of its fields.
type SeedingInput struct {
	FromLeague string          `json:"from_league,omitempty" doc:"Another of the store's leagues, whose standings replace the seeding. Whoever was not in it gets none."`
	Redraw     bool            `json:"redraw,omitempty" doc:"Leaves every player's group to the draw again."`
	Players    []PlayerSeeding `json:"players,omitempty" doc:"Those who are left out keep what they have."`
}

// PlayerSeeding changes one player's seeding or group.
type PlayerSeeding struct {
	Player  string `json:"player"`
	Seeding *int   `json:"seeding,omitempty" doc:"1 is the best; 0 for none."`
	Group   *int   `json:"group,omitempty" doc:"From 1. Moving one player keeps all the others where the draw has them."`
}

// Seeding returns a league's players with their seeding and group.
func (s *Service) Seeding(ctx context.Context, actor auth.Actor, leagueID string) (view.Seeding, error) {
	return txn.View(ctx, s.db, actor, leagueID, showSeeding)
}

// Seed lets staff seed the players, by hand or from an earlier league, and move them between groups.
func (s *Service) Seed(ctx context.Context, actor auth.Actor, leagueID string, in SeedingInput) (view.Seeding, error) {
	earlier, err := s.finishOf(ctx, actor, leagueID, in.FromLeague)
	if err != nil {
		return view.Seeding{}, err
	}
	return txn.StaffChange(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Seeding, error) {
		var players []model.Player
		if err := query.Players(e.Tx).Where("league_id = ?", leagueID).Where(model.IsEntrant).Order("players.seq").Find(&players).Error; err != nil {
			return view.Seeding{}, err
		}
		named, err := in.named(players)
		if err != nil {
			return view.Seeding{}, err
		}
		if in.FromLeague != "" {
			if err := seedFrom(e, players, earlier); err != nil {
				return view.Seeding{}, err
			}
		}
		for i, change := range in.Players {
			if err := entrants.Seed(e, named[i], fmt.Sprintf("players[%d].seeding", i), change.Seeding); err != nil {
				return view.Seeding{}, err
			}
		}
		if err := in.regroup(e, named); err != nil {
			return view.Seeding{}, err
		}
		return showSeeding(e.Scope)
	})
}

// named returns the player of each change.
func (in SeedingInput) named(players []model.Player) ([]*model.Player, error) {
	left := make(map[string]*model.Player, len(players))
	for i := range players {
		left[players[i].ID] = &players[i]
	}
	named := make([]*model.Player, len(in.Players))
	for i, change := range in.Players {
		if named[i] = left[change.Player]; named[i] == nil {
			return nil, fault.Invalid(fmt.Sprintf("players[%d].player", i), "The league has no player with this id, or they are listed twice.")
		}
		delete(left, change.Player)
	}
	return named, nil
}

// finishOf returns the people of another league of the same store, as its standings rank them.
// The members of a team are in its place.
func (s *Service) finishOf(ctx context.Context, actor auth.Actor, leagueID, earlierID string) ([]string, error) {
	if earlierID == "" {
		return nil, nil
	}
	storeID, err := txn.StaffView(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (string, error) { return scope.League.StoreID, nil })
	if err != nil {
		return nil, err
	}
	unknown := fault.Invalid("from_league", "Choose another of the store's leagues.")
	people, err := txn.View(ctx, s.db, actor, earlierID, func(scope *txn.Scope) ([]string, error) {
		switch {
		case scope.League.StoreID != storeID || earlierID == leagueID:
			return nil, unknown
		case scope.League.CurrentRound == 0:
			return nil, fault.Invalid("from_league", "That league has not begun, so it has no standings.")
		}
		return rankedPeople(scope)
	})
	if fault.Is(err, "not_found") {
		err = unknown
	}
	return people, err
}

func rankedPeople(s *txn.Scope) (people []string, err error) {
	file, err := query.File(s)
	if err != nil {
		return nil, err
	}
	rows, err := file.Standings()
	if err != nil {
		return nil, err
	}
	var players []model.Player
	err = s.InLeague().Find(&players).Error
	peopleOf := make(map[string][]string, len(players))
	for _, player := range players {
		entrant := cmp.Or(model.ID(player.TeamID), player.ID)
		peopleOf[entrant] = append(peopleOf[entrant], player.PersonID)
	}
	for _, row := range rows {
		people = append(people, peopleOf[row.Player]...)
	}
	return people, err
}

// seedFrom numbers the players from 1 in the order of those people, and takes any seeding from the rest.
// A team goes by the best placed of its members.
func seedFrom(e *txn.Edit, players []model.Player, people []string) error {
	var present []model.Player
	if err := e.InLeague().Where("NOT dropped AND NOT stand_in").Find(&present).Error; err != nil {
		return err
	}
	entrantOf, there, seedings := map[string]string{}, map[string]bool{}, map[string]int{}
	for _, player := range present {
		entrantOf[player.PersonID], there[player.ID] = cmp.Or(player.Team(), player.ID), true
	}
	for _, person := range people {
		if entrant := entrantOf[person]; there[entrant] && seedings[entrant] == 0 {
			seedings[entrant] = len(seedings) + 1
		}
	}
	if len(seedings) == 0 {
		return fault.Invalid("from_league", "None of this league's players is in that league's standings.")
	}
	e.Say("Players who are seeded by their place in that league: %d. Any others come after them, by lot.", len(seedings))
	for i := range players {
		if err := entrants.Seed(e, &players[i], "from_league", new(seedings[players[i].ID])); err != nil {
			return err
		}
	}
	return nil
}

func (in SeedingInput) regroup(e *txn.Edit, named []*model.Player) error {
	if in.Redraw {
		if e.League.CurrentRound > 0 {
			return fault.Conflict("league_started", "Round 1 has been paired, so the groups can no longer be drawn again. Taking it back frees them.")
		}
		e.Audit(audit.LeagueGroupsRedrawn, e.League.ID, "")
		if err := pairings.ClearGroups(e); err != nil {
			return err
		}
	}
	if !slices.ContainsFunc(in.Players, func(change PlayerSeeding) bool { return change.Group != nil }) {
		return nil
	}
	if err := pairings.StoreGroups(e); err != nil {
		return err
	}
	for i, change := range in.Players {
		if change.Group == nil || *change.Group == named[i].GroupNumber && !in.Redraw {
			continue
		}
		if err := move(e, named[i], fmt.Sprintf("players[%d].group", i), *change.Group); err != nil {
			return err
		}
	}
	return nil
}

func move(e *txn.Edit, player *model.Player, field string, group int) error {
	switch groups := e.League.Settings.Groups; {
	case groups < 2:
		return fault.Invalid(field, "This league has no groups.")
	case group < 1 || group > groups:
		return fault.Invalid(field, "The league's groups are 1 to %d.", groups)
	}
	placed, err := model.Exists(e.Model(&model.Player{}).Where("id = ? AND (id IN (?) OR id IN (?) OR id IN (?))", player.ID,
		e.InLeague().Model(&model.Seat{}).Select("player_id").Where("match_id IN (?)", e.InLeague().Model(&model.Match{}).Select("id")),
		e.InLeague().Model(&model.Bye{}).Select("player_id"),
		// Sitting out round 1 keeps a player's number in their group's fixtures.
		e.InLeague().Model(&model.Excusal{}).Select("player_id").Where("round = 1 AND round <= ?", e.League.CurrentRound)))
	if err != nil {
		return err
	}
	if placed {
		return fault.Conflict("league_started", "%s has been paired in their group, and so stays in it. Taking back round 1 frees the groups.", player.Name)
	}
	e.Audit(audit.PlayerRegrouped, player.ID, "("+league.GroupName(group)+")")
	return e.Model(player).Update("group_number", group).Error
}

func showSeeding(s *txn.Scope) (view.Seeding, error) {
	file, err := query.File(s)
	if err != nil {
		return view.Seeding{}, err
	}
	groups, err := file.GroupOf()
	shown := view.Seeding{Fixed: s.League.CurrentRound > 0, Players: []view.SeededPlayer{}}
	for _, p := range file.Players {
		if !p.StandIn && (!p.Dropped || shown.Fixed) {
			group := groups[p.ID]
			shown.Players = append(shown.Players, view.SeededPlayer{Player: p.ID, Name: p.Name, Seeding: p.Seeding, Group: group, Drawn: group != 0 && p.Group == 0})
		}
	}
	slices.SortStableFunc(shown.Players, func(a, b view.SeededPlayer) int {
		return cmp.Compare(cmp.Or(a.Seeding, math.MaxInt), cmp.Or(b.Seeding, math.MaxInt))
	})
	return shown, err
}
