package reports_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/service/stories"
	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/scoring"
)

func countingFriendlies(in leagues.SettingsInput) leagues.SettingsInput {
	in.Extras = &scoring.Extras{Friendlies: scoring.CountFully}
	return in
}

func pointsIn(l *shop.League, of ...shop.Player) (points []string) {
	byID := map[string]string{}
	for _, row := range l.Standings().Rows {
		byID[row.Player] = row.Points.String()
	}
	for _, player := range of {
		points = append(points, byID[player.ID])
	}
	return points
}

func TestAFriendlyIsDisputedCorrectedAndVoidedLikeAnyMatch(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ctx, l := t.Context(), s.League(2, countingFriendlies(leagues.SettingsInput{}))
		ada, bo := l.Players[0], l.Players[1]
		paired := l.Pair().Matches[0]
		game := l.Friendly(ada, bo)
		assert.True(t, game.Friendly && game.Counts && paired.Counts)
		listed := func() []view.Friendly {
			page, err := s.Reports.Friendlies(ctx, bo.Actor, l.ID, view.PageRequest{})
			require.NoError(t, err)
			return page.Items
		}
		assert.Empty(t, listed(), "it has no result to list")

		s.Report(ada, game, shop.HonestWin(ada, bo))
		assert.True(t, listed()[0].MayConfirm)
		assert.NotNil(t, s.Match(game.ID).Reports[0].Verification)
		_, err := s.Reports.Dispute(ctx, bo.Actor, game.ID, reports.ReportInput{Seats: shop.Win(bo, ada).Seats, Reason: "I won."})
		require.NoError(t, err)
		queue, err := s.Queue.StoreQueue(ctx, s.Staff, s.Store.ID)
		require.NoError(t, err)
		require.Len(t, queue.Items, 1)
		assert.Equal(t, "Round 1, friendly", queue.Items[0].Detail)

		_, err = s.Reports.Rule(ctx, s.Staff, game.ID, reports.RulingInput{Seats: shop.Win(bo, ada).Seats, Reason: "I saw it."})
		require.NoError(t, err)
		assert.Equal(t, []string{"0", "3"}, pointsIn(l, ada, bo))
		assert.Equal(t, matches.Loss, listed()[0].Seats[0].Outcome)

		assert.False(t, s.Void(game).Match.Counts)
		assert.Equal(t, []string{"0", "0"}, pointsIn(l, ada, bo))
		assert.False(t, listed()[0].Confirmed)
		s.Undo(game)
		_, err = s.Stories.Write(ctx, ada.Actor, game.ID, stories.StoryInput{Markdown: "A close one."})
		require.NoError(t, err)
		feed, err := s.Stories.Feed(ctx, shop.Stranger, l.ID, view.PageRequest{})
		require.NoError(t, err)
		assert.Len(t, feed.Items, 1)

		l.Change(leagues.SettingsInput{Extras: &scoring.Extras{Friendlies: scoring.CountBonuses}})
		assert.False(t, s.Match(game.ID).Counts)
		shop.Refused(t, shop.Failure(s.Reports.RemoveFriendly(ctx, s.Staff, paired.ID)), "not_found")
		require.NoError(t, shop.Failure(s.Reports.RemoveFriendly(ctx, s.Staff, game.ID)))
		assert.NotContains(t, s.Dump("matches", "seats", "reports", "stories", "settlements"), game.ID)
	})
}

func TestAFriendlyHasTheLeaguesFigures(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(3, countingFriendlies(shop.OfSystem("wtc")))
		ada, bo, cy := l.Players[0], l.Players[1], l.Players[2]
		s.Plan(cy, 1, view.SitOut)
		l.Pair()
		in := reports.FriendlyInput{
			Player: ada.ID, Opponent: bo.ID,
			Values: scoring.Values{"primary": 40, "secondary": 30, "painted": 10}, OpponentValues: scoring.Values{"primary": 51, "secondary": 18, "painted": 0},
		}
		shop.Invalid(t, shop.Failure(s.Reports.RecordFriendly(t.Context(), s.Staff, l.ID, in)), "opponent_values.primary")
		in.OpponentValues["primary"] = 30
		game, err := s.Reports.RecordFriendly(t.Context(), s.Staff, l.ID, in)
		require.NoError(t, err)
		assert.Equal(t, matches.Win, game.Seats[0].Outcome)
		assert.Equal(t, []string{"16", "4"}, pointsIn(l, ada, bo))

		assert.Len(t, l.Friendly(ada, bo, cy).Seats, 3)
		_, err = s.Rounds.StartGame(t.Context(), ada.Actor, l.ID, rounds.GameInput{Friendly: true, Opponent: bo.ID, Others: []string{bo.ID}})
		shop.Invalid(t, err, "others")
	})
}

// befriend gives two players a friendly in each state, and returns the one that waits for the second.
func befriend(t *testing.T, s *shop.Shop, l *shop.League, a, b shop.Player) view.Match {
	t.Helper()
	l.Friendly(a, b)
	_, err := s.Reports.RecordFriendly(t.Context(), s.Staff, l.ID, reports.FriendlyInput{Player: a.ID, Opponent: b.ID, Outcome: matches.Draw})
	require.NoError(t, err)
	waiting := l.Friendly(a, b)
	s.Report(a, waiting, shop.Win(a, b))
	return waiting
}

