package previews

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/wire"
)

func TestAPreviewRouteGivesAFingerprintThatItsCommitTakes(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		api := wire.New(t, s.App)
		for _, c := range []struct {
			method, path, query, body string
			given, meanwhile          func(*world)
		}{
			{http.MethodPost, "/matches/{match}/rulings", "?", "{" + opponentWins + `, "reason": "Mistyped"}`, played, otherPlayed},
			{http.MethodPost, "/matches/{match}/unplayed", "?", `{"ruling": "one_tried", "player": "{player}"}`, nil, otherPlayed},
			{http.MethodGet, "/matches/{match}/undo", "?", "", func(w *world) { w.rule(w.match, 1) }, otherPlayed},
			{http.MethodPost, "/leagues/{league}/results/import", "?add_players=true&", "Round,A,B,Result\n1,Ida Fox,Jo Gale,12-7", nil, idaJoins},
		} {
			w := newWorld(t, s, preview{given: c.given})
			send := func(method, path string) wire.Reply {
				return api.Send(t, wire.Request{Method: method, Path: wire.Root + w.fill(path), Body: w.fill(c.body), Token: s.StaffToken})
			}
			look := func() string {
				seen := wire.Want[struct{ Fingerprint string }](t, http.StatusOK, send(c.method, c.path+"/preview"+c.query))
				return c.path + c.query + "fingerprint=" + seen.Fingerprint
			}
			commit := look()
			assert.Equal(t, http.StatusConflict, send(http.MethodPost, commit+"&other=input").Status, c.path)
			c.meanwhile(w)
			assert.Equal(t, http.StatusConflict, send(http.MethodPost, commit).Status, c.path)

			reply := send(http.MethodPost, look())
			require.Less(t, reply.Status, http.StatusMultipleChoices, "%s: %s", c.path, reply.Body)
			assert.NotContains(t, reply.Body, "fingerprint")
		}
	})
}
