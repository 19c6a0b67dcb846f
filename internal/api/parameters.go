package api

import (
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

// irregularThings are those whose name is not their path's segment less its s.
var irregularThings = map[string]string{
	"matches": "match", "people": "person", "deliveries": "delivery", "friendlies": "friendly",
	"standings": "player", "staff": "colleague's account", "volunteers": "volunteer's account",
}

// describePathParameters words each that has no description, from its place in the path.
func describePathParameters(operation *huma.Operation) {
	for _, parameter := range operation.Parameters {
		before, _, inPath := strings.Cut(operation.Path, "/{"+parameter.Name+"}")
		if !inPath || parameter.Description != "" {
			continue
		}
		segment := before[strings.LastIndex(before, "/")+1:]
		thing, irregular := irregularThings[segment]
		switch {
		case parameter.Name == "number":
			parameter.Description = "The round's number, counted from 1."
		case irregular:
			parameter.Description = "The id of the " + thing + "."
		default:
			parameter.Description = "The id of the " + strings.TrimSuffix(segment, "s") + "."
		}
	}
}

// referents are the keys that hold the id of the thing that they are named for.
var referents = []string{"store", "league", "match", "player", "person", "account", "opponent", "winner", "report"}

// describeReferences words each such key that has no description.
func describeReferences(schemas huma.Registry) {
	for _, schema := range schemas.Map() {
		for _, key := range referents {
			if property := schema.Properties[key]; property != nil && property.Type == huma.TypeString && property.Description == "" {
				property.Description = "The id of the " + key + "."
			}
		}
	}
}
