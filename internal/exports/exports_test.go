package exports

import (
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"

	"github.com/muster/muster/internal/testkit/process"
)

const module = "github.com/muster/muster/"

var update = flag.Bool("update", false, "add new exports to the lists in testdata")

// -update only adds. A promise is withdrawn by hand, so that it cannot happen by accident.
func TestExportsAreAsListed(t *testing.T) {
	exported := map[string][]string{}
	root := process.SourceRoot(t)
	var public []string
	for _, pkg := range load(t, packages.NeedName, root, "./...") {
		if pkg.Name != "main" && !slices.Contains(strings.Split(pkg.PkgPath, "/"), "internal") {
			public = append(public, pkg.PkgPath)
		}
	}
	for _, pkg := range load(t, packages.NeedTypes, root, public...) {
		name := strings.ReplaceAll(strings.TrimPrefix(pkg.Types.Path(), module), "/", ".")
		exported[filepath.Join("testdata", name+".txt")] = describe(pkg.Types)
	}
	lists, err := filepath.Glob(filepath.Join("testdata", "*.txt"))
	require.NoError(t, err)

	for _, path := range union(lists, slices.Collect(maps.Keys(exported))) {
		promised := readList(t, path)
		if broken := without(promised, exported[path]); len(broken) > 0 {
			t.Errorf("BROKEN PROMISE: removed or changed since %s listed them:\n%s\n"+
				"Restore them. If none was ever released, delete their lines by hand.", path, strings.Join(broken, "\n"))
		}
		switch added := without(exported[path], promised); {
		case len(added) == 0:
		case *update:
			require.NoError(t, os.WriteFile(path, []byte(strings.Join(union(promised, added), "\n")+"\n"), 0o644))
		default:
			t.Errorf("New exports, not yet in %s:\n%s\nUnexport them, or promise them with: go test ./internal/exports -update",
				path, strings.Join(added, "\n"))
		}
	}
}

func TestADescriptionHoldsWhatImportersCanRelyOn(t *testing.T) {
	assert.Equal(t, []string{
		"Box.Get method func() (T)",
		"Box.Item field T json:item",
		"Box.Promoted field int",
		"Box.Set pointer method func(T)",
		"Box[T any] type struct",
		"ErrGone var error",
		"Join func[S ~string](string, ...S) (S, error)",
		"Limit const untyped int = 3",
		"Namer type interface{Name() string}",
	}, describe(load(t, packages.NeedTypes, ".", "./testdata/sample")[0].Types))
}

func load(t *testing.T, mode packages.LoadMode, folder string, patterns ...string) []*packages.Package {
	t.Helper()
	found, err := packages.Load(&packages.Config{Context: t.Context(), Dir: folder, Mode: mode}, patterns...)
	require.NoError(t, err)
	for _, pkg := range found {
		require.Empty(t, pkg.Errors)
	}
	require.NotEmpty(t, found)
	return found
}

func readList(t *testing.T, path string) []string {
	t.Helper()
	text, err := os.ReadFile(path)
	if !os.IsNotExist(err) {
		require.NoError(t, err)
	}
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
}

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}
