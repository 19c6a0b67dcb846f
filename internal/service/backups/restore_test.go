package backups_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/stories"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/picture"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// lostWeek is a store that was backed up, and has since removed a colleague, replaced a link, erased a player and gone private.
type lostWeek struct {
	*shop.Shop
	t              *testing.T
	league         *shop.League
	colleague      auth.Actor
	backup, newest string
}

func newLostWeek(t *testing.T, address string) lostWeek {
	t.Helper()
	s, ctx := shop.New(t, address), t.Context()
	w := lostWeek{Shop: s, t: t, league: s.League(3, leagues.SettingsInput{}), colleague: s.Rival().Staff, backup: filepath.Join(t.TempDir(), "backup")}
	require.NoError(t, s.Start(ctx))
	require.NoError(t, s.DB.Write(ctx, func(tx *database.Tx) error {
		return tx.Create(&model.Staff{StoreID: s.Store.ID, AccountID: w.colleague.Account, CreatedAt: tx.Now}).Error
	}))
	takeDown := w.publish()
	if file, isSQLite := s.DB.File(); isSQLite {
		require.NoError(t, file.BackUp(ctx, w.backup))
	} else {
		require.NoError(t, exec.CommandContext(ctx, "pg_dump", "--format=custom", "--file="+w.backup, address).Run())
	}

	s.Clock.Advance(time.Hour)
	takeDown()
	_, err := s.Accounts.RemoveStaff(ctx, s.Staff, s.Store.ID, w.colleague.Account)
	require.NoError(t, err)
	link, err := s.People.ReplaceLink(ctx, s.Staff, w.league.Players[0].ID)
	require.NoError(t, err)
	w.newest = link.Token
	_, err = s.People.Erase(ctx, s.Staff, w.league.Players[1].Person)
	require.NoError(t, err)
	_, err = s.Leagues.Update(ctx, s.Staff, w.league.ID, leagues.SettingsInput{Visibility: new(league.Private)})
	require.NoError(t, err)
	s.League(1, leagues.SettingsInput{})
	require.NoError(t, s.DB.Close())
	return w
}

// publish has a player share a story, two photos and a contact, and returns a function that withdraws all but one photo.
func (w lostWeek) publish() (takeDown func()) {
	w.t.Helper()
	ctx, l := w.t.Context(), w.League(2, leagues.SettingsInput{})
	game, author := l.Pair().Matches[0], l.Players[0]
	report := shop.Win(author, l.Players[1])
	report.Story = "Words of regret"
	w.Report(author, game, report)
	photos, err := w.Stories.AddPhotos(ctx, author.Actor, game.ID, []stories.PhotoInput{
		{File: picture.JPEG(8, 8), Caption: "Regretted"}, {File: picture.JPEG(9, 9), Caption: "Treasured"},
	})
	require.NoError(w.t, errors.Join(err, shop.Failure(w.Deadlines.Share(ctx, author.Actor, l.ID, view.Contact{Contact: "555 0100"}))))
	return func() {
		require.NoError(w.t, errors.Join(
			shop.Failure(w.Stories.RemovePhoto(ctx, w.Staff, photos[0].ID)),
			shop.Failure(w.Stories.Remove(ctx, w.Staff, game.ID, author.ID)),
			shop.Failure(w.Deadlines.Share(ctx, author.Actor, l.ID, view.Contact{})),
		))
	}
}

// restore puts the backup at an address, and goes on with a server there.
func (w lostWeek) restore(address string) {
	w.t.Helper()
	if database.IsPostgres(address) {
		require.NoError(w.t, exec.CommandContext(w.t.Context(), "pg_restore", "--no-owner", "--dbname="+address, w.backup).Run())
	} else {
		file, err := database.Locate(address)
		require.NoError(w.t, err)
		_, err = file.Restore(w.t.Context(), w.backup, w.Now())
		require.NoError(w.t, err)
	}
	w.DB = testkit.Open(w.t, address, w.Clock)
	w.App = app.New(w.DB, w.Links, w.Log)
}

// queued starts the server twice, and returns the alerts in the store's queue.
func (w lostWeek) queued() (alerts []string) {
	w.t.Helper()
	require.NoError(w.t, w.Start(w.t.Context()))
	require.NoError(w.t, w.Start(w.t.Context()))
	queue, err := w.Queue.StoreQueue(w.t.Context(), w.Staff, w.Store.ID)
	require.NoError(w.t, err)
	for _, item := range queue.Items {
		if item.Kind == view.QueueAlert {
			alerts = append(alerts, item.Alert)
		}
	}
	return alerts
}

func TestARestoreKeepsOutThoseWhoWereRemovedSinceTheBackup(t *testing.T) {
	testkit.EachMigratedDatabase(t, func(t *testing.T, address string) {
		w, ctx := newLostWeek(t, address), t.Context()
		if database.IsPostgres(address) {
			w.restore(testkit.Postgres(t))
			require.Equal(t, []string{"restore_unchecked"}, w.queued())
			require.NoError(t, w.Backups.CarryOver(ctx, address, w.Now(), w.People.Erase))
		} else {
			w.restore(address)
		}
		assert.Equal(t, []string{"restored"}, w.queued())

		players := w.league.Players
		_, err := w.Queue.StoreQueue(ctx, w.colleague, w.Store.ID)
		shop.Refused(t, err, "forbidden")
		assert.True(t, w.Holder(players[0].Token).Anonymous(), "the link that was replaced")
		assert.Equal(t, []string{players[0].Person}, w.Holder(w.newest).People)
		assert.False(t, w.Holder(players[2].Token).Anonymous())
		assert.False(t, w.Holder(w.StaffToken).Anonymous())
		assert.Equal(t, 1, strings.Count(w.Dump("people"), "Player 2"), "only the namesake in the other league")
		assert.NotRegexp(t, "(?i)regret|555 0100", w.Dump("reports", "stories", "photos", "contacts"))
		assert.Contains(t, w.Dump("photos"), "Treasured")
		assert.Equal(t, league.Private, w.league.Get().Visibility)
	})
}

func TestWithoutTheReplacedDatabaseStaffAreAskedToCheck(t *testing.T) {
	for name, prepare := range map[string]func(address string){
		"missing": func(string) {},
		"corrupt": func(address string) { require.NoError(t, os.WriteFile(address, []byte("not a database"), 0o600)) },
		"another": func(address string) { require.NoError(t, shop.New(t, address).DB.Close()) },
	} {
		w, address := newLostWeek(t, testkit.SQLite(t)), testkit.SQLite(t)
		prepare(address)
		w.restore(address)
		assert.Equal(t, []string{"restore_unchecked"}, w.queued(), name)
		assert.False(t, w.Holder(w.league.Players[2].Token).Anonymous(), name)
	}
}
