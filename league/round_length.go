package league

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/muster/muster/internal/localtime"
)

const (
	day            = 24 * time.Hour
	week           = 7 * day
	maxRoundLength = 52 * week
)

var roundUnits = map[byte]time.Duration{'s': time.Second, 'm': time.Minute, 'h': time.Hour, 'd': day, 'w': week}

// RoundLength is how long a round lasts, written like "1w", "3d", "2h", "150m" or
// "5s". Weeks and days follow a wall clock; the other units are elapsed time.
type RoundLength struct {
	count int
	unit  byte
}

// ParseRoundLength reads a whole number and a unit.
func ParseRoundLength(text string) (RoundLength, error) {
	if written := strings.ToLower(strings.TrimSpace(text)); written != "" {
		last := len(written) - 1
		count, err := strconv.Atoi(strings.TrimSpace(written[:last]))
		if unit := roundUnits[written[last]]; err == nil && unit > 0 && count > 0 && count <= int(maxRoundLength/unit) {
			return RoundLength{count: count, unit: written[last]}, nil
		}
	}
	return RoundLength{}, fmt.Errorf("%.20q is not a round length: write it like 1w, 3d, 2h, 150m or 5s, up to 52w", text)
}

func (l RoundLength) String() string { return strconv.Itoa(l.count) + string(l.unit) }

// MarshalText writes the length as ParseRoundLength reads it.
func (l RoundLength) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads the length as ParseRoundLength does.
func (l *RoundLength) UnmarshalText(text []byte) (err error) {
	*l, err = ParseRoundLength(string(text))
	return err
}

// Nominal returns the length of a round in which the clocks do not change.
func (l RoundLength) Nominal() time.Duration { return time.Duration(l.count) * roundUnits[l.unit] }

// After returns the instant that is n round lengths after start. It counts from
// start each time, so a week whose time of day the clocks skip shifts no later one.
func (l RoundLength) After(start time.Time, n int64, zone *time.Location) time.Time {
	if roundUnits[l.unit] < day {
		return start.Add(time.Duration(n) * l.Nominal())
	}
	return localtime.AddDays(start, int(n)*int(l.Nominal()/day), zone)
}
