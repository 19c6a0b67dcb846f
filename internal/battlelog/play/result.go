package play

import (
	"cmp"
	"slices"

	"github.com/muster/muster/rules/battle"
)

// Scoring is what the tracker counts as a score under a league's options.
func Scoring(options battle.Options) battle.Score {
	return cmp.Or(options.Score, battle.ScoreArmyPoints)
}

// Score is that of a side with so many mission points, which has destroyed so many army points.
func Score(scoring battle.Score, mission, destroyed int) int {
	switch scoring {
	case battle.ScoreMissionPoints:
		return max(mission, 0)
	case battle.ScoreBoth:
		return max(mission+destroyed, 0)
	default:
		return destroyed
	}
}

// MissionPoints adds up what each side has scored.
func MissionPoints(log *battle.Log) map[string]int {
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

// Result is how a game stands for each side.
type Result []Standing

// Standing is one side's part of a result.
type Standing struct {
	Player string
	// Ahead marks the winner, or each of those who draw.
	Ahead bool
	Score int
	// Lost is the army points that it lost, unless a fallen card has none.
	Lost *int
}

// Leaders are the players who are ahead: one wins, and several draw.
func (r Result) Leaders() (players []string) {
	for _, seat := range r {
		if seat.Ahead {
			players = append(players, seat.Player)
		}
	}
	return players
}

// Result scores the game, whose units are as given, as its options say. The mission decides who
// wins, unless its points are only a part of the score. After that, a side that is wiped out loses.
func (p Position) Result(units []battle.UnitState) Result {
	log := &p.Log
	scoring, mission := Scoring(log.Options), MissionPoints(log)
	fallen, standing := map[string]bool{}, map[string]int{}
	for _, unit := range units {
		for _, member := range unit.Members {
			if fallen[member.Unit] = member.Destroyed; !member.Destroyed {
				standing[unit.Side] = 1
			}
		}
	}
	seats, lost, allLost := make(Result, len(log.Sides)), make([]int, len(log.Sides)), 0
	for i := range log.Sides {
		var priced bool
		lost[i], priced = losses(&log.Sides[i], fallen)
		if seats[i].Player, allLost = log.Sides[i].ID, allLost+lost[i]; priced {
			seats[i].Lost = &lost[i]
		}
	}
	for i := range seats {
		seats[i].Score = Score(scoring, mission[seats[i].Player], allLost-lost[i])
	}
	if scoring == battle.ScoreBoth {
		clear(mission)
	}
	rank := func(a, b Standing) int {
		return cmp.Or(mission[a.Player]-mission[b.Player], standing[a.Player]-standing[b.Player], a.Score-b.Score)
	}
	top := slices.MaxFunc(seats, rank)
	for i := range seats {
		seats[i].Ahead = rank(seats[i], top) == 0
	}
	return seats
}

// losses is the points of a side's fallen cards, and whether each of those has any.
func losses(side *battle.Side, fallen map[string]bool) (points int, priced bool) {
	priced = true
	for i := range side.Units {
		switch unit := &side.Units[i]; {
		case !fallen[unit.ID]:
		case unit.Points == nil:
			priced = false
		default:
			points += *unit.Points
		}
	}
	return points, priced
}
