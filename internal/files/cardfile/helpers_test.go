package cardfile_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/files/cardfile"
	"github.com/muster/muster/internal/files/sheet"
)

func load(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	require.NoError(tb, err)
	return string(data)
}

func read(tb testing.TB, content string, systems ...string) *cardfile.File {
	tb.Helper()
	var beside [][]byte
	for _, system := range systems {
		beside = append(beside, []byte(system))
	}
	file, err := cardfile.Read([]byte(content), cardfile.Options{Systems: slices.Values(beside)})
	require.NoError(tb, err)
	file.Reading = sheet.Reading{} // Tests compare what was read, not how.
	return file
}

// zipOf takes each file's name and then its content.
func zipOf(t *testing.T, files ...string) string {
	t.Helper()
	var buffer bytes.Buffer
	archive := zip.NewWriter(&buffer)
	for pair := range slices.Chunk(files, 2) {
		file, err := archive.Create(pair[0])
		require.NoError(t, err)
		_, err = file.Write([]byte(pair[1]))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return buffer.String()
}

func asJSON[T any](t *testing.T, value T) string {
	t.Helper()
	data, err := json.Marshal(value)
	require.NoError(t, err)
	return string(data)
}

// asked sums up each question, as its field and what it is about.
func asked(file *cardfile.File) (questions []string) {
	for _, q := range file.Questions {
		parts := append([]string{string(q.Field), q.Unit, q.Weapon, string(q.Class), q.Place}, q.Options...)
		questions = append(questions, strings.Join(strings.Fields(strings.Join(parts, " ")), " "))
	}
	return questions
}

func warnings(file *cardfile.File) string { return strings.Join(file.Warnings, "\n") }
