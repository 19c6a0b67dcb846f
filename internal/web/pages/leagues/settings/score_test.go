package settings_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/testkit/site"
)

func TestScoringSaysWhatAScoreIsAndTheSettingsKeepIt(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		page := s.League + "/scoring"
		assert.Contains(t, s.Staff.Get(page).Body, `<option value="" selected>Army points destroyed`)
		for _, score := range []string{"mission_points", "army_points"} {
			s.Staff.Confirm(s.Staff.Post(page, "options.score", score)).Shows(t, http.StatusOK, "The scoring is saved")
			s.Staff.Post(s.League+"/settings", site.LeagueFields...).Shows(t, http.StatusOK, "The settings are saved")
			assert.Contains(t, s.Staff.Get(page).Body, `<option value="`+score+`" selected>`)
		}
	})
}
