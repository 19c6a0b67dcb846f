package request

import (
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/muster/muster/league/view"
)

const (
	sessionCookie = "muster_session"
	flashCookie   = "muster_flash"
	// stashCookie holds the secret that opens what is stashed for someone who is not signed in as staff.
	stashCookie = "muster_stash"
	// playerCookie is followed by a person's id, so that one phone can hold several links. Only its value is believed.
	playerCookie = "muster_player_"
	// usingCookie names the player's cookie that a shared phone is being used as.
	usingCookie = "muster_using"
	// browserCookie is followed by the id of an account to which this browser has signed in.
	browserCookie = "muster_browser_"
	// screenCookie is followed by the id of the private league that a TV shows.
	screenCookie = "muster_screen_"

	// playerLifetime is the longest that browsers allow.
	playerLifetime = 400 * 24 * time.Hour
	forget         = -time.Second
)

// StartSession signs this browser in as staff.
func (v *Request) StartSession(session view.Session) {
	v.setCookie(sessionCookie, session.Token, time.Until(session.ExpiresAt))
	v.setCookie(browserCookie+session.Account.ID, session.BrowserKey, playerLifetime)
}

// BrowserKeys returns what this browser kept of its earlier sign-ins.
func (v *Request) BrowserKeys() (keys []string) {
	for _, cookie := range v.c.Request.Cookies() {
		if strings.HasPrefix(cookie.Name, browserCookie) {
			keys = append(keys, cookie.Value)
		}
	}
	return keys
}

// SessionToken returns the token that this browser is signed in with, if any.
func (v *Request) SessionToken() string {
	token, _ := v.c.Cookie(sessionCookie)
	return token
}

// EndSession makes this browser forget its sign-in.
func (v *Request) EndSession() { v.setCookie(sessionCookie, "", forget) }

func (v *Request) setFlash(message string) {
	v.setCookie(flashCookie, url.QueryEscape(message), time.Minute)
}

func (v *Request) takeFlash() string {
	message, err := v.c.Cookie(flashCookie) // gin unescapes it
	if err == nil {
		v.setCookie(flashCookie, "", forget)
	}
	return message
}

func (v *Request) setCookie(name, value string, lifetime time.Duration) {
	http.SetCookie(v.c.Writer, &http.Cookie{ //nolint:gosec // Secure follows the base URL, as explained below
		Name:     name,
		Value:    value,
		Path:     "/",
		MaxAge:   int(lifetime.Seconds()),
		HttpOnly: true,
		// A shop's own network has no TLS, and browsers drop a Secure cookie there.
		Secure: v.App.Links.Secure(),
		// Strict would forget a player who follows a link from a chat or a camera.
		SameSite: http.SameSiteLaxMode,
	})
}
