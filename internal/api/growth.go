package api

import (
	"path"
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

const (
	// growsExtension marks an object that has only its listed fields today.
	growsExtension = "x-may-gain-fields"
	// wordsExtension lists the values that a string can have today.
	wordsExtension = "x-extensible-enum"
)

// letGrow says of each object in a reply that it may gain fields, so that a
// strict client survives a later release. The validator ignores extensions, and
// so still refuses an unknown field where the same object is sent.
func letGrow(schemas huma.Registry, schema *huma.Schema) {
	if schema == nil {
		return
	}
	if schema.Ref != "" {
		schema = schemas.Map()[path.Base(schema.Ref)]
	}
	if schema.Extensions[growsExtension] != nil {
		return
	}
	switch others := schema.AdditionalProperties.(type) {
	case *huma.Schema:
		letGrow(schemas, others)
	case bool:
		if !others {
			schema.Extensions = map[string]any{"additionalProperties": true, growsExtension: true}
		}
	}
	letGrow(schemas, schema.Items)
	for _, property := range schema.Properties {
		letGrow(schemas, property)
	}
}

// suggest describes T as one of a set of words that may grow. The use case
// refuses any other, in better words than the validator's.
func suggest[T ~string](schemas huma.Registry, values ...T) {
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = string(value)
	}
	state[T](schemas, huma.Schema{
		Type:        huma.TypeString,
		Description: "One of " + strings.Join(words, ", ") + ". More may be added.",
		Extensions:  map[string]any{wordsExtension: words},
	})
}
