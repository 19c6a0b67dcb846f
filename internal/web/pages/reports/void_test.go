package reports_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/testkit/site"
)

func TestEveryPageWordsADropAForfeitAndAVoidGame(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		s.Bo.Post(s.League + "/attendance/" + s.BoID + "/drop")
		s.Ada.Get(s.Match).Shows(t, http.StatusOK, "Bo has dropped.")
		s.Ada.Get("/me").Shows(t, http.StatusOK, "has dropped")
		s.Staff.Get(s.Store+"/queue").Shows(t, http.StatusOK, "Player left", "Bo has dropped")
		assert.Equal(t, []string{s.AdaID}, s.Staff.Get(s.Match+"/arrange").Ticked("ruling"))

		s.Staff.Confirm(s.Staff.Post(s.Match+"/unplayed", "ruling", s.AdaID))
		pages := []string{s.League, s.League + "/screen", s.League + "/cross-table", s.League + "/print/tables", s.Match + "/battle-report"}
		for _, page := range pages {
			reply := s.Staff.Get(page)
			reply.Shows(t, http.StatusOK, "forfeit")
			assert.NotContains(t, reply.Body, "0–0", page)
		}

		s.Staff.Confirm(s.Staff.Post(s.Match+"/void", "reason", "Wrong armies")).Shows(t, http.StatusOK, "The game is void.", "Wrong armies")
		for _, page := range pages {
			assert.Regexp(t, `\b[Vv]oid\b`, s.Staff.Get(page).Body, page)
		}
		for _, page := range []string{"/tracker", "/rule", "/arrange", "/marks"} {
			s.Staff.Get(s.Match+page).Shows(t, http.StatusOK)
		}
		assert.NotContains(t, s.Client(t).Get(s.Match).Body, "Wrong armies")

		s.Staff.Get(s.Match+"/rule").Shows(t, http.StatusOK, "Bo loses; Ada draws")
		s.Staff.Confirm(s.Staff.Post(s.Match+"/rule", "seats", "draw-without-"+s.BoID, "reason", "Slow play"))
		s.Staff.Get(s.League).Shows(t, http.StatusOK, "Ada drew, Bo lost")
	})
}
