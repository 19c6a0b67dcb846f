package leagues_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/testkit/site"
)

func TestClosingAScheduledLeagueEarlyNamesTheChampion(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		list := s.Staff.Post(s.Store+"/leagues/new", site.With(site.LeagueFields, "rounds", "1", "starts_at", "2150-07-06T18:30")...)
		cup := strings.TrimSuffix(list.Path, "/players")
		cy := s.Staff.Paste(cup, "Cy\nDi").Find(t, `players/(\w+)" aria-label="Edit Cy`)
		match := s.Staff.Post(cup+"/pair", "number", "1").Find(t, `href="(/matches/\w+)"`)
		assert.Regexp(t, `Due +<time`, s.Staff.Get(match).Body)
		s.Staff.Post(match+"/report", "seats", cy).Shows(t, http.StatusOK, "Final")
		s.Staff.Get(cup+"/organise").Shows(t, http.StatusOK, "Close the last round now")
		assert.Equal(t, "Cy", s.Staff.Confirm(s.Staff.Post(cup+"/close")).Find(t, `League champion</p><p class="versus">(\w+)`))
	})
}
