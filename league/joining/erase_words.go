package joining

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/idempotency"
	"github.com/muster/muster/league/internal/model"
)

// erasure is one person being erased.
type erasure struct {
	*database.Tx
	person *model.Person
	// vouched is false for a stranger who only signed up. Anyone can choose any
	// name, so theirs must not be a way to strike words from the whole store.
	vouched bool
}

// args gives @person and @store their values.
func (e erasure) args() map[string]any {
	return map[string]any{"person": e.person.ID, "store": e.person.StoreID}
}

// eraseMentions takes the person's details out of what anybody has written.
func (e erasure) eraseMentions() error {
	details, err := detailsOf(e.Tx, e.person)
	if err != nil {
		return err
	}
	distinct := slices.DeleteFunc(slices.Clone(details), func(d detail) bool { return !d.distinct || !e.vouched })
	for _, c := range columns {
		if err := e.rewrite(c, c.near, removing(details)); err != nil {
			return err
		}
		if len(distinct) == 0 {
			continue
		}
		if err := e.rewrite(c, c.wide, removing(distinct)); err != nil {
			return err
		}
	}
	return nil
}

// eraseLogNotes strikes the prose from the person's own logs. Dice and verdicts stay.
func (e erasure) eraseLogNotes() error {
	notes := column{table: "reports", name: "log", key: "id", keys: []string{"text"}}
	return e.rewrite(notes, byTheirPlayers, func(string) string { return erasedWords })
}

type rewording struct{ key, before, after string }

// rewrite passes a column through reword in the selected rows, and voids the stored replies that showed them.
func (e erasure) rewrite(c column, selected string, reword func(string) string) error {
	if selected == "" {
		return nil
	}
	changes, err := e.rewordings(c, selected, reword)
	if err != nil {
		return fmt.Errorf("search %s.%s: %w", c.table, c.name, err)
	}
	keys := make([]string, len(changes))
	for i, change := range changes {
		keys[i] = change.key
		if err := e.Table(c.table).Where(c.key+" = ? AND "+c.name+" = ?", change.key, change.before).Update(c.name, change.after).Error; err != nil {
			return err
		}
	}
	return idempotency.Void(e.Tx, keys)
}

// rewordings reads row by row, since a store's logs may not fit in memory together.
func (e erasure) rewordings(c column, selected string, reword func(string) string) (changes []rewording, err error) {
	var rows *sql.Rows
	if rows, err = e.Table(c.table).Select(c.key, c.name).Where(c.name+" <> ''").Where(selected, e.args()).Rows(); err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		var change rewording
		if err := rows.Scan(&change.key, &change.before); err != nil {
			return nil, err
		}
		if c.keys == nil {
			change.after = reword(change.before)
		} else if change.after, err = rewordJSON(change.before, c.keys, reword); err != nil {
			return nil, err
		}
		if change.after != change.before {
			changes = append(changes, change)
		}
	}
	return changes, rows.Err()
}

// rewordJSON passes the strings under those keys through reword, at any depth.
func rewordJSON(document string, keys []string, reword func(string) string) (string, error) {
	var root any
	decoder := json.NewDecoder(strings.NewReader(document))
	decoder.UseNumber()
	if err := decoder.Decode(&root); err != nil {
		return "", err
	}
	changed := false
	var walk func(key string, node any) any
	walk = func(key string, node any) any {
		switch node := node.(type) {
		case map[string]any:
			for name, child := range node {
				node[name] = walk(name, child)
			}
		case []any:
			for i, child := range node {
				node[i] = walk(key, child)
			}
		case string:
			if slices.Contains(keys, key) || slices.Contains(keys, anyKey) {
				reworded := reword(node)
				changed = changed || reworded != node
				return reworded
			}
		}
		return node
	}
	if root = walk("", root); !changed {
		return document, nil
	}
	encoded, err := json.Marshal(root)
	return string(encoded), err
}
