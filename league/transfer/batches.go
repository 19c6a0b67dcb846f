package transfer

import (
	"gorm.io/gorm"

	"github.com/muster/muster/league/internal/model"
)

// batches are rows to insert, table by table in the order of each table's first row.
// That keeps to the foreign keys, so long as a table's first row comes after those that it refers to.
type batches []interface{ insert(*gorm.DB) error }

type batch[Row any] struct{ rows []*Row }

func (b *batch[Row]) insert(tx *gorm.DB) error { return model.Insert(tx, b.rows) }

func (all batches) insert(tx *gorm.DB) error {
	for _, b := range all {
		if err := b.insert(tx); err != nil {
			return err
		}
	}
	return nil
}

// add queues a row.
func add[Row any](m *importer, row *Row) {
	for _, other := range m.rows {
		if b, ok := other.(*batch[Row]); ok {
			b.rows = append(b.rows, row)
			return
		}
	}
	m.rows = append(m.rows, &batch[Row]{rows: []*Row{row}})
}
