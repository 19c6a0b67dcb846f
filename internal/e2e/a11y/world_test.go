package a11y

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/http/links"
	"github.com/muster/muster/internal/server"
	"github.com/muster/muster/internal/server/demo"
	"github.com/muster/muster/internal/service/stories"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/picture"
	"github.com/muster/muster/internal/testkit/shop"
)

// role is who opens a page.
type role int

const (
	stranger role = iota
	// founder visits a server that has no owner yet.
	founder
	// organiser runs the demo's store, in which player has a report to confirm.
	organiser
	player
	// host runs a second store, with a league of every other format. The entrant plays there.
	host
	entrant
	// newcomer has a store with nothing in it.
	newcomer
)

// world is the demo's server, and all that the demo leaves out.
type world struct {
	*shop.Shop
	t *testing.T
	// names are what the words in braces stand for.
	names   map[string]string
	cookies map[role]string
	visitor atomic.Pointer[role]
	unowned *app.App
}

func newWorld(t *testing.T) *world {
	t.Helper()
	w := &world{t: t, cookies: map[role]string{}, names: map[string]string{"route": "get-round", "type": "Seat"}}
	address := testkit.SQLite(t)
	tour, err := demo.Play(t.Context(), address, w.open(address))
	require.NoError(t, err)
	w.Shop = shop.New(t, address)
	w.cookies[host] = "muster_session=" + w.StaffToken

	empty := w.Rival()
	w.cookies[newcomer], w.names["empty_store"] = "muster_session="+empty.StaffToken, empty.Store.ID
	w.unowned = w.open(testkit.SQLite(t))
	w.names["setup"] = must(w.unowned.Accounts.BeginSetup(t.Context()))

	w.followTour(tour)
	w.addOtherLeagues()
	return w
}

func (w *world) open(address string) *app.App {
	db := testkit.Open(w.t, address, clockwork.NewFakeClockAt(shop.Opening))
	return app.New(db, must(links.Parse(shop.BaseURL)), slog.New(slog.DiscardHandler))
}

// serve returns the address of a server to which every request comes from the visitor.
func (w *world) serve() string {
	owned, unowned := server.Handler(w.App, w.Log), server.Handler(w.unowned, w.Log)
	listening := httptest.NewServer(http.HandlerFunc(func(reply http.ResponseWriter, request *http.Request) {
		who := *w.visitor.Load()
		if who == founder {
			unowned.ServeHTTP(reply, request)
			return
		}
		// A page that answers a post is opened by the browser's own secret.
		secret := request.CookiesNamed("muster_stash")
		if request.Header.Set("Cookie", w.cookies[who]); who == entrant && len(secret) > 0 {
			request.AddCookie(secret[0])
		}
		owned.ServeHTTP(reply, request)
	}))
	w.t.Cleanup(listening.Close)
	return listening.URL
}

func (w *world) fill(text string) string {
	for name, value := range w.names {
		text = strings.ReplaceAll(text, "{"+name+"}", value)
	}
	return text
}

// followTour names the things of the demo's league, and adds photos to its best report.
func (w *world) followTour(tour demo.Tour) {
	ctx := w.t.Context()
	token := must(w.Accounts.OperatorToken(ctx, "organiser@example.com")).Token
	staff := w.Holder(token)
	l := must(w.Leagues.Get(ctx, staff, path.Base(tour.League)))
	w.cookies[organiser], w.cookies[player] = "muster_session="+token, "muster_player_"+l.Store+"="+path.Base(tour.Player)
	w.names["store"], w.names["league"], w.names["featured"] = l.Store, l.ID, path.Base(path.Dir(tour.Report))
	w.names["person"] = w.Holder(path.Base(tour.Player)).People[0]

	games := must(w.Rounds.Get(ctx, staff, l.ID, l.CurrentRound)).Matches
	for i, state := range []string{"reported", "held", "disputed", "final", "unplayed"} {
		w.names[state] = games[i].ID
	}
	w.names["player"] = games[0].Seats[1].Player
	w.names["ruled"] = must(w.Rounds.Get(ctx, staff, l.ID, 3)).Matches[2].ID
	for i, size := range [][2]int{{640, 400}, {300, 400}, {400, 300}} {
		photo := stories.PhotoInput{File: picture.JPEG(size[0], size[1]), Caption: fmt.Sprint("The yard in round ", i+1), Round: new(min(i, 2))}
		must(w.Stories.AddPhoto(ctx, staff, w.names["featured"], photo))
	}
}

// must returns the result of a step of building the world, which has no reason to fail.
func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}
