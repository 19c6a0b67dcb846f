package lists

import (
	"slices"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/league/view"
)

// Members who share a seat each have their own list, lock and deadline. The army of their seat is their lists together.

// loadPartners reads who shares a seat in the week's round. It returns the ids given with those of their teams and partners.
func (w *Week) loadPartners(playerIDs []string) ([]string, error) {
	if !w.scope.League.Settings.Teams.ShareSeat() {
		return playerIDs, nil
	}
	var members []model.Player
	err := w.scope.InLeague().Where("team_id IS NOT NULL").Order("seq").Find(&members).Error
	w.members, w.teamOf = map[string][]model.Player{}, map[string]string{}
	for _, member := range members {
		w.members[*member.TeamID], w.teamOf[member.ID] = append(w.members[*member.TeamID], member), *member.TeamID
	}
	all := slices.Clone(playerIDs)
	for _, id := range playerIDs {
		all = append(append(all, w.SeatHolder(id)), w.Holders(w.SeatHolder(id))...)
	}
	return slices.Compact(slices.Sorted(slices.Values(all))), err
}

// SeatHolder returns the id under which a player is seated: their team's in doubles, and otherwise their own.
func (w *Week) SeatHolder(playerID string) string {
	if team, shared := w.teamOf[playerID]; shared {
		return team
	}
	return playerID
}

// Holders returns the ids of those whose lists are fielded from some seats in the week's round.
func (w *Week) Holders(seated ...string) (playerIDs []string) {
	for _, id := range seated {
		if w.members[id] == nil {
			playerIDs = append(playerIDs, id)
		}
		for _, member := range w.members[id] {
			if member.In(w.round) {
				playerIDs = append(playerIDs, member.ID)
			}
		}
	}
	return playerIDs
}

// withPartners gives each member a copy of every seat that they share.
func (w *Week) withPartners(seats []seat) []seat {
	for _, shared := range seats {
		for _, member := range w.members[shared.PlayerID] {
			if !member.In(shared.Round) {
				continue
			}
			own := shared
			if own.PlayerID, own.Faction = member.ID, nil; shared.FirstReporter == shared.PlayerID {
				own.FirstReporter = member.ID
			}
			seats = append(seats, own)
		}
	}
	return seats
}

// joinLists gives a team its members' lists as one, if they all have one. With one missing, a log could not be held to the rest.
func (w *Week) joinLists() {
	for team := range w.members {
		holders := w.Holders(team)
		if len(holders) == 0 || slices.ContainsFunc(holders, func(id string) bool { return w.lists[id] == nil }) {
			continue
		}
		joined, uses := &model.ArmyList{LeagueID: w.scope.League.ID, PlayerID: team, Round: w.round}, map[string]int{}
		armies := make([][]view.ArmyUnit, len(holders))
		for i, id := range holders {
			armies[i], joined.Points = slices.Clone(w.lists[id].Units), joined.Points+w.lists[id].Points
			for _, unit := range armies[i] {
				uses[unit.Unit.ID]++
			}
		}
		for i, units := range armies {
			setApart(units, uses, "-"+string(rune('1'+i)))
		}
		// A pasted list has no units, and then neither has the seat.
		if !slices.ContainsFunc(armies, func(units []view.ArmyUnit) bool { return len(units) == 0 }) {
			joined.Units = slices.Concat(armies...)
		}
		w.lists[team] = joined
	}
}
