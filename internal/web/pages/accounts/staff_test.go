package accounts_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/testkit/site"
)

func TestAColleagueIsInvitedRecoveredAndRemoved(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		team, cole := s.Store+"/staff", s.Client(t)
		invitation := s.Staff.Post(team, "email", "cole@example.com").Find(t, `(/invitations/\w+)`)
		s.Staff.Get(team).Shows(t, http.StatusOK, "cole@example.com", "Invited to the staff")
		cole.Post(invitation, "name", "Cole", "password", site.Password).Shows(t, http.StatusOK, "Corner Games")

		colleague := s.Staff.Get(team).Find(t, `action="([^"]+)/recovery"`)
		recovery, newPhone := s.Staff.Post(colleague+"/recovery").Find(t, `(/recover/\w+)`), s.Client(t)
		newPhone.Post(recovery, "password", "four other plain words").Shows(t, http.StatusOK, "Corner Games")
		assert.Equal(t, http.StatusUnauthorized, cole.Get(team).Status, "the old session has ended")

		assert.NotContains(t, newPhone.Get(team).Body, "Staff: the whole store")
		s.Staff.Post(colleague+"/owner", "owner", "on").Shows(t, http.StatusOK, "Make ordinary staff")
		newPhone.Get(team).Shows(t, http.StatusOK, "Staff: the whole store")

		link, adasPhone := newPhone.Post(s.League+"/players/"+s.AdaID+"/link").Find(t, `(/p/\w+)`), s.Client(t)
		adasPhone.Get(link).Shows(t, http.StatusOK, "You v Bo")
		s.Staff.Confirm(s.Staff.Post(colleague+"/remove")).Shows(t, http.StatusOK, "no longer on the staff")
		newPhone.Get(link).Shows(t, http.StatusNotFound)
		adasPhone.Get("/me").Shows(t, http.StatusOK, "You v Bo")
		newPhone.Get(team).Shows(t, http.StatusForbidden)
	})
}
