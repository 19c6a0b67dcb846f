package tracker

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/league/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

// TrackedReportInput turns a tracked game into its match's report.
type TrackedReportInput struct {
	Revision int      `json:"revision" doc:"Of the game as the client last saw it."`
	Winners  []string `json:"winners,omitempty" doc:"Where the scores do not decide it: the player who won, or those who drew."`
}

// Report files the game as the caller's report of the match, with the result that follows from it.
func (s *Service) Report(ctx context.Context, actor auth.Actor, matchID string, in TrackedReportInput) (none view.Submission, _ error) {
	t, err := txn.Read(ctx, s.db, func(tx *database.Tx) (*table, error) { return s.open(tx, actor, matchID) })
	switch {
	case err != nil:
		return none, err
	case in.Revision != t.revision:
		return none, errStale
	case !t.started():
		return none, errNotStarted
	case t.rolling():
		return none, errRolling
	}
	next, err := rules.Next(&t.log)
	if err != nil {
		return none, unplayable(err)
	}
	seats := result(&t.log, next.Units)
	for _, winner := range in.Winners {
		if _, seated := seats.Seat(winner); !seated {
			return none, fault.Invalid("winners", "%.40q is not a player of this match.", winner)
		}
	}
	if len(in.Winners) > 0 {
		award(seats, in.Winners)
	}
	log, err := json.Marshal(t.log)
	if err != nil {
		return none, err
	}
	return s.submit(ctx, actor, matchID, seats, log)
}

// missionPoints adds up what each side has scored.
func missionPoints(log *battle.Log) map[string]int {
	points := map[string]int{}
	for _, side := range log.Sides {
		points[side.ID] = 0
	}
	for i := range log.Events {
		if e := &log.Events[i]; e.Type == battle.EventScore && e.Points != nil && e.Side != "" {
			points[e.Side] += *e.Points
		}
	}
	return points
}

// result scores a game by its mission points, or with none by the army points
// destroyed. A side that is wiped out loses, unless it leads on mission points.
func result(log *battle.Log, units []battle.UnitState) matches.Result {
	points := missionPoints(log)
	byMission := slices.ContainsFunc(log.Events, func(e battle.Event) bool { return e.Type == battle.EventScore })
	seats, lost, standing := make(matches.Result, len(log.Sides)), make([]int, len(log.Sides)), map[string]int{}
	allLost := 0
	for i := range log.Sides {
		side := &log.Sides[i]
		var priced bool
		lost[i], priced = losses(side, units, log.Coverage)
		if seats[i].Player, allLost = side.ID, allLost+lost[i]; priced {
			seats[i].Lost = &lost[i]
		}
		if slices.ContainsFunc(units, func(u battle.UnitState) bool { return u.Side == side.ID && !u.Destroyed }) {
			standing[side.ID] = 1
		}
	}
	for i := range seats {
		if seats[i].Score = allLost - lost[i]; byMission {
			seats[i].Score = max(points[seats[i].Player], 0)
		}
	}
	rank := func(a, b matches.Seat) int {
		return cmp.Or(points[a.Player]-points[b.Player], standing[a.Player]-standing[b.Player], a.Score-b.Score)
	}
	var winners []string
	best := slices.MaxFunc(seats, rank)
	for _, seat := range seats {
		if rank(seat, best) == 0 {
			winners = append(winners, seat.Player)
		}
	}
	award(seats, winners)
	return seats
}

// losses is the points of a side's destroyed units, and whether each of them has any.
// In a whole game, a squad is taken to fall before the heroes who share its wounds.
func losses(side *battle.Side, units []battle.UnitState, coverage battle.Coverage) (points int, priced bool) {
	priced = true
	for _, group := range units {
		if group.Side != side.ID || !group.Destroyed && coverage != battle.Full {
			continue
		}
		wounds := group.Damage.Least
		for _, id := range append([]string{group.Unit}, group.Heroes...) {
			unit := side.Units[slices.IndexFunc(side.Units, func(u card.Unit) bool { return u.ID == id })]
			switch wounds -= unit.Size() * unit.ModelHealth(); {
			case wounds < 0:
			case unit.Points == nil:
				priced = false
			default:
				points += *unit.Points
			}
		}
	}
	return points, priced
}

// award gives one winner the win, or several a draw.
func award(seats matches.Result, winners []string) {
	for i := range seats {
		switch {
		case !slices.Contains(winners, seats[i].Player):
			seats[i].Outcome = matches.Loss
		case len(winners) == 1:
			seats[i].Outcome = matches.Win
		default:
			seats[i].Outcome = matches.Draw
		}
	}
}
