package deadlines

import (
	"context"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/service/internal/entrants"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// fewestLeft is how many players must remain for a round to be paired at all.
const fewestLeft = 2

// missedGames is the kind of alert that says who has been sat out.
const missedGames = "missed_games"

// Benched returns to staff the players who are to sit out for missing games.
func (s *Service) Benched(ctx context.Context, actor auth.Actor, leagueID string) (view.Page[view.Player], error) {
	return txn.StaffView(ctx, s.db, actor, leagueID, showBenched)
}

// PutBackInput names a player who sits out for missing games.
type PutBackInput struct {
	Player string `json:"player"`
}

// PutBack lets staff have such a player paired again from the next round.
func (s *Service) PutBack(ctx context.Context, actor auth.Actor, leagueID string, in PutBackInput) (view.Page[view.Player], error) {
	return txn.StaffChange(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Page[view.Player], error) {
		player, err := model.Find[model.Player](e.InLeague(), "player", in.Player)
		if err != nil {
			return view.Page[view.Player]{}, err
		}
		if err := putBack(e, player); err != nil {
			return view.Page[view.Player]{}, err
		}
		return showBenched(e.Scope)
	})
}

func showBenched(s *txn.Scope) (view.Page[view.Player], error) {
	players, err := benched(s)
	shown := view.Page[view.Player]{Items: make([]view.Player, len(players))}
	for i := range players {
		shown.Items[i] = query.Player(&players[i])
	}
	return shown, err
}

// benchings selects the future rounds that players must sit out because they missed too many games.
func benchings(s *txn.Scope) *gorm.DB {
	return s.Model(&model.Benching{}).
		Joins("JOIN excusals ON excusals.player_id = benchings.player_id AND excusals.round = benchings.round").
		Where("benchings.league_id = ? AND benchings.round > ? AND excusals.plan = ?", s.League.ID, s.League.CurrentRound, view.SitOut)
}

func benched(s *txn.Scope) (players []model.Player, err error) {
	err = query.Players(s.Tx).Where("players.id IN (?)", benchings(s).Select("benchings.player_id")).Order("players.seq").Find(&players).Error
	return players, err
}

// missedTooMany reports whether a player's latest games, leaving aside any still
// open, were ruled unplayed without their trying, as many times as the league allows.
func missedTooMany(s *txn.Scope, playerID string) (bool, error) {
	limit := s.League.Settings.Deadlines.MissedLimit
	if limit == 0 {
		return false, nil
	}
	var latest []struct {
		Forfeit league.Forfeit
		Outcome matches.Outcome
	}
	err := s.Model(&model.Seat{}).Select("matches.forfeit, seats.outcome").Joins("JOIN matches ON matches.id = seats.match_id").
		Where("seats.player_id = ? AND matches.status <> ? AND NOT matches.void", playerID, matches.Open).Where(model.NotFriendly).
		Order("matches.round DESC").Limit(limit).Scan(&latest).Error
	missed := 0
	for _, seat := range latest {
		if seat.Forfeit != "" && seat.Outcome == matches.Loss {
			missed++
		}
	}
	return missed == limit, err
}

// benchAbsentees sits out those for whom a ruling was one missed game too many.
func benchAbsentees(e *txn.Edit, g *matchstore.Game) error {
	if next := e.League.Settings.Stage(e.League.CurrentRound + 1); next.ChosenOpponents || !next.SittingOut {
		return nil
	}
	var players []model.Player
	if err := e.Where("id IN ? AND NOT dropped AND NOT stand_in", playersOf(g)).Where(model.IsEntrant).Order("seq").Find(&players).Error; err != nil {
		return err
	}
	for i := range players {
		tooMany, err := missedTooMany(e.Scope, players[i].ID)
		if err == nil && tooMany {
			err = bench(e, &players[i], g.Row)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// bench sits a player out of every round left, unless that would stop the league.
func bench(e *txn.Edit, player *model.Player, last *model.Match) error {
	next := e.League.CurrentRound + 1
	var left int64
	if err := expected(e.Scope, next).Count(&left).Error; err != nil || left <= fewestLeft {
		return err
	}
	var rounds []model.Benching
	for round := next; round <= e.League.Settings.Rounds; round++ {
		plan, err := entrants.PlanOf(e.Scope, player.ID, round)
		if err == nil && plan == view.Play {
			rounds = append(rounds, model.Benching{PlayerID: player.ID, Round: round, LeagueID: e.League.ID})
			err = entrants.SetPlan(e, player, round, view.SitOut)
		}
		if err != nil {
			return err
		}
	}
	if len(rounds) > 0 {
		e.Alert(missedGames, "%s has missed too many games running, the last in round %d, and sits out from round %d until you put them back in.",
			player.ID, last.Round, rounds[0].Round)
	}
	return model.Insert(e.Clauses(clause.OnConflict{DoNothing: true}), rounds)
}

// expected selects the players who are due to play in a round.
func expected(s *txn.Scope, round int) *gorm.DB {
	excused := s.InLeague().Model(&model.Excusal{}).Select("player_id").Where("round = ?", round)
	return s.InLeague().Model(&model.Player{}).Where("NOT dropped AND NOT stand_in AND joined_round <= ? AND id NOT IN (?)", round, excused).
		Where("is_team = ?", s.League.Settings.Teams.On())
}

// pardon returns benched players to the league if they no longer have too
// many missed games in a row, as after a ruling is undone.
func pardon(e *txn.Edit) error {
	players, err := benched(e.Scope)
	if err != nil {
		return err
	}
	for i := range players {
		tooMany, err := missedTooMany(e.Scope, players[i].ID)
		if err == nil && !tooMany {
			err = putBack(e, &players[i])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func putBack(e *txn.Edit, player *model.Player) error {
	var rounds []int
	if err := benchings(e.Scope).Where("benchings.player_id = ?", player.ID).Order("benchings.round").Pluck("benchings.round", &rounds).Error; err != nil {
		return err
	}
	for _, round := range rounds {
		if err := entrants.SetPlan(e, player, round, view.Play); err != nil {
			return err
		}
	}
	if err := e.Where("player_id = ?", player.ID).Delete(&model.Benching{}).Error; err != nil {
		return err
	}
	if others, err := model.Exists(benchings(e.Scope)); err != nil || others {
		return err
	}
	return e.Withdraw(missedGames)
}
