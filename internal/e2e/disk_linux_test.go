package e2e_test

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/client"
	"github.com/muster/muster/internal/testkit/process"
)

// refusal runs a command that must fail, and returns what it said.
func refusal(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	// A server that starts after all would never end.
	defer time.AfterFunc(time.Minute, func() { _ = command.Cancel() }).Stop()
	said, _ := command.CombinedOutput()
	require.Equal(t, 1, command.ProcessState.ExitCode(), "%s", said)
	return string(said)
}

func serveOn(t *testing.T, path string) *exec.Cmd {
	t.Helper()
	return process.Command(t, "serve", "--listen", "127.0.0.1:0", "--database", path)
}

// cramped lets a command write no file past 32 KB, which binds root too.
func cramped(command *exec.Cmd) *exec.Cmd {
	command.Path, command.Args = "/bin/sh", append([]string{"sh", "-c", `ulimit -f 64 && exec "$@"`, "sh"}, command.Args...)
	return command
}

func usedDatabase(t *testing.T) string {
	t.Helper()
	path := testkit.SQLite(t)
	process.Output(t, "token", "create", "--database", path, "--email", "staff@example.com")
	return path
}

func contentOf(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}

func openStore(staff client.Client, name string) client.Reply {
	return staff.Post("/stores", client.Object{"name": name, "time_zone": "Europe/London"})
}

func TestAServerIsBackedUpAsItRunsAndRestoredOnceItIsKilled(t *testing.T) {
	path := testkit.SQLite(t)
	server := process.Serve(t, path)
	staff := client.New(t, server.URL).As(server.Token("staff@example.com"))
	require.Eventually(t, func() bool { return strings.Contains(server.Output(), "backup taken") }, time.Minute, 20*time.Millisecond,
		"backups are on by default")

	require.Equal(t, http.StatusCreated, openStore(staff, "Before").Status)
	backup := process.Output(t, "backup", "--database", path)
	require.Equal(t, http.StatusCreated, openStore(staff, "After").Status)
	assert.Contains(t, refusal(t, process.Command(t, "restore", "--database", path, backup)), "stop it first")

	server.Kill()
	_, kept, _ := strings.Cut(process.Output(t, "restore", "--database", path, backup), "kept as ")
	server.Start()
	assert.Contains(t, staff.Get("/stores").Body, "Before")
	assert.NotContains(t, staff.Get("/stores").Body, "After")

	server.Kill()
	process.Output(t, "restore", "--database", path, strings.TrimSuffix(kept, "."))
	server.Start()
	assert.Contains(t, staff.Get("/stores").Body, "After")
}

func TestAServerWithNoRoomSaysSoKeepsReadingAndRecovers(t *testing.T) {
	path := testkit.SQLite(t)
	server := process.Serve(t, path, "--backup-every=0")
	staff := client.New(t, server.URL).As(server.Token("staff@example.com"))
	require.Equal(t, http.StatusCreated, openStore(staff, "Before").Status)
	limit := func(bytes uint64) {
		require.NoError(t, unix.Prlimit(server.PID(), unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil))
	}

	// A page of the database no longer fits at any place in its log.
	limit(4096)
	refused := openStore(staff, "During")
	assert.Equal(t, http.StatusServiceUnavailable, refused.Status)
	assert.Contains(t, refused.Body, "It may be full")
	assert.NotContains(t, refused.Body, path)
	assert.Contains(t, staff.Get("/stores").Body, "Before")

	limit(unix.RLIM_INFINITY)
	require.Equal(t, http.StatusCreated, openStore(staff, "After").Status)
	server.Kill()
	server.Start()
	assert.Contains(t, staff.Get("/stores").Body, "After")
	assert.NotContains(t, staff.Get("/stores").Body, "During")
}

func TestACommandWithNoRoomSaysSoAndLeavesNoHalf(t *testing.T) {
	path, folder := usedDatabase(t), t.TempDir()
	assert.Contains(t, refusal(t, cramped(process.Command(t, "backup", "--database", path, folder))), "the disk is full")
	left, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Empty(t, left)

	before, backup := contentOf(t, path), process.Output(t, "backup", "--database", path, folder)
	assert.Contains(t, refusal(t, cramped(process.Command(t, "restore", "--database", path, backup))), "the disk is full")
	assert.True(t, before == contentOf(t, path), "the database has changed") //nolint:testifylint // a diff of it would be unreadable

	fresh := testkit.SQLite(t)
	assert.Contains(t, refusal(t, cramped(serveOn(t, fresh))), "It may be full")
	assert.NotEmpty(t, process.Serve(t, fresh).Token("staff@example.com"), "with room, the same file works")
}

func TestACorruptDatabaseStopsTheStart(t *testing.T) {
	path := usedDatabase(t)
	sound := contentOf(t, path)
	account := strings.Index(sound, "staff@example.com") / 4096 * 4096
	for _, spoilt := range []string{"nonsense" + sound[8:], sound[:len(sound)/2], sound[:account] + strings.Repeat("?", 4096) + sound[account+4096:]} {
		require.NoError(t, os.WriteFile(path, []byte(spoilt), 0o600))
		said := refusal(t, serveOn(t, path))
		assert.Contains(t, said, "is corrupt")
		assert.Contains(t, said, path)
		assert.True(t, spoilt == contentOf(t, path), "the database has changed") //nolint:testifylint // a diff of it would be unreadable
	}
}

func TestAReadOnlyDatabaseStopsTheStart(t *testing.T) {
	for _, modes := range []struct{ folder, file os.FileMode }{{0o777, 0o444}, {0o555, 0o666}} {
		t.Run(fmt.Sprint(modes), func(t *testing.T) {
			path := usedDatabase(t)
			folder, command := filepath.Dir(path), serveOn(t, path)
			// Root ignores modes, so the server runs as nobody, from a folder that nobody can reach.
			if os.Geteuid() == 0 {
				binary := filepath.Join(folder, "muster")
				require.NoError(t, os.Link(command.Path, binary))
				require.NoError(t, os.Chmod(filepath.Dir(folder), 0o755))
				command.Path, command.Dir = binary, folder
				command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
			}
			require.NoError(t, os.Chmod(path, modes.file))
			require.NoError(t, os.Chmod(folder, modes.folder))
			defer func() { require.NoError(t, os.Chmod(folder, 0o700)) }()

			said := refusal(t, command)
			assert.Contains(t, said, "is read-only")
			assert.Contains(t, said, path)
			assert.NoFileExists(t, path+"-wal")
		})
	}
}
