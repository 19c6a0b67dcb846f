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
		case segment == "subscriptions":
			parameter.Description = "The secret at the end of the link."
		case irregular:
			parameter.Description = "The id of the " + thing + "."
		default:
			parameter.Description = "The id of the " + strings.TrimSuffix(segment, "s") + "."
		}
	}
}
