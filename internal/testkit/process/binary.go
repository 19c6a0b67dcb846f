// Package process builds the real muster binary and runs it on loopback.
package process

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

var (
	folder   string
	building sync.Mutex
	binary   string
)

// Main runs a package's tests and then removes the binary. Call it from TestMain.
func Main(m *testing.M) {
	var err error
	if folder, err = os.MkdirTemp("", "muster-binary"); err != nil {
		panic(fmt.Errorf("make a folder for the binary: %w", err))
	}
	defer os.RemoveAll(folder)
	m.Run()
}

// Command returns a muster command that no MUSTER_ variable of the developer's can steer.
func Command(tb testing.TB, args ...string) *exec.Cmd {
	tb.Helper()
	command := exec.CommandContext(tb.Context(), build(tb), args...)
	command.Dir = tb.TempDir()
	for _, variable := range command.Environ() {
		if !strings.HasPrefix(variable, "MUSTER_") {
			command.Env = append(command.Env, variable)
		}
	}
	return command
}

// Output runs a muster command that must succeed, and returns what it printed.
func Output(tb testing.TB, args ...string) string {
	tb.Helper()
	return output(tb, Command(tb, args...))
}

func output(tb testing.TB, command *exec.Cmd) string {
	tb.Helper()
	var stderr strings.Builder
	command.Stderr = &stderr
	stdout, err := command.Output()
	require.NoError(tb, err, "%s\n%s", command, &stderr)
	return strings.TrimSpace(string(stdout))
}

func build(tb testing.TB) string {
	tb.Helper()
	require.NotEmpty(tb, folder, "TestMain must call process.Main")
	building.Lock()
	defer building.Unlock()
	if binary == "" {
		path := filepath.Join(folder, "muster.exe") // the suffix that Windows needs harms nobody else
		output(tb, exec.CommandContext(tb.Context(), "go", "build", "-C", SourceRoot(tb), "-o", path, "./cmd/muster"))
		binary = path
	}
	return binary
}

// SourceRoot returns the module's folder, for a test that hands it to the go
// command. It lists every folder in there: go test notes only what a test reads
// itself, and would otherwise reuse a result from before the source changed.
func SourceRoot(tb testing.TB) string {
	tb.Helper()
	root := filepath.Dir(output(tb, exec.CommandContext(tb.Context(), "go", "env", "GOMOD")))
	require.NoError(tb, filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != root && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return err
	}))
	return root
}
