package database_test

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/testkit"
)

func TestANewFileIsPrivateAndHasTheNameGiven(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "100% #1.db")
	db, err := database.Open(t.Context(), path, clockwork.NewRealClock())
	require.NoError(t, err)
	require.NoError(t, db.Write(t.Context(), create("a")))
	require.NoError(t, db.Close())

	info, err := os.Stat(path)
	require.NoError(t, err)
	assert.Positive(t, info.Size())
	if runtime.GOOS != "windows" {
		assert.Equal(t, os.FileMode(0o600), info.Mode().Perm())
	}
	assert.Len(t, committed(t, testkit.Open(t, path, clockwork.NewRealClock())), 1)
}

func TestABadAddressIsExplainedWithoutItsPassword(t *testing.T) {
	const notes = "These are somebody's notes, and no database."
	notesFile := filepath.Join(t.TempDir(), "notes.txt")
	require.NoError(t, os.WriteFile(notesFile, []byte(notes), 0o600))
	for address, says := range map[string]string{
		"mysql://shop:hunter2@127.0.0.1/muster":      "not mysql://",
		"postgres://shop:hunter2@127.0.0.1:x/muster": "cannot be read",
		notesFile: "not a database",
		"":        "name a file",
	} {
		_, err := database.Open(t.Context(), address, clockwork.NewRealClock())
		require.ErrorContains(t, err, says)
		assert.NotContains(t, err.Error(), "hunter2")
	}
	kept, err := os.ReadFile(notesFile)
	require.NoError(t, err)
	assert.Equal(t, notes, string(kept))
}

func TestALostConnectionAsksForARetryThatWorks(t *testing.T) {
	db := testkit.Open(t, testkit.Postgres(t), clockwork.NewRealClock())
	err := db.Write(t.Context(), func(tx *database.Tx) error {
		return tx.Exec("SELECT pg_terminate_backend(pg_backend_pid())").Error
	})
	assert.True(t, fault.Is(err, "unavailable"), "got %v", err)
	assert.NoError(t, db.Ping(t.Context()))
}
