package request

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database/stash"
	"github.com/muster/muster/internal/fault"
)

// ShownParam is the parameter of an address that names a stashed page.
const ShownParam = "shown"

const htmlType = "text/html; charset=utf-8"

// AnswerAtOnce lets a page be the reply to a post, for a sender that is no browser's form and must not be redirected.
func (v *Request) AnswerAtOnce() { v.atOnce = true }

// send answers with a document. One that answers a post is stashed and redirected
// to, because a browser cannot go back to a post or reload it without sending it again.
func (v *Request) send(document []byte) error {
	v.unfinished = true
	if v.redirectsToPage() {
		name := auth.NewToken()
		err := v.App.Stash.Put(v.Context(), v.Actor, v.stashKey(name), fmt.Appendf(nil, "%d %s", v.status, document))
		if err == nil {
			return v.Redirect(v.addressShowing(name))
		}
		// The page may hold what cannot be had again, such as a new token, so it is sent regardless.
		v.logHidden(err)
	}
	v.c.Data(v.status, htmlType, document)
	return nil
}

func (v *Request) redirectsToPage() bool {
	if v.sent == nil || v.atOnce {
		return false
	}
	// A program that posts a form learns of a refusal by the status of the reply itself.
	return v.status == http.StatusOK || v.correctable() && strings.Contains(v.c.GetHeader("Accept"), "text/html")
}

// correctable reports whether a known caller's form was refused for what it says.
func (v *Request) correctable() bool {
	return !v.Actor.Anonymous() && (v.status == http.StatusUnprocessableEntity || v.status == http.StatusConflict)
}

// logHidden puts a failure of the server, of which the visitor is not told, in the request log.
func (v *Request) logHidden(err error) {
	if fault.From(err).Status >= http.StatusInternalServerError {
		_ = v.c.Error(err)
	}
}

// addressShowing returns the request's own address, naming a stashed page or else none.
func (v *Request) addressShowing(name string) string {
	query := v.Queries()
	if query.Del(ShownParam); name != "" {
		query.Set(ShownParam, name)
	}
	return strings.TrimSuffix(v.c.Request.URL.EscapedPath()+"?"+query.Encode(), "?")
}

// orShown answers with the stashed page that the address names. Once that has expired, the address's own page is shown.
func orShown(show Handler) Handler {
	return func(v *Request) error {
		name := v.Query(ShownParam)
		if name == "" || v.c.Request.Method == http.MethodPost {
			return show(v)
		}
		stashed, err := v.stashed(name)
		if err != nil {
			return err
		}
		status, document, found := strings.Cut(string(stashed), " ")
		if !found {
			return show(v)
		}
		if v.status, err = strconv.Atoi(status); err != nil {
			return err
		}
		return v.send([]byte(document))
	}
}

func (v *Request) stashed(name string) ([]byte, error) {
	if secret := v.stashSecret(); secret != "" {
		return v.App.Stash.Get(v.Context(), stash.Key{Secret: secret, Name: name})
	}
	return nil, nil
}

// stashSecret is the session's token for staff, so that what they were shown ends with their sign-in.
func (v *Request) stashSecret() string {
	if v.Actor.Account != "" {
		return v.SessionToken()
	}
	secret, _ := v.c.Cookie(stashCookie)
	return cmp.Or(v.newSecret, secret)
}

// stashKey returns the key under which to store an item, and gives the browser a secret if it needs one.
func (v *Request) stashKey(name string) stash.Key {
	key := stash.Key{Secret: v.stashSecret(), Name: name}
	if v.Actor.Account == "" {
		if key.Secret == "" {
			v.newSecret = auth.NewToken()
			key.Secret = v.newSecret
		}
		v.setCookie(stashCookie, key.Secret, stash.Lifetime)
	}
	return key
}
