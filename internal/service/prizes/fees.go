package prizes

import (
	"context"
	"fmt"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// FeesInput ticks some entry fees and clears others. Anyone not named stays as they are.
type FeesInput struct {
	Paid   []string `json:"paid,omitempty" doc:"Player ids."`
	Unpaid []string `json:"unpaid,omitempty"`
}

// Fees returns who has paid to enter, to the store's staff alone.
func (s *Service) Fees(ctx context.Context, actor auth.Actor, leagueID string) (view.Fees, error) {
	return txn.StaffView(ctx, s.db, actor, leagueID, fees)
}

// TickFees lets staff record who has paid.
func (s *Service) TickFees(ctx context.Context, actor auth.Actor, leagueID string, in FeesInput) (view.Fees, error) {
	return txn.StaffChange(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Fees, error) {
		before, err := fees(e.Scope)
		if err != nil {
			return before, err
		}
		wanted, err := in.wanted(before.Players)
		if err != nil {
			return before, err
		}
		for _, fee := range before.Players {
			if paid, named := wanted[fee.Player]; named && paid != fee.Paid {
				if err := tick(e, fee.Player, paid); err != nil {
					return before, err
				}
			}
		}
		return fees(e.Scope)
	})
}

// wanted returns whether each player that the input names has paid.
func (in FeesInput) wanted(fees []view.Fee) (map[string]bool, error) {
	var fields validate.Fields
	players, wanted := names{}, map[string]bool{}
	for _, fee := range fees {
		players[fee.Player] = fee.Name
	}
	for i, id := range in.Paid {
		players.require(&fields, fmt.Sprintf("paid[%d]", i), id)
		wanted[id] = true
	}
	for i, id := range in.Unpaid {
		players.require(&fields, fmt.Sprintf("unpaid[%d]", i), id)
		if wanted[id] {
			fields.Fail(fmt.Sprintf("unpaid[%d]", i), "This player is listed as paid too.")
		}
		wanted[id] = false
	}
	return wanted, fields.Err()
}

func tick(e *txn.Edit, playerID string, paid bool) error {
	row := &model.PaidFee{PlayerID: playerID, LeagueID: e.League.ID, PaidAt: e.Now}
	if paid {
		e.Audit(audit.FeePaid, playerID, "")
		return e.Create(row).Error
	}
	e.Audit(audit.FeeUnpaid, playerID, "")
	return e.Delete(row).Error
}

func fees(s *txn.Scope) (view.Fees, error) {
	shown := view.Fees{EntryFee: s.League.Settings.Prizes.EntryFee, Players: []view.Fee{}}
	err := s.Model(&model.Player{}).Select("players.id AS player, "+namesake.Shown(s.DB)+" AS name, paid_fees.paid_at").
		Joins("JOIN people ON people.id = players.person_id").Joins("LEFT JOIN paid_fees ON paid_fees.player_id = players.id").
		Where("players.league_id = ? AND NOT players.is_team", s.League.ID).Order("players.seq").Scan(&shown.Players).Error
	for i, fee := range shown.Players {
		if fee.PaidAt != nil {
			shown.Players[i].Paid = true
			shown.Paid++
		}
	}
	return shown, err
}
