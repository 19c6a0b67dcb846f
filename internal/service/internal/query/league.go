// Package query reads what several use cases need of a league, as views or as a
// league file. Each function makes a fixed number of queries, whatever the size.
package query

import (
	"gorm.io/gorm"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/league/view"
)

// Summary returns a league as a list shows it.
func Summary(l *model.League) view.LeagueSummary {
	return view.LeagueSummary{
		ID: l.ID, Store: l.StoreID, Settings: l.Settings, TimeZone: l.TimeZone,
		Status: l.Status, CurrentRound: l.CurrentRound, TotalRounds: l.LastRound(), Closed: l.ClosedAt != nil, ClosedAt: l.ClosedAt,
		ArchivedAt: l.ArchivedAt,
	}
}

// Players selects players with their names.
func Players(tx *database.Tx) *gorm.DB {
	return tx.Model(&model.Player{}).Select("players.*, people.name AS stored_name, " + namesake.Shown(tx.DB) + " AS name").Joins("JOIN people ON people.id = players.person_id")
}

// Player returns the view of a player that Players selected.
func Player(p *model.Player) view.Player {
	shown := view.Player{
		IsTeam: p.IsTeam, Team: model.ID(p.TeamID), Captain: p.Captain,
		ID: p.ID, League: p.LeagueID, Person: p.PersonID, Name: p.Name, Namesake: p.Namesake, Faction: p.Faction, Side: p.Side,
		Joined: p.JoinedRound, Seeding: p.Seeding, Dropped: p.Dropped, Disqualified: p.Disqualified, StandIn: p.StandIn,
	}
	if p.IsTeam {
		shown.Person = ""
	}
	return shown
}

// FindPlayer returns a player with their name.
func FindPlayer(tx *database.Tx, playerID string) (*model.Player, error) {
	return model.Take[model.Player](Players(tx).Where("players.id = ?", playerID), "player")
}
