package mention

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/ids"
)

// chosen are the keys of JSON whose values people choose. A unit's id changes with all that refer to it.
var chosen = strings.Fields(`name text message expected reported scenario entry_fee faction questions brief found place options
	id unit target weapon weapons joined hero under_template skills traits uses sides`)

// cell is what one row holds in a place.
type cell struct{ subject, shownBy, content string }

// rows selects the rows of this column's table whose subject is returned by the
// subquery among. That may use the parameters @store and @subject.
func (p *place) rows(tx *database.Tx, among, storeID, subjectID string) *gorm.DB {
	condition := p.subject + " IN (" + among + ") AND " + cmp.Or(p.only, "TRUE")
	return tx.Table(p.table).Where(condition, map[string]any{"store": storeID, "subject": subjectID})
}

// each reads row by row, since a store's logs may not fit in memory together. visit must not use the database.
func (p *place) each(query *gorm.DB, visit func(cell) error) (err error) {
	rows, err := query.Select(p.subject + ", " + cmp.Or(p.shownBy, "id") + ", " + p.column).Where(p.column + " <> ''").Rows()
	if err != nil {
		return fmt.Errorf("search %s.%s: %w", p.table, p.column, err)
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		var c cell
		if err := rows.Scan(&c.subject, &c.shownBy, &c.content); err != nil {
			return err
		}
		if err := visit(c); err != nil {
			return err
		}
	}
	return rows.Err()
}

// reword passes each text of a cell through change, with its key if the cell is JSON.
func (p *place) reword(content string, change func(key, text string) string) (string, error) {
	if !p.form.json {
		return change("", content), nil
	}
	return RewordJSON(content, change)
}

// RewordJSON passes the strings that people chose through change, in a fixed order. Those are the
// values of some keys and, in a document that is only lists of strings, every one.
func RewordJSON(content string, change func(key, text string) string) (string, error) {
	var root any
	decoder := json.NewDecoder(strings.NewReader(content))
	decoder.UseNumber()
	if err := decoder.Decode(&root); err != nil {
		return "", err
	}
	changed := false
	var walk func(key string, node any) any
	walk = func(key string, node any) any {
		switch node := node.(type) {
		case map[string]any:
			for _, name := range slices.Sorted(maps.Keys(node)) {
				node[name] = walk(name, node[name])
			}
		case []any:
			for i, child := range node {
				node[i] = walk(key, child)
			}
		case string:
			// A key that is a player's id holds the ids of their units.
			if key == "" || ids.Valid(key) || slices.Contains(chosen, key) {
				reworded := change(key, node)
				changed = changed || reworded != node
				return reworded
			}
		}
		return node
	}
	if root = walk("", root); !changed {
		return content, nil
	}
	encoded, err := json.Marshal(root)
	return string(encoded), err
}
