package accounts_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit/site"
)

func TestStaffSignInAndOut(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		s.Staff.Post("/account/password", "current_password", site.Password, "password", "four other plain words").Shows(t, http.StatusOK, "is changed")
		s.Staff.Post("/sign-out").Shows(t, http.StatusOK, "signed out")
		s.Staff.Get("/account").Shows(t, http.StatusUnauthorized, "next=%2Faccount")

		refused := s.Staff.Post("/sign-in", "email", "olive@example.com", "password", site.Password)
		refused.Shows(t, http.StatusUnauthorized, `value="olive@example.com"`)
		assert.NotContains(t, refused.Body, site.Password)
		assert.Equal(t, "/account", s.Staff.Post("/sign-in?next=/account", "email", "olive@example.com", "password", "four other plain words").Path)

		token := s.Staff.Post("/account/tokens", "label", "Till").Find(t, `id="token" type="text" value="(\w+)"`)
		revoke := s.Staff.Get("/account").Find(t, `(/account/tokens/\w+/revoke)`)
		asked := s.Staff.Post(revoke)
		for _, anonymous := range []bool{false, true} {
			actor, err := s.App.Accounts.Authenticate(t.Context(), token)
			require.NoError(t, err)
			assert.Equal(t, anonymous, actor.Anonymous())
			s.Staff.Confirm(asked)
		}
	})
}
