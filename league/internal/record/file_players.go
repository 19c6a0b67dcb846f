package record

import (
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/internal/model"
	"github.com/muster/muster/league/internal/txn"
)

func addPlayers(s *txn.Scope, file *league.File) error {
	var players []model.Player
	if err := Players(s.Tx).Where("league_id = ?", s.League.ID).Order("players.seq").Find(&players).Error; err != nil {
		return err
	}
	file.Players = make([]league.Player, len(players))
	for i, p := range players {
		file.Players[i] = league.Player{ID: p.ID, Name: p.Name, Faction: p.Faction}
	}
	return nil
}
