package model

import (
	"time"

	"github.com/muster/muster/internal/localtime"
	"github.com/muster/muster/league"
)

// League is one season. Its row is the lock on everything that belongs to it.
type League struct {
	Listed
	ID      string
	StoreID string
	// TimeZone is the store's when the league was made, unless staff correct it: published deadlines do not move with the store's.
	TimeZone string
	Settings league.Settings `gorm:"serializer:settings"`
	Seed     int64
	// Visibility repeats the setting, for lists to filter on.
	Visibility   league.Visibility
	Status       league.Status
	CurrentRound int
	// CutRounds is how many rounds of a bracket follow those of the settings.
	CutRounds int
	// HasExtras is set with the first adjustment, decision or award. Until then ranking reads none of their tables.
	HasExtras bool
	// ClosedAt is when the last round closed.
	ClosedAt *time.Time
	// EndedByStaff is set where only their closing of the league says that its time is up.
	EndedByStaff bool
	// ArchivedAt is when staff put the league away. Until they bring it back, Muster does nothing in it by itself.
	ArchivedAt *time.Time
	// Revision is random, not a count, so that a restored backup never repeats one.
	Revision  string
	CreatedAt time.Time
}

// Zone returns the clock that the league's days and weeks follow.
func (l *League) Zone() (*time.Location, error) { return localtime.Zone(l.TimeZone) }

// PlannedRounds returns how many rounds the league was laid out with, a cut included.
func (l *League) PlannedRounds() int { return l.Settings.Rounds + l.CutRounds }

// LastRound returns the number of the league's last round. A league that was finished
// early ends with the round that it had reached, and keeps the others in case it is reopened.
func (l *League) LastRound() int {
	if l.ClosedAt != nil {
		return l.CurrentRound
	}
	return l.PlannedRounds()
}

// PlayEnded tells a league whose time is up from one that, with no schedule,
// closed as soon as its last round was paired.
func (l *League) PlayEnded() bool {
	return l.ClosedAt != nil && (l.EndedByStaff || l.Settings.Scheduled() || l.Settings.OpenPlay(l.CurrentRound) || l.CurrentRound < l.PlannedRounds())
}

// Alert is a message to a league's organisers.
type Alert struct {
	Listed
	ID          string
	LeagueID    string
	Kind        string
	Message     string
	CreatedAt   time.Time
	DismissedAt *time.Time
}
