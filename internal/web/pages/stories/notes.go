package stories

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/service/stories"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

func notesPath(matchID string) string { return paths.Match(matchID, "notes") }

// showNotes draws the one form for a photo or a note, which is used with dice in the other hand.
func showNotes(v *request.Request, r report) error {
	if err := requireAuthor(v, r); err != nil {
		return err
	}
	if v.Form.Fresh() {
		// A phone that has been offline is ahead of the server, and an old address is behind it.
		round, _ := strconv.Atoi(v.Query("round"))
		v.Form.Set("round", roundValue(max(round, r.Viewer.Round)))
	}
	page := r.formPage("A photo or a note")
	if r.Match.Status == matches.Open {
		page.Back.URL = paths.Match(r.Match.ID)
		if r.league.HasRuleset() {
			page.Back = ui.Link{Label: "Back to the game", URL: paths.Match(r.Match.ID, "tracker")}
		}
	}
	return v.Render(page, notesPage(v.Form, r))
}

// roundValue is a round as a form's field holds it, which is empty for none.
func roundValue(round int) string {
	if round <= 0 {
		return ""
	}
	return strconv.Itoa(round)
}

// roundIn reads a field for a round. Left empty it means none, and a form without it names nothing.
func roundIn(v *request.Request, field string) *int {
	if v.Form.All(field) == nil {
		return nil
	}
	return new(v.Form.IntOr(field, 0))
}

// addNote adds a note or, if a photo comes with the words, the photo with them as its caption.
func addNote(v *request.Request) error {
	text, files, round := v.Form.Get("text"), v.Uploads("photo"), roundIn(v, "round")
	if len(files) == 0 {
		if !v.Form.Filled("text") {
			v.Form.Fail("text", "Write a note, or choose a photo.")
		}
		note, err := request.Apply(v, v.App.Stories.AddNote, v.ID(), stories.NoteInput{Text: text, Round: round})
		if err != nil {
			return err
		}
		return added(v, "note", note.Round)
	}
	v.Form.Alias("caption", "text")
	in := stories.PhotoInput{File: files[0].Content, Caption: strings.Join(strings.Fields(text), " "), Round: round}
	shot, err := request.Apply(v, v.App.Stories.AddPhoto, v.ID(), in)
	if err != nil {
		return err
	}
	return added(v, "photo", shot.Round)
}

func added(v *request.Request, thing string, round int) error {
	if round == 0 {
		return v.Done(notesPath(v.ID()), fmt.Sprintf("The %s is added.", thing))
	}
	return v.Done(fmt.Sprintf("%s?round=%d", notesPath(v.ID()), round), fmt.Sprintf("The %s is added to round %d.", thing, round))
}

func removeNote(v *request.Request) error {
	v.AskBefore("Remove the note?", "It cannot be brought back.", "Remove it for good", notesPath(v.ID()))
	_, err := request.Write(v, func(ctx context.Context) (view.Done, error) {
		return v.App.Stories.RemoveNote(ctx, v.Actor, v.Param("note"))
	})
	if err != nil {
		return err
	}
	return v.Done(notesPath(v.ID()), "The note is removed.")
}

// whenAndWho says of a note or a photo which round it is of, and whose it is.
func whenAndWho(round int, whose string) string {
	if round == 0 {
		return whose
	}
	return fmt.Sprintf("Round %d · %s", round, whose)
}
