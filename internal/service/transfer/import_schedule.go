package transfer

import (
	"fmt"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/league"
)

const (
	// maxSlot is the seconds in the years that a league can span.
	maxSlot         = (latestYear - earliestYear) * 366 * 24 * 60 * 60
	maxClockMinutes = 24 * 60
)

func (m *importer) addSchedule() error {
	l := m.league
	if _, err := l.Zone(); err != nil {
		return refuse("time_zone", fmt.Sprintf("%.60q is not a time zone such as Europe/London", l.TimeZone))
	}
	switch {
	case l.CutRounds < 0 || l.CutRounds > 0 && l.Settings.Cut == 0:
		return refuse("schedule", fmt.Sprintf("the league has %d rounds, and this lists %d", l.Settings.Rounds, l.PlannedRounds()))
	case l.PlannedRounds() > league.MaxRounds:
		return refuse("rounds", fmt.Sprintf("with its cut the league has %d rounds, and the most is %d", l.PlannedRounds(), league.MaxRounds))
	case l.ClosedAt != nil && l.CurrentRound == 0:
		return refuse("closed_at", "a league cannot have closed before round 1 was paired")
	}
	for i := range m.file.Schedule {
		m.addRound(item("schedule", i), i+1, &m.file.Schedule[i])
	}
	if len(m.file.Schedule) > 0 {
		return nil
	}
	rounds, err := schedule.Extend(l, nil, l.PlannedRounds())
	for i := range rounds {
		if i < l.CurrentRound {
			rounds[i].PairedAt = &m.now
		}
		add(m, &rounds[i])
	}
	return err
}

func (m *importer) addRound(at string, number int, r *round) {
	switch scheduled := m.league.Settings.Scheduled(); {
	case r.Number != number:
		m.Fail(at+".number", "Rounds are listed in order from 1, so this one is %d, not %d.", number, r.Number)
	case r.PairedAt != nil && number > m.league.CurrentRound:
		m.Fail(at+".paired_at", "Round %d has not been paired, so no later one can have been.", m.league.CurrentRound+1)
	case (r.OpensAt != nil) != scheduled || (r.ClosesAt != nil) != scheduled:
		m.Fail(at, "A round has opens_at and closes_at if the league has starts_at and is not one_day, and otherwise neither.")
	case scheduled && !r.ClosesAt.After(*r.OpensAt):
		m.Fail(at+".closes_at", "A round closes after it opens.")
	case r.Slot < -maxSlot || r.Slot > maxSlot:
		m.Fail(at+".slot", "No round opens %d round lengths after the start.", r.Slot)
	}
	notes := make([]string, len(r.Notes))
	for i, note := range r.Notes {
		notes[i] = m.reword(m.prose(item(at+".notes", i), note))
	}
	add(m, &model.Round{
		LeagueID: m.league.ID, Number: number, Slot: r.Slot, Notes: notes,
		OpensAt: m.optional(at+".opens_at", r.OpensAt), ClosesAt: m.optional(at+".closes_at", r.ClosesAt),
		PairedAt: m.optional(at+".paired_at", r.PairedAt), AnchorAt: m.optional(at+".anchor_at", r.AnchorAt),
		RemindedFor: m.optional(at+".reminded_for", r.RemindedFor), HeldAt: m.optional(at+".held_at", r.HeldAt),
	})
	if c := r.Clock; c != nil {
		m.Between(at+".clock.minutes", c.Minutes, 1, maxClockMinutes)
		add(m, &model.RoundClock{
			LeagueID: m.league.ID, Round: number, Minutes: c.Minutes,
			EndsAt: m.instant(at+".clock.ends_at", c.EndsAt), PausedAt: m.optional(at+".clock.paused_at", c.PausedAt),
		})
	}
}
