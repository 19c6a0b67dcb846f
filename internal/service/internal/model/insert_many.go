package model

import "github.com/muster/muster/internal/database"

// manyRows is how many rows make a [database.Bulk] quicker than GORM.
const manyRows = 1000

// InsertMany is [Insert] for rows of which an import may bring thousands.
func InsertMany[T any](tx *database.Tx, rows []T) error {
	if len(rows) < manyRows {
		return Insert(tx.DB, rows)
	}
	bulk, err := database.NewBulk(tx, rows)
	if err != nil {
		return err
	}
	return bulk.Insert(tx)
}
