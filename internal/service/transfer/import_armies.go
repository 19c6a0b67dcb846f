package transfer

import (
	"cmp"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

func (m *importer) addArmies(at string, p *player, lists []span) error {
	listed, locked := map[int]bool{}, map[int]bool{}
	err := each(m, at+".lists", lists, func(at string, l *armyList) error {
		once(&m.checker, at+".round", listed, l.Round)
		m.Between(at+".round", l.Round, 1, league.MaxRounds)
		m.Between(at+".points", l.Points, 0, league.MaxScore)
		add(m, &model.ArmyList{
			ID: m.rename(l.ID), LeagueID: m.league.ID, PlayerID: m.players[p.ID], Round: l.Round, Units: m.units(at+".units", l.Units),
			Text: m.prose(at+".text", l.Text), Points: l.Points, Warnings: l.Warnings, Approved: l.Approved, SavedAt: m.instant(at+".at", l.At),
		})
		return nil
	})
	for i, l := range p.ListLocks {
		at := item(at+".list_locks", i)
		once(&m.checker, at+".round", locked, l.Round)
		m.Between(at+".round", l.Round, 1, league.MaxRounds)
		add(m, &model.ArmyLock{LeagueID: m.league.ID, PlayerID: m.players[p.ID], Round: l.Round, Ready: l.Ready, Unlocked: l.Unlocked})
	}
	return err
}

func (m *importer) units(place string, units []armyUnit) (rows []view.ArmyUnit) {
	seen := map[string]bool{}
	for i, u := range units {
		once(&m.checker, item(place, i)+".unit.id", seen, u.Unit.ID)
		u.Card = cmp.Or(m.cards[u.Card], u.Card)
		rows = append(rows, view.ArmyUnit(u))
	}
	return rows
}

// setArmy is the inverse of noteArmy.
func (said *result) setArmy(playerID string, r *model.Report) {
	if said.FromList != nil {
		put(&r.FromLists, playerID, said.FromList)
	}
	if said.UnitsLost != nil {
		lost := make([]view.LostUnit, len(said.UnitsLost))
		for i, unit := range said.UnitsLost {
			lost[i] = view.LostUnit(unit)
		}
		put(&r.UnitsLost, playerID, lost)
	}
}
