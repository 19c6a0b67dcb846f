package previews

import (
	"cmp"
	"html"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/site"
	"github.com/muster/muster/internal/testkit/wire"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

func TestACommitIsWhatItsPreviewShowedOrIsRefused(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		api, pages := wire.New(t, s.App), site.Serve(t, s)
		for _, p := range previews {
			t.Run(cmp.Or(p.route, p.handler), func(t *testing.T) {
				require.NotNil(t, p.meanwhile, "a row must change the effect")
				if p.route != "" {
					newWorld(t, s, p).checkRoute(api, p)
				}
				if p.handler != "" {
					newWorld(t, s, p).checkPage(pages.SignedIn(t, s.StaffToken), p)
				}
			})
		}
	})
}

// state is what an act could change. A page may store itself for Back, so not every table is in it.
func (w *world) state() string {
	return w.Dump("leagues", "audit_entries", "matches", "seats", "players", "people", "cards", "jobs")
}

func (w *world) checkRoute(api *wire.Server, p preview) {
	t := w.t
	method, path, _ := strings.Cut(w.fill(p.route), " ")
	send := func(query string) wire.Reply {
		joiner := map[bool]string{false: "?", true: "&"}[strings.Contains(path, "?")]
		return api.Send(t, wire.Request{Method: method, Path: wire.Root + path + joiner + query, Body: w.fill(p.body), Token: w.StaffToken})
	}
	refused := func(query, why string) {
		before, reply := w.state(), send(query)
		assert.Equal(t, http.StatusConflict, reply.Status, why)
		assert.Contains(t, reply.Body, `"preview_outdated"`, why)
		require.Equal(t, before, w.state(), why)
	}
	everything, first := w.Dump(), send("preview=true")
	seen := wire.Want[view.Change](t, http.StatusAccepted, first)
	require.Equal(t, everything, w.Dump(), "a preview stores nothing")
	for _, text := range p.shows {
		assert.Contains(t, first.Body, w.fill(text))
	}
	refused("other=input&fingerprint="+seen.Fingerprint, "the input differs")
	p.meanwhile(w)
	refused("fingerprint="+seen.Fingerprint, "the effect differs")

	seen = wire.Want[view.Change](t, http.StatusAccepted, send("preview=true"))
	w.Clock.Advance(time.Minute)
	before, reply := w.state(), send("fingerprint="+seen.Fingerprint)
	require.Less(t, reply.Status, http.StatusMultipleChoices, reply.Body)
	assert.NotEqual(t, before, w.state(), "the commit changes something")
	w.checkMoves(seen.Moves)
}

func (w *world) checkMoves(moves []view.Move) {
	for _, move := range moves {
		if move.Table != scoring.GameTrack || move.RankAfter == 0 {
			continue
		}
		var ranks []int
		for _, row := range w.league.Standings().Rows {
			if row.Name == move.Name && row.Points == move.PointsAfter {
				ranks = append(ranks, row.Rank)
			}
		}
		assert.Contains(w.t, ranks, move.RankAfter, move.Name)
	}
}

func (w *world) checkPage(staff site.Client, p preview) {
	t := w.t
	fields := url.Values{}
	for field := range slices.Chunk(p.form, 2) {
		fields.Add(w.fill(field[0]), w.fill(field[1]))
	}
	before, asked := w.state(), staff.Send(http.MethodPost, w.fill(p.page), fields, nil)
	asked.Shows(t, http.StatusOK)
	for _, text := range p.shows {
		assert.Contains(t, html.UnescapeString(asked.Body), w.fill(text))
	}
	staff.Confirm(asked, "other", "input").Shows(t, http.StatusConflict, "Nothing was saved", `name="other" value="input"`)
	require.Equal(t, before, w.state(), "neither a preview nor a changed form stores anything")

	p.meanwhile(w)
	before, asked = w.state(), staff.Confirm(asked)
	asked.Shows(t, http.StatusConflict, "Nothing was saved")
	require.Equal(t, before, w.state(), "the effect differs")

	w.Clock.Advance(time.Minute)
	staff.Confirm(asked).Shows(t, http.StatusOK)
	after := w.state()
	assert.NotEqual(t, before, after, "the fresh preview keeps the input, and commits")
	staff.Confirm(asked)
	assert.Equal(t, after, w.state(), "a second tap changes nothing")
}

func TestARouteWithNoPreviewRefusesToBeAskedForOne(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		api, w := wire.New(t, s.App), newWorld(t, s, preview{})
		before := s.Dump()
		for _, path := range []string{"/matches/{match}/confirm?preview=true", "/matches/{match}/undo?preview=yes", "/matches/{match}/undo?fingerprint="} {
			reply := api.Send(t, wire.Request{Method: http.MethodPost, Path: wire.Root + w.fill(path), Token: s.StaffToken})
			assert.Equal(t, http.StatusUnprocessableEntity, reply.Status, path)
			assert.Regexp(t, `"field":"(preview|fingerprint)"`, reply.Body)
		}
		assert.Equal(t, before, s.Dump())
	})
}
