package deadlines

import (
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
)

// ruleOnLeavers gives the default ruling to an unplayed game that one of its players has left, and reports whether
// it is such a game. Whoever stayed counts as having tried, whatever the league's default, and so never loses.
func ruleOnLeavers(e *txn.Edit, g *matchstore.Game) (ruled bool, err error) {
	var stayed []string
	if err := e.Model(&model.Player{}).Where("id IN ? AND NOT dropped", g.PlayerIDs()).Pluck("id", &stayed).Error; err != nil || len(stayed) == len(g.Seats) {
		return false, err
	}
	const reason = "A player left the league before the game. " + byDefault
	if e.League.Settings.OpenPlay(g.Row.Round) {
		// Players start these games themselves, so a win could be farmed by challenging someone who is about to leave.
		return true, g.Void(e, reason)
	}
	return true, rule(e, g, stayed, reason)
}
