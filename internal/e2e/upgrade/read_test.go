package upgrade

import (
	"bytes"
	"context"
	"image/jpeg"
	"log/slog"
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database/idempotency"
	"github.com/muster/muster/internal/http/links"
	"github.com/muster/muster/internal/service/accounts"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/service/transfer"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/scoring"
)

var all view.PageRequest

// reader looks for the story in a database, through today's use cases.
type reader struct {
	*app.App
	t     *testing.T
	ctx   context.Context
	owner auth.Actor
}

// must stops the test with a panic, since a call with two results can be given no t.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// readStory upgrades a database, checks what the story left in it, and plays on.
func readStory(t *testing.T, address, link string) {
	t.Helper()
	defer func() { require.Nil(t, recover(), "a use case failed") }()
	db := testkit.Open(t, address, clockwork.NewFakeClockAt(shop.Opening.Add(elapsed)))
	r := reader{App: app.New(db, must(links.Parse(shop.BaseURL)), slog.New(slog.DiscardHandler)), t: t, ctx: t.Context()}

	session := must(r.Accounts.SignIn(r.ctx, accounts.SignInInput{Email: ownerEmail, Password: ownerPassword}))
	assert.True(t, session.Account.Owner)
	r.owner = must(r.Accounts.Authenticate(r.ctx, session.Token))
	stores := must(r.Stores.List(r.ctx, r.owner, all)).Items
	require.Len(t, stores, 1)
	store := stores[0].ID
	assert.Equal(t, shop.TimeZone, stores[0].TimeZone)
	assert.Len(t, must(r.Cards.List(r.ctx, r.owner, store, "dust-warfare", all)).Items, 2)
	assert.Len(t, must(r.Accounts.Volunteers(r.ctx, r.owner, store)).Items, 1)
	assert.Len(t, must(r.Accounts.Invitations(r.ctx, r.owner, store)).Items, 1)
	assert.NotEmpty(t, must(r.Queue.StoreQueue(r.ctx, r.owner, store)).Items)

	leagues := map[string]string{}
	for _, l := range must(r.Leagues.List(r.ctx, r.owner, store, all)).Items {
		leagues[l.Name] = l.ID
		assert.NotEmpty(t, must(r.Leagues.Audit(r.ctx, r.owner, l.ID, all)).Items)
	}
	r.event(leagues[eventName], must(r.Accounts.Authenticate(r.ctx, link)))
	r.season(leagues[seasonName])
	// An export reads nearly every column, and an import checks what it read.
	for _, id := range leagues {
		file := must(r.Transfer.Export(r.ctx, r.owner, id, transfer.ExportOptions{}))
		copied := must(r.Transfer.Import(r.ctx, r.owner, store, file.Content))
		assert.Equal(t, r.points(id), r.points(copied.ID))
	}
}

func (r reader) points(leagueID string) (points []string) {
	for _, row := range must(r.Standings.Table(r.ctx, r.owner, leagueID, scoring.Track("game"), 0)).Rows {
		points = append(points, row.Points.String())
	}
	return points
}

func (r reader) event(id string, winner auth.Actor) {
	t := r.t
	assert.Len(t, must(r.People.Home(r.ctx, winner)).Leagues, 1, "an old private link still works")
	assert.Equal(t, []string{"3", "0", "0", "0"}, r.points(id))
	assert.Equal(t, "Zoë O'Example", must(r.Standings.Get(r.ctx, winner, id)).Rows[0].Name)
	assert.Equal(t, 90, must(r.Rounds.Clock(r.ctx, r.owner, id, 1)).Minutes)

	games := must(r.Rounds.Get(r.ctx, r.owner, id, 1)).Matches
	require.Len(t, games, 2)
	assert.Equal(t, battle.Verified, must(r.Reports.Match(r.ctx, r.owner, games[0].ID)).Verdict)
	must(r.Players.Update(r.ctx, r.owner, games[0].Seats[0].Player, players.PlayerUpdate{Faction: new("Turncoats")}))
	report := must(r.Stories.Report(r.ctx, winner, games[0].ID))
	assert.Equal(t, games[0].Seats, report.Match.Seats, "a stored game keeps its factions")
	require.Len(t, report.Stories, 1)
	assert.Equal(t, words, report.Stories[0].Markdown)
	require.Len(t, report.Photos, 1)
	photo := must(jpeg.Decode(bytes.NewReader(must(r.Stories.Image(r.ctx, winner, report.Photos[0].ID)).Content)))
	assert.Equal(t, 24, photo.Bounds().Dx())
	assert.NotNil(t, must(r.Tracker.Get(r.ctx, r.owner, games[1].ID)).Game)
	assert.NotEmpty(t, must(r.Armies.ForRound(r.ctx, r.owner, id, 1, all)).Items)

	seats := []matches.Seat{{Player: games[1].Seats[0].Player, Outcome: matches.Draw}, {Player: games[1].Seats[1].Player, Outcome: matches.Draw}}
	must(r.Reports.Submit(r.ctx, r.owner, games[1].ID, reports.ReportInput{Seats: seats}))
	assert.Equal(t, []string{"3", "1", "1", "0"}, r.points(id))
}

func (r reader) season(id string) {
	t := r.t
	l := must(r.Leagues.Get(r.ctx, r.owner, id))
	assert.Equal(t, 2, l.CurrentRound)
	assert.WithinDuration(t, r.Now().Add(shop.Day), l.Schedule[1].ClosesAt, 0)
	assert.Len(t, r.points(id), 9)
	assert.Len(t, must(r.Rounds.Get(r.ctx, r.owner, id, 1)).Byes, 1)
	assert.Len(t, must(r.Players.SignUps(r.ctx, r.owner, id, all)).Items, 1)
	assert.Len(t, must(r.Reports.Friendlies(r.ctx, r.owner, id, all)).Items, 1)
	assert.NotEmpty(t, must(r.Leagues.Alerts(r.ctx, r.owner, id, all)).Items)
	assert.Len(t, must(r.Notices.LeagueWebhooks(r.ctx, r.owner, id)).Items, 1)
	adjustments := must(r.Prizes.Adjustments(r.ctx, r.owner, id, all)).Items
	require.Len(t, adjustments, 1)
	assert.Equal(t, words, adjustments[0].Reason)

	repeat := must(idempotency.Once(r.ctx, r.Receipts, idempotency.Request{Caller: r.owner, Key: "award"},
		func(context.Context) (view.Award, error) { return view.Award{}, nil }))
	assert.Equal(t, "Best painted", repeat.Title, "a retry across the upgrade gets the first result")
	assert.NotEmpty(t, must(r.Rounds.Pair(r.ctx, r.owner, id, rounds.PairInput{Number: 3})).Matches)
}
