package queue_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

func TestAGameThatKeepsAClosedLeagueFromFinishingIsOverdue(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		for _, start := range []*time.Time{new(shop.Opening.Add(time.Hour)), nil} {
			l := s.League(2, leagues.SettingsInput{Rounds: new(1), StartsAt: start})
			game := l.Pair().Matches[0]
			assert.Empty(t, queueOf(t, s))
			_, err := s.Leagues.Close(t.Context(), s.Staff, l.ID)
			require.NoError(t, err)
			assert.Equal(t, []view.QueueKind{view.QueueOverdue}, kinds(queueOf(t, s)))
			l.Play(game)
			assert.Empty(t, queueOf(t, s))
		}
	})
}

func TestAFriendlyThatWouldCountWaitsForItsOpponentAndThenForStaff(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		for _, worth := range []scoring.Counting{scoring.CountNothing, scoring.CountFully} {
			l := s.League(2, leagues.SettingsInput{Extras: &scoring.Extras{Friendlies: worth}})
			l.Pair()
			_, err := s.Reports.RecordFriendly(t.Context(), l.Players[0].Actor, l.ID, reports.FriendlyInput{Opponent: l.Players[1].ID, Outcome: matches.Win, Score: 7})
			require.NoError(t, err)
			for i, player := range l.Players {
				home, err := s.People.Home(t.Context(), player.Actor)
				require.NoError(t, err)
				assert.Equal(t, i, home.Leagues[0].FriendliesToConfirm)
			}
		}
		s.Advance(2*shop.Day - time.Minute)
		assert.Empty(t, queueOf(t, s))
		s.Advance(time.Minute)
		items := queueOf(t, s)
		require.Equal(t, []view.QueueKind{view.QueueFriendly}, kinds(items))
		assert.Equal(t, "Round 1, friendly", items[0].Detail)
		assert.Equal(t, 7, items[0].Claims[0].Seats[0].Score)

		_, err := s.Reports.ConfirmFriendly(t.Context(), s.Staff, items[0].ID)
		require.NoError(t, err)
		assert.Empty(t, queueOf(t, s))
	})
}

func TestASignUpUnderAKnownNameIsMarked(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		link, err := s.Players.SetTerms(t.Context(), s.Staff, s.League(1, leagues.SettingsInput{}).ID, players.TermsInput{Approval: new(true)})
		require.NoError(t, err)
		for _, name := range []string{"Newcomer", "Player 1"} {
			_, err := s.Players.SignUp(t.Context(), shop.Stranger, link.Code, players.SignUpInput{Name: name})
			require.NoError(t, err)
		}
		items := queueOf(t, s)
		require.Equal(t, []view.QueueKind{view.QueueSignUp, view.QueueSignUp}, kinds(items))
		assert.Equal(t, []string{"", view.NamesakeAdvice}, []string{items[0].Detail, items[1].Detail})
	})
}
