package model

import "gorm.io/gorm"

// RemoveMatches deletes matches, with all that was said about them.
func RemoveMatches(tx *gorm.DB, matchIDs ...string) error {
	if err := tx.Where("match_id IN ?", matchIDs).Delete(&Report{}).Error; err != nil {
		return err
	}
	if err := tx.Where("match_id IN ?", matchIDs).Delete(&Seat{}).Error; err != nil {
		return err
	}
	return tx.Where("id IN ?", matchIDs).Delete(&Match{}).Error
}
