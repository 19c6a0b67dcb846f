package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/testkit/site"
)

func TestBadInputIsNamedAndKept(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		newLeague, report := s.Store+"/leagues/new", s.Match+"/report"
		for _, bad := range []struct {
			who                        site.Client
			path                       string
			rest                       []string
			field, value, label, cause string
		}{
			{s.Staff, "/stores/new", []string{"name", "Annex"}, "time_zone", "Mars/Olympus", "Time zone", "Mars/Olympus"},
			{s.Staff, newLeague, site.LeagueFields, "starts_at", "2020-01-06T18:00", "Starts", "has passed"},
			{s.Staff, newLeague, site.LeagueFields, "starts_at", "soon", "Starts", "a date and a time"},
			{s.Staff, newLeague, site.LeagueFields, "rounds", "six", "Rounds", "whole number"},
			{s.Staff, newLeague, site.LeagueFields, "rounds", "0", "Rounds", "from 1"},
			{s.Staff, s.League + "/scoring", []string{"scoring.outcome", "reported", "points.draw", "1", "points.loss", "0", "points.bye", "3"}, "points.win", "lots", "League points, Win", "lots"},
			{s.Staff, s.League + "/players/many", nil, "names", " ", "One name a line", "Fill this in"},
			{s.Ada, report, []string{"seats", s.AdaID}, "seats[0].score", "-4", `Score for \w+`, "negative"},
			{s.Ada, report, []string{"seats", s.AdaID}, "seats[0].score", "99999999999", `Score for \w+`, "too large"},
			{s.Ada, report, []string{"seats", s.AdaID}, "log", "{oops", "Battle log", "line 1"},
			{s.Ada, report, s.HonestAttack(), "attacks[0][0].cell", "two", "Attack 1, weapon 1, Dice/damage", "not a cell"},
			{s.Ada, report, s.HonestAttack(), "attacks[0].distance", "-7", "Attack 1, Distance", ""},
		} {
			page := bad.who.Post(bad.path, site.With(bad.rest, bad.field, bad.value)...)
			page.Shows(t, http.StatusUnprocessableEntity, bad.value)
			assert.Contains(t, page.Find(t, `>`+bad.label+`</a>: ([^<]+)`), bad.cause)
		}
		s.Ada.Post(report, "seats", "someone else").Shows(t, http.StatusUnprocessableEntity, "player of this match")
		s.Ada.Post(report, "story", strings.Repeat("x", 20<<20)).Shows(t, http.StatusRequestEntityTooLarge, "limit")
		s.Staff.Post(s.League+"/pair", "number", "1").Shows(t, http.StatusConflict, "already been paired")
		s.Staff.Post(s.League+"/players/"+s.AdaID+"/remove").Shows(t, http.StatusConflict, "has been paired", `value="Allies"`)
		s.Staff.Get(s.League).Shows(t, http.StatusOK, "2 players", "To play")
	})
}

func TestAFormSentTwiceCountsOnce(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		key := s.Staff.Get(s.League+"/players").Find(t, `name="idempotency_key" value="(\w+)"`)
		add := func(name string) site.Reply {
			return s.Staff.Post(s.League+"/players", "idempotency_key", key, "players[0].name", name)
		}
		add("Cy").Shows(t, http.StatusOK, "3 players")
		add("Cy").Shows(t, http.StatusOK, "3 players")
		add("Di").Shows(t, http.StatusOK, "4 players")
	})
}

func TestNamesStayText(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		saved := s.Staff.Post(s.League+"/players/"+s.AdaID, "name", `<b id="x">Ada`)
		for _, page := range []site.Reply{saved, s.Bo.Get("/me"), s.Bo.Get(s.League), s.Bo.Get(s.Match + "/report"), s.Staff.Get(s.League + "/history")} {
			page.Shows(t, http.StatusOK, "&lt;b id=")
			assert.NotContains(t, page.Body, `<b id=`)
		}
	})
}
