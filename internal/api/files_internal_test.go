package api

import (
	"context"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/gin-gonic/gin"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
)

func TestAFileGoesInAndComesOutByteForByte(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l, engine := s.League(0, leagues.SettingsInput{}), gin.New()
		r := &router{huma: newHuma(engine), app: s.App}
		var stored []byte
		add(r, at("POST /leagues/{id}/sheet", "put", "").creates().accepts("text/csv").upTo(1<<20),
			takesIDAndBody(func(ctx context.Context, actor auth.Actor, id string, content upload) (view.Player, error) {
				stored = content
				added, err := s.Players.Add(ctx, actor, id, players.PlayerInput{Name: "Ada"})
				return added.Player, err
			}))
		add(r, at("GET /leagues/{id}/sheet", "get", "").sends("text/csv"),
			takesID(func(context.Context, auth.Actor, string) (view.File, error) {
				return view.File{Name: "a b.csv", MediaType: "text/csv", Content: stored}, nil
			}))
		send := func(method, mediaType, body string) *httptest.ResponseRecorder {
			request := httptest.NewRequestWithContext(t.Context(), method, prefix+"/leagues/"+l.ID+"/sheet", strings.NewReader(body))
			request.Header = http.Header{"Authorization": {"Bearer " + s.StaffToken}, idempotencyHeader: {"k"}, "Content-Type": {mediaType}}
			reply := httptest.NewRecorder()
			engine.ServeHTTP(reply, request)
			return reply
		}

		const sheet = "\xff\xfeA\x00\r\n "
		assert.Equal(t, http.StatusUnprocessableEntity, send(http.MethodPost, "", "").Code)
		assert.Equal(t, http.StatusRequestEntityTooLarge, send(http.MethodPost, "", strings.Repeat("a", 1<<20+1)).Code)
		assert.Equal(t, http.StatusUnsupportedMediaType, send(http.MethodPost, "multipart/form-data; boundary=x", sheet).Code)
		for range 2 {
			require.Equal(t, http.StatusCreated, send(http.MethodPost, "application/x-www-form-urlencoded", sheet).Code)
		}
		assert.Equal(t, 1, l.Get().Players, "a retry adds nobody")
		assert.Equal(t, http.StatusUnprocessableEntity, send(http.MethodPost, "", sheet+" ").Code, "another file under the same key")

		fetched := send(http.MethodGet, "", "")
		assert.Equal(t, sheet, fetched.Body.String())
		assert.Equal(t, "text/csv", fetched.Header().Get("Content-Type"))
		assert.Contains(t, fetched.Header().Get("Content-Disposition"), `filename="a-b.csv"`)

		described := r.huma.OpenAPI().Paths["/leagues/{id}/sheet"]
		assert.Equal(t, []string{"text/csv"}, slices.Collect(maps.Keys(described.Post.RequestBody.Content)))
		assert.Equal(t, []string{"text/csv"}, slices.Collect(maps.Keys(described.Get.Responses["200"].Content)))
	})
}
