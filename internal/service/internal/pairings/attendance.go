package pairings

import (
	"fmt"
	"slices"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// pairWithAwards sets aside the byes that staff have promised for a round, to
// those who are still there to take them, and pairs the rest.
func pairWithAwards(s *txn.Scope, file *league.File, number int) (league.Round, error) {
	if err := LeaveOutAbsentees(s, file); err != nil {
		return league.Round{}, err
	}
	if !s.League.Settings.Stage(number).SittingOut {
		return file.PairRound(number)
	}
	lists, err := query.ReadLists(s.InLeague)
	if err != nil {
		return league.Round{}, err
	}
	var byes []league.Game
	played := func(playerID string) bool {
		return slices.ContainsFunc(file.Games, func(game league.Game) bool { return game.Round == number && has(game, playerID) })
	}
	for _, player := range file.Players {
		if slices.Contains(lists.Byes[player.ID], number) && !player.Dropped && !player.StandIn && !slices.Contains(player.Absent, number) && !played(player.ID) {
			byes = append(byes, query.AwardedBye(number, player.ID))
		}
	}
	awarded := *file
	awarded.Games = slices.Concat(file.Games, byes)
	round, err := awarded.PairRound(number)
	round.Games = append(round.Games, byes...)
	return round, err
}

// LeaveOutAbsentees readies the file of a one-day event for pairing: whoever is not
// checked in counts as dropped, and so holds no place in a round robin or a bracket.
func LeaveOutAbsentees(s *txn.Scope, file *league.File) error {
	away, err := Absentees(s)
	for i := range file.Players {
		if _, found := slices.BinarySearch(away, file.Players[i].ID); found && !file.Players[i].Dropped {
			file.Players[i].Dropped, file.Players[i].Away = true, true
		}
	}
	return err
}

// Absentees returns the ids, sorted, of those who are not checked in to a one-day event.
func Absentees(s *txn.Scope) (away []string, err error) {
	if s.League.Settings.OneDay {
		err = s.InLeague().Model(&model.Player{}).Where("NOT checked_in").Pluck("id", &away).Error
	}
	slices.Sort(away)
	return away, err
}

// lapseAwards takes a round's awarded byes from those who are not there when it is paired.
func lapseAwards(e *txn.Edit, round int) error {
	given := e.InLeague().Model(&model.Bye{}).Select("player_id").Where("round = ?", round)
	return e.InLeague().Where("round = ? AND plan = ? AND player_id NOT IN (?)", round, view.AwardedBye, given).Delete(&model.Excusal{}).Error
}

// formingNote tells staff of those who are left out of a round because they are not a full team.
func formingNote(file *league.File) []string {
	count := 0
	for _, player := range file.Players {
		if file.Teams.On() && player.NoShow && !player.Dropped && len(player.Members) < file.Teams.Fielded() {
			count += max(len(player.Members), 1)
		}
	}
	if count == 0 {
		return nil
	}
	return []string{fmt.Sprintf("Players left out because they are not yet in a full team: %d.", count)}
}
