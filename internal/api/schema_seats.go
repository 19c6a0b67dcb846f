package api

import (
	"maps"
	"reflect"
	"slices"

	"github.com/danielgtaylor/huma/v2"

	"github.com/muster/muster/matches"
)

const seatInputName = "SeatInput"

// loosenSeats lets the seats of a request's result leave out their outcome. Every
// reply has it, so the two need a schema each, although they share a Go type.
func loosenSeats(schemas huma.Registry, body *huma.Schema) {
	replied := schemas.Schema(reflect.TypeFor[matches.Seat](), true, "").Ref
	for _, property := range schemas.SchemaFromRef(body.Ref).Properties {
		if property.Items != nil && property.Items.Ref == replied {
			schemas.Map()[seatInputName] = seatInput(*schemas.SchemaFromRef(replied))
			property.Items = &huma.Schema{Ref: schemaPrefix + seatInputName}
		}
	}
}

func seatInput(seat huma.Schema) *huma.Schema {
	outcome := *seat.Properties["outcome"]
	outcome.Description = "It may be left out where the values give it."
	input := &huma.Schema{
		Type: huma.TypeObject, AdditionalProperties: false, Properties: maps.Clone(seat.Properties),
		Required: slices.DeleteFunc(slices.Clone(seat.Required), func(name string) bool { return name == "outcome" }),
	}
	input.Properties["outcome"] = &outcome
	input.PrecomputeMessages()
	return input
}
