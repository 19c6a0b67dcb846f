package model

import (
	"time"

	"gorm.io/gorm"
)

// Story is what one author tells of a match. It stands in place of the story in
// their report, and an empty one hides any that a later report brings.
type Story struct {
	Listed
	ID       string
	LeagueID string
	MatchID  string
	// PlayerID is nil for staff with no seat in the match.
	PlayerID  *string
	Markdown  string
	WrittenAt time.Time
}

// Photo is a picture of a match.
type Photo struct {
	Listed
	ID       string
	LeagueID string
	MatchID  string
	// PlayerID is nil for staff with no seat in the match.
	PlayerID *string
	Caption  string
	// GameRound is as for a Note.
	GameRound int
	// Width and Height are the image's, in pixels.
	Width, Height int
	CreatedAt     time.Time
	// Thumbnail and Image are JPEG files that Muster encoded itself. Lists omit them.
	Thumbnail, Image []byte
}

// Note is a few words about a moment of a match.
type Note struct {
	Listed
	ID       string
	LeagueID string
	MatchID  string
	// PlayerID is nil for staff with no seat in the match.
	PlayerID *string
	// GameRound is a round of the game, not of the league. It is 0 for none.
	GameRound int
	Text      string
	CreatedAt time.Time
}

// What Muster itself writes in a report's story, and which is therefore no story.
const (
	ConcededWords = "The game was conceded."
	// ErasedWords stands where a person's own words were.
	ErasedWords = "(erased)"
)

// NoStory is what a report's story holds when nobody has told one.
var NoStory = []string{"", ConcededWords, ErasedWords}

// ClearStories empties the story of each report that a query selects.
func ClearStories(reports *gorm.DB) error {
	return reports.Model(&Report{}).Where("story NOT IN ?", NoStory).Update("story", "").Error
}
