package prizes_test

import (
	"net/http"
	"testing"

	"github.com/muster/muster/internal/testkit/site"
)

func TestStoreScoringIsSetAndShownThroughThePages(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		s.Staff.Post(s.League+"/scoring", "extras.played", "-1", "extras.painted", "7").Shows(t, http.StatusUnprocessableEntity, "must be between 0", `value="7"`)
		s.Staff.Post(s.League+"/prizes", "extras.min_games", "1")
		s.Staff.Confirm(s.Staff.Post(s.League+"/scoring", "extras.played", "0,5", "extras.painted", "2", "extras.concessions", "nothing"))
		s.Staff.Post(s.League+"/weeks", "weeks[0].army_points", "150", "weeks[0].scenario", "Hold <the> bridge")
		for _, page := range []string{"/me", s.League + "/rounds/1", s.Match} {
			s.Ada.Get(page).Shows(t, http.StatusOK, "150-point armies · Hold &lt;the&gt; bridge")
		}

		s.Ada.Post(s.Match+"/marks", "painted", "true").Shows(t, http.StatusOK, "Ada fielded a painted army")
		s.Staff.Post(s.Match+"/marks", "player", s.BoID, "conceded", "true").Shows(t, http.StatusOK, "Bo conceded", "Final")
		s.Staff.Post(s.League+"/bonuses", "player", s.AdaID, "table", "-hobby", "points", "0.25", "reason", "Grey <bases>").
			Shows(t, http.StatusOK, "-0.25 hobby, round 1")
		s.Bo.Get(s.League+"?table=overall").Shows(t, http.StatusOK, "<strong>5.25</strong>", "1 game short of a prize")
		s.Bo.Get(s.League+"/standings/"+s.AdaID+"?table=overall").Shows(t, http.StatusOK, "For playing", "For a painted army", "Penalty: Grey &lt;bases&gt;")
		s.Bo.Get(s.League+"?table=best").Shows(t, http.StatusUnprocessableEntity, "is not a table")
		s.Bo.Get(s.League+"/prizes").Shows(t, http.StatusOK, "Hobby champion", "Nobody has won yet")
	})
}
