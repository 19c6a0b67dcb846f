package people_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/testkit/site"
)

func TestAPrivateLinkBecomesACookieUntilItIsReplaced(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		phone, link := s.Client(t), s.Link(t, s.AdaID, "link")
		opened := phone.Get(link)
		opened.Shows(t, http.StatusOK, "You v Bo", "Report the result")
		assert.Equal(t, "/me", opened.Path)
		assert.NotContains(t, opened.Body, strings.TrimPrefix(link, "/p/"))
		assert.Contains(t, opened.Header.Get("Set-Cookie"), "HttpOnly; SameSite=Lax")

		fresh := s.Staff.Confirm(s.Staff.Post(s.League+"/players/"+s.AdaID+"/replace-link")).Find(t, `(/p/\w+)`)
		phone.Get("/me").Shows(t, http.StatusUnauthorized)
		phone.Get(link).Shows(t, http.StatusNotFound, "has been replaced")
		phone.Get(fresh).Shows(t, http.StatusOK, "You v Bo")
		phone.Confirm(phone.Post(opened.Find(t, `action="(/me/forget/\w+)"`))).Shows(t, http.StatusOK, "Welcome")
	})
}
