package perf

import (
	"errors"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/server"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/wire"
)

// query is a statement that was sent to the database.
type query struct {
	sql  string
	args []any
}

// tap notes the queries of requests that are made one at a time.
type tap struct {
	server *wire.Server
	heard  []query
}

func newTap(t *testing.T, s *shop.Shop) *tap {
	tapped := &tap{server: wire.New(t, s.App)}
	note := func(db *gorm.DB) {
		// A subquery is only built.
		if !db.DryRun {
			tapped.heard = append(tapped.heard, query{db.Statement.SQL.String(), slices.Clone(db.Statement.Vars)})
		}
	}
	attach := func(tx *database.Tx) error {
		on := tx.Callback()
		if on.Query().Get("tap") != nil {
			return nil
		}
		return errors.Join(on.Query().Register("tap", note), on.Row().Register("tap", note), on.Raw().Register("tap", note),
			on.Create().Register("tap", note), on.Update().Register("tap", note), on.Delete().Register("tap", note))
	}
	require.NoError(t, errors.Join(s.DB.Peek(t.Context(), attach), s.DB.Write(t.Context(), attach)))
	return tapped
}

func (tp *tap) send(t *testing.T, request wire.Request) (wire.Reply, []query) {
	tp.heard = nil
	reply := tp.server.Send(t, request)
	heard := tp.heard
	tp.heard = nil
	return reply, heard
}

// listless routes show no stored list, and take a secret or a name that the world does not have.
var listless = strings.Fields(`/assets/*name /docs/api/routes/:id /docs/api/types/:id /api/v1/rulesets/:id/samples
	/api/v1/rulesets/:id/abilities /api/v1/rulesets/:id/vocabulary
	/setup/:token /s/:token /p/:token /recover/:token /invitations/:token /unsubscribe/:key /api/v1/invitations/:token /api/v1/recoveries/:token
	/mentions/:id /api/v1/mentions/:id /backups /backups/download /api/v1/backups /api/v1/backups/download`)

// ofSeveralLeagues rank each league once after it changes, so they are counted with their standings cached.
var ofSeveralLeagues = []string{"/me", "/people/:id"}

// streamed read each log and photo by itself, so that only one is in memory at a time.
var streamed = []string{"/api/v1/leagues/:id/export", "/leagues/:id/export/file"}

// count sends a request to a route, with nothing cached unless the route is one of those.
func (tp *tap) count(w *world, pattern string, request wire.Request) (wire.Reply, []query) {
	w.outdateCaches()
	if slices.Contains(ofSeveralLeagues, pattern) {
		tp.send(w.t, request)
	}
	return tp.send(w.t, request)
}

func TestNoPageQueriesForEachRowOrReadsAWholeTable(t *testing.T) {
	small, large := newWorld(t, 1), newWorld(t, 3)
	smallTap, largeTap := newTap(t, small.Shop), newTap(t, large.Shop)
	distinct := map[string]query{}
	for _, route := range server.Routes(small.App) {
		pattern, isGet := strings.CutPrefix(route, "GET ")
		if !isGet || slices.Contains(listless, pattern) {
			continue
		}
		shown, twins := false, large.requests(pattern)
		for i, request := range small.requests(pattern) {
			reply, few := smallTap.count(small, pattern, request)
			if reply.Status != http.StatusOK {
				continue
			}
			reply, many := largeTap.count(large, pattern, twins[i])
			require.Equal(t, http.StatusOK, reply.Status, "%s: %s", pattern, reply.Body)
			// A query for each row adds at least two, as lists are three times as long. One more
			// can come of the draw, which decides whether a pairing's reason has players to name.
			if len(many) > len(few)+1 && !slices.Contains(streamed, pattern) {
				t.Errorf("request %d of %s makes %d queries, and %d with more rows. These are added:\n%s", i, pattern, len(few), len(many), added(few, many))
			}
			shown = true
			for _, q := range many {
				distinct[q.sql] = q
			}
		}
		assert.True(t, shown, "nobody was shown %s: give the world what it needs", pattern)
	}
	for q := range maps.Values(distinct) {
		assert.Empty(t, scansOf(t, large.DB, q), q.sql)
	}
}

// requests asks for a route with each thing that fits it, as a stranger, the regular and staff.
func (w *world) requests(pattern string) (all []wire.Request) {
	for _, path := range w.paths(pattern) {
		for _, token := range []string{"", w.regular.Token, w.StaffToken} {
			request := wire.Request{Method: http.MethodGet, Path: path, Token: token}
			if token != "" {
				request.Header = http.Header{"Cookie": {"muster_session=" + token}}
			}
			all = append(all, request)
		}
	}
	return all
}

func (w *world) paths(pattern string) []string {
	before, rest, found := strings.Cut(pattern, "/:")
	if !found {
		return []string{pattern}
	}
	parameter, _, _ := strings.Cut(rest, "/")
	parts := strings.Split(strings.TrimPrefix(before, wire.Root), "/")
	values := w.named[parts[len(parts)-1]]
	switch parameter {
	case "player":
		values = []string{w.entries[parts[2]]}
	case "team":
		values = w.named["teams"]
	case "number", "round":
		values = []string{"1"}
	case "ruleset":
		values = []string{"dust-warfare"}
	case "name":
		values = []string{"standings.csv", "pairings.csv", "results.csv"}
	}
	var paths []string
	for _, value := range values {
		paths = append(paths, w.paths(before+"/"+value+strings.TrimPrefix(rest, parameter))...)
	}
	return paths
}

func (w *world) outdateCaches() {
	require.NoError(w.t, w.DB.Write(w.ctx, func(tx *database.Tx) error { return tx.Exec("UPDATE leagues SET revision = ?", ids.New()).Error }))
}

// added lists the statements of many that few has no twin for.
func added(few, many []query) string {
	var lines []string
	for _, q := range many {
		lines = append(lines, q.sql)
	}
	for _, q := range few {
		if i := slices.Index(lines, q.sql); i >= 0 {
			lines = slices.Delete(lines, i, i+1)
		}
	}
	return strings.Join(lines, "\n")
}

// scansOf returns the steps of SQLite's plan that read all of a table or of an index.
func scansOf(t *testing.T, db *database.DB, q query) (scans []string) {
	var steps []struct{ Detail string }
	require.NoError(t, db.Peek(t.Context(), func(tx *database.Tx) error { return tx.Raw("EXPLAIN QUERY PLAN "+q.sql, q.args...).Scan(&steps).Error }))
	for _, step := range steps {
		givenRows := strings.Contains(step.Detail, "CONSTANT ROW") || strings.HasSuffix(step.Detail, "VALUES CLAUSE")
		// This is the result of model.SeatsOf, whose own steps are listed too.
		givenRows = givenRows || step.Detail == "SCAN own"
		oneRow := strings.HasSuffix(step.Detail, "accounts_one_owner")
		if strings.HasPrefix(step.Detail, "SCAN ") && !givenRows && !oneRow || strings.Contains(step.Detail, "AUTOMATIC") {
			scans = append(scans, step.Detail)
		}
	}
	return scans
}
