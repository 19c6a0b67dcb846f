package api

import (
	"reflect"
	"sync"

	"github.com/danielgtaylor/huma/v2"
)

// statedSchemas holds a huma.Schema for each stated type. It cannot be a field:
// huma asks a zero value of the type for its schema.
var statedSchemas sync.Map

// stated gives huma the schema that was stated for T.
type stated[T any] struct{}

func (stated[T]) Schema(huma.Registry) *huma.Schema {
	stored, _ := statedSchemas.Load(reflect.TypeFor[T]())
	schema, _ := stored.(huma.Schema)
	return &schema
}

// state describes T by a schema, in place of its Go shape.
func state[T any](schemas huma.Registry, schema huma.Schema) {
	statedSchemas.Store(reflect.TypeFor[T](), schema)
	schemas.RegisterTypeAlias(reflect.TypeFor[T](), reflect.TypeFor[stated[T]]())
}

// enumerate describes T as one of a closed set of words.
func enumerate[T ~string](schemas huma.Registry, values ...T) {
	schema := huma.Schema{Type: huma.TypeString}
	for _, value := range values {
		schema.Enum = append(schema.Enum, string(value))
	}
	state[T](schemas, schema)
}

// describeRaw tells the document that a json.RawMessage field of Input holds a
// Content. The validator ignores extensions, and so leaves the field to the use
// case's own parser, which words faults better.
func describeRaw[Input, Content any](r *router, field string) {
	schemas := r.huma.OpenAPI().Components.Schemas
	content := schemas.Schema(reflect.TypeFor[Content](), true, "")
	input := schemas.Schema(reflect.TypeFor[Input](), false, "")
	input.Properties[field].Extensions = map[string]any{"$ref": content.Ref}
}
