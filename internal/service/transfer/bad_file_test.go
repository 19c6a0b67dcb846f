package transfer_test

import (
	"cmp"
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit/shop"
)

var step = regexp.MustCompile(`[^.\[\]]+`)

// edited returns a file with the value at a place replaced.
func edited(t *testing.T, content []byte, place string, value any) []byte {
	t.Helper()
	top := decode(t, content)
	steps, node := step.FindAllString(place, -1), any(top)
	for _, key := range steps[:len(steps)-1] {
		if i, err := strconv.Atoi(key); err == nil {
			list, _ := node.([]any)
			node = list[i]
		} else {
			object, _ := node.(tree)
			node = object[key]
		}
	}
	object, ok := node.(tree)
	require.True(t, ok, place)
	object[steps[len(steps)-1]] = value
	return []byte(encode(t, top))
}

func TestABadFileIsRefusedAtItsPlaceAndLeavesNothing(t *testing.T) {
	eachRoute(t, func(t *testing.T, from, to *shop.Shop) {
		content, before := export(t, from, scheduledLeague(t, from).ID), to.Dump()
		for _, c := range []struct {
			place string
			value any
			// blamed is the place, unless given.
			blamed, says string
		}{
			{place: "version", value: 3, says: "version 3"},
			{place: "ruleset", value: "chess", says: "not a ruleset"},
			{place: "round_length", value: "soon", says: "not a round length"},
			{place: "deadlines.grace_days", value: -1, says: "from 0 to"},
			{place: "time_zone", value: "Mars/Olympus", says: "not a time zone"},
			{place: "closed_at", value: "Tuesday", says: "RFC 3339"},
			{place: "rounds", value: 7, blamed: "schedule", says: "lists 6"},
			{place: "schedule[2].number", value: 9, says: "in order"},
			{place: "schedule[1].closes_at", value: "Tuesday", says: "RFC 3339"},
			{place: "schedule[1].closes_at", blamed: "schedule[1]", says: "has starts_at"},
			{place: "schedule[1].paired_at", blamed: "games[4].round", says: "not been paired"},
			{place: "players[3].name", value: "Nul\x00", says: "control characters"},
			{place: "players[3].person", value: "nobody", blamed: "people[3].name", says: "No player is this person"},
			{place: "sign_ups[0].person", value: "nobody", says: "Unknown person"},
			{place: "players[3].benched", value: []int{99}, blamed: "players[3].benched[0]", says: "from 1 to 52"},
			{place: "people[0].email", value: "at home", says: "email address"},
			{place: "games[0].table", value: 1 << 40, says: "from 1 to"},
			{place: "games[0].seats[1].player", value: "nobody", says: "Unknown player"},
			{place: "games[0].seats[1].score", value: 41, blamed: "games[0].seats[1]", says: "differs from the game's final report"},
			{place: "games[0].final_report", value: "gone", says: "no report"},
			{place: "games[0].reports[0].at", value: "0000-01-01T00:00:00Z", says: "between the years"},
			{place: "games[0].reports[0].seats[0].score", value: "many", says: "whole number"},
			{place: "games[0].reports[0].log.events[0].distance", value: "far", says: "number"},
			{place: "games[0].reports[0].verification", says: "needs the verdict"},
			{place: "games[2].reports[0].verification.verdict", value: "verified", blamed: "games[2].status", says: "contradicted report"},
			{place: "games[2].settlements[0].before.seats", says: "2 seats"},
			{place: "games[2].void_reports", value: 9, says: "from 0 to 2"},
			{place: "games[3].status", value: "reported", says: "needs a report"},
			{place: "games[3].photos", value: []tree{{"image": "PHN2Zz4="}}, blamed: "games[3].photos[0].image", says: "not a JPEG"},
			{place: "history[5].action", value: "", says: "not an action"},
			{place: "history[5].staff", value: "nobody", says: "Unknown member of staff"},
		} {
			_, err := to.Transfer.Import(t.Context(), to.Staff, to.Store.ID, edited(t, content, c.place, c.value))
			require.Error(t, err, c.place)
			first := shop.Refused(t, err, "invalid").Fields[0]
			assert.Equal(t, cmp.Or(c.blamed, c.place), first.Name)
			assert.Contains(t, first.Message, c.says, c.place)
		}
		_, err := to.Transfer.Import(t.Context(), to.Staff, to.Store.ID, content[:len(content)/2])
		assert.Regexp(t, `^line \d+, column \d+: Not valid JSON`, shop.Refused(t, err, "invalid").Message)
		assert.Equal(t, before, to.Dump())
	})
}
