package stories_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/stories"
	"github.com/muster/muster/internal/testkit/picture"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/battle"
)

func (g game) tryNote(by auth.Actor, text string, round *int) (view.Note, error) {
	return g.Stories.AddNote(g.t.Context(), by, g.match.ID, stories.NoteInput{Text: text, Round: round})
}

func (g game) note(by auth.Actor, text string, round *int) view.Note {
	g.t.Helper()
	note, err := g.tryNote(by, text, round)
	require.NoError(g.t, err)
	return note
}

// trackToRoundTwo stores a tracked game in which two rounds have begun.
func (g game) trackToRoundTwo() {
	row := model.TrackedGame{MatchID: g.match.ID, LeagueID: g.league.ID, Revision: 3, UpdatedAt: g.Now()}
	require.NoError(g.t, json.Unmarshal(shop.HonestWin(g.ada, g.bo).Log, &row.Log))
	row.Log.Events = []battle.Event{{Type: battle.EventInitiative}, {Type: battle.EventNote, Text: "Rain"}, {Type: battle.EventInitiative}}
	require.NoError(g.t, g.DB.Write(g.t.Context(), func(tx *database.Tx) error { return tx.Create(&row).Error }))
}

func TestANoteOrAPhotoLandsInTheRoundThatTheGameIsIn(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		before := g.note(g.ada.Actor, "Setting up", nil)
		g.trackToRoundTwo()
		during, late := g.note(g.bo.Actor, " They\r\nran ", nil), g.note(g.ada.Actor, "Sent late", new(1))
		shot := g.snap(g.ada.Actor, "")
		named, err := g.Stories.AddPhoto(t.Context(), g.Staff, g.match.ID, stories.PhotoInput{File: picture.JPEG(8, 8), Round: new(0)})
		require.NoError(t, err)
		assert.Equal(t, []view.Note{before, during, late}, g.read().Notes, "they can be read before any report")
		assert.Equal(t, "They\nran", during.Text)

		g.win("")
		after := g.note(g.ada.Actor, "Good game", nil)
		assert.Equal(t, []int{0, 2, 1, 2, 0, 0}, []int{before.Round, during.Round, late.Round, shot.Round, named.Round, after.Round})

		require.NoError(t, failure(g.Stories.Caption(t.Context(), g.ada.Actor, shot.ID, stories.CaptionInput{Caption: "The ridge"})))
		assert.Equal(t, 2, g.read().Photos[0].Round)
		require.NoError(t, failure(g.Stories.Caption(t.Context(), g.ada.Actor, shot.ID, stories.CaptionInput{Round: new(3)})))
		assert.Equal(t, 3, g.read().Photos[0].Round)
	})
}

func TestNotesAreCheckedCappedAndRemovedByTheirAuthorOrStaff(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		for _, text := range []string{" ", "a\x00b", strings.Repeat("é", 1001)} {
			shop.Invalid(t, failure(g.tryNote(g.ada.Actor, text, nil)), "text")
		}
		for _, round := range []int{-1, 100} {
			shop.Invalid(t, failure(g.tryNote(g.ada.Actor, "Hm", &round)), "round")
		}
		for range 30 {
			g.note(g.ada.Actor, "Again", nil)
		}
		shop.Refused(t, failure(g.tryNote(g.ada.Actor, "Once more", nil)), "too_many_notes")
		g.note(g.bo.Actor, "Enough", nil)

		notes := g.read().Notes
		shop.Refused(t, failure(g.Stories.RemoveNote(t.Context(), g.bo.Actor, notes[0].ID)), "forbidden")
		require.NoError(t, failure(g.Stories.RemoveNote(t.Context(), g.ada.Actor, notes[0].ID)))
		require.NoError(t, failure(g.Stories.RemoveNote(t.Context(), g.Staff, notes[1].ID)))
		assert.Equal(t, notes[2:], g.read().Notes)
	})
}

func TestErasureTakesAPersonsNotesAndHidesThoseThatNameThem(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		g.note(g.ada.Actor, "My own words", nil)
		g.note(g.bo.Actor, g.ada.Name+" charges", nil)
		kept := g.note(g.bo.Actor, "It rains", nil)

		require.NoError(t, failure(g.People.Erase(t.Context(), g.ada.Actor, g.ada.Person)))
		assert.Equal(t, []view.Note{kept}, g.read().Notes)
		assert.True(t, g.read().Withheld)
		assert.NotContains(t, g.Dump(), "My own words")
	})
}

func TestPairingAgainKeepsAGameThatHasANoteOrAPhoto(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		pictured := g.at(g.league.Round(1).Matches[1])
		g.note(g.bo.Actor, "Under way", nil)
		pictured.snap(pictured.bo.Actor, "")
		g.Drop(g.ada)
		g.Drop(pictured.ada)

		require.NoError(t, failure(g.Rounds.PairAgain(t.Context(), g.Staff, g.league.ID, 1)))
		assert.Len(t, g.read().Notes, 1)
		assert.Len(t, pictured.read().Photos, 1)
	})
}
