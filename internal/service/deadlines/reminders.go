package deadlines

import (
	"time"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/outbox"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/league/view"
)

// timeToRemind reports whether a reminder of a deadline is due now. None is due once the
// deadline has passed. If one is due later, it schedules a sweep for then.
func (w *sweep) timeToRemind(round *model.Round, deadline, remindedFor *time.Time) bool {
	// A game that was begun early is not owed until its round is paired.
	if deadline == nil || round.PairedAt == nil || !deadline.After(w.Now) || same(remindedFor, *deadline) {
		return false
	}
	at, ok := schedule.RemindAt(w.League, *round.PairedAt, *deadline)
	if ok && at.After(w.Now) {
		w.looks = append(w.looks, at)
		return false
	}
	return ok
}

// remind queues the reminders that this sweep has found due. Games with the round's own deadline
// share one notice, so that a chat channel does not get one for each table.
func (w *sweep) remind(round *model.Round) error {
	players, err := w.idle(round)
	if err != nil {
		return err
	}
	var notices []outbox.Notice
	shared := map[string]bool{}
	for _, u := range w.unplayed {
		if u.Round == round.Number && same(round.ClosesAt, *u.deadline) {
			shared[u.ID] = true
		} else {
			notices = append(notices, outbox.Notice{Topic: view.TopicReminder, Round: u.Round, MatchID: u.ID, StaleAt: u.deadline})
		}
	}
	if len(shared) > 0 {
		var seats []model.Seat
		if err := w.seatsOf(round).Select("seats.match_id", "seats.player_id").Order("matches.seq, seats.position").Find(&seats).Error; err != nil {
			return err
		}
		for _, seat := range seats {
			if shared[seat.MatchID] {
				players = append(players, seat.PlayerID)
			}
		}
	}
	if len(players) > 0 {
		notices = append(notices, outbox.Notice{Topic: view.TopicReminder, Round: round.Number, Players: players, StaleAt: round.ClosesAt})
	}
	return outbox.Queue(w.Tx, w.League, notices...)
}

// idle returns those who have started no game in a round of open play, once, when it is time to remind them.
func (w *sweep) idle(round *model.Round) (players []string, err error) {
	if !w.League.Settings.OpenPlay(round.Number) || w.League.ClosedAt != nil || !w.timeToRemind(round, round.ClosesAt, round.RemindedFor) {
		return nil, nil
	}
	seated := w.seatsOf(round).Select("seats.player_id")
	if err := expected(w.Scope, round.Number).Where("id NOT IN (?)", seated).Order("seq").Pluck("id", &players).Error; err != nil {
		return nil, err
	}
	return players, w.Model(round).Update("reminded_for", round.ClosesAt).Error
}

func (w *sweep) seatsOf(round *model.Round) *gorm.DB {
	return w.Model(&model.Seat{}).Joins("JOIN matches ON matches.id = seats.match_id").
		Where("matches.league_id = ? AND matches.round = ?", w.League.ID, round.Number).Where(model.NotFriendly)
}
