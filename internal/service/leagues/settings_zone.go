package leagues

import (
	"fmt"
	"strings"
	"time"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/localtime"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
)

// zone returns the time zone that the input names, or else the one given.
func (in SettingsInput) zone(name string) (*time.Location, error) {
	set(&name, in.TimeZone)
	zone, err := localtime.Zone(strings.TrimSpace(name))
	if err != nil {
		return nil, fault.Invalid("time_zone", "%.60q is not a known time zone. Use a name such as Europe/London or America/New_York.", name)
	}
	return zone, nil
}

// correctZone puts the league on the clock that the input names, if that is another.
func (in SettingsInput) correctZone(e *txn.Edit) error {
	was := e.League.TimeZone
	zone, err := in.zone(was)
	if err != nil || zone.String() == was {
		return err
	}
	if err := schedule.Rezone(e, zone); err != nil {
		return err
	}
	e.Audit(audit.LeagueUpdated, e.League.ID, fmt.Sprintf("time_zone, from %s to %s", was, zone))
	if !e.League.Settings.Scheduled() || e.League.ClosedAt != nil {
		return nil
	}
	return schedule.Announce(e, e.League.CurrentRound, "Rounds open and close at the same times of day as before, but in %s time instead of %s.", zone, was)
}
