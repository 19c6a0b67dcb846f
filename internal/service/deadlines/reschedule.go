package deadlines

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// ExtensionInput is a later deadline for one match.
type ExtensionInput struct {
	Deadline time.Time `json:"deadline" doc:"In the future, and no earlier than the round's own, which takes an extension back."`
}

// SkipInput is a holiday.
type SkipInput struct {
	Lengths *int `json:"lengths,omitempty" doc:"How many round lengths to skip; 1 by default."`
}

// MoveSeasonInput is a round's new deadline.
type MoveSeasonInput struct {
	ClosesAt time.Time `json:"closes_at" doc:"Later rounds follow from it, on the store's clock."`
}

// Extend lets staff give one match longer than its round.
func (s *Service) Extend(ctx context.Context, actor auth.Actor, matchID string, in ExtensionInput) (view.Arrangement, error) {
	return s.changeMatch(ctx, actor, matchID, func(e *txn.Edit, g *matchstore.Game) error {
		if err := e.Role.RequireStaff(); err != nil {
			return err
		}
		round, err := model.Take[model.Round](e.InLeague().Where("number = ?", g.Row.Round), "round")
		if err != nil {
			return err
		}
		deadline := database.Instant(in.Deadline)
		switch {
		case round.ClosesAt == nil:
			return fault.Conflict("no_schedule", "This league has no start date, so its games have no deadlines.")
		case g.Row.Status == matches.Final:
			return fault.Conflict("match_final", "This match is final. If it was ruled unplayed, undo the ruling first.")
		case !deadline.After(e.Now):
			return fault.Invalid("deadline", "The new deadline must be in the future.")
		case deadline.Before(*round.ClosesAt):
			return fault.Invalid("deadline", "An extension cannot end before the round does.")
		case deadline.After(round.ClosesAt.AddDate(schedule.MaxYearsAhead, 0, 0)):
			return fault.Invalid("deadline", "A deadline can move by at most %d years.", schedule.MaxYearsAhead)
		}
		zone, err := e.League.Zone()
		if err != nil {
			return err
		}
		e.Audit(audit.MatchExtended, g.Row.ID, fmt.Sprintf("Round %d, table %d: %s → %s", g.Row.Round, g.Row.TableNumber,
			audit.Time(*g.Row.Deadline(round.ClosesAt), zone), audit.Time(deadline, zone)))
		g.Row.ExtendedTo = &deadline
		if err := e.Model(g.Row).Select("extended_to").Updates(g.Row).Error; err != nil {
			return err
		}
		return schedule.WatchNow(e)
	})
}

// Skip lets staff keep a round open over a holiday, which moves every later round with it.
func (s *Service) Skip(ctx context.Context, actor auth.Actor, leagueID string, round int, in SkipInput) (view.Schedule, error) {
	return s.reschedule(ctx, actor, leagueID, func(e *txn.Edit) error {
		var fields validate.Fields
		lengths := *cmp.Or(in.Lengths, new(1))
		fields.Between("lengths", lengths, 1, league.MaxRounds)
		if err := fields.Err(); err != nil {
			return err
		}
		return schedule.Skip(e, round, lengths)
	})
}

// Move lets staff give a round a new deadline, from which the rest of the season follows.
func (s *Service) Move(ctx context.Context, actor auth.Actor, leagueID string, round int, in MoveSeasonInput) (view.Schedule, error) {
	return s.reschedule(ctx, actor, leagueID, func(e *txn.Edit) error { return schedule.Move(e, round, in.ClosesAt) })
}

func (s *Service) reschedule(ctx context.Context, actor auth.Actor, leagueID string, change func(*txn.Edit) error) (view.Schedule, error) {
	return txn.StaffChange(ctx, s.db, actor, leagueID, func(e *txn.Edit) (moved view.Schedule, err error) {
		if err := change(e); err != nil {
			return moved, err
		}
		err = e.InLeague().Model(&model.Round{}).Select("number", "opens_at", "closes_at").Where("NOT shelved").Order("number").Scan(&moved.Schedule).Error
		return moved, err
	})
}
