package prizes

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// AwardInput gives a prize by judgement.
type AwardInput struct {
	Title  string `json:"title" example:"Best painted"`
	Player string `json:"player"`
}

// List returns who wins what as things stand, to anyone who may read the league.
func (s *Service) List(ctx context.Context, actor auth.Actor, leagueID string) (view.PrizeList, error) {
	return s.lists.Get(ctx, actor, leagueID, struct{}{}, prizeList)
}

func prizeList(s *txn.Scope) (view.PrizeList, error) {
	file, err := query.File(s)
	if err != nil {
		return view.PrizeList{}, err
	}
	prizes, err := file.PrizeList()
	lapsed, lapsedErr := file.LapsedDecisions()
	var awards []model.Award
	var decisions []model.Decision
	if err := errors.Join(err, lapsedErr, s.InLeague().Order("seq").Find(&awards).Error, s.InLeague().Order("seq").Find(&decisions).Error); err != nil {
		return view.PrizeList{}, err
	}
	players := namesOf(file).withMembers(file)
	list := view.PrizeList{Final: s.League.Status == league.Finished, Prizes: []view.Prize{}, Decisions: []view.TieDecision{}}
	for _, prize := range prizes {
		shown := view.Prize{Title: prize.Title, Table: prize.Table, Tied: players.all(prize.Tied), Note: prize.Note}
		if prize.Winner != "" {
			shown.Winner = new(players.of(prize.Winner))
		}
		if prize.Table == "" {
			shown.Award, awards = awards[0].ID, awards[1:]
		}
		list.Final, list.Prizes = list.Final && len(prize.Tied) == 0, append(list.Prizes, shown)
	}
	for i := range decisions {
		list.Decisions = append(list.Decisions, players.decision(&decisions[i]))
		list.Decisions[i].Lapsed = lapsed[i]
	}
	return list, nil
}

// GiveAward lets staff give an award to a player whom the prize rules allow one.
func (s *Service) GiveAward(ctx context.Context, actor auth.Actor, leagueID string, in AwardInput) (view.Award, error) {
	return txn.StaffChange(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Award, error) {
		file, err := query.File(e.Scope)
		if err != nil {
			return view.Award{}, err
		}
		var fields validate.Fields
		players, award := namesOf(file).withMembers(file), league.Award{Title: fields.Name("title", in.Title), Player: in.Player}
		players.require(&fields, "player", in.Player)
		if slices.Contains(file.Awards, award) {
			fields.Fail("player", "%s has this award already.", players[in.Player])
		}
		if err := fields.Err(); err != nil {
			return view.Award{}, err
		}
		if err := allowed(file, award); err != nil {
			return view.Award{}, err
		}
		row := &model.Award{ID: ids.New(), LeagueID: leagueID, PlayerID: award.Player, Title: award.Title, CreatedAt: e.Now}
		e.Audit(audit.AwardGiven, row.PlayerID, "")
		return view.Award{ID: row.ID, Title: row.Title, NamedPlayer: players.of(row.PlayerID)}, insert(e, row)
	})
}

// allowed refuses an award that the prize list would withhold.
func allowed(file *league.File, award league.Award) error {
	file.Awards = append(file.Awards, award)
	prizes, err := file.PrizeList()
	awards := slices.DeleteFunc(prizes, func(prize league.Prize) bool { return prize.Table != "" })
	if err != nil || awards[len(awards)-1].Winner != "" {
		return err
	}
	return fault.Invalid("player", "Choose someone else: %s", strings.TrimPrefix(awards[len(awards)-1].Note, "Withheld: "))
}

// RemoveAward lets staff take an award back.
func (s *Service) RemoveAward(ctx context.Context, actor auth.Actor, id string) (view.Done, error) {
	return remove(ctx, s.db, actor, audit.AwardRemoved, "award", id, func(a *model.Award) (string, string) { return a.PlayerID, "" })
}
