package wire

import (
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	documentPath = Root + "/openapi.json"
	// documentName is known only to the validator, which fetches nothing.
	documentName = "urn:muster:openapi"
	jsonType     = "application/json"
	problemType  = "application/problem+json"
)

// document is as much of OpenAPI as is needed to check an exchange.
type document struct {
	Paths    map[string]map[string]operation `json:"paths"`
	compiler *jsonschema.Compiler
}

type operation struct {
	RequestBody message            `json:"requestBody"`
	Responses   map[string]message `json:"responses"`
}

type message struct {
	Required bool `json:"required"`
	Content  map[string]struct {
		Schema struct {
			Ref string `json:"$ref"`
		} `json:"schema"`
	} `json:"content"`
}

func parseDocument(tb testing.TB, text string) *document {
	tb.Helper()
	d := &document{compiler: jsonschema.NewCompiler()}
	require.NoError(tb, json.Unmarshal([]byte(text), d))
	whole, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
	require.NoError(tb, err)
	closeUp(whole)
	d.compiler.AssertFormat()
	require.NoError(tb, d.compiler.AddResource(documentName, whole))
	return d
}

// closeUp takes away the room that the document leaves for later releases:
// today's fields and words must all be listed.
func closeUp(node any) {
	object, _ := node.(map[string]any)
	if object["x-may-gain-fields"] == true {
		object["additionalProperties"] = false
	}
	if words, ok := object["x-extensible-enum"]; ok && object["enum"] == nil {
		object["enum"] = words
	}
	for _, inner := range object {
		closeUp(inner)
	}
}

func (d *document) check(tb testing.TB, request Request, reply Reply) {
	tb.Helper()
	mediaType, _, _ := strings.Cut(reply.Header.Get("Content-Type"), ";")
	if reply.Status >= http.StatusBadRequest {
		assert.Equal(tb, problemType, mediaType)
		d.validate(tb, "#/components/schemas/Problem", reply.Body)
		return
	}
	described := d.operation(request)
	response, ok := described.Responses[strconv.Itoa(reply.Status)]
	require.True(tb, ok, "the document has no %d for %s %s", reply.Status, request.Method, request.Path)
	if len(response.Content) == 0 {
		assert.Empty(tb, reply.Body)
	} else if assert.Contains(tb, response.Content, mediaType) && mediaType == jsonType {
		d.validate(tb, response.Content[jsonType].Schema.Ref, reply.Body)
	}
	// What the server took, the document must allow.
	if request.Body == "" {
		assert.False(tb, described.RequestBody.Required, "the document asks for a body")
	} else if content, ok := described.RequestBody.Content[jsonType]; ok && strings.HasPrefix(request.Body, "{") {
		d.validate(tb, content.Schema.Ref, request.Body)
	}
}

// operation prefers a fixed word to a parameter, as the router does.
func (d *document) operation(request Request) (found operation) {
	address, _ := url.Parse(strings.TrimPrefix(request.Path, Root))
	best := ""
	for pattern, methods := range d.Paths {
		candidate, has := methods[strings.ToLower(request.Method)]
		fits := slices.EqualFunc(strings.Split(pattern, "/"), strings.Split(address.Path, "/"), func(want, got string) bool {
			return want == got || strings.HasPrefix(want, "{")
		})
		if has && fits && (best == "" || pattern < best) {
			best, found = pattern, candidate
		}
	}
	return found
}

func (d *document) validate(tb testing.TB, ref, body string) {
	tb.Helper()
	require.NotEmpty(tb, ref, "a JSON body needs a named type")
	schema, err := d.compiler.Compile(documentName + ref)
	require.NoError(tb, err)
	value, err := jsonschema.UnmarshalJSON(strings.NewReader(body))
	require.NoError(tb, err, body)
	assert.NoError(tb, schema.Validate(value), "%.2000s", body)
}
