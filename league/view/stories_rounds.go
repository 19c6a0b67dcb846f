package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/muster/muster/rules/battle"
)

// GameRound is what was noted and photographed in one round of a game.
type GameRound struct {
	// Number is 0 for what belongs to no round.
	Number int
	Notes  []Note
	Photos []Photo
}

// ByRound sorts a report's notes and photos into rounds, and leaves out those that have none.
// It leaves out a photo that a story shows, and takes in the notes of the log.
func (r BattleReport) ByRound() (rounds []GameRound) {
	in := func(number int) *GameRound {
		i, found := slices.BinarySearchFunc(rounds, number, func(round GameRound, number int) int { return round.Number - number })
		if !found {
			rounds = slices.Insert(rounds, i, GameRound{Number: number})
		}
		return &rounds[i]
	}
	for _, note := range slices.Concat(r.loggedNotes(), r.Notes) {
		round := in(note.Round)
		round.Notes = append(round.Notes, note)
	}
	for _, photo := range r.Photos {
		if !slices.ContainsFunc(r.Stories, func(story Story) bool { return story.shows(photo) }) {
			round := in(photo.Round)
			round.Photos = append(round.Photos, photo)
		}
	}
	return rounds
}

// mostLoggedNotes bounds what a log, which may be all notes, adds to a report outside its folds.
const mostLoggedNotes = 30

func (r BattleReport) loggedNotes() (notes []Note) {
	if r.Battle == nil {
		return nil
	}
	round := 0
	for i := range r.Battle.Log.Events {
		switch e := &r.Battle.Log.Events[i]; {
		case e.Type == battle.EventInitiative:
			round++
		case e.Type == battle.EventNote && e.Text != "" && round > 0 && len(notes) < mostLoggedNotes:
			notes = append(notes, Note{Match: r.Match.ID, Byline: Byline{AuthorName: "The log"}, Round: round, Text: e.Text})
		}
	}
	return notes
}

// shows goes by the HTML, in which only an image of the photo has its address before a quote and an alt.
func (s Story) shows(photo Photo) bool { return strings.Contains(s.HTML, "/photos/"+photo.ID+`" alt=`) }

// Alt is what stands for a photo that cannot be seen.
func (p Photo) Alt() string { return cmp.Or(p.Caption, "A photo of the game by "+p.AuthorName) }
