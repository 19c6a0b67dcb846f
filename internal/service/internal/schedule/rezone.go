package schedule

import (
	"errors"
	"time"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/localtime"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/outbox"
	"github.com/muster/muster/internal/service/internal/txn"
)

// Rezone puts a league on another clock. Its start and its deadlines read as they did before,
// and so fall at other instants. What has already happened keeps its instant.
func Rezone(e *txn.Edit, zone *time.Location) (err error) {
	defer fault.Step(&err, "change the time zone")
	was, err := calendarOf(e.League)
	if err != nil {
		return err
	}
	z := rezoning{from: was, to: calendar{length: was.length, zone: zone}}
	z.to.start = z.shift(was.start)
	e.League.TimeZone, e.League.Settings.StartsAt = zone.String(), z.shift(e.League.Settings.StartsAt)
	if err := e.Model(e.League).Select("time_zone").Updates(e.League).Error; err != nil {
		return err
	}
	rounds, err := Rounds(e.Scope)
	if err != nil {
		return err
	}
	for i := range rounds {
		z.round(&rounds[i])
		if err := e.Model(&rounds[i]).Select("anchor_at", "opens_at", "closes_at", "held_at", "reminded_for").Updates(&rounds[i]).Error; err != nil {
			return err
		}
	}
	// Reminders are noted by their deadline, and would otherwise be sent again.
	if err := errors.Join(z.column(e, "matches", "id", "extended_to"), z.column(e, "watches", "match_id", "reminded_for")); err != nil {
		return err
	}
	return errors.Join(outbox.ReplanDigest(e.Tx, e.League), WatchNow(e), Arm(e, rounds))
}

// rezoning is one league's calendar before and after its zone changes.
type rezoning struct{ from, to calendar }

func (z rezoning) shift(t *time.Time) *time.Time {
	if t == nil {
		return nil
	}
	return new(database.Instant(localtime.Resolve(t.In(z.from.zone), z.to.zone)))
}

// follow shifts an instant. One that begins a slot is counted afresh from its anchor, so that
// a time of day which only one of the two clocks skips is not carried over to the other.
func (z rezoning) follow(anchor, t *time.Time) *time.Time {
	if t == nil {
		return nil
	}
	if slot := z.from.slotAt(anchor, *t); z.from.instant(anchor, slot).Equal(*t) {
		return new(z.to.instant(z.shift(anchor), slot))
	}
	return z.shift(t)
}

func (z rezoning) round(r *model.Round) {
	if r.OpensAt == nil {
		return
	}
	waits := r.Waits()
	r.OpensAt, r.ClosesAt, r.RemindedFor = z.follow(r.AnchorAt, r.OpensAt), z.follow(r.AnchorAt, r.ClosesAt), z.follow(r.AnchorAt, r.RemindedFor)
	r.AnchorAt, r.HeldAt = z.shift(r.AnchorAt), nil
	if waits {
		r.HeldAt = r.OpensAt
	}
}

// column shifts the instants in one column of a table whose rows are told apart by key.
func (z rezoning) column(e *txn.Edit, table, key, column string) error {
	var rows []struct {
		ID string
		At time.Time
	}
	if err := e.InLeague().Table(table).Select(key+" AS id", column+" AS at").Where(column + " IS NOT NULL").Scan(&rows).Error; err != nil {
		return err
	}
	for _, row := range rows {
		if err := e.Table(table).Where(key+" = ?", row.ID).Update(column, z.shift(&row.At)).Error; err != nil {
			return err
		}
	}
	return nil
}
