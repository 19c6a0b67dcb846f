package pairing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// mostNamed bounds the meetings in one reason, which in a small league could otherwise list a season.
const mostNamed = 3

// earlier is an earlier game between two places of the line.
type earlier struct{ u, v, round int }

// forcedBy names the meetings that keep a game from being closer. Each is between one of its players and
// somebody at another table, where trading opponents would narrow the gaps but repeat that meeting.
func (l *line) forcedBy(t table, mate []int) string {
	gap := func(u, v int) int64 {
		difference := l.entrants[u].points - l.entrants[v].points
		return difference * difference
	}
	var found []earlier
	for _, side := range [][2]int{{t.upper, t.lower}, {t.lower, t.upper}} {
		own, opponent := side[0], side[1]
		for _, meeting := range l.meetingsOf(own) {
			other := mate[meeting.v]
			if l.now.apart(own, meeting.v) || l.now.apart(opponent, other) {
				continue
			}
			if meeting.v != opponent && other != l.Len() && gap(own, meeting.v)+gap(opponent, other) < gap(own, opponent)+gap(meeting.v, other) {
				found = append(found, meeting)
			}
		}
	}
	return l.nameMeetings(" A closer pairing would be a rematch: ", found)
}

// byeForcedBy names the meetings that keep the bye from somebody ahead in line for it: its holder
// would have to take their seat, against someone whom they have met.
func (l *line) byeForcedBy(bye int, mate []int) string {
	found := slices.DeleteFunc(l.meetingsOf(bye), func(meeting earlier) bool {
		other := mate[meeting.v]
		lower := l.freeRounds(other) == l.freeRounds(bye) && l.entrants[other].rank > l.entrants[bye].rank && l.player(other).Missed == l.player(bye).Missed
		return l.freeRounds(other) >= l.freeRounds(bye) && !lower || l.now.apart(other, l.Len()) || l.now.apart(bye, meeting.v)
	})
	return l.nameMeetings(" Taking the seat of someone ahead in line for it would be a rematch: ", found)
}

// meetingsOf gives a place's earlier games against those who are being paired now.
func (l *line) meetingsOf(u int) (found []earlier) {
	for _, meeting := range l.entrants[u].meetings {
		if v := l.places[meeting.Opponent]; v < l.Len() {
			found = append(found, earlier{u, v, meeting.Round})
		}
	}
	return found
}

// nameMeetings gives a sentence that begins with lead, or none if there are no meetings.
func (l *line) nameMeetings(lead string, meetings []earlier) string {
	if len(meetings) == 0 {
		return ""
	}
	slices.SortFunc(meetings, func(a, b earlier) int { return cmp.Or(a.round-b.round, a.u-b.u, a.v-b.v) })
	var named []string
	for _, meeting := range meetings[:min(len(meetings), mostNamed)] {
		named = append(named, fmt.Sprintf("%s met %s in round %d", l.player(meeting.u).Name, l.player(meeting.v).Name, meeting.round))
	}
	return lead + strings.Join(named, "; ") + "."
}
