package leagues_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/notices"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/inbox"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

func TestEveryFormatCanFinishEarlyAndGoOnAgain(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		var all []leagues.SettingsInput
		for _, format := range league.Formats() {
			all = append(all, leagues.SettingsInput{Format: &format}, leagues.SettingsInput{Format: &format, StartsAt: &tomorrow})
		}
		for _, settings := range append(all, leagues.SettingsInput{Rounds: new(1), Cut: new(4), StartsAt: &tomorrow}) {
			l := s.League(4, settings)
			_, err := s.Leagues.Finish(t.Context(), s.Staff, l.ID)
			shop.Refused(t, err, "round_not_paired")
			l.Play(l.Pair().Matches...)
			if settings.Cut != nil {
				l.Play(l.Pair().Matches...)
			}
			before := l.Shape()

			finished, err := s.Leagues.Finish(t.Context(), s.Staff, l.ID)
			require.NoError(t, err)
			assert.Equal(t, league.Finished, finished.Status, before.Format)
			assert.Equal(t, before.CurrentRound, finished.TotalRounds)
			assert.LessOrEqual(t, len(finished.Schedule), before.CurrentRound)
			assert.NotEmpty(t, l.Standings().Champions, before.Format)
			assert.Equal(t, league.Finished, l.Change(leagues.SettingsInput{Name: &before.Name, LateCredit: &before.LateCredit}).Status)

			l.Reopen(before.CurrentRound)
			assert.Equal(t, before, l.Shape())
			l.Pair()
		}
	})
}

func TestTheScheduleLeavesALeagueThatFinishedEarly(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{StartsAt: &tomorrow, Rounds: new(3)})
		s.AdvanceTo(tomorrow)
		l.Play(l.Round(1).Matches...)
		_, err := s.Leagues.Finish(t.Context(), s.Staff, l.ID)
		require.NoError(t, err)
		s.Advance(2 * shop.Week)
		assert.Equal(t, 1, l.Get().CurrentRound)

		l.Reopen(1)
		s.Advance(0)
		assert.Equal(t, 1, l.Get().CurrentRound)
		assert.Equal(t, []int{3, 4, 5}, closings(l.Get()))
	})
}

func TestAnArchivedLeagueIsOutOfTheWayAndComesBack(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ctx := t.Context()
		l := s.League(4, leagues.SettingsInput{StartsAt: &tomorrow})
		s.AdvanceTo(tomorrow)
		// seen counts the league in the store's list, in its archive, and on a player's home page.
		seen := func() []int {
			listed, errList := s.Leagues.List(ctx, s.Staff, s.Store.ID, view.PageRequest{})
			archived, errArchived := s.Leagues.Archived(ctx, s.Staff, s.Store.ID, view.PageRequest{})
			home, errHome := s.People.Home(ctx, l.Players[0].Actor)
			require.NoError(t, errors.Join(errList, errArchived, errHome))
			return []int{len(listed.Items), len(archived.Items), len(home.Leagues)}
		}
		_, err := s.Leagues.Archive(ctx, s.Staff, l.ID)
		require.NoError(t, err)
		assert.Equal(t, []int{0, 1, 0}, seen())
		for range 8 {
			s.Advance(2 * shop.Day)
		}
		queue, err := s.Queue.StoreQueue(ctx, s.Staff, s.Store.ID)
		require.NoError(t, err)
		assert.Empty(t, queue.Items)
		assert.Equal(t, matches.Open, l.Round(1).Matches[0].Status, "no default ruling")

		back, err := s.Leagues.Unarchive(ctx, s.Staff, l.ID)
		require.NoError(t, err)
		assert.Nil(t, back.ArchivedAt)
		assert.Equal(t, []int{1, 0, 1}, seen())
		s.Advance(0)
		assert.Equal(t, 1, l.Get().CurrentRound)
		assert.Equal(t, matches.Open, l.Round(1).Matches[0].Status)
		assert.Equal(t, "round_waiting", l.Alerts()[0].Kind)
		s.AdvanceTo(*l.Pair().ClosesAt)
		assert.Equal(t, 3, l.Get().CurrentRound)
	})
}

func TestADeletedLeagueLeavesNothingButItsPeople(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ctx := t.Context()
		kept := s.League(2, leagues.SettingsInput{})
		kept.Play(kept.Pair().Matches...)
		s.Notices.SendThrough(inbox.NewMailbox(t).Senders(t))
		l := s.League(5, leagues.SettingsInput{Name: new("Mistake"), StartsAt: &tomorrow})
		_, errHook := s.Notices.AddLeagueWebhook(ctx, s.Staff, l.ID, notices.WebhookInput{Kind: view.ByDiscord, URL: inbox.NewReceiver(t).URL})
		_, errLink := s.Players.SetTerms(ctx, s.Staff, l.ID, players.TermsInput{})
		require.NoError(t, errors.Join(errHook, errLink))
		s.Plan(l.Players[0], 2, view.SitOut)
		l.Pair()

		_, err := s.Leagues.Delete(ctx, s.Staff, l.ID)
		require.NoError(t, err)
		assert.NotContains(t, s.Dump(), l.ID)
		assert.Contains(t, s.Dump("audit_entries"), `"detail":"Mistake"`)
		s.Advance(2 * shop.Week)
		home, err := s.People.Home(ctx, s.Holder(l.Players[0].Token))
		require.NoError(t, err)
		assert.Len(t, home.People, 1)

		before := s.Dump()
		_, err = s.Leagues.Delete(ctx, s.Staff, kept.ID)
		assert.Regexp(t, `Player \d v Player \d \(round 1, table 1\)`, shop.Refused(t, err, "league_has_results").Message)
		assert.Equal(t, before, s.Dump())

		_, err = s.Reports.Void(ctx, s.Staff, kept.Round(1).Matches[0].ID, reports.VoidInput{Reason: "Only a trial"})
		require.NoError(t, err)
		_, err = s.Leagues.Delete(ctx, s.Staff, kept.ID)
		require.NoError(t, err)
		assert.NotContains(t, s.Dump(), kept.ID)
	})
}

func TestDeletingALeagueKnowsEveryTable(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	var tables []string
	require.NoError(t, s.DB.Read(t.Context(), func(tx *database.Tx) error {
		return tx.Raw("SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = 'league_id'").Scan(&tables).Error
	}))
	assert.ElementsMatch(t, tables, model.LeagueTables)
}
