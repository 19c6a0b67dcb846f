package entrants

import (
	"fmt"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
)

// Seed lets staff give a player a seeding, or none for 0, until round 1 is paired. Nil changes nothing.
// field is where the input has the seeding.
func Seed(e *txn.Edit, player *model.Player, field string, seeding *int) error {
	if seeding == nil || *seeding == player.Seeding {
		return nil
	}
	switch {
	case !e.Role.Staff:
		return fault.Forbidden("Only the store's staff can seed a player.")
	case *seeding < 0 || *seeding > league.MaxPlayers:
		return fault.Invalid(field, "Give %s a seeding from 1, the best, to %d, or none.", player.Name, league.MaxPlayers)
	case e.League.CurrentRound > 0:
		return fault.Conflict("league_started", "Round 1 has been paired, so the seeding can no longer change. Taking it back frees it.")
	}
	e.Audit(audit.PlayerSeeded, player.ID, fmt.Sprintf("(%d → %d)", player.Seeding, *seeding))
	player.Seeding = *seeding
	return e.Model(player).Update("seeding", player.Seeding).Error
}
