package database_test

import (
	"errors"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
	"gorm.io/gorm"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/testkit"
)

type store struct {
	ID, Name, TimeZone string
	CreatedAt          time.Time
}

func create(id string) func(*database.Tx) error {
	return func(tx *database.Tx) error { return tx.Create(&store{ID: id, CreatedAt: tx.Now}).Error }
}

func stores(t *testing.T, tx *database.Tx) (all []store) {
	t.Helper()
	require.NoError(t, tx.Order("seq").Find(&all).Error)
	return all
}

func committed(t *testing.T, db *database.DB) (all []store) {
	t.Helper()
	require.NoError(t, db.Peek(t.Context(), func(tx *database.Tx) error {
		all = stores(t, tx)
		return nil
	}))
	return all
}

// withOneStore runs test on each database, holding a store with the id "a".
func withOneStore(t *testing.T, test func(t *testing.T, db *database.DB)) {
	t.Helper()
	testkit.EachDatabase(t, func(t *testing.T, address string) {
		now := time.Date(2031, 3, 4, 19, 0, 0, 123456789, time.FixedZone("east", 5*3600))
		db := testkit.Open(t, address, clockwork.NewFakeClockAt(now))
		require.NoError(t, db.Write(t.Context(), create("a")))
		test(t, db)
	})
}

func TestAnInstantComesBackAsItWasWritten(t *testing.T) {
	withOneStore(t, func(t *testing.T, db *database.DB) {
		assert.Equal(t, time.Date(2031, 3, 4, 14, 0, 0, 123456000, time.UTC), db.Now())
		assert.Equal(t, db.Now(), committed(t, db)[0].CreatedAt)
	})
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	withOneStore(t, func(t *testing.T, db *database.DB) {
		refusal := errors.New("refused")
		assert.ErrorIs(t, db.Write(t.Context(), func(tx *database.Tx) error {
			return errors.Join(create("b")(tx), refusal)
		}), refusal)
		assert.Panics(t, func() {
			_ = db.Write(t.Context(), func(tx *database.Tx) error { panic(create("c")(tx)) })
		})
		require.NoError(t, db.Write(t.Context(), create("d")))
		assert.Len(t, committed(t, db), 2)
	})
}

func TestBrokenConstraintsGiveTheSameErrors(t *testing.T) {
	withOneStore(t, func(t *testing.T, db *database.DB) {
		assert.ErrorIs(t, db.Write(t.Context(), create("a")), gorm.ErrDuplicatedKey)
		assert.ErrorIs(t, db.Write(t.Context(), func(tx *database.Tx) error {
			return tx.Exec("INSERT INTO staff (store_id, account_id, created_at) VALUES ('a', 'nobody', ?)", tx.Now).Error
		}), gorm.ErrForeignKeyViolated)
	})
}

func TestAReadSeesOneSnapshotAndCannotWrite(t *testing.T) {
	withOneStore(t, func(t *testing.T, db *database.DB) {
		require.NoError(t, db.Read(t.Context(), func(tx *database.Tx) error {
			before := stores(t, tx)
			require.NoError(t, db.Write(t.Context(), create("b")))
			assert.Equal(t, before, stores(t, tx))
			return nil
		}))
		assert.Error(t, db.Read(t.Context(), create("c")))
		assert.Len(t, committed(t, db), 2)
	})
}

func TestALockedRowLosesNoUpdate(t *testing.T) {
	withOneStore(t, func(t *testing.T, db *database.DB) {
		const writers = 40
		lengthenName := func(tx *database.Tx) error {
			var s store
			if err := tx.Clauses(database.ForUpdate).Take(&s).Error; err != nil {
				return err
			}
			return tx.Model(&s).Update("name", s.Name+"x").Error
		}
		var group errgroup.Group
		for range writers {
			group.Go(func() error { return db.Write(t.Context(), lengthenName) })
		}
		require.NoError(t, group.Wait())
		assert.Len(t, committed(t, db)[0].Name, writers)
	})
}
