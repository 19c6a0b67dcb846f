package site

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/muster/muster/internal/server"
	"github.com/muster/muster/internal/testkit/browser"
)

// SignedInPage returns a phone whose every request carries a staff session.
func (s Site) SignedInPage(t *testing.T, chromium *browser.Browser, token string) *browser.Page {
	t.Helper()
	handler := server.Handler(s.App, slog.New(slog.DiscardHandler))
	listener := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Add("Cookie", "muster_session="+token)
		handler.ServeHTTP(w, r)
	}))
	t.Cleanup(listener.Close)
	return chromium.NewPage(listener.URL, browser.Screen{Width: 390, Height: 844, Mobile: true}).For(t)
}
