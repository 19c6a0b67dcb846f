package backup_test

import (
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/backup"
	"github.com/muster/muster/internal/testkit"
)

const day = 24 * time.Hour

var monday = time.Date(2030, time.January, 7, 10, 0, 0, 0, time.UTC)

type pc struct {
	*backup.Keeper
	t      *testing.T
	db     *database.DB
	clock  *clockwork.FakeClock
	folder string
}

func newPC(t *testing.T, address string) *pc {
	t.Helper()
	p := &pc{t: t, clock: clockwork.NewFakeClockAt(monday), folder: t.TempDir()}
	p.db = testkit.Open(t, address, p.clock)
	p.restart()
	return p
}

func (p *pc) restart() {
	p.Keeper = backup.NewKeeper(p.db, slog.New(slog.DiscardHandler))
	p.Follow(backup.Policy{Every: 6 * time.Hour, Folder: p.folder, Keep: 3})
}

// after returns when each backup was taken, once that much more time has passed.
func (p *pc) after(wait time.Duration) (taken []string) {
	p.clock.Advance(wait)
	p.Tick(p.t.Context())
	for _, c := range p.Copies() {
		taken = append(taken, c.TakenAt.Format("2 Jan 15:04"))
	}
	return taken
}

func (p *pc) put(name string) string {
	path := filepath.Join(p.folder, name)
	require.NoError(p.t, os.WriteFile(path, nil, 0o600))
	return path
}

func TestAPCThatWasOffCatchesUpOnceAsItStarts(t *testing.T) {
	p := newPC(t, testkit.SQLite(t))
	assert.Equal(t, []string{"7 Jan 10:00"}, p.after(0))
	p.restart()
	assert.Equal(t, []string{"7 Jan 10:00"}, p.after(5*time.Hour), "a restart alone takes none")
	assert.Equal(t, []string{"7 Jan 16:00", "7 Jan 10:00"}, p.after(time.Hour))
	p.restart()
	assert.Equal(t, []string{"8 Jan 09:00", "7 Jan 16:00"}, p.after(17*time.Hour))
	assert.Equal(t, []string{"9 Mar 09:00", "8 Jan 09:00", "7 Jan 16:00"}, p.after(60*day), "a long closure removes none")
}

func TestANewDatabaseNeverRemovesTheBackupsOfALostOne(t *testing.T) {
	p := newPC(t, testkit.SQLite(t))
	p.put("muster-" + database.Stamp(monday.Add(-7*time.Hour)) + ".db")
	require.NoError(t, p.db.Write(t.Context(), func(tx *database.Tx) error {
		return tx.Exec("UPDATE goose_db_version SET tstamp = '2030-01-07 10:00:00'").Error
	}))
	p.after(0)
	p.after(6 * time.Hour)
	assert.Equal(t, []string{"7 Jan 22:00", "7 Jan 16:00", "7 Jan 03:00"}, p.after(6*time.Hour))
}

func TestOldBackupsAreThinnedToDaysAndWeeksAndOtherFilesStay(t *testing.T) {
	p := newPC(t, testkit.SQLite(t))
	for age := 6 * time.Hour; age < 40*day; age += 6 * time.Hour {
		p.put("muster-" + database.Stamp(monday.Add(3*day-age)) + ".db")
	}
	others := []string{
		p.put("muster-2020-01-01-000000Z-manual.db"), p.put("muster-2020-01-01-000000Z-replaced.db"), p.put("muster-schema-1.db"),
		p.put("other-2020-01-01-000000Z.db"), p.put("muster-2099-01-01-000000Z.db"),
	}
	assert.Equal(t, []string{"10 Jan 10:00", "10 Jan 04:00", "9 Jan 22:00", "8 Jan 22:00", "6 Jan 22:00", "30 Dec 22:00"}, p.after(3*day))
	for _, path := range others {
		assert.FileExists(t, path)
	}
}

func TestAFailureIsKeptUntilARetryWorks(t *testing.T) {
	p := newPC(t, testkit.SQLite(t))
	obstacle := p.put("unplugged")
	p.folder = filepath.Join(obstacle, "backups")
	p.restart()
	assert.Empty(t, p.after(0))
	require.NotNil(t, p.Failure())
	assert.ErrorContains(t, p.Failure().Err, obstacle)

	require.NoError(t, os.Remove(obstacle))
	require.NoError(t, os.MkdirAll(p.folder, 0o700))
	assert.Empty(t, p.after(time.Minute))
	assert.Equal(t, []string{"7 Jan 10:05"}, p.after(4*time.Minute))
	assert.Nil(t, p.Failure())
}

func TestAnUnpluggedDiskIsAFailureAndBackupsGoOnBesideTheDatabase(t *testing.T) {
	p := newPC(t, testkit.SQLite(t))
	p.folder = filepath.Join(p.folder, "usb", "backups")
	p.restart()
	assert.Empty(t, p.after(0))
	require.NotNil(t, p.Failure())
	assert.ErrorContains(t, p.Failure().Err, "connect its disk")
	assert.NoDirExists(t, filepath.Dir(p.folder))

	p.after(time.Hour)
	file, _ := p.db.File()
	spares, err := os.ReadDir(file.BackupFolder())
	require.NoError(t, err)
	assert.Len(t, spares, 1, "they keep to the schedule, not to the retries")
}

func TestTheEmptyMountPointOfAnUnpluggedDiskIsNotUsed(t *testing.T) {
	// Linux has this file system of its own, which stands for the disk.
	disk, err := os.MkdirTemp("/dev/shm", "muster") //nolint:usetesting // It must not be on the disk of t.TempDir.
	if err != nil {
		t.Skip("there is no second file system: ", err)
	}
	defer os.RemoveAll(disk)
	p := newPC(t, testkit.SQLite(t))
	p.folder = filepath.Join(p.folder, "usb")
	require.NoError(t, os.Symlink(disk, p.folder))
	p.restart()
	require.Len(t, p.after(0), 1)
	assert.False(t, p.SameDisk())
	// A backup taken by hand to another folder does not make Muster forget this one.
	file, _ := p.db.File()
	other := filepath.Join(disk, "other")
	require.NoError(t, errors.Join(os.Mkdir(other, 0o700), file.CheckDisk(other)))

	require.NoError(t, errors.Join(os.Remove(p.folder), os.Mkdir(p.folder, 0o700)))
	p.restart()
	assert.Empty(t, p.after(day))
	require.NotNil(t, p.Failure())
	assert.ErrorContains(t, p.Failure().Err, "not connected")
	assert.True(t, p.SameDisk())

	require.NoError(t, errors.Join(os.Remove(p.folder), os.Symlink(disk, p.folder)))
	assert.Len(t, p.after(time.Hour), 2)
	assert.Nil(t, p.Failure())
}

func TestPostgresIsLeftToItsOwnTools(t *testing.T) {
	p := newPC(t, testkit.Postgres(t))
	assert.Empty(t, p.after(day))
	assert.Nil(t, p.Failure())
	assert.Zero(t, p.Policy())
}
