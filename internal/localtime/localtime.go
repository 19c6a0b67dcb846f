// Package localtime turns readings of a store's wall clock into instants.
package localtime

import (
	"fmt"
	"path"
	"sync"
	"time"
	_ "time/tzdata" // A shop's Windows PC has no zone database.
)

var zones sync.Map // name to *time.Location; loading one parses a file

// Zone returns the IANA time zone of that name.
func Zone(name string) (*time.Location, error) {
	if cached, ok := zones.Load(name); ok {
		if zone, ok := cached.(*time.Location); ok {
			return zone, nil
		}
	}
	zone, err := time.LoadLocation(name)
	// LoadLocation also takes names whose meaning depends on the machine.
	if err != nil || name == "" || name == "Local" || name[0] < 'A' || name[0] > 'Z' || name != path.Clean(name) {
		return nil, fmt.Errorf("unknown time zone %q", name)
	}
	zones.Store(name, zone)
	return zone, nil
}

// Resolve returns the instant at which clocks in zone show the date and time of
// reading, whose own location is ignored. A reading that the clocks skip gives
// the moment that they jump; one that they repeat gives its first occurrence.
// time.Date promises neither.
func Resolve(reading time.Time, zone *time.Location) time.Time {
	want := wall(reading)
	guess := in(want, zone)
	start, end := guess.ZoneBounds()
	switch shown := wall(guess); {
	case shown.After(want):
		return start
	case shown.Before(want):
		return end
	case start.IsZero():
		return guess
	}
	_, earlierOffset := start.Add(-time.Second).Zone()
	if first := want.Add(-time.Duration(earlierOffset) * time.Second); first.Before(start) {
		return first.In(zone)
	}
	return guess
}

// AddDays returns the instant at which clocks in zone show the same time of day
// as at t, that many days later.
func AddDays(t time.Time, days int, zone *time.Location) time.Time {
	if days == 0 {
		return t
	}
	return Resolve(wall(t.In(zone)).AddDate(0, 0, days), zone)
}

// wall returns t's clock reading in UTC, where arithmetic meets no clock change.
func wall(t time.Time) time.Time { return in(t, time.UTC) }

func in(t time.Time, zone *time.Location) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), t.Nanosecond(), zone)
}
