package prizes_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/testkit/site"
)

func TestAFriendlyIsStartedAndThenPlayedOnItsOwnPage(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		list := s.League + "/friendlies"
		s.Ada.Post(list, "opponent", s.BoID, "score", "7").Shows(t, http.StatusUnprocessableEntity, "Choose win, draw or loss.")
		started := s.Ada.Post(list, "opponent", s.BoID, "outcome", "")
		started.Shows(t, http.StatusOK, "Round 1, friendly", "a friendly earns no points", "Call it off")
		assert.NotContains(t, started.Body, "Deadline and contacts")
		match := started.Find(t, `(/matches/\w+)/report`)
		s.Bo.Get("/me").Shows(t, http.StatusOK, match)
		for _, page := range []string{"/report", "/tracker", "/marks", "/call-off"} {
			s.Ada.Get(match+page).Shows(t, http.StatusOK)
		}

		reported := s.Ada.Post(match+"/report", "seats", "draw", "story", "Neither gave an inch.")
		reported.Shows(t, http.StatusOK, "The result stands once Bo confirms it.")
		assert.NotContains(t, reported.Body, "confirms itself")
		s.Bo.Get("/me").Shows(t, http.StatusOK, "A friendly to confirm")
		s.Bo.Post(s.Bo.Get(list).Find(t, `action="([^"]+/confirm)"`)).Shows(t, http.StatusOK, "The friendly is confirmed.")
		s.Bo.Get(match+"/battle-report").Shows(t, http.StatusOK, "Round 1, friendly", "Neither gave an inch.")
		assert.NotContains(t, s.Staff.Get(s.League+"/rounds/1").Body, match)

		s.Staff.Post(match+"/void", "reason", "Twice").Shows(t, http.StatusOK, "Round 1, friendly: Ada and Bo drew")
	})
}
