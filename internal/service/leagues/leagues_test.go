package leagues_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/scoring"
)

func TestANewLeagueIsSixPublicWeeksOfSwiss(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		made := s.League(0, leagues.SettingsInput{}).Get()
		assert.Equal(t, []string{"public", "swiss", "1w", "registration"},
			[]string{string(made.Visibility), string(made.Format), made.RoundLength.String(), string(made.Status)})
		assert.Equal(t, 6, made.Rounds)
		assert.Equal(t, []scoring.Tiebreak{"sos", "esos"}, made.Tiebreaks)
		assert.Equal(t, []view.ScheduledRound{}, made.Schedule)
		assert.Empty(t, s.League(2, leagues.SettingsInput{Tiebreaks: &[]scoring.Tiebreak{}}).Standings().Rows[0].Tiebreaks)
	})
}

func TestBadSettingsNameTheirFieldAndChangeNothing(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(0, leagues.SettingsInput{})
		before := s.Dump()
		for _, c := range []struct {
			field string
			in    leagues.SettingsInput
		}{
			{"name", leagues.SettingsInput{Name: new("")}},
			{"ruleset", leagues.SettingsInput{Ruleset: new("chess")}},
			{"visibility", leagues.SettingsInput{Visibility: new(league.Visibility("secret"))}},
			{"format", leagues.SettingsInput{Format: new(league.Format("melee"))}},
			{"rounds", leagues.SettingsInput{Rounds: new(0)}},
			{"rounds", leagues.SettingsInput{Rounds: new(league.MaxRounds + 1)}},
			{"round_length", leagues.SettingsInput{RoundLength: new("fortnight")}},
			{"starts_at", leagues.SettingsInput{StartsAt: &time.Time{}}},
			{"clear_start", leagues.SettingsInput{StartsAt: &shop.Opening, ClearStart: true}},
			{"tiebreaks", leagues.SettingsInput{Tiebreaks: &[]scoring.Tiebreak{"height"}}},
			{"tiebreaks", leagues.SettingsInput{Tiebreaks: &[]scoring.Tiebreak{"sos", "sos"}}},
			{"options.saves_cancel", leagues.SettingsInput{Options: &battle.Options{SavesCancel: "all"}}},
		} {
			_, err := s.Leagues.Update(t.Context(), s.Staff, l.ID, c.in)
			shop.Invalid(t, err, c.field)
		}
		_, err := s.Leagues.Create(t.Context(), s.Staff, s.Store.ID, leagues.SettingsInput{})
		shop.Invalid(t, err, "name", "ruleset")
		assert.Equal(t, before, s.Dump())
	})
}

func TestPairingRoundOneFixesTheSchedule(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{StartsAt: &shop.Opening})
		l.Pair()
		_, err := s.Leagues.Update(t.Context(), s.Staff, l.ID, leagues.SettingsInput{RoundLength: new("2w")})
		assert.Contains(t, shop.Refused(t, err, "league_started").Message, "round_length")

		// A form sends back what it was given, perhaps in another zone.
		same := shop.Opening.In(time.FixedZone("", 3600))
		updated, err := s.Leagues.Update(t.Context(), s.Staff, l.ID, leagues.SettingsInput{Name: new("Renamed"), Rounds: new(6), StartsAt: &same})
		require.NoError(t, err)
		assert.Equal(t, "Renamed", updated.Name)
		assert.Len(t, l.Round(1).Matches, 1)
	})
}

func TestStaffCanCloseTheLastRoundEarly(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{StartsAt: &shop.Opening, Rounds: new(1)})
		_, err := s.Leagues.Close(t.Context(), s.Staff, l.ID)
		shop.Refused(t, err, "rounds_remain")
		l.Play(l.Pair().Matches...)
		closed, err := s.Leagues.Close(t.Context(), s.Staff, l.ID)
		require.NoError(t, err)
		assert.Equal(t, league.Finished, closed.Status)
		assert.Equal(t, closed, l.Get())
		_, err = s.Players.Add(t.Context(), s.Staff, l.ID, players.PlayerInput{Name: "Too late"})
		shop.Refused(t, err, "league_closed")
	})
}

func TestAListHoldsThePrivateLeaguesOfItsReaderAlone(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		rival := s.Rival()
		rival.League(0, leagues.SettingsInput{})
		public, private := s.League(1, leagues.SettingsInput{}), s.League(1, leagues.SettingsInput{})
		_, err := s.Leagues.Update(t.Context(), s.Staff, private.ID, leagues.SettingsInput{Visibility: new(league.Private)})
		require.NoError(t, err)
		listed := func(actor auth.Actor) (found []string) {
			page, err := s.Leagues.List(t.Context(), actor, s.Store.ID, view.PageRequest{})
			require.NoError(t, err)
			for _, item := range page.Items {
				found = append(found, item.ID)
			}
			return found
		}
		for _, outsider := range []auth.Actor{shop.Stranger, rival.Staff, public.Players[0].Actor} {
			assert.Equal(t, []string{public.ID}, listed(outsider))
		}
		for _, insider := range []auth.Actor{s.Staff, private.Players[0].Actor} {
			assert.Equal(t, []string{private.ID, public.ID}, listed(insider))
		}
	})
}

func TestPagesNeitherSkipNorRepeatWhileAListGrows(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		var want, got []string
		for range 4 {
			want = slices.Insert(want, 0, s.League(0, leagues.SettingsInput{}).ID)
		}
		request := view.PageRequest{Limit: 2}
		for range 2 {
			page, err := s.Leagues.List(t.Context(), shop.Stranger, s.Store.ID, request)
			require.NoError(t, err)
			got, request.Cursor = append(got, page.Items[0].ID, page.Items[1].ID), page.NextCursor
			s.League(0, leagues.SettingsInput{})
		}
		assert.Equal(t, want, got)
		assert.Empty(t, request.Cursor, "a full last page has no next")

		for field, bad := range map[string]view.PageRequest{"cursor": {Cursor: "?"}, "limit": {Limit: view.MaxPageSize + 1}} {
			_, err := s.Leagues.List(t.Context(), s.Staff, s.Store.ID, bad)
			shop.Invalid(t, err, field)
		}
	})
}
