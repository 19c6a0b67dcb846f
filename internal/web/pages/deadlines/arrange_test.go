package deadlines_test

import (
	"net/http"
	"testing"

	"github.com/muster/muster/internal/testkit/site"
)

func TestAnOverdueGameIsRuledUnplayedAfterAPreview(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		s.Staff.Post(s.League+"/pair", "number", "2")
		s.Staff.Get(s.League+"/organise").Shows(t, http.StatusOK, "Overdue", s.Match+"/arrange")
		asked := s.Staff.Post(s.Match+"/unplayed", "ruling", s.AdaID)
		asked.Shows(t, http.StatusOK, "0 → 3")
		s.Staff.Get(s.League+"/organise").Shows(t, http.StatusOK, "Overdue")
		s.Staff.Confirm(asked)
		s.Staff.Get(s.League+"/organise").Shows(t, http.StatusOK, "Nothing needs you")
	})
}
