package players

import (
	"context"
	"errors"
	"fmt"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/entrants"
	"github.com/muster/muster/internal/service/internal/erased"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// PlayerUpdate names what to change about a player.
type PlayerUpdate struct {
	Name    *string `json:"name,omitempty" doc:"Changes the person's name in all of the store's leagues."`
	Faction *string `json:"faction,omitempty" doc:"Games already played keep the faction that they were played with."`
	Side    *string `json:"side,omitempty" doc:"Games already played go on counting for the side that they were played for."`
	Seeding *int    `json:"seeding,omitempty" doc:"1 is the best; 0 for none. Round 1 fixes it."`
	// CorrectGames is for a faction or side that was misspelt or left out.
	CorrectGames bool `json:"correct_games,omitempty" doc:"The present faction or side was a mistake, so the games played with it take the new one too."`
}

// Update lets staff rename a player or change their faction or side.
func (s *Service) Update(ctx context.Context, actor auth.Actor, playerID string, in PlayerUpdate) (view.Player, error) {
	leagueID, err := txn.LeagueOf[model.Player](ctx, s.db, "player", playerID)
	if err != nil {
		return view.Player{}, err
	}
	// Only staff get as far as locking all of the person's leagues.
	known, err := txn.StaffView(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (*model.Player, error) { return query.FindPlayer(scope.Tx, playerID) })
	if err != nil {
		return view.Player{}, err
	}
	return txn.Write(namesake.AsStored(ctx), s.db, func(tx *database.Tx) (view.Player, error) {
		if err := txn.Revise(tx, known.PersonID); err != nil {
			return view.Player{}, err
		}
		return txn.ChangeIn(tx, actor, leagueID, func(e *txn.Edit) (view.Player, error) { return update(e, playerID, in) })
	})
}

func update(e *txn.Edit, playerID string, in PlayerUpdate) (view.Player, error) {
	if err := e.Role.RequireStaff(); err != nil {
		return view.Player{}, err
	}
	player, err := query.FindPlayer(e.Tx, playerID)
	if err != nil {
		return view.Player{}, err
	}
	if err := entrants.Seed(e, player, "seeding", in.Seeding); err != nil {
		return view.Player{}, err
	}
	before := *player
	var fields validate.Fields
	if in.Name != nil {
		player.Name = fields.PersonName("name", *in.Name)
	}
	if in.Faction != nil {
		player.Faction = fields.Line("faction", *in.Faction, validate.MaxName)
	}
	if in.Side != nil {
		player.Side = e.League.Settings.SideOf(fields.Line("side", *in.Side, validate.MaxName), "")
	}
	if err := fields.Err(); err != nil {
		return view.Player{}, err
	}
	if *player == before {
		return query.Player(player), nil
	}
	if player.Name != before.Name {
		if err := rename(e, player); err != nil {
			return view.Player{}, err
		}
	}
	err = errors.Join(
		keepPlayed(e, playerID, "faction", before.Faction, player.Faction, in.CorrectGames),
		keepPlayed(e, playerID, "side", before.Side, player.Side, in.CorrectGames),
	)
	if err != nil {
		return view.Player{}, fmt.Errorf("keep the factions and sides of played games: %w", err)
	}
	// Erasure empties the details of entries about a person's players, and with them these names.
	details := func(p *model.Player) map[string]string {
		return map[string]string{"name": p.Name, "faction": p.Faction, "side": p.Side}
	}
	e.Audit(audit.PlayerUpdated, playerID, audit.Changes(details(&before), details(player)))
	return query.Player(player), e.Model(player).Select("faction", "side").Updates(player).Error
}

// keepPlayed runs before a player's faction or side, which is the column, changes from was to next. It writes
// the old one on the seats of games that they have begun or played, unless this is a correction. Seats that
// name next are cleared, since a seat with none means the player's present one.
func keepPlayed(e *txn.Edit, playerID, column, was, next string, correct bool) error {
	if was == next {
		return nil
	}
	if !correct {
		played := model.WithFriendlies(e.DB).Model(&model.Match{}).Select("1").Where("matches.id = seats.match_id").
			Where("status <> ? OR EXISTS (SELECT 1 FROM tracked_games WHERE tracked_games.match_id = matches.id)", matches.Open)
		err := e.Model(&model.Seat{}).Where("player_id = ? AND "+column+" IS NULL AND EXISTS (?)", playerID, played).Update(column, was).Error
		if err != nil {
			return err
		}
	}
	cleared := map[string]any{column: nil}
	if column == "faction" {
		cleared["faction_chosen"] = false
	}
	return e.Model(&model.Seat{}).Where("player_id = ? AND "+column+" = ?", playerID, next).Updates(cleared).Error
}

func rename(e *txn.Edit, player *model.Player) error {
	if player.IsTeam {
		teams, err := entrants.OpenTeams(e)
		if err != nil {
			return err
		}
		return renameTeam(teams, teams.Find(player.ID), player.Name)
	}
	if err := e.Role.RequireCharge(e.Tx, player); err != nil {
		return err
	}
	if err := erased.Replacing(e.Tx, player.PersonID, model.NameDetail, player.Name); err != nil {
		return err
	}
	if err := e.Model(&model.Person{ID: player.PersonID}).Update("name", player.Name).Error; err != nil {
		return err
	}
	if err := namesake.NumberAround(e.Tx, player.PersonID); err != nil {
		return err
	}
	return e.Model(&model.Player{}).Select("namesake").Where("id = ?", player.ID).Scan(&player.Namesake).Error
}

// Remove lets staff take a player who has never been paired out of a league. The
// person stays on the store's list. A team is broken up, and its members stay in the league.
func (s *Service) Remove(ctx context.Context, actor auth.Actor, playerID string) (view.Done, error) {
	return entrants.Change(ctx, s.db, actor, playerID, func(e *txn.Edit, player *model.Player) (view.Done, error) {
		for _, table := range []string{"seats", "byes"} {
			// A member's part in their team's games counts too, and so do the friendlies of a team's members.
			paired, err := model.Exists(e.Table(table).Where("player_id IN (SELECT id FROM players WHERE id = ? OR team_id = ?) OR player_id = ?", playerID, playerID, model.ID(player.TeamID)))
			if err != nil {
				return view.Done{}, err
			}
			if paired {
				return view.Done{}, fault.Conflict("player_paired", "%s has been paired or is in a friendly, and removing them would change other players' results. Drop them instead.", player.Name)
			}
		}
		if err := query.RequireNoTies(e.Scope, player); err != nil {
			return view.Done{}, err
		}
		if player.IsTeam {
			e.Audit(audit.TeamBrokenUp, e.League.ID, "")
			return view.Done{}, entrants.RemoveTeam(e.Tx, player)
		}
		e.Audit(audit.PersonRemovedFromLeague, player.PersonID, "")
		// Erasure could not find entries about a player who is gone.
		if err := e.InLeague().Model(&model.AuditEntry{}).Where("subject_id = ?", playerID).Update("subject_id", player.PersonID).Error; err != nil {
			return view.Done{}, err
		}
		if err := e.Delete(player).Error; err != nil {
			return view.Done{}, err
		}
		return view.Done{}, namesake.Number(e.Tx, e.League.ID)
	})
}
