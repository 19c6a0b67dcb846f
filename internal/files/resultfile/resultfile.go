// Package resultfile reads the games of a league that was kept in a spreadsheet.
// It knows players only by what the file calls them.
package resultfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// MaxBytes is the size of the largest file, which is small enough for a preview page to carry.
const MaxBytes = 2 << 20

// File is a spreadsheet's games and byes, in its order.
type File struct {
	Games    []Game
	Warnings []string
	// Reading is there even if the file is refused, unless it could not be opened.
	Reading sheet.Reading
}

// Choices are what a person says about a file of results, in place of Muster's guesses.
type Choices struct {
	sheet.Choices
	Round    string `query:"round" doc:"The round of games for which the file gives none, or any to put each in the first in which its players are free."`
	Meetings int    `query:"meetings" minimum:"0" maximum:"2" doc:"1 if a cross-table shows each game twice, or 2 if each half has games of its own."`
	Zeros    string `query:"zeros" enum:"draw,unplayed" doc:"What a score of 0-0 with no winner means."`
	Dummy    string `query:"dummy" enum:"bye,player" doc:"What an opponent such as Ghost is, who never wins."`
}

// The names of those choices as parameters, and the words that they take.
const (
	RoundChoice = "round"
	AnyRound    = "any"

	MeetingsChoice = "meetings"

	ZerosChoice   = "zeros"
	ZerosDrawn    = "draw"
	ZerosUnplayed = "unplayed"

	DummyChoice = "dummy"
	DummyBye    = "bye"
	DummyPlayer = "player"
)

// Game is a game, or with one seat a bye.
type Game struct {
	// Place is the game's first row, and RoundPlace the cell that gives its round.
	Place, RoundPlace string
	// Round is 0 for a game that may go into any, and where ToGo is set: that is 1 for a final, 2 for a semi-final, and so on.
	Round, ToGo int
	// Table is 0 where the file gives no number.
	Table int
	Seats []Seat
	// Forfeit marks a result that was awarded without play.
	Forfeit bool
	// ByScore marks outcomes that the file does not state, and that were taken from the scores.
	ByScore bool

	// day stands for the round until every date has been read.
	day *day
	// label is the table as the file writes it.
	label string
	// inCut and pending are what the row says of its stage, and of not having been played.
	inCut, pending bool
	// top is the number of players in a stage's name, such as Top 16.
	top int
	// needsOpponent marks a game whose seats each have a row, so that one seat is not yet a bye.
	needsOpponent bool
}

// Seat is one player's part in a game. It has no outcome in one that is yet to be played.
type Seat struct {
	// Place is the cell of the name.
	Place, Name string
	// ID is the player's, in the league that exported the file.
	ID          string
	Outcome     matches.Outcome
	Score, Lost *int
	Values      scoring.Values
}

// Bye reports whether this is a bye.
func (g *Game) Bye() bool { return len(g.Seats) == 1 }

// Played reports whether the game has a result. One that has only figures is left for the league's scoring to decide.
func (g *Game) Played() bool { return g.Seats[0].Outcome != "" || g.figured() }

// reader gathers a file's games, and all that is wrong with them.
type reader struct {
	File
	choices Choices
	figures []scoring.Figure
	faults  validate.Fields
	// doubts are those that no column or row settles.
	doubts []sheet.Doubt
	// names has each name that has been checked, tidied.
	names map[string]string
	// gathered has the game that a later row may add to.
	gathered map[gameKey]int
}

type gameKey struct{ tab, when, first, second string }

// maxRows bounds the games that one import holds in memory.
const maxRows = 25_000

// Read reads a CSV or XLSX file, with any columns for the league's figures. An error is a refusal whose fields are the choices that
// would settle its doubts, or else the cells at fault.
func Read(data []byte, choices Choices, figures ...scoring.Figure) (File, error) {
	if len(data) > MaxBytes {
		return File{}, sheet.Refuse(fmt.Errorf("the file is larger than %d MB", MaxBytes>>20))
	}
	file, err := sheet.Open(data, choices.Choices, rolesWith(figures))
	if err != nil {
		return File{}, err
	}
	rows := 0
	for _, t := range file.Tables {
		rows += len(t.Sheet.Rows)
	}
	r := reader{choices: choices, figures: figures, gathered: map[gameKey]int{}, names: map[string]string{}}
	if rows <= maxRows {
		r.readTables(file)
	}
	if max(rows, len(r.Games)) > maxRows {
		return File{}, sheet.Refuse(fmt.Errorf("the file has more than %d rows or games: import it a few rounds at a time", maxRows))
	}
	if r.faults.Err() == nil {
		r.numberWeeks()
		r.countDownCut()
		r.settleZeros()
		for i := range r.Games {
			r.settle(&r.Games[i])
		}
		r.settleDummies()
	}
	r.Reading = file.Reading()
	r.Reading.Doubts = append(r.Reading.Doubts, r.doubts...)
	if err = cmp.Or(r.Reading.Err(), r.faults.FirstFew()); err == nil && len(r.Games) == 0 {
		err = sheet.Refuse(errors.New("no games were found. Head the columns Round, Player 1, Player 2, and then Winner or Score 1 and Score 2, with a row for each game"))
	}
	if err != nil {
		return File{Reading: r.Reading}, err
	}
	return r.File, nil
}

// ask records a doubt, unless there is one that the same choice settles.
func (r *reader) ask(doubt sheet.Doubt) {
	if !slices.ContainsFunc(r.doubts, func(d sheet.Doubt) bool { return d.Choice == doubt.Choice }) {
		r.doubts = append(r.doubts, doubt)
	}
}

func (r *reader) warn(format string, args ...any) {
	if warning := fmt.Sprintf(format, args...); len(r.Warnings) < maxWarnings && !slices.Contains(r.Warnings, warning) {
		r.Warnings = append(r.Warnings, warning)
	}
}

const maxWarnings = 50
