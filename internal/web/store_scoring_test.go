package web_test

import (
	"net/http"
	"strings"
	"testing"
)

func TestStoreScoringIsSetAndShownThroughThePages(t *testing.T) {
	eachSeason(t, func(t *testing.T, s season) {
		s.staff.post(s.league+"/scoring", "extras.played", "-1", "extras.painted", "7").shows(t, http.StatusUnprocessableEntity, "must be between 0", `value="7"`)
		s.staff.post(s.league+"/scoring", "extras.played", "0,5", "extras.painted", "2", "extras.concessions", "nothing", "extras.min_games", "1")
		s.staff.post(s.league+"/weeks", "weeks[0].army_points", "150", "weeks[0].scenario", "Hold <the> bridge")
		for _, page := range []string{"/me", s.league + "/rounds/1", s.match} {
			s.ada.get(page).shows(t, http.StatusOK, "150-point armies · Hold &lt;the&gt; bridge")
		}

		s.ada.post(s.match+"/marks", "painted", "true").shows(t, http.StatusOK, "Ada fielded a painted army")
		s.staff.post(s.match+"/marks", "player", s.boID, "conceded", "true").shows(t, http.StatusOK, "Bo conceded", "Final")
		s.staff.post(s.league+"/bonuses", "player", s.adaID, "kind", "penalty", "table", "hobby", "points", "0.25", "reason", "Grey <bases>").
			shows(t, http.StatusOK, "-0.25 hobby, round 1")
		s.bo.get(s.league+"?table=overall").shows(t, http.StatusOK, "<strong>5.25</strong>", "1 game short of a prize")
		s.bo.get(s.league+"/standings/"+s.adaID+"?table=overall").shows(t, http.StatusOK, "For playing", "For a painted army", "Penalty: Grey &lt;bases&gt;")
		s.bo.get(s.league+"?table=best").shows(t, http.StatusUnprocessableEntity, "is not a table")
		s.bo.get(s.league+"/prizes").shows(t, http.StatusOK, "Hobby champion", "Nobody has won yet")
	})
}

func TestALeagueStartsFromAPresetOrLastSeason(t *testing.T) {
	eachSeason(t, func(t *testing.T, s season) {
		page := s.store + "/leagues/new"
		s.staff.get(page).shows(t, http.StatusOK, "?preset=escalation", "Copy Winter league")
		s.staff.get(page+"?preset=ladder").shows(t, http.StatusNotFound)
		s.staff.post(page, "preset", "escalation", "name", " ").shows(t, http.StatusUnprocessableEntity, "Escalation league")
		made := s.staff.post(page, "preset", "escalation", "name", "Arms race", "starts_at", "2099-03-01T18:00")
		s.staff.get(strings.TrimSuffix(made.path, "/players")+"/rounds").shows(t, http.StatusOK, "100-point armies", "300-point armies")

		s.staff.post(page, "copy_from", strings.TrimPrefix(s.league, "/leagues/"), "name", "Spring league", "copy_players", "on").
			shows(t, http.StatusOK, "Spring league", "Ada", "Allies")
	})
}
