package model

import (
	"fmt"

	"gorm.io/gorm"
)

// LeagueTables has every table with a league_id, each before those that it refers to.
var LeagueTables = []string{
	"audit_entries", "alerts", "deliveries", "webhooks", "calendar_keys", "invitations", "volunteers", "sign_ups", "sign_up_links",
	"mentions", "notes", "photos", "stories", "tracked_games", "watches", "seats", "matches", "byes", "round_clocks", "rounds",
	"army_lists", "army_locks", "adjustments", "awards", "decisions", "paid_fees", "benchings", "excusals", "avoidances", "players",
}

// RemoveLeague deletes a league with all its rows. Its people belong to the store, and stay.
func RemoveLeague(tx *gorm.DB, leagueID string) error {
	err := tx.Where("match_id IN (?)", WithFriendlies(tx).Model(&Match{}).Select("id").Where("league_id = ?", leagueID)).Delete(&Report{}).Error
	if err != nil {
		return fmt.Errorf("delete the league's reports: %w", err)
	}
	var teams []string
	if err := tx.Model(&Player{}).Where("league_id = ? AND is_team", leagueID).Pluck("person_id", &teams).Error; err != nil {
		return fmt.Errorf("find the league's teams: %w", err)
	}
	for _, table := range LeagueTables {
		if err := tx.Exec("DELETE FROM "+table+" WHERE league_id = ?", leagueID).Error; err != nil {
			return fmt.Errorf("delete the league's %s: %w", table, err)
		}
	}
	if err := tx.Where("id IN ?", teams).Delete(&Person{}).Error; err != nil {
		return fmt.Errorf("delete the names of the league's teams: %w", err)
	}
	return tx.Where("id = ?", leagueID).Delete(&League{}).Error
}
