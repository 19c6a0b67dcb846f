package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestBadInputIsNamedAndKept(t *testing.T) {
	eachSeason(t, func(t *testing.T, s season) {
		newLeague, report := s.store+"/leagues/new", s.match+"/report"
		for _, bad := range []struct {
			who                        client
			path                       string
			rest                       []string
			field, value, label, cause string
		}{
			{s.staff, "/stores/new", []string{"name", "Annex"}, "time_zone", "Mars/Olympus", "Time zone", "Mars/Olympus"},
			{s.staff, newLeague, leagueFields, "starts_at", "2020-01-06T18:00", "Starts", "has passed"},
			{s.staff, newLeague, leagueFields, "starts_at", "soon", "Starts", "a date and a time"},
			{s.staff, newLeague, leagueFields, "rounds", "six", "Rounds", "whole number"},
			{s.staff, newLeague, leagueFields, "rounds", "0", "Rounds", "from 1"},
			{s.staff, newLeague, leagueFields, "points.win", "lots", "League points, Win", "lots"},
			{s.staff, s.league + "/players/many", nil, "names", "Cy\n\n" + strings.Repeat("x", 101), "One name a line", "Line 3"},
			{s.ada, report, []string{"seats", s.adaID}, "seats[0].score", "-4", `Score for \w+`, "negative"},
			{s.ada, report, []string{"seats", s.adaID}, "seats[0].score", "99999999999", `Score for \w+`, "too large"},
			{s.ada, report, []string{"seats", s.adaID}, "log", "{oops", "Battle log", "line 1"},
			{s.ada, report, s.attack(), "attacks[0][0].cell", "two", "Attack 1, weapon 1, Dice/damage", "not a cell"},
			{s.ada, report, s.attack(), "attacks[0].distance", "-7", "Attack 1, Distance", ""},
		} {
			page := bad.who.post(bad.path, with(bad.rest, bad.field, bad.value)...)
			page.shows(t, http.StatusUnprocessableEntity, bad.value)
			assert.Contains(t, page.find(t, `>`+bad.label+`</a>: ([^<]+)`), bad.cause)
		}
		s.ada.post(report, "seats", "someone else").shows(t, http.StatusUnprocessableEntity, "player of this match")
		s.ada.post(report, "story", strings.Repeat("x", 20<<20)).shows(t, http.StatusRequestEntityTooLarge, "limit")
		s.staff.post(s.league+"/pair", "number", "1").shows(t, http.StatusConflict, "already been paired")
		s.staff.post(s.league+"/players/"+s.adaID+"/remove").shows(t, http.StatusConflict, "has been paired", `value="Allies"`)
		s.staff.get(s.league).shows(t, http.StatusOK, "2 players", "To play")
	})
}

func TestAFormSentTwiceCountsOnce(t *testing.T) {
	eachSeason(t, func(t *testing.T, s season) {
		key := s.staff.get(s.league+"/players").find(t, `name="idempotency_key" value="(\w+)"`)
		add := func(name string) reply {
			return s.staff.post(s.league+"/players", "idempotency_key", key, "players[0].name", name)
		}
		add("Cy").shows(t, http.StatusOK, "3 players")
		add("Cy").shows(t, http.StatusOK, "3 players")
		add("Di").shows(t, http.StatusOK, "4 players")
	})
}

func TestNamesStayText(t *testing.T) {
	eachSeason(t, func(t *testing.T, s season) {
		saved := s.staff.post(s.league+"/players/"+s.adaID, "name", `<b id="x">Ada`)
		for _, page := range []reply{saved, s.bo.get("/me"), s.bo.get(s.league), s.bo.get(s.match + "/report"), s.staff.get(s.league + "/history")} {
			page.shows(t, http.StatusOK, "&lt;b id=")
			assert.NotContains(t, page.body, `<b id=`)
		}
	})
}

func TestANewSeasonKeepsTheStoresClockAndItsRegulars(t *testing.T) {
	eachSeason(t, func(t *testing.T, s season) {
		list := s.staff.post(s.store+"/leagues/new", with(leagueFields, "starts_at", "2150-07-06T18:30")...)
		next := strings.TrimSuffix(list.path, "/players")
		s.staff.get(next+"/rounds").shows(t, http.StatusOK, `datetime="2150-07-06T23:30:00Z">Mon 6 Jul 2150, 18:30`)
		s.staff.get(next+"/settings").shows(t, http.StatusOK, `value="2150-07-06T18:30"`)

		s.staff.post(next+"/players/regulars", "regulars", list.find(t, `name="regulars" value="(\w+)"> Ada`)).shows(t, http.StatusOK, "Added Ada")
		s.ada.get("/me").shows(t, http.StatusOK, "Your first opponent", "You v Bo")
		s.staff.post(next+"/players/self").shows(t, http.StatusOK, "Added Olive", "only work on this computer")
		s.staff.get("/me").shows(t, http.StatusOK, "Olive at Corner Games")
	})
}
