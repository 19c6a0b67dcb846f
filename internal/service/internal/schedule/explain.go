package schedule

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
)

// Explained runs an act that reshapes a league, and tells any preview what that does to its rounds.
func Explained(e *txn.Edit, act func() error) error {
	if !txn.IsWatched(e.Statement.Context) {
		return act()
	}
	before, err := seasonOf(e.Scope)
	if err != nil {
		return err
	}
	if err := act(); err != nil {
		return err
	}
	if err := e.UpdateStatus(); err != nil {
		return err
	}
	after, err := seasonOf(e.Scope)
	if err != nil {
		return err
	}
	for _, sentence := range slices.Concat(after.length(before), after.dates(before), after.armies(before), after.next(before, e.Now)) {
		e.Say("%s", sentence)
	}
	return nil
}

// season is a league and its rounds at one moment. Its methods say how it differs from an earlier one.
type season struct {
	model.League
	rounds []model.Round
	zone   *time.Location
}

func seasonOf(s *txn.Scope) (season, error) {
	zone, errZone := s.League.Zone()
	rounds, err := Rounds(s)
	return season{League: *s.League, rounds: rounds[:min(len(rounds), s.League.LastRound())], zone: zone}, errors.Join(errZone, err)
}

func (s season) at(t time.Time) string { return t.In(s.zone).Format(deadlineFormat) }

func (s season) length(was season) (said []string) {
	switch {
	case s.CurrentRound == 0 && was.CurrentRound > 0:
		return []string{"The league is back before its start, so its game, format and start can be changed."}
	case len(s.rounds) != len(was.rounds):
		said = append(said, fmt.Sprintf("The league ends with round %d, and not round %d.", len(s.rounds), len(was.rounds)))
	}
	switch {
	case s.Status == was.Status:
	case s.Status == league.Finished:
		said = append(said, "The league finishes, and its champion is named.")
	case was.Status == league.Finished:
		said = append(said, "The league runs again, and has no champion until it finishes.")
	}
	if s.Settings.Resized && s.Settings.Rounds != was.Settings.Rounds {
		said = append(said, "The round robin no longer ends as its schedule does, so some players may meet more often than others.")
	}
	return said
}

// dates gives the first deadline that is new or has moved, and the last, since the others follow from those.
func (s season) dates(was season) (said []string) {
	if s.TimeZone != was.TimeZone {
		said = append(said, fmt.Sprintf("Times of day stay as they are, and are read in %s instead of %s.", s.TimeZone, was.TimeZone))
	}
	moved := false
	for i := max(s.CurrentRound-1, 0); i < len(s.rounds) && s.rounds[i].ClosesAt != nil; i++ {
		closes := *s.rounds[i].ClosesAt
		same := i < len(was.rounds) && was.rounds[i].ClosesAt != nil && was.rounds[i].ClosesAt.Equal(closes)
		// The deadline of a last round that has been paired is the schedule's next step.
		if last := i == len(s.rounds)-1; !same && (!moved || last) && (!last || i >= s.CurrentRound) {
			said, moved = append(said, fmt.Sprintf("Round %d closes on %s.", i+1, s.at(closes))), true
		}
	}
	return said
}

func (s season) armies(was season) []string {
	var sizes []string
	for round := s.CurrentRound + 1; round <= len(s.rounds); round++ {
		if size := s.Settings.Week(round).ArmyPoints; size > 0 && (round > len(was.rounds) || size != was.Settings.Week(round).ArmyPoints) {
			sizes = append(sizes, fmt.Sprintf("%d points in round %d", size, round))
		}
	}
	if len(sizes) == 0 {
		return nil
	}
	return []string{"Armies are " + strings.Join(sizes, ", ") + "."}
}

// next says what the schedule does next, if that has changed.
func (s season) next(was season, now time.Time) []string {
	due, wasDue := NextStep(&s.League, s.rounds), NextStep(&was.League, was.rounds)
	number, left := s.CurrentRound+1, s.CurrentRound < len(s.rounds)
	switch {
	case left && s.ArchivedAt == nil && s.rounds[s.CurrentRound].Waits():
		return []string{fmt.Sprintf("The schedule leaves round %d for you to pair.", number)}
	case due == nil || (wasDue != nil && due.Equal(*wasDue) && s.CurrentRound == was.CurrentRound && s.CurrentRound < len(was.rounds)):
		return nil
	case left && due.After(now):
		return []string{fmt.Sprintf("Muster pairs round %d on %s.", number, s.at(*due))}
	case left:
		return []string{fmt.Sprintf("Muster pairs round %d as soon as it can.", number)}
	case due.After(now):
		return []string{fmt.Sprintf("The league's last round closes on %s.", s.at(*due))}
	}
	return []string{"The league's last round closes at once."}
}
