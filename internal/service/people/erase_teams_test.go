package people_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/deadlines"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/stories"
	"github.com/muster/muster/internal/testkit/picture"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
)

func TestErasingAPartnerLeavesWhatTheOtherAdded(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.TeamLeague(2, league.Doubles, 2, leagues.SettingsInput{})
		match, ctx := l.Pair().Matches[0], t.Context()
		did := func(_ any, err error) {
			t.Helper()
			require.NoError(t, err)
			s.Advance(time.Minute)
		}
		ours, theirs := l.Members(match.Seats[0].Player), l.Members(match.Seats[1].Player)
		leaves, stays := ours[0], ours[1]
		did(s.Deadlines.Tried(ctx, leaves.Actor, match.ID, deadlines.TriedInput{Note: "gone call"}))
		did(s.Deadlines.Tried(ctx, stays.Actor, match.ID, deadlines.TriedInput{Note: "kept call"}))
		did(s.Deadlines.Tried(ctx, theirs[0].Actor, match.ID, deadlines.TriedInput{Note: "gone reply"}))
		for word, partner := range map[string]shop.Player{"gone": leaves, "kept": stays} {
			did(s.Stories.AddNote(ctx, partner.Actor, match.ID, stories.NoteInput{Text: word + " note"}))
			did(s.Stories.AddPhoto(ctx, partner.Actor, match.ID, stories.PhotoInput{File: picture.JPEG(24, 16), Caption: word + " photo"}))
		}
		did(s.Report(leaves, match, shop.Win(l.Team(match.Seats[0]), l.Team(match.Seats[1]))), nil)
		did(s.Stories.Write(ctx, stays.Actor, match.ID, stories.StoryInput{Markdown: "kept story"}))
		did(s.Stories.Write(ctx, theirs[0].Actor, match.ID, stories.StoryInput{Markdown: "gone story"}))

		did(s.People.Erase(ctx, s.Staff, leaves.Person))
		did(s.People.Erase(ctx, s.Staff, theirs[0].Person))
		left := s.Dump("attempts", "notes", "photos", "stories")
		assert.NotRegexp(t, "gone (call|reply|note|photo|story)", left)
		for _, what := range []string{"call", "note", "photo", "story"} {
			assert.Contains(t, left, "kept "+what)
		}
		did(s.People.Erase(ctx, s.Staff, stays.Person))
		assert.NotContains(t, s.Dump("attempts", "notes", "photos", "stories"), "kept ")
	})
}
