package battle_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

const everyField = `{"version": 1, "ruleset": "any", "coverage": "full", "distances": "limits",
"options": {"warn": ["attack.range"], "max_rounds": 6, "saves_cancel": "hits", "suppress_on": "hit", "activation_rolls": ["a"], "armor_saves": false},
"sides": [{"id": "a", "name": "Zoë \"Z\"", "units": [{"id": "u", "name": "U", "class": "I2", "models": 2, "health": 3, "points": 0, "move": 1.5,
  "hero": true, "joined": "s", "on_table": false, "skills": ["fast"],
  "weapons": [{"id": "w", "name": "W", "count": 2, "range": "4-12", "vs": {"I1": "1/1"}, "traits": ["laser"], "ammo": 0}]}]}],
"events": [
  {"type": "initiative", "rolls": {"a": {"dice": 2, "successes": 0}}, "order": ["a"]},
  {"type": "order", "unit": "u", "kind": "regroup"},
  {"type": "activate", "unit": "u", "roll": {"dice": 1, "successes": 1}, "flees": true},
  {"type": "attack", "unit": "u", "target": "t", "distance": 0, "cover": "none", "sustained": true, "continues": true, "retaliation": true,
   "reaction": {"distance": 2, "roll": {"dice": 1, "successes": 1}}, "uses": ["berserk"], "target_before": {"damage": 0, "suppression": 0},
   "shots": [{"weapon": "w", "count": 1, "roll": {"dice": 1, "successes": 0}, "reroll": {"dice": 2, "successes": 0},
     "skill_reroll": {"dice": 3, "successes": 0}, "extra": [{"dice": 4, "successes": 0}], "armor_save": {"dice": 5, "successes": 0},
     "cover_save": {"dice": 6, "successes": 0}, "resilience_roll": {"dice": 7, "successes": 0}}],
   "armor_roll": {"dice": 8, "successes": 0}, "damage": 0},
  {"type": "action", "unit": "u", "name": "reload"},
  {"type": "effect", "unit": "u", "text": "repair", "damage": -1, "suppression": 1, "on_table": true},
  {"type": "score", "side": "a", "points": 2}],
"result": {"lost": {"a": 0}}}`

func TestALogSurvivesTheRoundTrip(t *testing.T) {
	for _, choice := range []string{`["a"]`, `[]`, `true`, `false`} {
		text := strings.Replace(everyField, `"activation_rolls": ["a"]`, `"activation_rolls": `+choice, 1)
		log, err := battle.Parse([]byte(text))
		require.NoError(t, err)
		written, err := json.Marshal(log)
		require.NoError(t, err)
		assert.JSONEq(t, text, string(written))

		var again battle.Log
		require.NoError(t, json.Unmarshal(written, &again))
		assert.Equal(t, *log, again)
	}
}

func TestParseReadsWhatWindowsSaves(t *testing.T) {
	want, err := battle.Parse([]byte(everyField))
	require.NoError(t, err)
	for _, saved := range []encoding.Encoding{
		unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		data, err := saved.NewEncoder().Bytes([]byte(strings.ReplaceAll(everyField, "\n", "\r\n")))
		require.NoError(t, err)
		got, err := battle.Parse(data)
		require.NoError(t, err, saved)
		assert.Equal(t, want, got, saved)
	}
}

func TestParseForgivesWhatIsClear(t *testing.T) {
	log, err := battle.Parse([]byte(`{"result": null, "sides": [{"id": "a", "units": [
		{"id": "u", "class": "I1", "models": 5.0, "weapons": [{"id": "w", "range": 16, "vs": {"I1": null}}]}]}]}`))
	require.NoError(t, err)
	assert.Nil(t, log.Result)
	assert.Equal(t, card.Unit{ID: "u", Class: "I1", Models: 5, Weapons: []card.Weapon{{ID: "w", Range: "16", Vs: map[card.Class]card.Cell{}}}}, log.Sides[0].Units[0])
}

func TestParseSaysWhatIsWrongAndWhere(t *testing.T) {
	for _, test := range []struct{ text, want string }{
		{" \n", "the log is empty"},
		{"{\x00}\x00", "UTF-16 without a byte order mark"},
		{`[]`, "expected an object in { }, not a list"},
		{`null`, "expected an object in { }, not null"},
		{`{"sides": [`, "ends too soon"},
		{`{} {}`, "column 4: this is not valid JSON"},
		{`{"sides": [],}`, "remove the comma"},
		{`{“sides”: []}`, "straight double quotes"},
		{strings.Repeat("[", 20_000), "nested too deeply"},
		{"{\r\n\"events\": [{\"armour_roll\": 1}]}", `line 2, column 13: events[0].armour_roll: there is no field "armour_roll"; did you mean "armor_roll"?`},
		{`{"Ruleset": "x"}`, `did you mean "ruleset"?`},
		{`{"ruleset": "a", "ruleset": "b"}`, `"ruleset" is given twice`},
		{`{"result": {"lost": {"a": 1, "a": 2}}}`, `result.lost.a: "a" is given twice`},
		{`{"events": [{"type": "attack", "armor_roll": {"dice": 2}}]}`, `events[0].armor_roll.successes: "successes" is missing`},
		{`{"events": [{"damage": "2"}]}`, `events[0].damage: expected a whole number, not "2"`},
		{`{"events": [{"damage": 1.5}]}`, "expected a whole number, not 1.5"},
		{`{"events": [{"damage": 1e999}]}`, "too large"},
		{`{"events": [{"shots": [{"count": 0}]}]}`, "count: must be at least 1, not 0"},
		{`{"options": {"activation_rolls": 3}}`, "expected true, false or a list"},
		{`{"sides": [{"units": [{"weapons": [{"range": true}]}]}]}`, "range: a range is a number or text"},
		{`{"novelty": 1, "version": 3}`, "column 27: version: the log is version 3"},
		{`{"events": [` + strings.Repeat(`{"type": "note"},`, 20_000) + `{}]}`, "events: more than the limit of 20000"},
		{strings.Repeat(" ", battle.MaxBytes+1), "larger than the limit of 8 MB"},
	} {
		_, err := battle.Parse([]byte(test.text))
		var input *battle.InputError
		require.ErrorAs(t, err, &input, test.want)
		assert.Contains(t, input.Error(), test.want)
	}
}

func TestLocateFindsAPathOrItsNearestAncestor(t *testing.T) {
	for path, want := range map[string][2]int{"events[1].kind": {8, 42}, "events[1].target": {8, 3}, "absent": {1, 1}} {
		var got *battle.InputError
		require.ErrorAs(t, battle.Locate([]byte(everyField), &battle.InputError{Path: path}), &got)
		assert.Equal(t, want, [2]int{got.Line, got.Column}, path)
	}
	assert.NoError(t, battle.Locate([]byte(everyField), nil))
}

func TestAVerificationWritesEmptyLists(t *testing.T) {
	data, err := json.Marshal(battle.Verification{Verdict: battle.Verified})
	require.NoError(t, err)
	assert.JSONEq(t, `{"verdict": "verified", "findings": [], "unchecked": []}`, string(data))
}
