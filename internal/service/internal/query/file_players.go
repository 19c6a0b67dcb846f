package query

import (
	"gorm.io/gorm"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// addPlayers includes the avoid lists, which only staff may see.
func addPlayers(s *txn.Scope, file *league.File) error {
	var players []model.Player
	if err := Players(s.Tx).Where("league_id = ?", s.League.ID).Order("players.seq").Find(&players).Error; err != nil {
		return err
	}
	lists, err := ReadLists(s.InLeague)
	if err != nil {
		return err
	}
	file.Players = make([]league.Player, len(players))
	for i, p := range players {
		player := league.Player{
			ID: p.ID, Name: p.Name, Faction: p.Faction, Side: p.Side, Lot: p.Lot, Dropped: p.Dropped, StandIn: p.StandIn,
			Absent: lists.SitsOut[p.ID], Avoid: lists.Avoid[p.ID], Disqualified: p.Disqualified, Table: p.KeptTable,
			Seeding: p.Seeding, Group: p.GroupNumber,
			// markNoShows clears this for those who have had a game.
			NoShow: s.League.Settings.OneDay && s.League.CurrentRound > 0 && !p.CheckedIn && !p.StandIn,
		}
		if p.JoinedRound > 1 {
			player.Joined = p.JoinedRound
		}
		file.Players[i] = player
	}
	gatherMembers(file, players)
	return nil
}

// Lists are players' excusals and avoid lists, by player id.
type Lists struct {
	SitsOut, Byes map[string][]int
	Avoid         map[string][]string
}

// ReadLists reads the excusals and avoid lists of the players that among selects. It
// calls among once for each query, so among must return a new query each time.
func ReadLists(among func() *gorm.DB) (Lists, error) {
	lists := Lists{SitsOut: map[string][]int{}, Byes: map[string][]int{}, Avoid: map[string][]string{}}
	var excusals []model.Excusal
	if err := among().Where("NOT shelved").Order("round").Find(&excusals).Error; err != nil {
		return lists, err
	}
	for _, excusal := range excusals {
		rounds := lists.SitsOut
		if excusal.Plan == view.AwardedBye {
			rounds = lists.Byes
		}
		rounds[excusal.PlayerID] = append(rounds[excusal.PlayerID], excusal.Round)
	}
	var avoidances []model.Avoidance
	err := among().Order("other_id").Find(&avoidances).Error
	for _, avoidance := range avoidances {
		lists.Avoid[avoidance.PlayerID] = append(lists.Avoid[avoidance.PlayerID], avoidance.OtherID)
	}
	return lists, err
}

// AwardedBye returns a bye that staff have given.
func AwardedBye(round int, playerID string) league.Game {
	return league.Game{Round: round, Bye: playerID, Awarded: true, Reason: "Awarded by the organiser."}
}
