package attendance

import (
	"fmt"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/tables"
	"github.com/muster/muster/internal/service/internal/txn"
)

// maxKeptTable is far more tables than a hall has.
const maxKeptTable = 9999

// keepTable has a player keep a table, or none for 0. A game that they have yet to play in the current round moves to it.
func keepTable(e *txn.Edit, player *model.Player, table int) error {
	if table == player.KeptTable {
		return nil
	}
	if table < 0 || table > maxKeptTable {
		return fault.Invalid("table", "Give a table from 1 to %d, or 0 for none.", maxKeptTable)
	}
	player.KeptTable = table
	if other, err := otherKeeper(e.Scope, player); err != nil {
		return err
	} else if other != "" && e.League.Settings.Teams.Boards() > 0 {
		return fault.Invalid("table", "%s keeps the row that has table %d. Give them another first, or choose another for %s.", other, table, player.Name)
	} else if other != "" {
		return fault.Invalid("table", "%s keeps table %d. Give them another first, or choose another for %s.", other, table, player.Name)
	}
	detail := "(none)"
	if table > 0 {
		detail = fmt.Sprintf("(table %d)", table)
	}
	e.Audit(audit.PlayerTableKept, player.ID, detail)
	if err := e.Model(player).Update("kept_table", table).Error; err != nil {
		return err
	}
	return tables.Keep(e, e.League.CurrentRound, nil)
}

// giveUpTakenTable clears, without storing it, the table of a player who is coming back, if someone else was given it meanwhile.
func giveUpTakenTable(e *txn.Edit, player *model.Player) error {
	other, err := otherKeeper(e.Scope, player)
	if other != "" {
		e.Audit(audit.PlayerTableKept, player.ID, fmt.Sprintf("(none: another player now keeps table %d)", player.KeptTable))
		player.KeptTable = 0
	}
	return err
}

// otherKeeper names whoever else, still in the league, keeps the same table as the player, or for squads the same row, or returns "".
func otherKeeper(s *txn.Scope, player *model.Player) (string, error) {
	if player.KeptTable == 0 {
		return "", nil
	}
	var others []model.Player
	err := query.Players(s.Tx).Where("league_id = ? AND kept_table > 0 AND NOT dropped AND players.id <> ?", s.League.ID, player.ID).Find(&others).Error
	for _, other := range others {
		if teams := s.League.Settings.Teams; teams.Row(other.KeptTable) == teams.Row(player.KeptTable) {
			return other.Name, err
		}
	}
	return "", err
}