func TestFriendliesHoldUpNoFormat(t *testing.T) {
	for _, format := range []league.Format{league.Swiss, league.RoundRobin, league.Elimination} {
		t.Run(string(format), func(t *testing.T) {
			shop.Each(t, func(t *testing.T, s *shop.Shop) {
				in := leagues.SettingsInput{Format: &format}
				if format == league.Swiss {
					in.Rounds = new(3)
				}
				l := s.League(4, in)
				first := l.Pair().Matches
				a, _ := l.Seated(first[0])
				b, _ := l.Seated(first[1])
				waiting := befriend(t, s, l, a, b)
				l.TakeBack()

				for l.Get().Status != league.Finished {
					round := l.Pair()
					if !l.Get().Closed {
						befriend(t, s, l, a, b)
					}
					assert.Equal(t, round.Matches, l.Round(round.Number).Matches)
					l.Play(round.Matches...)
				}
				assert.NotEmpty(t, l.Standings().Champions)
				shop.Refused(t, shop.Failure(s.Reports.Confirm(t.Context(), b.Actor, waiting.ID, reports.AnswerInput{})), "forbidden")
				require.NoError(t, shop.Failure(s.Reports.ConfirmFriendly(t.Context(), s.Staff, waiting.ID)))
				s.Undo(waiting)
				assert.Equal(t, league.Finished, l.Get().Status)
			})
		})
	}
}

func TestAFriendlyIsNoGameOfOpenPlay(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(3, leagues.SettingsInput{Format: new(league.Open)})
		ada, bo := l.Players[0], l.Players[1]
		l.Pair()
		before, err := s.Rounds.Opponents(t.Context(), ada.Actor, l.ID, "")
		require.NoError(t, err)
		befriend(t, s, l, ada, bo)
		after, err := s.Rounds.Opponents(t.Context(), ada.Actor, l.ID, "")
		require.NoError(t, err)
		assert.Equal(t, before, after)
	})
}

func TestNoDeadlineTouchesAFriendly(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{Rounds: new(1), StartsAt: new(s.Now().Add(time.Hour))})
		ada, bo := l.Players[0], l.Players[1]
		s.Advance(time.Hour)
		open, waiting := l.Friendly(ada, bo), befriend(t, s, l, ada, bo)
		assert.Nil(t, open.Deadline)
		shop.Refused(t, shop.Failure(s.Deadlines.Arrangement(t.Context(), ada.Actor, open.ID)), "match_friendly")
		s.Report(ada, l.Round(1).Matches[0], shop.Win(ada, bo))
		for range 16 * 12 {
			s.Advance(2 * time.Hour)
		}
		assert.Equal(t, league.Finished, l.Get().Status, "the round's own game confirmed itself")
		assert.Equal(t, matches.Open, s.Match(open.ID).Status)
		assert.Equal(t, matches.Reported, s.Match(waiting.ID).Status)
	})
}

func TestAFriendlyOutlastsTheRoundThatItWasPlayedIn(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{Rounds: new(3)})
		l.Play(l.Pair().Matches...)
		l.Pair()
		game := l.Friendly(l.Players[0], l.Players[1])
		l.TakeBack()
		assert.Equal(t, 2, s.Match(game.ID).Round)
		l.Change(leagues.SettingsInput{Rounds: new(1)})
		assert.Equal(t, 1, s.Match(game.ID).Round)
	})
}

func TestAFriendlyIsTracked(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{})
		l.Pair()
		game := l.Friendly(l.Players[0], l.Players[1])
		picks := s.Stock("dust-warfare", "side a\nunit scouts I2 x5\nside b\nunit sentries I2 x3\n", game)
		assert.Positive(t, s.Tap(game, tracker.TapInput{Start: &tracker.TrackingInput{Coverage: battle.Highlights, Picks: picks}}).Revision)
		require.NoError(t, shop.Failure(s.Rounds.CallOff(t.Context(), l.Players[1].Actor, game.ID)))
		assert.NotContains(t, s.Dump("matches", "tracked_games"), game.ID)
	})
}

func TestAnErasureSearchesTheStoriesOfFriendlies(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(1, leagues.SettingsInput{})
		ada, gone := l.Players[0], l.Add(players.PlayerInput{Name: "Zebedee Quill"})
		l.Pair()
		game, told := l.Friendly(ada, gone), shop.Win(ada, gone)
		told.Story = "Zebedee Quill rolled badly."
		s.Report(ada, game, told)
		require.NoError(t, shop.Failure(s.People.Erase(t.Context(), s.Staff, gone.Person)))
		seen, err := s.Reports.Match(t.Context(), shop.Stranger, game.ID)
		require.NoError(t, err)
		assert.True(t, seen.Withheld)
		assert.Empty(t, seen.Reports[0].Story)
	})
}
