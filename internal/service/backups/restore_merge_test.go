package backups_test

import (
	"errors"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/people"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
)

func TestARestoreBringsBackNoMergeThatWasUndoneOrErased(t *testing.T) {
	testkit.EachMigratedDatabase(t, func(t *testing.T, address string) {
		s, ctx := shop.New(t, address), t.Context()
		w := lostWeek{Shop: s, t: t, backup: filepath.Join(t.TempDir(), "backup")}
		wholes, parts := s.League(4, leagues.SettingsInput{}).Players, s.League(4, leagues.SettingsInput{}).Players
		const stands, undone, erased, later = 0, 1, 2, 3
		merge := func(i int) error {
			return shop.Failure(s.People.Merge(ctx, s.Staff, wholes[i].Person, people.MergeInput{Person: parts[i].Person}))
		}
		require.NoError(t, errors.Join(s.Start(ctx), merge(stands), merge(undone), merge(erased)))
		if file, isSQLite := s.DB.File(); isSQLite {
			require.NoError(t, file.BackUp(ctx, w.backup))
		} else {
			require.NoError(t, exec.CommandContext(ctx, "pg_dump", "--format=custom", "--file="+w.backup, address).Run())
		}
		require.NoError(t, errors.Join(
			shop.Failure(s.People.Unmerge(ctx, s.Staff, parts[undone].Person)), shop.Failure(s.People.Erase(ctx, s.Staff, wholes[erased].Person)),
			merge(later), s.DB.Close(),
		))

		if database.IsPostgres(address) {
			w.restore(testkit.Postgres(t))
			require.NoError(t, w.Backups.CarryOver(ctx, address, w.Now(), w.People.Erase))
		} else {
			w.restore(address)
			require.Equal(t, []string{"restored"}, w.queued())
		}
		assert.Equal(t, []string{wholes[stands].Person}, w.Holder(parts[stands].Token).People)
		assert.Equal(t, []string{parts[undone].Person}, w.Holder(parts[undone].Token).People)
		assert.Equal(t, []string{parts[later].Person}, w.Holder(parts[later].Token).People)
		assert.NotContains(t, w.Dump("people"), parts[erased].Name)
	})
}
