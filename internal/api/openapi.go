package api

import (
	"net/http"
	"reflect"
	"strconv"

	"github.com/danielgtaylor/huma/v2"
)

const (
	bearerScheme = "bearer"
	// bodyMetadata carries a body's description past huma's registration, which
	// would otherwise take over reading it.
	bodyMetadata = "body"
	// fileMetadata does the same for a file in the reply, which huma would call JSON.
	fileMetadata = "file"
)

func newDocument() *huma.OpenAPI {
	return &huma.OpenAPI{
		Info: &huma.Info{
			Title:       "Muster",
			Version:     "1",
			Description: "Leagues and tournaments for game stores, with battle reports checked against the rules.",
		},
		Servers: []*huma.Server{{URL: prefix}},
		Components: &huma.Components{
			Schemas: newSchemas(),
			SecuritySchemes: map[string]*huma.SecurityScheme{bearerScheme: {
				Type:        "http",
				Scheme:      "bearer",
				Description: "A member of staff's API token or session, or a player's token.",
			}},
		},
		OnAddOperation: []huma.AddOpFunc{finishOperation},
	}
}

// describe returns what the document says of a route, beyond what huma reads from its types.
func (r *router) describe(at route, body *huma.RequestBody) huma.Operation {
	text := &huma.Schema{Type: huma.TypeString}
	operation := huma.Operation{
		Method:        at.method,
		Path:          at.path,
		OperationID:   at.name,
		Summary:       at.summary,
		Description:   "Who may call: " + at.audience().words,
		Extensions:    map[string]any{callersExtension: at.audience().name},
		DefaultStatus: at.status,
		Tags:          []string{r.section},
		Security:      []map[string][]string{{bearerScheme: {}}},
		Metadata:      map[string]any{bodyMetadata: body},
	}
	if len(at.sent) > 0 {
		operation.Metadata[fileMetadata] = at.describeFile(r.huma.OpenAPI().Components.Schemas, at.sent)
	}
	if at.anonymous {
		operation.Security = append(operation.Security, map[string][]string{})
	}
	if at.method == http.MethodPost {
		operation.Parameters = append(operation.Parameters, &huma.Param{
			Name: idempotencyHeader, In: "header",
			Schema:      &huma.Schema{Type: huma.TypeString, MaxLength: new(maxIdempotencyKey)},
			Description: "Makes a retry harmless: a repeat gives the first result, less any secret.",
		})
	}
	if at.previews {
		r.describePreview(&operation)
	}
	if at.tagged {
		operation.Parameters = append(operation.Parameters, &huma.Param{
			Name: "If-None-Match", In: "header", Schema: text, Description: "The ETag of an earlier reply.",
		})
		operation.Responses = map[string]*huma.Response{
			strconv.Itoa(http.StatusOK):          {Headers: map[string]*huma.Param{"ETag": {Schema: text, Description: "Send it as If-None-Match."}}},
			strconv.Itoa(http.StatusNotModified): {Description: "Nothing has changed."},
		}
	}
	return operation
}

func finishOperation(document *huma.OpenAPI, operation *huma.Operation) {
	describePathParameters(operation)
	operation.RequestBody, _ = operation.Metadata[bodyMetadata].(*huma.RequestBody)
	if file, ok := operation.Metadata[fileMetadata].(map[string]*huma.MediaType); ok {
		operation.Responses[strconv.Itoa(operation.DefaultStatus)].Content = file
	}
	operation.Responses["default"] = &huma.Response{
		Description: "A refusal.",
		Headers: map[string]*huma.Param{
			"Retry-After": {Schema: &huma.Schema{Type: huma.TypeInteger}, Description: "With 429, and 503 where it should pass: the seconds to wait."},
		},
		Content: map[string]*huma.MediaType{
			problemType: {Schema: document.Components.Schemas.Schema(reflect.TypeFor[problem](), true, "")},
		},
	}
	for _, response := range operation.Responses {
		for _, content := range response.Content {
			letGrow(document.Components.Schemas, content.Schema)
		}
	}
}
