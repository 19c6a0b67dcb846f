package schedule

import (
	"cmp"
	"time"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
)

// calendar counts round lengths, or slots, from an anchor: the league's start, or
// the instant to which staff last moved the season.
type calendar struct {
	start  *time.Time
	length league.RoundLength
	zone   *time.Location
}

func calendarOf(l *model.League) (calendar, error) {
	zone, err := l.Zone()
	c := calendar{length: l.Settings.RoundLength, zone: zone}
	if l.Settings.Scheduled() {
		c.start = l.Settings.StartsAt
	}
	return c, err
}

func (c calendar) instant(anchor *time.Time, slot int64) time.Time {
	return database.Instant(c.length.After(*cmp.Or(anchor, c.start), slot, c.zone))
}

// slotAt returns the slot that has opened by now and not yet closed.
func (c calendar) slotAt(anchor *time.Time, now time.Time) int64 {
	// Clock changes can put the estimate one out, either way.
	slot := int64(now.Sub(*cmp.Or(anchor, c.start))/c.length.Nominal()) - 1
	for !c.instant(anchor, slot+1).After(now) {
		slot++
	}
	return slot
}

// place sets when a round opens and closes from its slot, if the league has a schedule.
func (c calendar) place(round *model.Round) {
	if c.start != nil {
		round.OpensAt, round.ClosesAt = new(c.instant(round.AnchorAt, round.Slot)), new(c.instant(round.AnchorAt, round.Slot+1))
	}
}

// after returns the anchor and slot of the moment at which a round closes, which is where the next round begins.
func (c calendar) after(round *model.Round) (anchor *time.Time, slot int64) {
	if round.ClosesAt == nil {
		return nil, round.Slot + 1
	}
	if slot = c.slotAt(round.AnchorAt, *round.ClosesAt); c.instant(round.AnchorAt, slot).Equal(*round.ClosesAt) {
		return round.AnchorAt, slot
	}
	return round.ClosesAt, 0
}

// lengths returns how many round lengths a round lasts, its holiday included.
func (c calendar) lengths(round *model.Round) int64 {
	length := c.length.Nominal()
	return max(1, int64(round.ClosesAt.Sub(*round.OpensAt).Round(length)/length))
}

// delay moves the rounds from that index on, and the season's end, by whole round lengths.
func (c calendar) delay(rounds []model.Round, from int, lengths int64) {
	anchor, end := c.after(&rounds[len(rounds)-1])
	for i := from; i < len(rounds); i++ {
		rounds[i].Slot += lengths
	}
	c.chain(rounds, from, c.instant(anchor, end+lengths))
}

// chain sets the dates of the rounds from that index on. Each opens in its
// slot and closes when the next opens, and the last closes at end.
func (c calendar) chain(rounds []model.Round, from int, end time.Time) {
	for i := from; i < len(rounds); i++ {
		c.place(&rounds[i])
		if i > 0 {
			rounds[i-1].ClosesAt = rounds[i].OpensAt
		}
	}
	rounds[len(rounds)-1].ClosesAt = &end
}

func store(e *txn.Edit, rounds []model.Round) error {
	for i := range rounds {
		if err := e.Model(&rounds[i]).Select("slot", "anchor_at", "opens_at", "closes_at").Updates(&rounds[i]).Error; err != nil {
			return err
		}
	}
	return nil
}
