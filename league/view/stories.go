package view

import (
	"time"

	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
)

// StaffAuthor stands for a player's id where staff with no seat in a match write about it.
const StaffAuthor = "staff"

// MaxGameRound is the last round of a game that a note or a photo can be of.
const MaxGameRound = 99

// BattleReport is everything that tells how a game went.
type BattleReport struct {
	Match    Match          `json:"match"`
	Result   matches.Result `json:"result" doc:"The result that counts, or else the one reported. Empty if reports differ."`
	Stories  []Story        `json:"stories"`
	Photos   []Photo        `json:"photos"`
	Notes    []Note         `json:"notes"`
	Battle   *Battle        `json:"battle,omitempty" doc:"Absent without a log."`
	Viewer   StoryViewer    `json:"viewer"`
	Withheld bool           `json:"withheld,omitempty" doc:"Whether a text or a log is kept from the caller until staff have read it, after an erasure."`
}

// StoryViewer is what the caller may add to a battle report.
type StoryViewer struct {
	Staff      bool   `json:"staff" doc:"Staff may remove any story, note or photo."`
	Author     string `json:"author,omitempty" doc:"Whose story, notes and photos are the caller's. Absent for someone who may only read."`
	PhotosLeft int    `json:"photos_left"`
	NotesLeft  int    `json:"notes_left"`
	Round      int    `json:"round,omitempty" doc:"The round of the game in which a new note or photo lands, unless it names another."`
}

// Byline is who wrote a story or a note, or added a photo.
type Byline struct {
	Author     string `json:"author" doc:"A player's id, or staff."`
	AuthorName string `json:"author_name"`
}

// Story is one author's account of a game.
type Story struct {
	Byline
	Markdown string    `json:"markdown" doc:"As it was typed. Escape any HTML in it."`
	HTML     string    `json:"html,omitempty" doc:"Safe to show. Its only images are the game's photos, at addresses relative to the server. Absent in the feed."`
	At       time.Time `json:"at"`
}

// Post is a battle report for a forum or a blog. In each language, what people typed stays text.
type Post struct {
	BBCode   string `json:"bbcode"`
	Markdown string `json:"markdown"`
	HTML     string `json:"html"`
}

// Note is a few words about a moment of a game.
type Note struct {
	ID    string `json:"id"`
	Match string `json:"match"`
	Byline
	Round int       `json:"round,omitempty" doc:"The round of the game, not of the league. Absent for none."`
	Text  string    `json:"text" doc:"Plain text."`
	At    time.Time `json:"at"`
}

// Photo describes a picture of a game.
type Photo struct {
	ID    string `json:"id"`
	Match string `json:"match"`
	Byline
	Round   int       `json:"round,omitempty" doc:"The round of the game, not of the league. Absent for none."`
	Caption string    `json:"caption"`
	Width   int       `json:"width"`
	Height  int       `json:"height"`
	At      time.Time `json:"at"`
}

// Battle is a log, and what the rules engine makes of it.
type Battle struct {
	Log           *battle.Log          `json:"log"`
	Verification  *battle.Verification `json:"verification"`
	Luck          []battle.Luck        `json:"luck"`
	Losses        []battle.Loss        `json:"losses"`
	ByPoints      bool                 `json:"by_points" doc:"Whether strength is weighed by army points. If a card has none, it is by health."`
	Stages        []Stage              `json:"stages" doc:"The start, and the end of each round; in a log without rounds, of each attack."`
	TurningPoints []TurningPoint       `json:"turning_points" doc:"Up to four, in the order of play."`
}

// Stage is the state of a game at one point of its log.
type Stage struct {
	Round    int                `json:"round" doc:"0 for the start, and in a log without rounds."`
	Events   int                `json:"events" doc:"How many of the log's events have happened."`
	Strength []int              `json:"strength" doc:"The percentage that is left of each of the log's sides, in its order."`
	Table    []battle.Placement `json:"table,omitempty" doc:"Where the surviving units were last put."`
}

// Teaser is a battle report in a league's feed.
type Teaser struct {
	Match  Match  `json:"match"`
	Story  *Story `json:"story,omitempty" doc:"The first 600 characters of its first story."`
	Photo  *Photo `json:"photo,omitempty" doc:"Its first photo."`
	Photos int    `json:"photo_count"`
}
