package pairings

import (
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
)

// Players arrive by being added, imported, approved, reinstated and checked in.
func init() { txn.Always(keepGroups) }

// keepGroups stores the group of everyone in a league that has begun, so that no later arrival or departure moves them.
func keepGroups(e *txn.Edit) error {
	l := e.League
	if l.Settings.Groups < 2 || l.CurrentRound == 0 {
		return nil
	}
	waiting, err := model.Exists(e.InLeague().Model(&model.Player{}).Where(model.IsEntrant).
		Where("group_number = 0 AND NOT stand_in AND NOT dropped AND (checked_in OR ?)", !l.Settings.OneDay))
	if err != nil || !waiting && !e.Did(audit.LeagueRoundPaired) {
		return err
	}
	return StoreGroups(e)
}

// StoreGroups puts each player who has no group in the one that the draw now gives them.
func StoreGroups(e *txn.Edit) (err error) {
	defer fault.Step(&err, "store the groups")
	file, err := query.File(e.Scope)
	if err != nil {
		return err
	}
	groupOf, err := file.GroupOf()
	if err != nil {
		return err
	}
	drawn := make([][]string, file.Groups+1)
	for _, player := range file.Players {
		if group := groupOf[player.ID]; group != 0 && player.Group == 0 {
			drawn[group] = append(drawn[group], player.ID)
		}
	}
	for group, playerIDs := range drawn {
		for some := range slices.Chunk(playerIDs, model.IDsPerQuery) {
			if err := e.Model(&model.Player{}).Where("id IN ?", some).Update("group_number", group).Error; err != nil {
				return err
			}
		}
	}
	return nil
}

// ClearGroups leaves every player's group to the draw again.
func ClearGroups(e *txn.Edit) error {
	cleared := e.InLeague().Model(&model.Player{}).Where("group_number <> 0").Update("group_number", 0)
	if cleared.RowsAffected > 0 {
		e.Say("The groups are drawn again by seeding, and anyone whom you moved goes where the draw puts them.")
	}
	return cleared.Error
}

// sameGroup refuses to bring together players of different groups.
func (c *current) sameGroup(first, second string) error {
	if c.League.Settings.Groups > 1 && c.players[first].Group != c.players[second].Group {
		return fault.Invalid("second", "Choose someone of the same group: groups do not meet before the cut.")
	}
	return nil
}

// smallGroup says why round 1 cannot be paired while a group has fewer than two players.
func smallGroup(file *league.File) error {
	groupOf, err := file.GroupOf()
	if err != nil {
		return err
	}
	sizes := make([]int, file.Groups+1)
	for _, group := range groupOf {
		sizes[group]++
	}
	smallest := 1 + slices.Index(sizes[1:], slices.Min(sizes[1:]))
	return fault.Conflict(TooFewPlayers, "Each group needs at least %d players who are there to play, and %s has %d. Add or move players, or choose fewer groups.",
		MinPlayers, league.GroupName(smallest), sizes[smallest])
}
