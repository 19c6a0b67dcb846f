package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"reflect"
	"unicode/utf8"

	"github.com/danielgtaylor/huma/v2"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/jsonerr"
	"github.com/muster/muster/internal/files/jsonsize"
	"github.com/muster/muster/internal/files/plaintext"
	"github.com/muster/muster/internal/http/bodylimit"
)

const (
	defaultBodyLimit = 1 << 20
	// maxItems bounds the faults that are found in a body, each of which takes far more memory than its item.
	maxItems = 200_000
)

// bodyReader reads the body of one route. It stands in for huma's reader, which
// insists on a Content-Type and cannot say which field failed to decode.
type bodyReader[T any] struct {
	schemas huma.Registry
	// schema is nil where the route takes no body, or a file.
	schema *huma.Schema
	limit  int64
}

func newBodyReader[T any](schemas huma.Registry, limit int64) bodyReader[T] {
	reader := bodyReader[T]{schemas: schemas, limit: limit}
	if t := reflect.TypeFor[T](); t != reflect.TypeFor[none]() && !isFile[T]() {
		reader.schema = schemas.Schema(t, true, "")
		loosenSeats(schemas, reader.schema)
	}
	return reader
}

// describe calls a body optional if all its fields are.
func (b bodyReader[T]) describe(at route) *huma.RequestBody {
	if isFile[T]() {
		return &huma.RequestBody{Required: true, Content: at.describeFile(b.schemas, at.accepted)}
	}
	if b.schema == nil {
		return nil
	}
	content := &huma.MediaType{Schema: b.schema}
	if at.example != "" {
		content.Example = json.RawMessage(at.example)
	}
	return &huma.RequestBody{
		Required: len(b.schemas.SchemaFromRef(b.schema.Ref).Required) > 0,
		Content:  map[string]*huma.MediaType{jsonType: content},
	}
}

// receive returns the bytes of the body. It ignores Content-Type, because "curl -d" calls everything a form.
func (b bodyReader[T]) receive(request *http.Request) ([]byte, error) {
	switch {
	case reflect.TypeFor[T]() == reflect.TypeFor[upload]():
		return readUpload(request, b.limit)
	case b.schema == nil:
		return nil, nil
	}
	return readAll(request, b.limit)
}

// decode returns the body, and the bytes by which a retry is known.
func (b bodyReader[T]) decode(request *http.Request, content []byte) (body T, identity []byte, err error) {
	if file, ok := any(&body).(*upload); ok {
		if *file = content; request.Header.Get(idempotencyHeader) != "" {
			content = canonical(content)
		}
		return body, content, nil
	}
	if b.schema == nil {
		return body, nil, nil
	}
	content = bytes.TrimSpace(jsonerr.Whole(plaintext.Unicode(content)))
	if len(content) == 0 || string(content) == "null" {
		content = []byte("{}")
	}
	if err := b.validate(content); err != nil {
		return body, nil, err
	}
	if err := json.Unmarshal(content, &body); err != nil {
		return body, nil, blame("body", reflect.TypeFor[T](), content, err)
	}
	if request.Header.Get(idempotencyHeader) != "" {
		content = canonical(content)
	}
	return body, content, nil
}

func (b bodyReader[T]) validate(content []byte) error {
	if !utf8.Valid(content) {
		return malformed("The body must be JSON in UTF-8.")
	}
	if jsonsize.Items(content) > maxItems {
		return fault.New(http.StatusRequestEntityTooLarge, "too_large", fmt.Sprintf("The body is too large: its lists have more than %d items in all.", maxItems))
	}
	var parsed any
	// The other failure is a number beyond float64, which blame can place.
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(content, &parsed)); ok {
		return malformed(fmt.Sprintf("The body is not valid JSON: %v, at byte %d.", syntax, syntax.Offset))
	}
	path, result := huma.NewPathBuffer(nil, 0), &huma.ValidateResult{}
	path.Push("body")
	huma.Validate(b.schemas, b.schema, path, huma.ModeWriteToServer, parsed, result)
	if len(result.Errors) > 0 {
		return invalid(result.Errors)
	}
	return nil
}

func readAll(request *http.Request, limit int64) ([]byte, error) {
	return io.ReadAll(bodylimit.Explained(http.MaxBytesReader(nil, request.Body, limit)))
}

func malformed(message string) error { return fault.New(http.StatusBadRequest, "malformed", message) }
