package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestStaffPagesAndFormsAreClosedToEveryoneElse(t *testing.T) {
	eachSeason(t, func(t *testing.T, s season) {
		player := s.league + "/players/" + s.boID
		pages := []string{
			"/stores", "/stores/new", "/account", s.store, s.store + "/settings", s.store + "/leagues/new", player,
			s.league + "/organise", s.league + "/players", s.league + "/settings", s.league + "/history", s.match + "/rule",
		}
		forms := []string{
			s.store + "/settings", s.store + "/leagues/new", s.league + "/settings", s.league + "/close", s.league + "/players/self",
			player, player + "/link", player + "/replace-link", player + "/remove", s.match + "/rule", "/account/tokens",
		}
		for _, outsider := range []client{s.client(t), s.ada} {
			for _, page := range pages {
				assert.Equal(t, http.StatusOK, s.staff.get(page).status, page)
				assert.Contains(t, []int{401, 403, 404}, outsider.get(page).status, page)
			}
			for _, action := range forms {
				sent := outsider.post(action, with(leagueFields, "seats", s.adaID, "reason", "Mine", "label", "Mine", "time_zone", "UTC")...)
				assert.Contains(t, []int{401, 403, 404}, sent.status, action)
			}
		}
	})
}

func TestAPrivateLeagueIsHiddenFromStrangers(t *testing.T) {
	eachSeason(t, func(t *testing.T, s season) {
		s.client(t).get(s.league).shows(t, http.StatusOK, "Ada", "Allies")
		s.staff.post(s.league+"/settings", with(leagueFields, "rounds", "", "visibility", "private")...).shows(t, http.StatusOK, "saved")
		for _, page := range []string{s.league, s.league + "/rounds/1", s.match, s.match + "/report"} {
			assert.NotContains(t, s.client(t).get(page).body, "Ada", page)
			s.bo.get(page).shows(t, http.StatusOK, "Ada")
		}
	})
}

func TestAPrivateLinkBecomesACookieUntilItIsReplaced(t *testing.T) {
	eachSeason(t, func(t *testing.T, s season) {
		phone, link := s.client(t), s.link(t, s.adaID, "link")
		opened := phone.get(link)
		opened.shows(t, http.StatusOK, "You v Bo", "Report the result")
		assert.Equal(t, "/me", opened.path)
		assert.NotContains(t, opened.body, strings.TrimPrefix(link, "/p/"))
		assert.Contains(t, opened.header.Get("Set-Cookie"), "HttpOnly; SameSite=Lax")

		fresh := s.link(t, s.adaID, "replace-link")
		phone.get("/me").shows(t, http.StatusUnauthorized)
		phone.get(link).shows(t, http.StatusNotFound, "has been replaced")
		phone.get(fresh).shows(t, http.StatusOK, "You v Bo")
		phone.post("/me/forget/"+strings.TrimPrefix(s.store, "/stores/")).shows(t, http.StatusOK, "Welcome")
	})
}

func TestStaffSignInAndOut(t *testing.T) {
	eachSeason(t, func(t *testing.T, s season) {
		s.staff.post("/account/password", "current_password", password, "password", "four other plain words").shows(t, http.StatusOK, "is changed")
		s.staff.post("/sign-out").shows(t, http.StatusOK, "signed out")
		s.staff.get("/account").shows(t, http.StatusUnauthorized, "next=%2Faccount")

		refused := s.staff.post("/sign-in", "email", "olive@example.com", "password", password)
		refused.shows(t, http.StatusUnauthorized, `value="olive@example.com"`)
		assert.NotContains(t, refused.body, password)
		assert.Equal(t, "/account", s.staff.post("/sign-in?next=/account", "email", "olive@example.com", "password", "four other plain words").path)

		token := s.staff.post("/account/tokens", "label", "Till").find(t, `id="token" type="text" value="(\w+)"`)
		revoke := s.staff.get("/account").find(t, `(/account/tokens/\w+/revoke)`)
		for _, anonymous := range []bool{false, true} {
			actor, err := s.app.Accounts.Authenticate(t.Context(), token)
			require.NoError(t, err)
			assert.Equal(t, anonymous, actor.Anonymous())
			s.staff.post(revoke)
		}
	})
}

func TestAFormFromAnotherSiteIsRefused(t *testing.T) {
	eachSeason(t, func(t *testing.T, s season) {
		for name, value := range map[string]string{"Sec-Fetch-Site": "cross-site", "Origin": "https://other.example"} {
			sent := s.ada.send(http.MethodPost, s.match+"/report", url.Values{"seats": {s.adaID}}, map[string]string{name: value})
			sent.shows(t, http.StatusForbidden, "another site")
		}
		s.ada.get(s.match).shows(t, http.StatusOK, "No result yet")
	})
}
