package localtime_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/localtime"
)

func TestOnlyNamesThatMeanTheSameEverywhereAreZones(t *testing.T) {
	for _, name := range []string{"UTC", "Europe/London", "America/Argentina/Buenos_Aires"} {
		zone, err := localtime.Zone(name)
		require.NoError(t, err)
		assert.Equal(t, name, zone.String())
	}
	for _, name := range []string{
		"", "Local", "localtime", "posix/Europe/London", "Europe", "Mars/Olympus", "Europe/London\x00",
		"Europe//London", "Europe/./London",
	} {
		_, err := localtime.Zone(name)
		assert.ErrorContains(t, err, "unknown time zone", "%q", name)
	}
}

func parse(t *testing.T, layout, text, zoneName string) (time.Time, *time.Location) {
	t.Helper()
	instant, err := time.Parse(layout, text)
	require.NoError(t, err)
	zone, err := localtime.Zone(zoneName)
	require.NoError(t, err)
	return instant, zone
}

func TestResolve(t *testing.T) {
	for name, c := range map[string]struct{ zone, reading, want string }{
		"no changes":           {"UTC", "2025-06-01 19:00:00", "2025-06-01T19:00:00Z"},
		"summer":               {"Europe/London", "2025-06-01 19:00:00", "2025-06-01T19:00:00+01:00"},
		"skipped in the west":  {"America/New_York", "2025-03-09 02:30:00", "2025-03-09T03:00:00-04:00"},
		"skipped in the east":  {"Europe/Berlin", "2025-03-30 02:30:00", "2025-03-30T03:00:00+02:00"},
		"repeated in the west": {"America/New_York", "2025-11-02 01:30:00", "2025-11-02T01:30:00-04:00"},
		"repeated in the east": {"Europe/Berlin", "2025-10-26 02:30:00", "2025-10-26T02:30:00+02:00"},
		"just after a repeat":  {"Europe/Berlin", "2025-10-26 03:00:00", "2025-10-26T03:00:00+01:00"},
		"a half-hour repeat":   {"Australia/Lord_Howe", "2025-04-06 01:45:00", "2025-04-06T01:45:00+11:00"},
		"a skipped midnight":   {"America/Santiago", "2025-09-07 00:00:00", "2025-09-07T01:00:00-03:00"},
		"a skipped day":        {"Pacific/Apia", "2011-12-30 19:00:00", "2011-12-31T00:00:00+14:00"},
		"beyond the tables":    {"Europe/Berlin", "2045-10-29 02:30:00", "2045-10-29T02:30:00+02:00"},
	} {
		reading, zone := parse(t, time.DateTime, c.reading, c.zone)
		assert.Equal(t, c.want, localtime.Resolve(reading, zone).Format(time.RFC3339), name)
	}
}

func TestAddDaysKeepsTheTimeOfDay(t *testing.T) {
	for _, c := range []struct {
		from string
		days int
		want string
	}{
		{"2025-03-25T19:00:00Z", 7, "2025-04-01T18:00:00Z"},
		{"2025-04-01T18:00:00Z", -7, "2025-03-25T19:00:00Z"},
		{"2025-10-21T18:00:00Z", 7, "2025-10-28T19:00:00Z"},
		{"2025-10-26T01:30:00Z", 0, "2025-10-26T01:30:00Z"}, // the second 01:30 of that night
	} {
		from, zone := parse(t, time.RFC3339, c.from, "Europe/London")
		assert.Equal(t, c.want, localtime.AddDays(from, c.days, zone).UTC().Format(time.RFC3339))
	}
}
