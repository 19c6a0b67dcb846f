package api

import (
	"context"
	"reflect"
	"strconv"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/http/replycache"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

// AsOf is the query that chooses a table, and looks back to an earlier round.
type AsOf struct {
	Round int           `query:"round" minimum:"1" doc:"Count only the rounds up to and including this one."`
	Table scoring.Track `query:"table" doc:"game (the default), hobby or overall; or players, for the members of squads."`
}

type standingsParams struct {
	ByID
	AsOf
}

type standingParams struct {
	ByID
	AsOf
	Player string `path:"player"`
}

type historyParams struct {
	ByID
	Table scoring.Track `query:"table" doc:"game (the default), hobby or overall."`
}

func standingsRoutes(r *router, a *app.App) {
	add(r, at("GET /leagues/{id}/standings", "get-standings", "Rank every player of a league").public(),
		takesParams(func(ctx context.Context, actor auth.Actor, p standingsParams) (view.Standings, error) {
			table, err := a.Standings.Table(ctx, actor, p.ID, p.Table, p.Round)
			replycache.Keep(callIn(ctx).Context, p.ID, table.Revision)
			return table, err
		}).withETag(func(s view.Standings) string { return s.Revision + "." + string(s.Table) + strconv.Itoa(s.Round) }))
	add(r, at("GET /leagues/{id}/standings/{player}", "explain-standing", "Show the working behind a player's rank").public(),
		takesParams(func(ctx context.Context, actor auth.Actor, p standingParams) (view.ExplainedStanding, error) {
			return a.Standings.ExplainIn(ctx, actor, p.ID, p.Player, p.Table, p.Round)
		}))
	add(r, at("GET /leagues/{id}/ranks", "get-rank-history", "Give each player's rank after each round").public(),
		takesParams(func(ctx context.Context, actor auth.Actor, p historyParams) (view.RankHistory, error) {
			return a.Standings.History(ctx, actor, p.ID, p.Table)
		}).withETag(func(h view.RankHistory) string { return h.Revision + "." + string(h.Table) }))
	add(r, at("GET /leagues/{id}/cross-table", "list-cross-table", "List each player's opponents and results").public(),
		takesIDAndPage(a.Standings.CrossTablePage))
	add(r, at("GET /leagues/{id}/factions", "get-faction-results", "Say how each faction has fared").public(),
		takesID(a.Standings.Factions).withETag(func(f view.FactionResults) string { return f.Revision }))
	add(r, at("GET /leagues/{id}/file", "get-league-file", "Download a league as a league file").public().
		sends(jsonType).shaped(reflect.TypeFor[league.File]()), takesID(a.Standings.File))
}
