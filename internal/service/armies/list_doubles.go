package armies

import (
	"slices"

	"github.com/muster/muster/internal/service/internal/lists"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// withMembers adds, to the lists of a match's seats, those of the members who share them.
func withMembers(s *txn.Scope, match *model.Match, week *lists.Week, seats []view.ArmyList) (shown view.MatchLists, err error) {
	if shown.Lists = seats; !s.League.Settings.Teams.ShareSeat() {
		return shown, nil
	}
	var holders []string
	for i := range seats {
		// A team's list is only the sum of its members', on which all is done and judged.
		seat := &seats[i]
		if seat.MayEdit, seat.MayReady, seat.MayUnlock, seat.MayApprove = false, false, false, false; seat.Army != nil {
			seat.Army.Problems = []view.ListProblem{}
		}
		holders = append(holders, week.Holders(seat.Player)...)
	}
	var members []model.Player
	if err := query.Players(s.Tx).Where("players.id IN ?", holders).Find(&members).Error; err != nil || len(members) == 0 {
		return shown, err
	}
	slices.SortFunc(members, func(a, b model.Player) int { return slices.Index(holders, a.ID) - slices.Index(holders, b.ID) })
	shown.Members, _, err = showAll(s, match.Round, members)
	for i := range shown.Members {
		list := &shown.Members[i]
		if week.Challenged(list.Player, match.ID) {
			list.Ready, list.MayReady = false, entry{Scope: s, week: week, player: &members[i]}.requireReadiable() == nil
		}
		list.MayReady = list.MayReady && !bool(match.Friendly)
	}
	return shown, err
}
