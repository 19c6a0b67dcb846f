package model

import (
	"time"

	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/scoring"
)

// Match is one game of a round, or a [Friendly] played during one.
type Match struct {
	Listed
	ID            string
	LeagueID      string
	Round         int
	TableNumber   int
	Reason        string
	Status        matches.Status
	Contested     bool
	Friendly      Friendly
	FinalReportID string
	// Verdict repeats the final report's, so that lists need not read reports.
	Verdict battle.Verdict
	// Stands records a ruling that a bracket game keeps its players, whatever was corrected before it.
	Stands bool
	// VoidReports is how many of its first reports are of a game that was ordered to be replayed.
	VoidReports int
	// Forfeit repeats the final report's.
	Forfeit league.Forfeit
	// Void repeats whether the final report [Report.Voids] the game.
	Void bool
	// LateRound is the round that a friendly is scored in, if it was imported into one after the league's last.
	LateRound int
	// MovedFrom is as in [league.Game].
	MovedFrom int
	// BracketPlace is [league.Game.Place].
	BracketPlace int
	// Boards is how many games a match between squads is made of, and ParentID is that match for each of those.
	Boards   int
	ParentID *string
	// SetAside marks a board whose squads' match was since given to others, or replayed.
	SetAside bool
	// ExtendedTo is a deadline that staff gave this match alone.
	ExtendedTo *time.Time
}

// Seat is one player's place in a match.
type Seat struct {
	MatchID        string `gorm:"primaryKey"`
	Position       int    `gorm:"primaryKey;autoIncrement:false"`
	LeagueID       string
	PlayerID       string
	BackedReportID string
	Accepted       bool
	// Outcome, Score, Figures and Lost repeat the final report's. Outcome is empty until there is one.
	Outcome matches.Outcome
	Score   int
	Figures Figures
	Lost    *int
	// Points, from a ruling on an unplayed game, replaces what the outcome would earn.
	Points *scoring.Points
	// Painted and Conceded are marked by the seat's player, or by staff.
	Painted, Conceded bool
	// Faction is what the game was played with, or nil if that is the player's present faction.
	Faction *string
	// FactionChosen means that Faction was chosen for this game, and not just kept when the player changed theirs.
	FactionChosen bool
	// Side is the one that the game was played for, or nil if that is the player's present side.
	Side *string
	// Short is as in [league.Seat].
	Short int
	// Challenged means that the opponent started this game of open play, and the player has not agreed to it.
	Challenged bool
}

// Unplay is for a game that is yet to be played after all. Unless its player chose a faction for it, they field whatever they do by then.
func (s *Seat) Unplay() {
	if s.Side = nil; !s.FactionChosen {
		s.Faction = nil
	}
}

// Report is one account of a match. It is not updated, but for what a change of scoring works out again from its figures.
type Report struct {
	Listed
	ID        string
	MatchID   string
	Kind      view.ReportKind
	PlayerID  *string
	AccountID *string
	Result    matches.Result `gorm:"serializer:json"`
	Story     string
	Reason    string
	// Forfeit marks a ruling on a game that was never played, and Points is what that gives each player.
	Forfeit league.Forfeit
	Points  map[string]scoring.Points `gorm:"serializer:json"`
	// Log is the JSON that was judged, with its cards, ruleset and options; or empty.
	Log          string
	Verdict      battle.Verdict
	Verification *battle.Verification `gorm:"serializer:json"`
	// FromLists has an entry for each player whose registered list judged the log: the
	// ids of the units whose cards are that list's. Other sides' cards are the reporter's own.
	FromLists map[string][]string `gorm:"serializer:json"`
	// UnitsLost is the units that were ticked as lost, by player.
	UnitsLost map[string][]view.LostUnit `gorm:"serializer:json"`
	// Attached marks a game that its sender tracked alone, outside the match.
	Attached  bool
	Digest    string
	CreatedAt time.Time
}

// Voids reports whether this is a ruling that strikes the game out, which is the only report with no seats.
func (r *Report) Voids() bool { return r.ID != "" && len(r.Result) == 0 }
