package transfer_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/stories"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
)

func TestNotesMoveInTheirRoundsAndAStoryKeepsItsPhotos(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ctx, l := t.Context(), s.League(2, leagues.SettingsInput{})
		game := l.Pair().Matches[0]
		ada, bo := l.Seated(game)
		assert.Contains(t, string(export(t, s, l.ID)), `"version": 1`)
		photo, err := s.Stories.AddPhoto(ctx, ada.Actor, game.ID, stories.PhotoInput{File: smallJPEG(t), Round: new(2)})
		require.NoError(t, err)
		require.NoError(t, shop.Failure(s.Stories.AddNote(ctx, bo.Actor, game.ID, stories.NoteInput{Text: "They ran", Round: new(3)})))
		assert.Contains(t, string(export(t, s, l.ID)), `"version": 2`)
		in := shop.Win(ada, bo)
		in.Story = "![The ridge](/photos/" + photo.ID + ")"
		s.Report(ada, game, in)
		s.Report(bo, game, shop.Win(ada, bo))
		require.NoError(t, shop.Failure(s.Stories.Write(ctx, bo.Actor, game.ID, stories.StoryInput{Markdown: in.Story})))

		feed, err := s.Stories.Feed(ctx, s.Staff, move(t, s, s, l.ID).toID, view.PageRequest{})
		require.NoError(t, err)
		copied, err := s.Stories.Report(ctx, s.Staff, feed.Items[0].Match.ID)
		require.NoError(t, err)
		assert.Equal(t, []int{2, 3}, []int{copied.Photos[0].Round, copied.Notes[0].Round})
		assert.NotEqual(t, photo.ID, copied.Photos[0].ID)
		require.Len(t, copied.Stories, 2)
		for _, story := range copied.Stories {
			assert.Contains(t, story.HTML, `<img src="/photos/`+copied.Photos[0].ID)
		}
	})
}
