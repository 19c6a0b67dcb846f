package api

import (
	"cmp"
	"path"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/muster/muster/league"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
	"github.com/muster/muster/scoring"
)

const schemaPrefix = "#/components/schemas/"

// newSchemas describes the types whose JSON is not what their Go shape suggests.
// Doing so here keeps huma out of the packages that define them.
func newSchemas() huma.Registry {
	schemas := huma.NewMapRegistry(schemaPrefix, schemaName)
	state[scoring.Points](schemas, huma.Schema{Type: huma.TypeNumber, Description: "League points, with up to two decimals."})
	state[scoring.Value](schemas, huma.Schema{Type: huma.TypeNumber})
	state[scoring.Fraction](schemas, huma.Schema{
		AnyOf:       []*huma.Schema{{Type: huma.TypeString}, {Type: huma.TypeNumber}},
		Description: `From 0 to 1, such as 0.33 or "1/3".`,
	})
	state[league.RoundLength](schemas, huma.Schema{
		Type:        huma.TypeString,
		Description: "A whole number and a unit. Weeks (w) and days (d) follow the store's clock; h, m and s are elapsed time.",
		Examples:    []any{"1w", "3d", "150m"},
	})
	state[card.Range](schemas, huma.Schema{
		AnyOf:       []*huma.Schema{{Type: huma.TypeString}, {Type: huma.TypeNumber}},
		Description: `A distance, a band such as "4-12", "C" for close combat, "A" for artillery or "U" for unlimited.`,
	})
	state[battle.SideChoice](schemas, huma.Schema{
		AnyOf:       []*huma.Schema{{Type: huma.TypeBoolean}, {Type: huma.TypeArray, Items: &huma.Schema{Type: huma.TypeString}}},
		Description: "True for every side, false for none, or a list of side ids.",
	})
	closedWords(schemas)
	openWords(schemas)
	schemas.RegisterTypeAlias(reflect.TypeFor[scoring.Scheme](), reflect.TypeFor[pointsScheme]())
	return schemas
}

// pointsScheme describes scoring.Scheme, which fills in the keys that are left out.
type pointsScheme struct {
	Win  scoring.Points `json:"win,omitempty" doc:"3 if absent."`
	Draw scoring.Points `json:"draw,omitempty" doc:"1 if absent."`
	Loss scoring.Points `json:"loss,omitempty" doc:"0 if absent."`
	Bye  scoring.Points `json:"bye,omitempty" doc:"3 if absent."`
}

// schemaName leaves the names of inputs and views bare, and puts the package
// before any other, as in BattleLog. huma refuses to start if two names clash.
func schemaName(t reflect.Type, hint string) string {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	name := huma.DefaultSchemaNamer(t, hint)
	parent, from := path.Split(t.PkgPath())
	if from == "" || from == "api" || from == "view" || from == "play" || path.Base(parent) == "service" {
		return name
	}
	return cmp.Or(publishedPrefixes[from], strings.ToUpper(from[:1])+from[1:]) + name
}

// publishedPrefixes are those that differ from their package's name. Generated clients depend on them.
var publishedPrefixes = map[string]string{"battlelog": "Logs", "odds": "Matchup"}
