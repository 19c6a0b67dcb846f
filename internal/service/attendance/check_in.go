package attendance

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/entrants"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// CheckInInput lists only what changes, so that two people can work the door at once.
type CheckInInput struct {
	Present []string `json:"present,omitempty" doc:"The ids of players to check in. A member's checks in their team."`
	Absent  []string `json:"absent,omitempty" doc:"The ids of players to check out. A game that they already have stays."`
}

// CheckIn lets staff say who is there for a one-day event. Someone who arrives
// after the round is paired plays whoever has the bye, or another late arrival.
func (s *Service) CheckIn(ctx context.Context, actor auth.Actor, leagueID string, in CheckInInput) (view.CheckIn, error) {
	return txn.StaffChange(ctx, s.db, actor, leagueID, func(e *txn.Edit) (there view.CheckIn, err error) {
		switch {
		case !e.League.Settings.OneDay:
			return there, fault.Conflict("not_one_day", "Only a one-day event has a check-in.")
		case e.League.Status == league.Finished:
			return there, errFinished
		}
		players, err := playersByID(e.Scope)
		if err != nil {
			return there, err
		}
		if in, err = in.byTeam(e.Scope); err != nil {
			return there, err
		}
		if err := checkIn(e, players, in); err != nil {
			return there, err
		}
		for _, player := range players {
			if player.CheckedIn && !player.Dropped {
				there.CheckedIn++
			}
		}
		return there, nil
	})
}

func checkIn(e *txn.Edit, players entered, in CheckInInput) error {
	if err := cmp.Or(players.check("present", in.Present), players.check("absent", in.Absent), checkApart(in)); err != nil {
		return err
	}
	if _, err := mark(e, players, in.Absent, false); err != nil {
		return err
	}
	arrived, err := mark(e, players, in.Present, true)
	round := e.League.CurrentRound
	if err != nil || round == 0 || !e.League.Settings.Stage(round).SittingOut {
		return err
	}
	for _, playerID := range arrived {
		plan, err := entrants.PlanOf(e.Scope, playerID, round)
		if err == nil && plan == view.Play && !players[playerID].Dropped {
			err = entrants.SetPlan(e, players[playerID], round, view.Play)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func checkApart(in CheckInInput) error {
	present := slices.Sorted(slices.Values(in.Present))
	for i, playerID := range in.Absent {
		if _, both := slices.BinarySearch(present, playerID); both {
			return fault.Invalid(fmt.Sprintf("absent[%d]", i), "This player is also listed as present.")
		}
	}
	return nil
}

// mark checks players in or out, and returns those for whom that is a change.
func mark(e *txn.Edit, players entered, playerIDs []string, there bool) (changed []string, err error) {
	action := audit.PlayerCheckedOut
	if there {
		action = audit.PlayerCheckedIn
	}
	for _, playerID := range playerIDs {
		if player := players[playerID]; player.CheckedIn != there {
			player.CheckedIn, changed = there, append(changed, playerID)
			e.Audit(action, playerID, "")
		}
	}
	for some := range slices.Chunk(changed, model.IDsPerQuery) {
		if err := e.Model(&model.Player{}).Where("id IN ?", some).Update("checked_in", there).Error; err != nil {
			return nil, err
		}
	}
	return changed, nil
}

// byTeam puts each member's team in their place, since it is teams that are paired.
func (in CheckInInput) byTeam(s *txn.Scope) (CheckInInput, error) {
	if !s.League.Settings.Teams.On() {
		return in, nil
	}
	var members []model.Player
	err := s.InLeague().Select("id", "team_id").Where("team_id IS NOT NULL").Find(&members).Error
	teamOf := make(map[string]string, len(members))
	for _, member := range members {
		teamOf[member.ID] = *member.TeamID
	}
	entrantsOf := func(playerIDs []string) (found []string) {
		for _, id := range playerIDs {
			found = append(found, cmp.Or(teamOf[id], id))
		}
		return found
	}
	return CheckInInput{Present: entrantsOf(in.Present), Absent: entrantsOf(in.Absent)}, err
}
