package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestADisputeIsSettledFromTheQueue(t *testing.T) {
	eachSeason(t, func(t *testing.T, s season) {
		address := s.store + "/queue"
		s.staff.get(address).shows(t, http.StatusOK, "Nothing needs you")
		s.ada.post(s.match+"/report", "seats", s.adaID)
		s.bo.post(s.match+"/dispute", "seats", s.boID, "reason", "<b>I held the bridge</b>")

		s.staff.get(s.store).shows(t, http.StatusOK, "1 thing needs you")
		queue := s.staff.get(address)
		queue.shows(t, http.StatusOK, "Disputed", "Ada won", "Bo won", "&lt;b&gt;I held the bridge")
		done := s.staff.post(s.match+"/confirm", "report", queue.find(t, `name="report" value="(\w+)"`), "return_to", queue.find(t, `name="return_to" value="([^"]+)"`))
		assert.Equal(t, address, done.path)
		done.shows(t, http.StatusOK, "Nothing needs you")
	})
}

func TestAResultIsPreviewedCorrectedAndPutBack(t *testing.T) {
	eachSeason(t, func(t *testing.T, s season) {
		s.ada.post(s.match+"/report", "seats", s.adaID)
		s.bo.post(s.match + "/confirm")
		s.staff.post(s.league+"/pair", "number", "2")
		assert.NotContains(t, s.staff.get(s.match+"/rule").body, "Make it final", "a result that counts is previewed first")

		s.staff.post(s.match+"/rule", "seats", s.boID, "preview", "on").shows(t, http.StatusOK, "2 → 1", "0 → 3", "Make it final")
		s.staff.post(s.match+"/rule", "seats", s.boID).shows(t, http.StatusUnprocessableEntity)
		s.staff.post(s.match+"/rule", "seats", s.boID, "reason", "Mistyped").shows(t, http.StatusOK, "Pair round 2 again", "1 earlier report")

		asked := s.staff.get(s.match + "/undo")
		asked.shows(t, http.StatusOK, "Ada won")
		report := asked.find(t, `name="report" value="(\w+)"`)
		s.staff.post(s.match+"/undo", "report", report, "reason", "It was right").shows(t, http.StatusOK, "back as it was", "Undone", "It was right", "Mistyped")
		s.staff.post(s.match+"/undo", "report", report).shows(t, http.StatusConflict, "has been replaced")
	})
}

func TestTwoOfThreePlayersCanDraw(t *testing.T) {
	eachSeason(t, func(t *testing.T, s season) {
		league := strings.TrimSuffix(s.staff.post(s.store+"/leagues/new", with(leagueFields, "odd_field", "three_way")...).path, "/players")
		s.staff.post(league+"/players/many", "names", "Cy\nDi\nEd")
		match := s.staff.post(league+"/pair", "number", "1").find(t, `href="(/matches/\w+)"`)
		choice := s.staff.get(match+"/report").find(t, `value="(draw-without-\w+)"`)

		page := s.staff.post(match+"/report", "seats", choice)
		assert.Equal(t, 2, strings.Count(page.body, ">Drew<"))
		assert.Equal(t, 1, strings.Count(page.body, ">Lost<"))
		assert.Regexp(t, `value="`+choice+`"[^>]* checked`, s.staff.get(match+"/rule").body)
	})
}

func TestAnOverdueGameIsRuledUnplayedAfterAPreview(t *testing.T) {
	eachSeason(t, func(t *testing.T, s season) {
		s.staff.post(s.league+"/pair", "number", "2")
		s.staff.get(s.league+"/organise").shows(t, http.StatusOK, "Overdue", s.match+"/arrange")
		s.staff.post(s.match+"/unplayed", "ruling", s.adaID, "preview", "on").shows(t, http.StatusOK, "0 → 3")
		s.staff.get(s.league+"/organise").shows(t, http.StatusOK, "Overdue")
		s.staff.post(s.match+"/unplayed", "ruling", s.adaID)
		s.staff.get(s.league+"/organise").shows(t, http.StatusOK, "Nothing needs you")
	})
}
