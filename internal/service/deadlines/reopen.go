package deadlines

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// ReopenInput is how long a closed round is to be open again.
type ReopenInput struct {
	ClosesAt *time.Time `json:"closes_at,omitempty" doc:"By default its old deadline if that is still ahead, or else the next at its usual time that leaves half a round length. A league with no schedule takes none."`
}

// Reopen lets staff open a closed round again, and undoes the default rulings on its unplayed games. If it is the
// latest round, any later ones move with it, and a league that had closed runs again. In an earlier
// round, the games that have no result get the new deadline, and the rounds since stay as they are.
func (s *Service) Reopen(ctx context.Context, actor auth.Actor, leagueID string, round int, in ReopenInput) (view.Done, error) {
	return txn.StaffChange(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Done, error) {
		return view.Done{}, schedule.Explained(e, func() error { return reopen(e, round, in) })
	})
}

func reopen(e *txn.Edit, number int, in ReopenInput) error {
	if err := query.RequirePaired(e.League, number); err != nil {
		return err
	}
	round, err := model.Take[model.Round](e.InLeague().Where("number = ?", number), "round")
	if err != nil {
		return err
	}
	deadline, err := in.deadline(e.Scope, round)
	if err != nil {
		return err
	}
	e.Audit(audit.LeagueRoundReopened, e.League.ID, fmt.Sprintf("Round %d", number))
	if err := undoDefaultRulings(e, number); err != nil {
		return err
	}
	if number == e.League.CurrentRound {
		err = schedule.Reopen(e, deadline)
	} else {
		err = extendUnfinished(e, number, *deadline)
	}
	if err != nil {
		return err
	}
	return errors.Join(pardon(e), schedule.WatchNow(e))
}

// deadline returns until when a round is reopened, or nil if it has no deadline. It refuses one that has not closed.
func (in ReopenInput) deadline(s *txn.Scope, round *model.Round) (*time.Time, error) {
	closedByStaff := round.Number == s.League.CurrentRound && s.League.ClosedAt != nil
	passed := round.ClosesAt != nil && !round.ClosesAt.After(s.Now)
	switch {
	case !closedByStaff && !passed:
		return nil, fault.Conflict("round_not_closed", "Round %d has not closed, so its games can still be played and reported.", round.Number)
	case in.ClosesAt == nil && !passed:
		return round.ClosesAt, nil
	case in.ClosesAt == nil:
		deadline, err := schedule.SecondChance(s, round)
		return &deadline, err
	case round.ClosesAt == nil:
		return nil, fault.Invalid("closes_at", "This league has no start date, so its rounds have no deadlines.")
	case !in.ClosesAt.After(s.Now):
		return nil, fault.Invalid("closes_at", "The new deadline must be in the future.")
	case in.ClosesAt.After(s.Now.AddDate(schedule.MaxYearsAhead, 0, 0)):
		return nil, fault.Invalid("closes_at", "The new deadline can be at most %d years away.", schedule.MaxYearsAhead)
	}
	return new(database.Instant(*in.ClosesAt)), nil
}

// undoDefaultRulings opens the games of a round that Muster ruled on because they were late. What staff ruled stays.
func undoDefaultRulings(e *txn.Edit, round int) error {
	var rulings []model.Report
	forfeits := e.InLeague().Model(&model.Match{}).Select("final_report_id").Where("round = ? AND forfeit <> ''", round)
	if err := e.Select("match_id", "reason").Where("id IN (?) AND account_id IS NULL", forfeits).Order("seq").Find(&rulings).Error; err != nil {
		return fmt.Errorf("find the default rulings: %w", err)
	}
	for _, ruling := range rulings {
		if !strings.HasSuffix(ruling.Reason, byDefault) {
			continue
		}
		g, err := matchstore.Load(e.Scope, ruling.MatchID)
		if err != nil {
			return err
		}
		if err := g.Undo(e, "The round was reopened."); err != nil {
			return err
		}
	}
	return nil
}

// extendUnfinished gives a deadline to each of a round's games that has no final result and no later one.
func extendUnfinished(e *txn.Edit, round int, deadline time.Time) error {
	var unfinished []model.Match
	if err := e.InLeague().Where("round = ? AND status <> ?", round, matches.Final).Order("table_number").Find(&unfinished).Error; err != nil {
		return err
	}
	if len(unfinished) == 0 {
		return fault.Conflict("nothing_to_reopen", "Every game of round %d has a result that players or staff gave it. Correct or undo one on its own page.", round)
	}
	zone, err := e.League.Zone()
	if err != nil {
		return err
	}
	e.Say("The games of round %d that have no result are due by %s. Later rounds stay as they are.", round, deadline.In(zone).Format("Monday 2 January at 15:04"))
	for _, match := range unfinished {
		if match.ExtendedTo != nil && !match.ExtendedTo.Before(deadline) {
			continue
		}
		if err := e.Model(&match).Update("extended_to", deadline).Error; err != nil {
			return err
		}
		e.Audit(audit.MatchExtended, match.ID, fmt.Sprintf("Round %d, table %d", round, match.TableNumber))
	}
	return nil
}
