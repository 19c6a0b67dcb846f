package timetable

import (
	"time"

	"github.com/muster/muster/league/internal/model"
	"github.com/muster/muster/league/internal/txn"
)

const deadlineFormat = "Monday 2 January at 15:04"

// CatchUp moves the next round and all later ones, if that round would otherwise
// open after its own close, by as many whole round lengths as put its close in
// the future. It updates rounds in place, and tells the organiser.
func CatchUp(e *txn.Edit, rounds []model.Round) error {
	next := e.League.CurrentRound
	if next == len(rounds) || rounds[next].ClosesAt == nil || rounds[next].ClosesAt.After(e.Now) {
		return nil
	}
	zone, err := e.League.Zone()
	if err != nil {
		return err
	}
	deadline := *rounds[next].ClosesAt
	missed := slotAt(e.League, e.Now, zone) - rounds[next].Slot
	for i := next; i < len(rounds); i++ {
		place(&rounds[i], rounds[i].Slot+missed, e.League, zone)
	}
	changed := rounds[next:]
	if next > 0 {
		rounds[next-1].ClosesAt = rounds[next].OpensAt
		changed = rounds[next-1:]
	}
	for i := range changed {
		if err := e.Model(&changed[i]).Select("slot", "opens_at", "closes_at").Updates(&changed[i]).Error; err != nil {
			return err
		}
	}
	e.Alert("schedule_moved",
		"Round %d could not be paired before its deadline of %s, so it and every later round have moved. It now closes on %s.",
		next+1, deadline.In(zone).Format(deadlineFormat), rounds[next].ClosesAt.In(zone).Format(deadlineFormat))
	return nil
}

// slotAt returns the slot that has opened by now and not yet closed.
func slotAt(l *model.League, now time.Time, zone *time.Location) int64 {
	// Clock changes can put the estimate one out, either way.
	slot := int64(now.Sub(*l.Settings.StartsAt)/l.Settings.RoundLength.Nominal()) - 1
	for !instant(l, slot+1, zone).After(now) {
		slot++
	}
	return slot
}
