package reports_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/testkit/site"
)

func TestAResultIsPreviewedCorrectedAndPutBack(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		s.Ada.Post(s.Match+"/report", "seats", s.AdaID)
		s.Bo.Post(s.Match + "/confirm")
		s.Staff.Post(s.League+"/pair", "number", "2")
		s.Staff.Post(s.Match+"/rule", "seats", s.BoID).Shows(t, http.StatusUnprocessableEntity)

		asked := s.Staff.Post(s.Match+"/rule", "seats", s.BoID, "reason", "Mistyped")
		asked.Shows(t, http.StatusOK, "2 → 1", "0 → 3", "Round 2 keeps its pairings")
		s.Staff.Confirm(asked, "change_it", "on").Shows(t, http.StatusOK, "Mistyped</textarea>", "See who moves")
		s.Staff.Confirm(asked, "seats", "draw").Shows(t, http.StatusConflict, "Nothing was saved", " drew", "0 → 1")
		s.Staff.Confirm(asked).Shows(t, http.StatusOK, "Pair round 2 again", "1 earlier result")

		report := s.Staff.Get(s.Match+"/undo").Find(t, `name="report" value="(\w+)"`)
		asked = s.Staff.Post(s.Match+"/undo", "report", report, "reason", "It was right")
		asked.Shows(t, http.StatusOK, "Ada beat Bo")
		s.Staff.Confirm(asked).Shows(t, http.StatusOK, "back as it was", "Undone", "It was right", "Mistyped")
		s.Staff.Post(s.Match+"/undo", "report", report).Shows(t, http.StatusConflict, "has been replaced")
	})
}

func TestTwoOfThreePlayersCanDraw(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		league := strings.TrimSuffix(s.Staff.Post(s.Store+"/leagues/new", site.With(site.LeagueFields, "odd_field", "three_way")...).Path, "/players")
		s.Staff.Paste(league, "Cy\nDi\nEd")
		match := s.Staff.Post(league+"/pair", "number", "1").Find(t, `href="(/matches/\w+)"`)
		out := s.Staff.Get(match+"/report").Find(t, `name="out"[^>]* value="(\w+)"`)

		page := s.Staff.Post(match+"/report", "seats", "draw", "out", out)
		assert.Equal(t, 2, strings.Count(page.Body, ">Drew<"))
		assert.Equal(t, 1, strings.Count(page.Body, ">Lost<"))
		assert.Regexp(t, `name="out"[^>]* value="`+out+`"[^>]* checked`, s.Staff.Get(match+"/rule").Body)
	})
}
