package main

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/rules/battle"
)

// logClaiming is an attack that does 2 damage.
func logClaiming(damage int) string {
	return `{"ruleset": "dust-warfare", "sides": [
{"id": "red", "units": [{"id": "scouts", "class": "I2", "weapons": [{"id": "gun", "range": 16, "vs": {"I1": "3/1"}}]}]},
{"id": "blue", "units": [{"id": "militia", "class": "I1", "models": 5}]}],
"events": [{"type": "attack", "unit": "scouts", "target": "militia", "distance": 9,
"shots": [{"weapon": "gun", "roll": {"dice": 3, "successes": 3}}], "armor_roll": {"dice": 1, "successes": 1}, "damage": ` + strconv.Itoa(damage) + `}]}`
}

func runVerify(t *testing.T, stdin string, args ...string) (status int, stdout, stderr string) {
	t.Helper()
	var out, errOut strings.Builder
	status = run(t.Context(), append([]string{"verify"}, args...), &console{stdin: strings.NewReader(stdin), stdout: &out, stderr: &errOut})
	return status, out.String(), errOut.String()
}

func TestVerifyAnswersEveryFileInOrderAndExitsWithTheWorstStatus(t *testing.T) {
	dir := t.TempDir()
	honest, absent := filepath.Join(dir, "honest.json"), filepath.Join(dir, "absent.json")
	require.NoError(t, os.WriteFile(honest, []byte(logClaiming(2)), 0o600))

	status, stdout, stderr := runVerify(t, logClaiming(3), "--json", absent, "-", dir, honest)

	assert.Equal(t, 2, status)
	assert.Empty(t, stderr)
	lines := strings.Split(strings.TrimSpace(stdout), "\n")
	require.Len(t, lines, 4)
	assert.Regexp(t, `^\{"error":".*absent.json: `, lines[0])
	assert.JSONEq(t, `{"verdict": "contradicted", "unchecked": [], "findings": [{"event": 0, "rule": "attack.damage", "severity": "error",
		"message": "scouts attacks militia: 3 hits, less 1 for armour, do 2 damage; the report says 3.", "expected": "2 damage", "reported": "3 damage"}]}`, lines[1])
	assert.Regexp(t, `^\{"error":`, lines[2])
	assert.JSONEq(t, `{"verdict": "verified", "findings": [], "unchecked": []}`, lines[3])
}

func TestVerifyPrintsTextForPeople(t *testing.T) {
	for name, test := range map[string]struct {
		log            string
		status         int
		stdout, stderr string
	}{
		"verified": {log: logClaiming(2), stdout: "standard input: verified\n"},
		"plausible": {log: logClaiming(1), stdout: "standard input: plausible\n  unchecked at events[0] (attack.damage): " +
			"scouts attacks militia: 1 damage is possible if militia had only 1 health left, which the log does not say.\n"},
		"contradicted": {log: logClaiming(4), status: 1, stdout: "standard input: contradicted\n  error at events[0] (attack.damage): " +
			"scouts attacks militia: 3 hits, less 1 for armour, do 2 damage; the report says 4.\n"},
		"unknown unit": {
			log: strings.Replace(logClaiming(2), `"target": "militia"`, `"target": "milita"`, 1), status: 2,
			stderr: "standard input: line 4, column 59: events[0].target: there is no unit \"milita\"; did you mean \"militia\"?\n",
		},
		"too large": {log: strings.Repeat(" ", battle.MaxBytes+1), status: 2, stderr: "standard input: larger than the limit of 8 MB\n"},
	} {
		t.Run(name, func(t *testing.T) {
			status, stdout, stderr := runVerify(t, test.log, "-")
			assert.Equal(t, test.status, status)
			assert.Equal(t, test.stdout, stdout)
			assert.Equal(t, test.stderr, stderr)
		})
	}
}
