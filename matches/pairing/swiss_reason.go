package pairing

import (
	"fmt"
	"strconv"
)

const (
	noteNobody      = "Nobody is available to pair."
	noteLookedAhead = "This round was adjusted so that later rounds can be paired without a needless rematch or second bye."
	noteBudget      = "The look-ahead ran out of its search budget, so a later round may need a rematch or second bye " +
		"that another pairing would have avoided."
)

// gameReason says why two players meet, where mate has everyone's opponent.
// Avoid lists are private, so they appear only in the notes.
func (l *line) gameReason(t table, mate []int) string {
	a, b := l.entrants[t.upper].points, l.entrants[t.lower].points
	var reason string
	switch {
	case a == b && l.field.Round <= 1:
		reason = "Drawn by lot for the first round."
	case a == b:
		reason = "Both have " + pointsText(a) + "."
	default:
		reason = pointsText(a) + " against " + pointsText(b) + ": not everyone can meet an equal, " +
			"and the gaps across the round are as small as fair pairing allows."
	}
	reason += l.sideReason(t)
	if l.met(t.upper, t.lower) > 0 {
		reason += fmt.Sprintf(" They last met in round %d, but no pairing of this round%s has fewer rematches.", l.lastMeeting(t), l.acrossSides())
	} else if l.field.Round > 1 {
		reason += " They have not met before."
	}
	if l.sameFaction(t.upper, t.lower) {
		reason += " They share a faction; no equally close pairing has fewer such games."
	}
	if a != b {
		reason += l.forcedBy(t, mate)
	}
	return reason
}

func (l *line) lastMeeting(t table) int {
	last := 0
	for _, meeting := range l.entrants[t.upper].meetings {
		if meeting.Opponent == l.entrants[t.lower].index {
			last = max(last, meeting.Round)
		}
	}
	return last
}

func (l *line) gameNotes(t table) []string {
	var notes []string
	a, b := l.player(t.upper), l.player(t.lower)
	if l.met(t.upper, t.lower) > 0 {
		notes = append(notes, fmt.Sprintf("%s and %s have a rematch: this round cannot be paired%s with fewer.", a.Name, b.Name, l.acrossSides()))
	}
	if l.avoids(t.upper, t.lower) {
		notes = append(notes, fmt.Sprintf("%s and %s meet despite an avoid list: keeping everyone apart "+
			"is not possible with the fewest rematches and fair byes.", a.Name, b.Name))
	}
	return notes
}

// byeReason says why this player has the bye. If another seems to be
// ahead in line for it, it says why they were passed over.
func (l *line) byeReason(bye int) string {
	if l.Len() == 1 {
		return "Nobody else is left to pair."
	}
	var fewerFree, lower, level, passedOver bool
	for other := range l.entrants {
		if l.now.apart(other, l.Len()) {
			continue
		}
		fewerFree = fewerFree || l.freeRounds(other) < l.freeRounds(bye)
		switch {
		case other == bye || l.freeRounds(other) != l.freeRounds(bye):
		case l.player(other).Missed && !l.player(bye).Missed:
			passedOver = passedOver || l.entrants[other].rank >= l.entrants[bye].rank
		default:
			lower = lower || l.player(bye).Missed && !l.player(other).Missed
			lower = lower || l.entrants[other].rank > l.entrants[bye].rank
			level = level || l.entrants[other].rank == l.entrants[bye].rank
		}
	}
	among := "those who have had no free round"
	if l.freeRounds(bye) > 0 {
		among = "those with the fewest free rounds"
	}
	if passedOver {
		among += " and have missed no round"
	}
	switch {
	case fewerFree:
		return "Giving the bye to anyone with fewer free rounds would cause a worse rematch."
	case lower:
		return "Of " + among + ", the lowest-ranked who can sit out without causing a rematch or second bye, " +
			"now or later, or a game between players who are kept apart."
	case level && l.field.Round <= 1:
		return "Drawn by lot for the first round."
	case level:
		return "Level with others as the lowest-ranked of " + among + "; the closest games, and then the lot, decided."
	default:
		return "The lowest-ranked of " + among + "."
	}
}

func (l *line) byeNotes(bye int) []string {
	if l.freeRounds(bye) == 0 {
		return nil
	}
	turn := " has the bye"
	if l.field.StandIn {
		turn = " plays the stand-in"
	}
	return []string{l.player(bye).Name + turn + " despite an earlier free round: nobody with fewer could take it."}
}

func pointsText(hundredths int64) string {
	if hundredths == 100 {
		return "1 point"
	}
	return strconv.FormatFloat(float64(hundredths)/100, 'f', -1, 64) + " points"
}
