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

func TestNoOneTapEndsARoundThatIsBeingPlayed(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		organise := s.Staff.Get(s.League + "/organise")
		assert.NotContains(t, organise.Body, s.League+`/pair"`)
		asked := s.Staff.Get(organise.Find(t, `href="([^"]+)">Pair round 2 now`))
		asked.Shows(t, http.StatusOK, "Not every game is final")
		s.Staff.Confirm(asked).Shows(t, http.StatusOK, "Round 2 is paired")
	})
}

func TestHistoryDoesNotCloseALastRoundThatIsBeingPlayed(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		list := s.Staff.Post(s.Store+"/leagues/new", site.With(site.LeagueFields, "rounds", "1")...)
		cup := strings.TrimSuffix(list.Path, "/players")
		s.Staff.Paste(cup, "Cy\nDi")
		s.Staff.Post(cup+"/pair", "number", "1")
		history := s.Staff.Get(cup + "/history")
		history.Shows(t, http.StatusOK, "Round paired")
		assert.NotContains(t, history.Body, "League closed")
	})
}
