package roles

import (
	"net/http"
	"strings"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/testkit/wire"
	"github.com/muster/muster/internal/web/request"
)

// shownAfter fails a form whose post is answered with a page, which Back cannot return to.
// Where the reply redirects to a stashed page, it returns that page.
func (w *world) shownAfter(s scenario, sent wire.Request, reply wire.Reply) wire.Reply {
	if sent.Method != http.MethodPost || s.isAPI() {
		return reply
	}
	// The tracker's script and a mail app's one-click unsubscribe have no Back button.
	byProgram := strings.Contains(s.body, "scripted=") || strings.Contains(s.body, "One-Click")
	assert.True(w.t, reply.Status >= http.StatusSeeOther || byProgram, "a form must redirect after its post")
	address := reply.Header.Get("Location")
	if !strings.Contains(address, request.ShownParam+"=") {
		return reply
	}
	cookies := []string{sent.Header.Get("Cookie")}
	for _, set := range reply.Header.Values("Set-Cookie") {
		cookie, _, _ := strings.Cut(set, ";")
		cookies = append(cookies, cookie)
	}
	return w.server.Send(w.t, wire.Request{Method: http.MethodGet, Path: address, Header: http.Header{"Cookie": {strings.Join(cookies, "; ")}}})
}
