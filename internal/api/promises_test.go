package api_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"slices"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/oasdiff/oasdiff/checker"
	"github.com/oasdiff/oasdiff/diff"
	"github.com/oasdiff/oasdiff/load"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/promised"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/wire"
)

const baseline = "testdata/openapi.json"

func TestTheAPIKeepsItsPromises(t *testing.T) {
	t.Parallel()
	now := servedDocument(t)
	recorded, err := os.ReadFile(baseline)
	require.NoError(t, err)
	promised.Change{Path: baseline, Now: now, Broken: breaks(t, recorded, now)}.Hold(t)
}

func servedDocument(t *testing.T) []byte {
	server := wire.New(t, shop.New(t, testkit.SQLite(t)).App)
	reply := server.Send(t, wire.Request{Method: http.MethodGet, Path: wire.Root + "/openapi.json"})
	var indented bytes.Buffer
	require.NoError(t, json.Indent(&indented, []byte(reply.Body+"\n"), "", " "))
	return indented.Bytes()
}

// alsoBreaking are the changes that oasdiff lets through, and that a program would notice.
var alsoBreaking = map[string]checker.Level{
	checker.APIOperationIdRemovedId:           checker.ERR,
	checker.APISecurityRemovedCheckId:         checker.ERR,
	checker.OptionalResponseHeaderRemovedId:   checker.ERR,
	checker.ResponseOptionalPropertyRemovedId: checker.ERR,
}

// breaks has a line for each way in which a program written for one document could fail with the next.
func breaks(t *testing.T, before, after []byte) (lines []string) {
	parse := func(document []byte) *load.SpecInfo {
		spec, err := openapi3.NewLoader().LoadFromData(document)
		require.NoError(t, err)
		return &load.SpecInfo{Spec: spec}
	}
	old, now := parse(before), parse(after)
	difference, sources, err := diff.GetWithOperationsSourcesMap(diff.NewConfig(), old, now)
	require.NoError(t, err)
	config := checker.NewConfig(checker.GetAllChecks(), checker.WithSeverityLevels(alsoBreaking))
	for _, change := range checker.CheckBackwardCompatibilityUntilLevel(config, difference, sources, checker.WARN) {
		lines = append(lines, fmt.Sprintf("%s %s: %s [%s]",
			change.GetOperation(), change.GetPath(), change.GetUncolorizedText(checker.NewDefaultLocalizer()), change.GetId()))
	}
	kept := beyondOasdiff(now.Spec)
	for _, promise := range beyondOasdiff(old.Spec) {
		if !slices.Contains(kept, promise) {
			lines = append(lines, "no longer true: "+promise)
		}
	}
	return lines
}

// beyondOasdiff lists the promises of a document for which oasdiff has no check.
func beyondOasdiff(spec *openapi3.T) []string {
	promises := []string{"the root is " + spec.Servers[0].URL}
	for name := range spec.Components.Schemas {
		promises = append(promises, "there is a type "+name)
	}
	for _, item := range spec.Paths.Map() {
		for _, operation := range item.Operations() {
			promises = append(promises, fmt.Sprint(operation.OperationID, " is for ", operation.Extensions["x-callers"]))
		}
	}
	return promises
}
