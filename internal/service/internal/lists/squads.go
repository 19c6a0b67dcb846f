package lists

import (
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/matches"
)

// loadRivalSquads makes a rival of each member of a squad that the caller's has yet to finish playing.
// Any of them may be matched up with the caller, so staff who play see their lists no sooner than others do.
func (w *Week) loadRivalSquads() error {
	s := w.scope
	if !s.Role.Staff || len(s.Role.Players) == 0 || s.League.Settings.Teams.Boards() == 0 {
		return nil
	}
	var own, rivals []string
	for _, player := range s.Role.Players {
		own = append(own, player.Team())
	}
	open := s.InLeague().Model(&model.Match{}).Select("id").Where("status = ?", matches.Open)
	met := s.Table("seats").Select("match_id").Where("player_id IN ? AND match_id IN (?)", own, open)
	squads := s.Table("seats").Select("player_id").Where("match_id IN (?) AND player_id NOT IN ?", met, own)
	err := s.Model(&model.Player{}).Where("team_id IN (?)", squads).Pluck("id", &rivals).Error
	for _, id := range rivals {
		w.rivals[id] = true
	}
	return err
}

// Begun reports whether a player's game has shown their list: it has been reported, or all of its players are ready.
func (w *Week) Begun(playerID string) bool { return w.begun[playerID] }
