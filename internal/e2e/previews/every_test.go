package previews

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"net/http"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/wire"
)

// column returns the distinct texts that the rows have in one of their fields.
func column(field func(preview) string) (texts []string) {
	for _, p := range previews {
		if text := field(p); text != "" && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return texts
}

func TestEveryRouteWithAPreviewHasARow(t *testing.T) {
	type parameter struct{ Name string }
	reply := wire.New(t, shop.New(t, testkit.SQLite(t)).App).Send(t, wire.Request{Method: http.MethodGet, Path: wire.Root + "/openapi.json"})
	document := wire.Want[struct {
		Paths map[string]map[string]struct{ Parameters []parameter }
	}](t, http.StatusOK, reply)
	variable := regexp.MustCompile(`\{\w+\}|\?.*`)
	var served []string
	for path, operations := range document.Paths {
		for method, operation := range operations {
			if slices.Contains(operation.Parameters, parameter{"fingerprint"}) {
				served = append(served, strings.ToUpper(method)+" "+variable.ReplaceAllString(path, ""))
			}
		}
	}
	assert.ElementsMatch(t, served, column(func(p preview) string { return variable.ReplaceAllString(p.route, "") }), "list A is served, and list B has rows")
}

func TestEveryPageThatAsksFirstHasARow(t *testing.T) {
	var asking []string
	require.NoError(t, filepath.WalkDir("../../web", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_templ.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for _, declaration := range file.Decls {
			if function, ok := declaration.(*ast.FuncDecl); ok && asksFirst(function) {
				asking = append(asking, file.Name.Name+"."+function.Name.Name)
			}
		}
		return nil
	}))
	assert.ElementsMatch(t, asking, column(func(p preview) string { return p.handler }), "list A asks first, and list B has rows")
}

func asksFirst(function *ast.FuncDecl) bool {
	for node := range ast.Preorder(function) {
		if name, ok := node.(*ast.SelectorExpr); ok && name.Sel.Name == "AskFirst" {
			return true
		}
	}
	return false
}
