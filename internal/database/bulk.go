package database

import (
	"database/sql/driver"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"gorm.io/gorm"
)

// sqliteValues is how many values one statement of a [Bulk] inserts on SQLite, which allows 32,766.
// It copies each page that a statement changes, so few long statements are quicker than many short ones.
const sqliteValues = 30_000

// Bulk is new rows that have been turned into SQL. That takes about as long as storing them,
// so a large import does it before it takes SQLite's one writer.
type Bulk []bulkInsert

type bulkInsert struct {
	table, sql string
	values     []any
}

// NewBulk prepares to insert rows. It runs no query, so tx may be one that only reads.
func NewBulk[T any](tx *Tx, rows []T) (bulk Bulk, err error) {
	statement := &gorm.Statement{DB: tx.DB}
	if err := statement.Parse(new(T)); err != nil || len(rows) == 0 {
		return nil, err
	}
	var columns []bulkColumn
	for _, name := range statement.Schema.DBNames {
		field := statement.Schema.FieldsByDBName[name]
		if !field.Creatable {
			continue
		}
		column := bulkColumn{name: statement.Quote(name), values: make([]driver.Value, len(rows))}
		for i := range rows {
			value, _ := field.ValueOf(tx.Statement.Context, reflect.ValueOf(&rows[i]))
			if column.values[i], err = driver.DefaultParameterConverter.ConvertValue(value); err != nil {
				return nil, fmt.Errorf("prepare %s.%s: %w", statement.Table, name, err)
			}
		}
		if column.literal = literalOf(column.values); column.literal != "" {
			column.values = nil
		}
		columns = append(columns, column)
	}
	// Compiling a long statement pays only if it is run several times.
	each := tx.CreateBatchSize
	if tx.Name() == "sqlite" {
		each = min(sqliteValues/len(columns), max(each, len(rows)/8))
	}
	for from := 0; from < len(rows); from += each {
		bulk = append(bulk, insertOf(statement, columns, from, min(from+each, len(rows))))
	}
	return bulk, nil
}

type bulkColumn struct {
	name, literal string
	values        []driver.Value
}

// literalOf returns the SQL for a column that is empty in every row, as most are, which saves binding it.
func literalOf(values []driver.Value) string {
	first := values[0]
	if _, bytes := first.([]byte); bytes || slices.ContainsFunc(values, func(v driver.Value) bool { return v != first }) {
		return ""
	}
	return map[driver.Value]string{nil: "NULL", "": "''", false: "FALSE", int64(0): "0"}[first]
}

func insertOf(statement *gorm.Statement, columns []bulkColumn, from, to int) bulkInsert {
	var sql strings.Builder
	sql.WriteString("INSERT INTO " + statement.Quote(statement.Table))
	before := " ("
	for _, column := range columns {
		sql.WriteString(before + column.name)
		before = ","
	}
	bound := 0
	for _, column := range columns {
		if column.literal == "" {
			bound++
		}
	}
	statement.Vars, before = make([]any, 0, bound*(to-from)), ") VALUES ("
	for row := from; row < to; row++ {
		for _, column := range columns {
			sql.WriteString(before)
			sql.WriteString(column.literal)
			if before = ","; column.literal == "" {
				statement.Vars = append(statement.Vars, column.values[row])
				statement.BindVarTo(&sql, statement, column.values[row])
			}
		}
		before = "),("
	}
	return bulkInsert{table: statement.Table, sql: sql.String() + ")", values: statement.Vars}
}

// Insert stores the rows.
func (b Bulk) Insert(tx *Tx) error {
	for _, insert := range b {
		if _, err := tx.Statement.ConnPool.ExecContext(tx.Statement.Context, insert.sql, insert.values...); err != nil {
			return &statementError{"insert into " + insert.table, err}
		}
	}
	return nil
}
