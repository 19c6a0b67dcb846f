package upgrade

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/migrations"
)

var write = flag.Bool("write", false, "write the fixtures of the present schema, and list its migrations as released")

const (
	header       = "-- Invented data, written by: go test ./internal/e2e/upgrade -write\n-- link: %s\n"
	checksumFile = "testdata/migrations.sha256"
)

var headerLink = regexp.MustCompile(`-- link: (\w+)`)

// readText gives the same text in a checkout that has Windows line ends.
func readText(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return strings.ReplaceAll(string(content), "\r\n", "\n")
}

func TestTheNextFixtureWouldFillEveryTable(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, address string) {
		link := tell(t, shop.New(t, address))
		db := openPlain(t, address)
		for table, rows := range db.counts() {
			assert.Positive(t, rows, "add something to the story that puts a row in %s", table)
		}
		if *write && !t.Failed() {
			path := fmt.Sprintf("testdata/%05d.%s.sql", migrations.Latest(), db.dialect())
			require.NoError(t, os.WriteFile(path, []byte(fmt.Sprintf(header, link)+db.dump()), 0o644))
		}
	})
}

func TestEveryFixtureIsUpgradedAndRead(t *testing.T) {
	fixtures, err := filepath.Glob("testdata/*.sqlite.sql")
	require.NoError(t, err)
	require.NotEmpty(t, fixtures)
	for _, fixture := range fixtures {
		version, _, _ := strings.Cut(filepath.Base(fixture), ".")
		t.Run(version, func(t *testing.T) {
			testkit.EachDatabase(t, func(t *testing.T, address string) { upgrade(t, version, address) })
		})
	}
}

func upgrade(t *testing.T, version, address string) {
	t.Helper()
	db := openPlain(t, address)
	fixture := readText(t, "testdata/"+version+"."+db.dialect()+".sql")
	_, err := db.ExecContext(t.Context(), fixture)
	require.NoError(t, err)
	before := db.counts()
	for table, rows := range before {
		assert.Positive(t, rows, "the fixture has nothing in %s", table)
	}

	testkit.Open(t, address, clockwork.NewRealClock())
	for table, rows := range db.counts() {
		assert.GreaterOrEqual(t, rows, before[table], "the upgrade lost rows of %s", table)
	}
	if !db.postgres {
		assert.Empty(t, db.column(`SELECT "table" FROM pragma_foreign_key_check`), "rows that refer to nothing")
	}
	readStory(t, address, headerLink.FindStringSubmatch(fixture)[1])
}

func TestAReleasedMigrationIsNeverEdited(t *testing.T) {
	const folder = "../../../migrations"
	files, err := fs.Glob(os.DirFS(folder), "*/*.sql")
	require.NoError(t, err)
	released := map[string]string{}
	for line := range strings.Lines(readText(t, checksumFile)) {
		sum, file, _ := strings.Cut(strings.TrimSpace(line), "  ")
		released[file] = sum
		assert.Contains(t, files, file, "a released migration is gone")
	}
	var lines []string
	for _, file := range files {
		sum := fmt.Sprintf("%x", sha256.Sum256([]byte(readText(t, filepath.Join(folder, file)))))
		lines = append(lines, sum+"  "+file+"\n")
		if want, listed := released[file]; listed {
			assert.Equal(t, want, sum, "%s is released: put the change in a new migration", file)
		}
	}
	if *write && !t.Failed() {
		require.NoError(t, os.WriteFile(checksumFile, []byte(strings.Join(lines, "")), 0o644))
		return
	}
	require.NotEmpty(t, released)
	for i, file := range files {
		// A database that is past a number never goes back for a file that was slipped in before it.
		skipped := released[file] == "" && slices.ContainsFunc(files[i:], func(later string) bool {
			return released[later] != "" && filepath.Dir(later) == filepath.Dir(file)
		})
		assert.False(t, skipped, "%s is numbered before a released migration", file)
	}
}
