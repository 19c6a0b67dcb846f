package pairing

import (
	"slices"

	"github.com/muster/muster/matches/pairing/internal/blossom"
)

// The priorities of [Swiss] map to a cost vector: sides, 2 and 3 are its first
// component, 5 and 6 the second, 7 the third and 8 the fourth. Within a
// component, each weight exceeds the most that a whole round can have of the next.
const (
	repeatWeight  = maxFreeRounds + 1
	meetingWeight = repeatWeight * (maxPlayers + 1)
	missedWeight  = maxPlayers + 1
	avoidWeight   = 2 * missedWeight
)

// Len is the number of players to pair. In an odd field, place Len is the bye.
func (l *line) Len() int { return len(l.entrants) }

// Cost is the cost of pairing the players at two places in the
// line. If v is Len, it is the cost of giving u the bye.
func (l *line) Cost(u, v int) blossom.Cost {
	a := &l.entrants[u]
	if v == l.Len() {
		return blossom.Cost{First: int64(l.freeRounds(u)) + l.sideCost(u, v), Second: l.standing(u)}
	}
	cost, opponent := l.Distance(u, v), l.entrants[v].index
	cost.First = l.sideCost(u, v)
	for _, meeting := range a.meetings {
		if meeting.Opponent == opponent {
			cost.First += meetingWeight
			if meeting.Round == l.field.Round-1 {
				cost.First += repeatWeight
			}
		}
	}
	if l.avoids(u, v) {
		cost.Second = avoidWeight
	}
	if l.sameFaction(u, v) {
		cost.Fourth = 1
	}
	return cost
}

// standing is least for the player who is first in line for the bye by their rank.
func (l *line) standing(u int) int64 {
	cost := int64(maxPlayers - l.entrants[u].rank)
	if l.player(u).Missed {
		cost += missedWeight
	}
	return cost
}

func (l *line) sideCost(u, v int) int64 {
	if l.now.apart(u, v) {
		return l.sideWeight
	}
	return 0
}

// Distance is the squared gap in points.
func (l *line) Distance(u, v int) blossom.Cost {
	gap := l.entrants[u].points - l.entrants[v].points
	return blossom.Cost{Third: gap * gap}
}

// Floor is the least that pairing any two players of the same kinds as u and v can cost.
func (l *line) Floor(u, v int) blossom.Cost {
	floor := l.Distance(u, v)
	if l.entrants[u].camp != 0 {
		floor.First = l.sideCost(u, v)
	}
	if l.entrants[u].common && l.sameFaction(u, v) {
		floor.Fourth = 1
	}
	return floor
}

// Kind groups the players who have the same points and the same large faction and camp (see commonFaction).
func (l *line) Kind(v int) int { return l.entrants[v].kind }

// season shows the line to the look-ahead. It includes the players who are not paired now, since they play later.
type season struct{ line *line }

// Len is the number of players. If it is odd, place Len is the bye.
func (s season) Len() int { return len(s.line.everyone) }

// Met counts the meetings of two places, or the free rounds of one.
func (s season) Met(u, v int) int {
	if v == s.Len() {
		return s.line.freeRounds(u)
	}
	return s.line.met(u, v)
}

// Apart reports whether the sides keep two places from meeting, or one from having the bye.
func (s season) Apart(u, v int) bool { return s.line.later.apart(u, v) }

func (l *line) met(u, v int) int { return countMeetings(l.everyone[u].meetings, l.everyone[v].index) }

func (l *line) player(place int) *Player { return &l.field.Players[l.everyone[place].index] }

func (l *line) freeRounds(place int) int { return l.player(place).FreeRounds }

func (l *line) avoids(u, v int) bool {
	if l.avoid == nil {
		return false
	}
	_, found := slices.BinarySearch(l.avoid[u], v)
	return found
}

func (l *line) sameFaction(u, v int) bool {
	return l.entrants[u].faction != 0 && l.entrants[u].faction == l.entrants[v].faction
}
