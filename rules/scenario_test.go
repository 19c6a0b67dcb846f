package rules_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

// scenario is a log played with the armies in testdata. Its text is JSON with
// bare keys and single quotes, in which 3of4 is a roll of four dice.
type scenario struct {
	name string
	// armies names another file in testdata to take the units from.
	armies string
	// attack is the fields of a single attack. Unless it says otherwise, Rifles
	// attack a fresh Guards at 10 inches; null takes a field away.
	attack string
	// rest is further fields of the log.
	rest string
	// want sums up each finding and then each unchecked item, as severity:rule@event.
	want string
	// says is part of one of their messages.
	says string
}

var (
	bareKey   = regexp.MustCompile(`(\w+):`)
	shortRoll = regexp.MustCompile(`(-?\d+)of(\d+)`)
)

func expand(fields string) []byte {
	fields = shortRoll.ReplaceAllString(fields, "{dice:$2,successes:$1}")
	return []byte("{" + strings.ReplaceAll(bareKey.ReplaceAllString(fields, `"$1":`), "'", `"`) + "}")
}

func (s scenario) log(tb testing.TB) *battle.Log {
	tb.Helper()
	data, err := os.ReadFile("testdata/" + cmp.Or(s.armies, "armies") + ".json")
	require.NoError(tb, err)
	log, err := battle.Parse(data)
	require.NoError(tb, err)
	require.NoError(tb, json.Unmarshal(expand(s.rest), log))
	if s.attack != "" {
		e := battle.Event{
			Type: battle.EventAttack, Unit: "rifles", Target: "guards", Distance: new(10.0),
			TargetBefore: &battle.TargetState{Damage: new(0), Suppression: new(0)},
		}
		require.NoError(tb, json.Unmarshal(expand(s.attack), &e))
		log.Events = append(log.Events, e)
	}
	return log
}

func play(t *testing.T, scenarios []scenario) {
	t.Helper()
	for _, s := range scenarios {
		t.Run(s.name, func(t *testing.T) {
			v, err := rules.Verify(s.log(t))
			require.NoError(t, err)
			s.check(t, v)
		})
	}
}

func (s scenario) check(t *testing.T, v battle.Verification) {
	t.Helper()
	var got, messages []string
	note := func(kind, rule string, event *int, message string) {
		place := ""
		if event != nil {
			place = fmt.Sprint("@", *event)
		}
		got, messages = append(got, kind+":"+rule+place), append(messages, message)
	}
	for _, f := range v.Findings {
		note(string(f.Severity), f.Rule, f.Event, f.Message)
		assert.NotEmpty(t, f.Expected)
		assert.NotEmpty(t, f.Reported)
	}
	for _, u := range v.Unchecked {
		note("unchecked", u.Rule, u.Event, u.Message)
	}
	said := strings.Join(messages, "\n")
	t.Log(said)
	assert.Equal(t, s.want, strings.Join(got, " "))
	assert.Contains(t, said, s.says)
	assert.Equal(t, s.verdict(), v.Verdict)
}

func (s scenario) verdict() battle.Verdict {
	switch {
	case s.want == "":
		return battle.Verified
	case strings.Contains(s.want, "error:"):
		return battle.Contradicted
	default:
		return battle.Plausible
	}
}
