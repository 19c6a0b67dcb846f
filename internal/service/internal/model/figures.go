package model

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"fmt"
)

// Figures are a seat's named figures. The column holds them as JSON, or is empty if there are none.
type Figures map[string]int

// Value gives the column's text.
func (f Figures) Value() (driver.Value, error) {
	if len(f) == 0 {
		return "", nil
	}
	encoded, err := json.Marshal(f)
	return string(encoded), err
}

// Scan reads the column.
func (f *Figures) Scan(column any) error {
	var stored sql.Null[[]byte]
	*f = nil
	err := stored.Scan(column)
	if err == nil && len(stored.V) > 0 {
		err = json.Unmarshal(stored.V, f)
	}
	if err != nil {
		return fmt.Errorf("read a seat's figures: %w", err)
	}
	return nil
}
