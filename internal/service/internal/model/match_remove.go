package model

import "gorm.io/gorm"

// RemoveMatches deletes matches, with any boards and all that was said about them.
func RemoveMatches(tx *gorm.DB, matchIDs ...string) error {
	var boards []string
	if err := tx.Model(&Match{}).Where("parent_id IN ?", matchIDs).Pluck("id", &boards).Error; err != nil {
		return err
	}
	matchIDs = append(boards, matchIDs...)
	if err := tx.Where("match_id IN ?", matchIDs).Delete(&Report{}).Error; err != nil {
		return err
	}
	if err := tx.Where("match_id IN ?", matchIDs).Delete(&Seat{}).Error; err != nil {
		return err
	}
	return tx.Where("id IN ?", matchIDs).Delete(&Match{}).Error
}
