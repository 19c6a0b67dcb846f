package deadlines

import (
	"slices"
	"time"

	"github.com/muster/muster/internal/localtime"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/matches"
)

const (
	// During a respite the job checks a match at regular intervals. Each check counts for at most two
	// intervals, so that time in which no server ran hardly counts against the players.
	looksPerRespite    = 16
	intervalsPerCredit = 2
)

// unsettled is a match with the instants at which the league acts on it.
type unsettled struct {
	model.Match
	round    *model.Round
	deadline *time.Time
	// due is when it confirms itself or gets the default ruling; nil for never.
	due *time.Time
	// respite is how long a server must have been running, just before due or after it, before the
	// match is settled. It keeps downtime from costing the players their chance to answer.
	respite time.Duration
	watch   model.Watch
	// deserted means that one of its players has left the league.
	deserted bool
}

// describe works out when the league acts on each of the matches, which are of those rounds.
func describe(s *txn.Scope, rows []model.Match, rounds []model.Round) ([]unsettled, error) {
	zone, err := s.League.Zone()
	if err != nil {
		return nil, err
	}
	pending := s.InLeague().Model(&model.Match{}).Select("id").Where("status <> ?", matches.Final)
	var said []model.Report
	if err := s.Select("match_id", "created_at").Where("match_id IN (?)", pending).Order("seq").Find(&said).Error; err != nil {
		return nil, err
	}
	var stored []model.Watch
	if err := s.InLeague().Find(&stored).Error; err != nil {
		return nil, err
	}
	doubtful, err := query.WonOnLowerScore(s.Tx, s.League.ID)
	if err != nil {
		return nil, err
	}
	var deserted []string
	leavers := s.InLeague().Model(&model.Player{}).Select("id").Where("dropped")
	if err := s.Model(&model.Seat{}).Where("match_id IN (?) AND player_id IN (?)", pending, leavers).Pluck("match_id", &deserted).Error; err != nil {
		return nil, err
	}
	lastReport, watches := map[string]time.Time{}, map[string]model.Watch{}
	for _, report := range said {
		lastReport[report.MatchID] = report.CreatedAt
	}
	for _, w := range stored {
		watches[w.MatchID] = w
	}
	list := make([]unsettled, len(rows))
	for i, match := range rows {
		round := &rounds[slices.IndexFunc(rounds, func(r model.Round) bool { return r.Number == match.Round })]
		list[i] = unsettled{Match: match, round: round, deadline: match.Deadline(round.ClosesAt), watch: watches[match.ID]}
		list[i].deserted = slices.Contains(deserted, match.ID)
		if w := &list[i].watch; w.Served > 0 && w.SeenAt.After(s.Now.Add(time.Minute)) {
			// It was counted by a clock that has since gone back, so the count starts again.
			w.DueAt = nil
		}
		list[i].plan(s.League, lastReport[match.ID], slices.Contains(doubtful, match.ID), zone)
	}
	return list, nil
}

func (u *unsettled) plan(l *model.League, lastReport time.Time, wonOnLowerScore bool, zone *time.Location) {
	wait, grace := schedule.ConfirmWait(l), l.Settings.Deadlines.GraceDays
	// Staff who have opened a game again decide it, unless they then give it a new deadline.
	reopened := !lastReport.IsZero() && (u.ExtendedTo == nil || u.ExtendedTo.Before(lastReport))
	switch {
	case u.Status == matches.Reported && !u.Contested && !wonOnLowerScore && wait > 0:
		u.due, u.respite = new(lastReport.Add(wait)), min(wait, schedule.MaxRespite)
	case u.Status == matches.Open && u.deadline != nil && u.round.PairedAt != nil && grace > 0 && !reopened && (u.deserted || l.Settings.Stage(u.Round).DefaultRulings):
		u.due, u.respite = new(localtime.AddDays(*u.deadline, grace, zone).UTC()), schedule.MaxRespite
	}
	u.watch.MatchID, u.watch.LeagueID = u.ID, u.LeagueID
	if u.due != nil && !same(u.watch.DueAt, *u.due) {
		u.watch.DueAt, u.watch.SeenAt, u.watch.Served = u.due, new(u.due.Add(-u.respite)), 0
	}
}

// earliest returns the soonest that the match can be settled for its players, or nil if it never will be.
func (u *unsettled) earliest() *time.Time {
	if u.due == nil {
		return nil
	}
	return new(u.watch.SeenAt.Add(u.respite - u.watch.Served))
}

// serve adds the time since the last check to the part of the respite
// that has passed, and reports whether it added any.
func (u *unsettled) serve(now time.Time) (changed bool) {
	if u.due == nil || !now.After(*u.watch.SeenAt) {
		return false
	}
	u.watch.Served += min(now.Sub(*u.watch.SeenAt), intervalsPerCredit*u.respite/looksPerRespite)
	u.watch.SeenAt = &now
	return true
}

func (u *unsettled) nextLook() time.Time {
	return u.watch.SeenAt.Add(min(u.respite/looksPerRespite, u.respite-u.watch.Served))
}

func same(stored *time.Time, t time.Time) bool { return stored != nil && stored.Equal(t) }
