package compat

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"

	"github.com/muster/muster/internal/testkit/process"
	"github.com/muster/muster/internal/testkit/promised"
)

const module = "github.com/muster/muster/"

// A new name fails too until it is recorded, because Go makes it easy to export one by accident.
func TestExportsKeepTheirPromises(t *testing.T) {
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

	for _, path := range slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(lists, maps.Keys(exported))))) {
		change, added := promised.List(t, path, exported[path])
		change.Hold(t)
		if len(added) > 0 && !promised.Updating() {
			t.Errorf("New exports, not yet in %s:\n%s\nUnexport them, or promise them with: go test ./internal/e2e/compat -update",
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
