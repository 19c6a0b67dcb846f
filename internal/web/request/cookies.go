package request

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/muster/muster/league/view"
)

const (
	sessionCookie = "muster_session"
	flashCookie   = "muster_flash"
	// stashCookie holds the secret that opens what is stashed for someone who is not signed in as staff.
	stashCookie = "muster_stash"
	// playerCookie is followed by a store's id, so that one phone can play at several stores.
	playerCookie = "muster_player_"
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

// RememberPlayer makes this browser act as the holder of a token at a store.
func (v *Request) RememberPlayer(store, token string) {
	v.setCookie(playerCookie+store, token, playerLifetime)
}

// RenewPlayer keeps a player who comes back from ever being forgotten.
func (v *Request) RenewPlayer(store string) {
	token, err := v.c.Cookie(playerCookie + store)
	if err != nil {
		return
	}
	if v.Actor.OldLink {
		// Where this fails, the link goes on serving, and the next visit tries again.
		if device, err := v.App.Accounts.OpenLink(v.Context(), v.Actor, token); err == nil {
			token = device.Token
		}
	}
	v.RememberPlayer(store, token)
}

// EndDevice ends the credential that this browser holds at a store, if it holds one.
func (v *Request) EndDevice(store string) error {
	for _, cookie := range v.c.Request.CookiesNamed(playerCookie + store) {
		if err := v.App.Accounts.ForgetDevice(v.Context(), cookie.Value); err != nil {
			return err
		}
	}
	return nil
}

// ForgetPlayer undoes RememberPlayer. The link itself stays good.
func (v *Request) ForgetPlayer(store string) {
	v.setCookie(playerCookie+store, "", forget)
	v.setCookie(stashCookie, "", forget)
}

func (v *Request) remembersPlayer() bool {
	return slices.ContainsFunc(v.c.Request.Cookies(), func(cookie *http.Cookie) bool { return strings.HasPrefix(cookie.Name, playerCookie) })
}

func (v *Request) tokens() []string {
	var tokens []string
	for _, cookie := range v.c.Request.Cookies() {
		if cookie.Name == sessionCookie || strings.HasPrefix(cookie.Name, playerCookie) {
			tokens = append(tokens, cookie.Value)
		}
	}
	return tokens
}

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
