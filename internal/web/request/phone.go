package request

import (
	"net/http"
	"slices"
	"strings"

	"github.com/muster/muster/internal/service/accounts"
)

// mostHeld is how many people one browser remembers, which keeps its cookies within what browsers and proxies carry.
const mostHeld = 30

// held is a player's cookie, with what it is good for.
type held struct {
	*http.Cookie
	accounts.Holding
}

// playerCookies returns the cookies of those whom this browser remembers: the one that it is being used as, and then the newest.
func (v *Request) playerCookies() []*http.Cookie {
	cookies := slices.DeleteFunc(v.c.Request.Cookies(), func(cookie *http.Cookie) bool { return !strings.HasPrefix(cookie.Name, playerCookie) })
	slices.Reverse(cookies)
	using, _ := v.c.Cookie(usingCookie)
	if at := slices.IndexFunc(cookies, func(cookie *http.Cookie) bool { return cookie.Name == using }); at > 0 {
		return slices.Concat(cookies[at:at+1], cookies[:at], cookies[at+1:])
	}
	return cookies
}

func (v *Request) look(cookies []*http.Cookie) ([]held, error) {
	if len(cookies) == 0 {
		return nil, nil
	}
	secrets := make([]string, len(cookies))
	for i, cookie := range cookies {
		secrets[i] = cookie.Value
	}
	holdings, err := v.App.Accounts.Holdings(v.Context(), secrets)
	all := make([]held, len(holdings))
	for i, holding := range holdings {
		all[i] = held{cookies[i], holding}
	}
	return all, err
}

// RememberPlayer makes this browser act as the holder of a token, and leaves it everyone else whom it remembers.
func (v *Request) RememberPlayer(token string) error {
	all, err := v.look(append([]*http.Cookie{{Value: token}}, v.playerCookies()...)) //nolint:gosec // This cookie is never sent.
	if err != nil || all[0].Owner == "" {
		return err
	}
	kept := 1
	for _, h := range all[1:] {
		if h.Owner != "" && h.Owner != all[0].Owner && kept < mostHeld {
			kept++
		} else if err := v.drop(h); err != nil {
			return err
		}
	}
	v.setCookie(playerCookie+all[0].Owner, token, playerLifetime)
	v.setCookie(usingCookie, playerCookie+all[0].Owner, playerLifetime)
	return nil
}

// UsePlayer says which of those whom this browser remembers is meant where it could be several, as in a game between them.
func (v *Request) UsePlayer(personID string) error {
	all, err := v.look(v.playerCookies())
	if at := slices.IndexFunc(all, func(h held) bool { return h.Person == personID }); at >= 0 {
		v.setCookie(usingCookie, all[at].Name, playerLifetime)
	}
	return err
}

// RenewPlayers keeps players who come back from ever being forgotten. It returns, by person,
// the private links that the browser holds as they are, as it does after a sign-up.
func (v *Request) RenewPlayers() (links map[string]string, err error) {
	all, err := v.look(v.playerCookies())
	links = map[string]string{}
	for _, h := range all {
		token := h.Value
		switch {
		case h.Person == "":
			continue
		case h.Old:
			// Where this fails, the link goes on serving, and the next visit tries again.
			if device, err := v.App.Accounts.OpenLink(v.Context(), v.Actor, h.Value); err == nil {
				token = device.Token
			}
		case h.Link:
			links[h.Person] = v.App.Links.Player(h.Value)
		}
		v.setCookie(h.Name, token, playerLifetime)
	}
	return links, err
}

// ForgetPlayer makes this browser forget one person. Their link itself stays good.
func (v *Request) ForgetPlayer(personID string) error {
	v.setCookie(stashCookie, "", forget)
	all, err := v.look(v.playerCookies())
	for _, h := range all {
		// The cookie of someone who has just been erased opens nothing.
		if err == nil && (h.Person == personID || h.Person == "") {
			err = v.drop(h)
		}
	}
	return err
}

// drop removes a cookie, and ends its credential if that is this browser's own.
func (v *Request) drop(h held) error {
	v.setCookie(h.Name, "", forget)
	if h.Person == "" || h.Link {
		return nil
	}
	return v.App.Accounts.ForgetDevice(v.Context(), h.Value)
}

func (v *Request) remembersPlayer() bool { return len(v.playerCookies()) > 0 }

// tokens returns every secret that the browser has shown.
func (v *Request) tokens() (tokens []string) {
	for _, cookie := range append(v.c.Request.CookiesNamed(sessionCookie), v.playerCookies()...) {
		tokens = append(tokens, cookie.Value)
	}
	return tokens
}
