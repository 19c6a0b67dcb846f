package upgrade

import (
	"fmt"
	"log/slog"
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/http/links"
	"github.com/muster/muster/internal/service/accounts"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// storeFriendlies adds to the fixture's one friendly, which staff entered: a draw that its player
// entered, a loss that waits, and a win that was imported into a round which the league lacks.
func storeFriendlies(t *testing.T, address string) (leagueID string, friendlyIDs []string, a, b string) {
	t.Helper()
	old := openPlain(t, address)
	_, err := old.ExecContext(t.Context(), readText(t, "testdata/00015."+old.dialect()+".sql"))
	require.NoError(t, err)
	db := openPlain(t, address)
	of := func(column string) string { return db.column("SELECT " + column + " FROM friendlies")[0] }
	leagueID, friendlyIDs, a, b = of("league_id"), []string{of("id"), "drawdrawdrawdra2", "waitwaitwaitwai2", "latelatelatelat2"}, of("player_id"), of("opponent_id")
	const another = `INSERT INTO friendlies (id, league_id, player_id, opponent_id, round, outcome, score, opponent_score, painted, opponent_painted, confirmed, created_at)
		SELECT '%s', league_id, opponent_id, player_id, %s, created_at FROM friendlies WHERE score = 9;`
	_, err = db.ExecContext(t.Context(), fmt.Sprintf(another, friendlyIDs[1], "1, 'draw', 5, 5, TRUE, FALSE, TRUE")+`
		INSERT INTO audit_entries (store_id, league_id, person_id, action, subject_id, detail, created_at)
		SELECT store_id, league_id, (SELECT person_id FROM players WHERE id = '`+b+`'), action, '`+b+`', '', created_at
		FROM audit_entries WHERE action = 'friendly.recorded';`+
		fmt.Sprintf(another, friendlyIDs[2], "2, 'loss', 1, 1000000000, FALSE, TRUE, FALSE")+
		fmt.Sprintf(another, friendlyIDs[3], "50, 'win', 3, 2, FALSE, FALSE, TRUE")+
		"UPDATE friendlies SET created_at = (SELECT MIN(created_at) FROM leagues) WHERE round = 50")
	require.NoError(t, err)
	return leagueID, friendlyIDs, a, b
}

func TestStoredFriendliesBecomeMatchesAndEarnWhatTheyDid(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, address string) {
		id, stored, a, b := storeFriendlies(t, address)
		db := testkit.Open(t, address, clockwork.NewFakeClockAt(shop.Opening.Add(elapsed)))
		r := reader{App: app.New(db, must(links.Parse(shop.BaseURL)), slog.New(slog.DiscardHandler)), t: t, ctx: t.Context()}
		r.owner = must(r.Accounts.Authenticate(r.ctx, must(r.Accounts.SignIn(r.ctx, accounts.SignInInput{Email: ownerEmail, Password: ownerPassword})).Token))

		var listed []string
		for _, game := range must(r.Reports.Friendlies(r.ctx, r.owner, id, all)).Items {
			first, second := game.Seats[0], game.Seats[1]
			listed = append(listed, fmt.Sprintf("%s %t: %s %d %t, %s %d %t by %s", game.ID, game.Confirmed, first.Outcome, first.Score, first.Painted,
				second.Outcome, second.Score, second.Painted, must(r.Reports.Match(r.ctx, r.owner, game.ID)).Reports[0].Author))
		}
		assert.Equal(t, []string{
			stored[3] + " true: win 3 false, loss 2 false by ", stored[2] + " false: loss 1 false, win 1000000000 true by " + b,
			stored[1] + " true: draw 5 true, draw 5 false by " + b, stored[0] + " true: win 9 false, loss 0 false by ",
		}, listed)

		// The released server ranked the league from a file with these friendlies.
		must(r.Leagues.Update(r.ctx, r.owner, id, leagues.SettingsInput{Extras: &scoring.Extras{Friendlies: scoring.CountFully, Painted: 100, MinGames: 2, RoundCap: scoring.Point}}))
		released := must(league.ParseFile(must(r.Standings.File(r.ctx, r.owner, id)).Content))
		prizes := must(released.PrizeList())
		released.Friendlies = []league.Game{
			{Round: 2, Seats: []league.Seat{{Player: a, Outcome: scoring.Win, Score: 9}, {Player: b, Outcome: scoring.Loss}}},
			{Round: 1, Seats: []league.Seat{{Player: b, Outcome: scoring.Draw, Score: 5, Painted: true}, {Player: a, Outcome: scoring.Draw, Score: 5}}},
			{Round: 2, Seats: []league.Seat{{Player: b}, {Player: a}}},
			{Round: 50, Seats: []league.Seat{{Player: b, Outcome: scoring.Win, Score: 3}, {Player: a, Outcome: scoring.Loss, Score: 2}}},
		}
		assert.Equal(t, must(released.PrizeList()), prizes)
		for _, track := range scoring.Tracks() {
			var served []scoring.Row
			for _, row := range must(r.Standings.Table(r.ctx, r.owner, id, track, 0)).Rows {
				served = append(served, row.Row)
			}
			assert.Equal(t, must(released.TrackTable(track, league.MaxRounds)).Rows, served, track)
		}

		assert.True(t, must(r.Reports.ConfirmFriendly(r.ctx, r.owner, stored[2])).Confirmed)
		must(r.Reports.Void(r.ctx, r.owner, stored[1], reports.VoidInput{Reason: "Entered twice"}))
		must(r.Reports.RemoveFriendly(r.ctx, r.owner, stored[0]))
		assert.Len(t, must(r.Reports.Friendlies(r.ctx, r.owner, id, all)).Items, 3)
	})
}
