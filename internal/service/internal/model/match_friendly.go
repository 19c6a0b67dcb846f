package model

import (
	"database/sql"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
	"gorm.io/gorm/schema"

	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

// Friendly marks a match that no round asked for.
//
// Nearly every question about matches is about the league's own games, so a query that reads
// the Match model leaves friendlies out, unless it uses [WithFriendlies] or [Find]. GORM cannot
// do that for a join or for raw SQL, which add [NotFriendly] themselves.
type Friendly bool

// Scan reads the column, which SQLite gives as a number. Package sql converts that only for a plain bool.
func (f *Friendly) Scan(value any) error {
	var column sql.NullBool
	err := column.Scan(value)
	*f = Friendly(column.Bool)
	return err
}

// NotFriendly is the condition that a row of matches is one of the league's own games.
const NotFriendly = "NOT matches.friendly"

// WithFriendlies lets a query on matches find friendlies too.
func WithFriendlies(query *gorm.DB) *gorm.DB { return query.Unscoped() }

// Friendlies makes a query on matches find only friendlies.
func Friendlies(query *gorm.DB) *gorm.DB { return WithFriendlies(query).Where("matches.friendly") }

// QueryClauses is GORM's hook for a condition that every query of a model has, as for soft deletion.
func (Friendly) QueryClauses(*schema.Field) []clause.Interface {
	return []clause.Interface{withoutFriendlies{}}
}

// withoutFriendlies builds no clause of its own, and only adds to the WHERE clause.
type withoutFriendlies struct{ clause.Where }

func (withoutFriendlies) ModifyStatement(statement *gorm.Statement) {
	if !statement.Unscoped {
		statement.AddClause(clause.Where{Exprs: []clause.Expression{clause.Expr{SQL: NotFriendly}}})
	}
}

// Stage returns what the match allows. Ask this, and not the stage of its round.
func (m *Match) Stage(settings league.Settings) league.Stage {
	return settings.GameStage(m.Round, bool(m.Friendly))
}

// Counts reports whether the match's result goes into the standings, once it is final.
func (m *Match) Counts(extras scoring.Extras) bool {
	return !m.Void && !m.SetAside && (!bool(m.Friendly) || extras.Friendlies == scoring.CountFully)
}

// Place is [view.Match.Place].
func (m *Match) Place() string {
	return view.Match{Round: m.Round, Table: m.TableNumber, Boards: m.Boards, Friendly: bool(m.Friendly)}.Place()
}
