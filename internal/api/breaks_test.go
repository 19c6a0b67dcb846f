package api_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// sample is written as huma writes the real document.
const sample = `{"openapi": "3.1.0", "info": {"title": "Sample", "version": "1"}, "servers": [{"url": "/api/v1"}],
"paths": {"/games": {"post": {
	"operationId": "add-game", "summary": "Add a game", "x-callers": "anyone", "security": [{"bearer": []}, {}],
	"parameters": [{"name": "round", "in": "query", "schema": {"type": "integer", "minimum": 1}}],
	"requestBody": {"required": false, "content": {"text/csv": {}, "application/json": {"schema": {"$ref": "#/components/schemas/Input"}}}},
	"responses": {
		"201": {"description": "Made", "headers": {"ETag": {"schema": {"type": "string"}}},
			"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Game"}}}},
		"default": {"description": "Refused", "content": {"application/problem+json": {"schema": {"properties": {"code": {"type": "string"}}}}}}}}}},
"components": {"securitySchemes": {"bearer": {"type": "http", "scheme": "bearer"}}, "schemas": {
	"Input": {"type": "object", "additionalProperties": false, "required": ["name"], "properties": {
		"name": {"type": "string", "maxLength": 100}, "score": {"type": "number"},
		"outcome": {"type": "string", "enum": ["win", "loss"]},
		"format": {"type": "string", "x-extensible-enum": ["swiss", "knockout"]}}},
	"Game": {"type": "object", "required": ["id"], "properties": {
		"id": {"type": "string"}, "table": {"type": "integer"},
		"status": {"type": "string", "enum": ["open", "final"]},
		"kind": {"type": "string", "x-extensible-enum": ["staff"]},
		"seats": {"type": "array", "items": {"type": "object", "properties": {"player": {"type": "string"}}}},
		"names": {"type": "object", "additionalProperties": {"type": "boolean"}}}}}}}`

type edit struct{ from, to string }

func (e edit) breaks(t *testing.T) []string {
	require.Contains(t, sample, e.from)
	return breaks(t, []byte(sample), []byte(strings.ReplaceAll(sample, e.from, e.to)))
}

func TestEachKindOfBreakIsCaught(t *testing.T) {
	for name, e := range map[string]edit{
		"the root moved":                {`/api/v1`, `/api/v2`},
		"a route removed":               {`/games`, `/matches`},
		"a method changed":              {`"post"`, `"put"`},
		"an operation renamed":          {`add-game`, `new-game`},
		"a type renamed":                {`Game"`, `Match"`},
		"a token newly needed":          {`[{"bearer": []}, {}]`, `[{"bearer": []}]`},
		"other callers":                 {`"anyone"`, `"staff"`},
		"a parameter removed":           {`"name": "round"`, `"name": "week"`},
		"a parameter newly required":    {`"in": "query"`, `"in": "query", "required": true`},
		"a parameter narrowed":          {`"minimum": 1`, `"minimum": 2`},
		"a body newly required":         {`"required": false`, `"required": true`},
		"a media type removed":          {`"text/csv": {}, `, ``},
		"an input removed":              {`"score"`, `"points"`},
		"an input newly required":       {`["name"]`, `["name", "score"]`},
		"a required input added":        {`["name"], "properties": {`, `["name", "day"], "properties": {"day": {"type": "string"},`},
		"an input's type changed":       {`"number"`, `"integer"`},
		"an input shortened":            {`100`, `50`},
		"an input's enum narrowed":      {`["win", "loss"]`, `["win"]`},
		"an input given an enum":        {`"maxLength": 100`, `"maxLength": 100, "enum": ["a"]`},
		"an input's open set narrowed":  {`["swiss", "knockout"]`, `["swiss"]`},
		"a status changed":              {`"201"`, `"200"`},
		"a reply's header removed":      {`"ETag"`, `"Tag"`},
		"a required field removed":      {`"id"`, `"key"`},
		"an optional field removed":     {`"table"`, `"place"`},
		"a nested field removed":        {`"player"`, `"person"`},
		"a refusal's field removed":     {`"code"`, `"reason"`},
		"a field newly optional":        {`["id"]`, `[]`},
		"a field newly null":            {`"id": {"type": "string"}`, `"id": {"type": ["string", "null"]}`},
		"a field's type changed":        {`"table": {"type": "integer"}`, `"table": {"type": "string"}`},
		"a map's values changed":        {`"boolean"`, `"string"`},
		"a reply's closed enum widened": {`["open", "final"]`, `["open", "final", "void"]`},
	} {
		t.Run(name, func(t *testing.T) { assert.NotEmpty(t, e.breaks(t)) })
	}
}

func TestCompatibleChangesPass(t *testing.T) {
	for name, e := range map[string]edit{
		"new wording":                {`Add a game`, `Start a game`},
		"a route added":              {`"paths": {`, `"paths": {"/rounds": {"get": {"responses": {"204": {"description": "None"}}}},`},
		"a parameter added":          {`"parameters": [`, `"parameters": [{"name": "week", "in": "query", "schema": {"type": "string"}},`},
		"an input added":             {`"score":`, `"day": {"type": "string"}, "score":`},
		"an input newly optional":    {`["name"]`, `[]`},
		"an input lengthened":        {`100`, `200`},
		"an input's enum widened":    {`["win", "loss"]`, `["win", "loss", "draw"]`},
		"a field added":              {`"table":`, `"day": {"type": "string"}, "table":`},
		"a field newly always there": {`["id"]`, `["id", "table"]`},
		"a reply's open set widened": {`["staff"]`, `["staff", "player"]`},
	} {
		t.Run(name, func(t *testing.T) { assert.Empty(t, e.breaks(t)) })
	}
}
