package pairing

import (
	"fmt"
	"slices"
	"strings"
)

const (
	noteTablesLookedAhead = "This round was adjusted so that fewer players meet again in later rounds."
	noteLaterRepeats      = "Some players may meet again in a later round: within its budget, the look-ahead found no plan that avoids it."
)

// tableReason says why some players share one of a round's tables, which have those sizes.
func (l *line) tableReason(places, sizes []int) string {
	most, least := l.entrants[slices.Min(places)].points, l.entrants[slices.Max(places)].points
	var reason string
	switch {
	case len(sizes) == 1:
		reason = fmt.Sprintf("All %d who are left to seat play together.", len(places))
	case most == least && l.field.Round <= 1:
		reason = "Drawn by lot for the first round."
	case most == least:
		reason = "All have " + pointsText(most) + "."
	default:
		reason = "From " + pointsText(most) + " down to " + pointsText(least) + ": not everyone can sit with equals, " +
			"and new opponents, now and later, come before close points."
	}
	if l.field.AcrossSides && len(sizes) > 1 {
		reason += " Mixing the sides came first."
	}
	if met := l.meetingsAmong(places); len(met) > 0 {
		reason += l.nameMeetings(" Some have met before: ", met)
	} else if l.field.Round > 1 {
		reason += " None of them have met before."
	}
	switch {
	case len(places) < sizes[0]:
		reason += " The field does not fill every table. Short ones go to those who have had the fewest, " +
			"and then to the lowest-ranked, as far as that repeats no meeting."
	case len(places) < l.field.TableSize && len(sizes) > 1:
		reason += fmt.Sprintf(" This field cannot be split into tables of %d.", l.field.TableSize)
	}
	return reason
}

// meetingsAmong gives the earlier games between those at a table, once for each pair.
func (l *line) meetingsAmong(places []int) (met []earlier) {
	for i, u := range places {
		met = append(met, slices.DeleteFunc(l.meetingsOf(u), func(meeting earlier) bool { return !slices.Contains(places[i+1:], meeting.v) })...)
	}
	return met
}

// tableNotes names the pairs at a table who could not be kept apart.
func (l *line) tableNotes(places []int) (notes []string) {
	var again []string
	for i, u := range places {
		for _, v := range places[i+1:] {
			pair := l.player(u).Name + " and " + l.player(v).Name
			if l.met(u, v) > 0 {
				again = append(again, pair)
			}
			if l.avoids(u, v) {
				notes = append(notes, pair+" share a table despite an avoid list: no seating was found that parts them and is as fair.")
			}
		}
	}
	if len(again) > 0 {
		notes = append(notes, "These meet again, since no seating was found with fewer repeats: "+strings.Join(again, "; ")+".")
	}
	return notes
}
