package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/wire"
)

func TestBadInputNamesTheFieldAndTheCauseAndChangesNothing(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		leagues, reports := "/stores/"+g.Store.ID+"/leagues", g.path+"/reports"
		league := func(more string) string { return `{"name": "Cup", "ruleset": "none", ` + more + `}` }
		seats := func(second, more string) string {
			return fmt.Sprintf(`{"seats": [{"player": %q, "outcome": "win", "score": 5}, {%s}]%s}`, g.ada.ID, second, more)
		}
		bo := fmt.Sprintf(`"player": %q, "outcome": `, g.bo.ID)
		before := g.Dump()

		for _, bad := range []struct{ path, body, field, cause string }{
			{"/stores", `{"name": "Shop", "time_zone": "Mars/Olympus"}`, "time_zone", "not a known time zone"},
			{"/stores", `{"name": "Shop", "time_zone": "Local"}`, "time_zone", "not a known time zone"},
			{"/stores", `{"name": "Shop"}`, "time_zone", "required"},
			{"/stores", `{"name": 7, "time_zone": "UTC"}`, "name", "text"},
			{"/stores", `{"name": "A\u0000B", "time_zone": "UTC"}`, "name", "control characters"},
			{"/stores", `{"name": "Shop", "time_zone": "UTC", "zone": "UTC"}`, "zone", "no such field"},
			{"/stores", `["Shop"]`, "body", "JSON object"},
			{leagues, league(`"points": {"win": 1.234}`), "points.win", "two decimals"},
			{leagues, league(`"points": {"win": "3"}`), "points.win", "without quotes"},
			{leagues, league(`"rounds": 0`), "rounds", "from 1"},
			{leagues, league(`"rounds": 1.5`), "rounds", "whole number"},
			{leagues, league(`"rounds": 99999999999999999999`), "rounds", "whole number"},
			{leagues, league(`"round_length": "soon"`), "round_length", "not a round length"},
			{leagues, league(`"starts_at": "Monday"`), "starts_at", "RFC 3339"},
			{leagues, league(`"tiebreaks": ["luck"]`), "tiebreaks", "not a tiebreak"},
			{g.league + "/players", `{"person": "\u0000"}`, "person", "nobody"},
			{g.league + "/rounds", ``, "number", "required"},
			{reports, seats(`"player": "nobody", "outcome": "loss"`, ""), "seats[1].player", "not in the match"},
			{reports, seats(bo+`"win"`, ""), "seats", "two winners"},
			{reports, seats(bo+`"lost"`, ""), "seats[1].outcome", "win, draw, loss"},
			{reports, seats(bo+`"loss", "score": -1`, ""), "seats[1].score", "negative"},
			{reports, seats(bo+`"loss", "score": 1e999`, ""), "seats[1].score", "whole number"},
			{reports, seats(bo+`"loss"`, `, "log": {"version": 3, "novelty": 1}`), "log.version", "version 3"},
			{reports, seats(bo+`"loss"`, `, "log": {"events": [{"type": "attack", "damag": 1}]}`), "log.events[0].damag", "damage"},
		} {
			refusal := g.refused(g.post(g.StaffToken, bad.path, bad.body), http.StatusUnprocessableEntity, "invalid")
			if assert.NotEmpty(t, refusal.Errors, bad.body) {
				assert.Equal(t, bad.field, refusal.Errors[0].Name, bad.body)
				assert.Contains(t, refusal.Errors[0].Message, bad.cause, bad.body)
			}
			assert.NotRegexp(t, `Go |json:|strconv|reflect`, refusal.Detail)
		}

		oversized := shop.Win(g.ada, g.bo)
		oversized.Story = strings.Repeat("x", 2<<20)
		assert.Contains(t, g.refused(g.post(g.ada.Token, reports, wire.JSON(t, oversized)), http.StatusRequestEntityTooLarge, "too_large").Detail, "2 MB")
		g.refused(g.post(g.StaffToken, g.league+"/rounds", `{"number": 1}`), http.StatusConflict, "round_already_paired")
		g.refused(g.post(g.StaffToken, g.league+"/rounds", `{"number": 3}`), http.StatusConflict, "round_not_next")
		g.refused(g.post(g.bo.Token, g.path+"/confirm", `{"report": "\u0000"}`), http.StatusConflict, "no_report")
		for _, body := range []string{`{"name": `, `name=Shop`, "{\"name\": \"\xff\"}", `{} {}`, strings.Repeat("[", 20000)} {
			g.refused(g.post(g.StaffToken, "/stores", body), http.StatusBadRequest, "malformed")
		}
		assert.Equal(t, before, g.Dump())
	})
}

func TestABadAddressIsAProblemToo(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		for _, path := range []string{"", "/nothing", "/docs", "/stores/", "/leagues/absent", "/leagues/%00", "/matches/%ff", g.league + "/rounds/2", g.league + "/rounds/99999999999"} {
			g.refused(g.get(g.StaffToken, path), http.StatusNotFound, "not_found")
		}
		for path, field := range map[string]string{
			"/rounds/first": "number", "/players?limit=0": "limit", "/players?limit=few": "limit",
			"/players?cursor=%00": "cursor", "/matches?status=open,late": "status[1]",
		} {
			assert.Equal(t, field, g.refused(g.get("", g.league+path), http.StatusUnprocessableEntity, "invalid").Errors[0].Name)
		}
		wrongMethod := g.send(g.StaffToken, http.MethodDelete, g.league+"/standings", "")
		g.refused(wrongMethod, http.StatusMethodNotAllowed, "method_not_allowed")
		assert.Equal(t, http.MethodGet, wrongMethod.Header.Get("Allow"))
	})
}

func TestARefusalRepeatsNeitherTheBodyNorAnInternalError(t *testing.T) {
	eachFixture(t, func(t *testing.T, f fixture) {
		for _, body := range []string{`{"password": "hunter2"}`, `{"email": 1, "password": "hunter2", "x": 1}`, `{"password": "hunter2",}`} {
			reply := f.post("", "/sessions", body)
			assert.GreaterOrEqual(t, reply.Status, http.StatusBadRequest)
			assert.NotContains(t, reply.Body, "hunter2")
		}
		assert.NoError(t, f.DB.Close())
		assert.NotContains(t, f.refused(f.get("", "/stores/"+f.Store.ID), http.StatusInternalServerError, "internal").Detail, "sql")
	})
}
