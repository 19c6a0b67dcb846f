package jsonerr_test

import (
	"encoding/json"
	"reflect"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/fault/jsonerr"
)

type game struct {
	Round  int            `json:"round"`
	At     *time.Time     `json:"at"`
	Scores map[string]int `json:"scores"`
}

type season struct {
	Name  string `json:"name"`
	Games []game `json:"games"`
}

func TestFindNamesTheFirstValueThatFailed(t *testing.T) {
	for content, place := range map[string]string{
		`[]`:            "",
		`{"games": {}}`: "games",
		`{"other": [1], "games": [{}, {"round": "2"}]}`: "games[1].round",
		`{"Games": [{"at": "noon"}]}`:                   "Games[0].at",
		`{"games": [{"scores": {"z": 1.5, "a": 2.5}}]}`: "games[0].scores.z",
		`{"name": 1, "games": 2}`:                       "name",
		`{"games": 2, "name": 1}`:                       "games",
		`{"name": 1, "name": "Spring"}`:                 "name",
	} {
		err := json.Unmarshal([]byte(content), new(season))
		require.Error(t, err, content)
		assert.Equal(t, place, jsonerr.Find(reflect.TypeFor[season](), []byte(content), err).Place(), content)
	}
}

func TestSyntaxCountsLinesAndCharacters(t *testing.T) {
	for content, want := range map[string]string{
		"":                      "line 1, column 1",
		"{\r\n \"é\": x}":       "line 2, column 7",
		"{\"name\": \"Spring\n": "line 1, column 17",
	} {
		at, broken := jsonerr.Syntax([]byte(content), json.Unmarshal([]byte(content), new(season)))
		assert.True(t, broken, content)
		assert.Equal(t, want, at.String(), content)
	}
	_, broken := jsonerr.Syntax([]byte("[]"), json.Unmarshal([]byte("[]"), new(season)))
	assert.False(t, broken, "a value of the wrong kind is still JSON")
}

func TestOnlyIdleDecimalsAreBlanked(t *testing.T) {
	const content = `{"a":88.0,"b":[1.00, 2.05,3.0e2,4.,1.5.0],"c":"5.0,\" 6.0 ","d":7.0}`
	given := []byte(content)
	assert.Equal(t, `{"a":88  ,"b":[1   , 2.05,3.0e2,4.,1.5.0],"c":"5.0,\" 6.0 ","d":7  }`, string(jsonerr.Whole(given))) //nolint:testifylint // The spaces matter.
	assert.Equal(t, content, string(given))                                                                               //nolint:testifylint // It is not valid JSON.
}
