package accounts_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/service/accounts"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/notices"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

func TestOnlyOwnersDecideWhoIsOnTheStaff(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ctx, store := t.Context(), s.Store.ID
		hire, _ := shop.Recruit(t, s, "cole@example.com", "")
		dana, _ := shop.Recruit(t, s, "dana@example.com", "")
		pending := shop.Invite(t, s, "eve@example.com", "")
		for _, err := range []error{
			shop.Failure(s.Accounts.RemoveStaff(ctx, hire, store, s.Staff.Account)),
			shop.Failure(s.Accounts.RemoveStaff(ctx, hire, store, dana.Account)),
			shop.Failure(s.Accounts.SetOwner(ctx, hire, store, hire.Account, accounts.StaffInput{Owner: true})),
			shop.Failure(s.Accounts.RecoverColleague(ctx, hire, store, dana.Account)),
			shop.Failure(s.Accounts.Invite(ctx, hire, store, accounts.InvitationInput{Email: "alias@example.com"})),
			shop.Failure(s.Accounts.RevokeInvitation(ctx, hire, store, pending.ID)),
		} {
			shop.Refused(t, err, "forbidden")
		}
		shop.Refused(t, shop.Failure(s.Accounts.RemoveStaff(ctx, s.Staff, store, s.Staff.Account)), "last_owner")
		shop.Refused(t, shop.Failure(s.Accounts.SetOwner(ctx, s.Staff, store, s.Staff.Account, accounts.StaffInput{})), "last_owner")
		require.NoError(t, shop.Failure(s.Accounts.RemoveStaff(ctx, hire, store, hire.Account)), "anyone else may leave")

		link, err := s.Accounts.RecoverColleague(ctx, s.Staff, store, dana.Account)
		require.NoError(t, err)
		promote(t, s, dana)
		shop.Refused(t, shop.Failure(s.Accounts.Recovery(ctx, link.Token)), "recovery_link_invalid")
		shop.Refused(t, shop.Failure(s.Accounts.RecoverColleague(ctx, s.Staff, store, dana.Account)), "account_of_owner")

		require.NoError(t, shop.Failure(s.Accounts.SetOwner(ctx, dana, store, s.Staff.Account, accounts.StaffInput{})))
		shop.Refused(t, shop.Failure(s.Accounts.Invitation(ctx, shop.Stranger, pending.Token)), "invitation_invalid")
		staff, err := s.Stores.Staff(ctx, dana, store)
		require.NoError(t, err)
		for _, member := range staff.Items {
			assert.Equal(t, member.Account == dana.Account, member.Owner)
		}
	})
}

func promote(t *testing.T, s *shop.Shop, member auth.Actor) {
	t.Helper()
	require.NoError(t, shop.Failure(s.Accounts.SetOwner(t.Context(), s.Staff, s.Store.ID, member.Account, accounts.StaffInput{Owner: true})))
}

func TestRemovalEndsAllThatSomeoneMadeOrWasShownButNoPlayersPhone(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		for _, role := range []string{"staff", "volunteer"} {
			ctx := t.Context()
			l := s.League(1, leagues.SettingsInput{Visibility: new(league.Private)})
			leaver, _ := shop.Recruit(t, s, role+"-leaver@example.com", map[string]string{"volunteer": l.ID}[role])
			code := shop.OpenSignUp(t, s, l, players.TermsInput{})

			shown, err := s.Players.Add(ctx, leaver, l.ID, players.PlayerInput{Name: "Walk-in"})
			require.NoError(t, err)
			phone, err := s.Accounts.OpenLink(ctx, shop.Stranger, shown.Token)
			require.NoError(t, err)
			ownBrowser, err := s.Accounts.OpenLink(ctx, leaver, shown.Token)
			require.NoError(t, err)
			copied, err := s.People.NewLink(ctx, s.Holder(shown.Token), shown.Person)
			require.NoError(t, err)
			require.NoError(t, shop.Failure(s.People.SetEmail(ctx, s.Holder(shown.Token), shown.Person, view.EmailInput{Email: "planted@example.com"})))
			calendar, err := s.Notices.CalendarLink(ctx, leaver, l.ID)
			require.NoError(t, err)
			require.NoError(t, shop.Failure(s.Notices.Calendar(ctx, shop.Stranger, l.ID, calendar.Token)))
			playersCalendar, err := s.Notices.CalendarLink(ctx, l.Players[0].Actor, l.ID)
			require.NoError(t, err)
			for host, maker := range map[string]auth.Actor{"leaver": leaver, "owner": s.Staff} {
				require.NoError(t, shop.Failure(s.Notices.AddLeagueWebhook(ctx, maker, l.ID, notices.WebhookInput{Kind: view.BySigned, URL: "https://" + host + ".example.com/hook"})))
			}

			if role == "staff" {
				require.NoError(t, shop.Failure(s.Accounts.RemoveStaff(ctx, s.Staff, s.Store.ID, leaver.Account)))
			} else {
				require.NoError(t, shop.Failure(s.Accounts.RemoveVolunteer(ctx, s.Staff, l.ID, leaver.Account)))
			}
			assert.True(t, s.Holder(shown.Token, ownBrowser.Token, copied.Token).Anonymous(), role)
			assert.Equal(t, []string{shown.Person}, s.Holder(phone.Token).People)
			assert.Equal(t, l.Players[0].Actor, s.Holder(l.Players[0].Token), "a link that somebody else showed")
			assert.NotContains(t, s.Dump("people"), "planted@")
			shop.Refused(t, shop.Failure(s.Players.Offer(ctx, shop.Stranger, code)), "sign_up_link_invalid")
			shop.Refused(t, shop.Failure(s.Notices.Calendar(ctx, shop.Stranger, l.ID, calendar.Token)), "not_found")
			require.NoError(t, shop.Failure(s.Notices.Calendar(ctx, shop.Stranger, l.ID, playersCalendar.Token)))
			hooks, err := s.Notices.LeagueWebhooks(ctx, s.Staff, l.ID)
			require.NoError(t, err)
			require.Len(t, hooks.Items, 1)
			assert.Equal(t, "owner.example.com", hooks.Items[0].Host)
		}
		assert.Contains(t, s.Dump("alerts"), "webhook_ended")
		assert.Contains(t, s.Dump("alerts"), "sign_up_link_ended")
	})
}

func TestRemovedStaffTakeTheirVolunteersAndAddressesWithThem(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ctx := t.Context()
		l := s.League(1, leagues.SettingsInput{})
		cole, _ := shop.Recruit(t, s, "cole@example.com", "")
		invitation, err := s.Accounts.Invite(ctx, cole, s.Store.ID, accounts.InvitationInput{Email: "alias@example.com", League: l.ID})
		require.NoError(t, err)
		session, err := s.Accounts.AcceptInvitation(ctx, shop.Stranger, invitation.Token, accounts.InviteeInput{Name: "Alias", Password: shop.RecruitsPassword})
		require.NoError(t, err)
		alias := s.Holder(session.Token)
		shown, err := s.People.ShowLink(ctx, alias, l.Players[0].ID)
		require.NoError(t, err)
		require.NoError(t, shop.Failure(s.People.SetEmail(ctx, cole, shown.Person, view.EmailInput{Email: "typed@example.com"})))
		require.NoError(t, shop.Failure(s.Players.Import(ctx, cole, l.ID, players.ImportInput{File: []byte("name,email\nIvy,ivy@example.com\n")})))
		made, err := s.Accounts.OperatorRecovery(ctx, "ivy@example.com")
		require.NoError(t, err)

		require.NoError(t, shop.Failure(s.Accounts.RemoveStaff(ctx, s.Staff, s.Store.ID, cole.Account)))
		shop.Refused(t, shop.Failure(s.People.ShowLink(ctx, alias, shown.ID)), "forbidden")
		assert.True(t, s.Holder(shown.Token).Anonymous())
		assert.NotContains(t, s.Dump("people"), "typed@")
		assert.Contains(t, s.Dump("people"), "ivy@", "an imported list keeps its notices")
		shop.Refused(t, shop.Failure(s.Accounts.Recovery(ctx, made[0].Token)), "recovery_link_invalid")
		shop.Refused(t, shop.Failure(s.Accounts.OperatorRecovery(ctx, "ivy@example.com")), "not_found")

		require.NoError(t, shop.Failure(s.People.SetEmail(ctx, s.Staff, made[0].Person.ID, view.EmailInput{Email: "ivy@example.com"})))
		require.NoError(t, shop.Failure(s.Accounts.OperatorRecovery(ctx, "ivy@example.com")))
	})
}

func TestAVolunteersLinkDoesNotFollowANewcomerIntoAnotherLeague(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		event, later := s.League(0, leagues.SettingsInput{}), s.League(0, leagues.SettingsInput{Visibility: new(league.Private)})
		volunteer, _ := shop.Recruit(t, s, "val@example.com", event.ID)
		shown, err := s.Players.Add(t.Context(), volunteer, event.ID, players.PlayerInput{Name: "Walk-in"})
		require.NoError(t, err)
		phone, err := s.Accounts.OpenLink(t.Context(), shop.Stranger, shown.Token)
		require.NoError(t, err)

		later.Add(players.PlayerInput{Person: shown.Person})
		assert.True(t, s.Holder(shown.Token).Anonymous())
		require.NoError(t, shop.Failure(s.Leagues.Get(t.Context(), s.Holder(phone.Token), later.ID)))
	})
}

func TestNothingThatIsMadeDuringARemovalOutlastsIt(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ctx := t.Context()
		player := s.League(1, leagues.SettingsInput{}).Players[0]
		cole, _ := shop.Recruit(t, s, "cole@example.com", "")
		shown, err := s.People.ShowLink(ctx, cole, player.ID)
		require.NoError(t, err)
		makers, made := []auth.Actor{cole, s.Holder(shown.Token)}, make([]string, 12)
		shop.Race(len(made), func(i int) error {
			if i == len(made)/2 {
				return shop.Failure(s.Accounts.RemoveStaff(ctx, s.Staff, s.Store.ID, cole.Account))
			}
			link, err := s.People.NewLink(ctx, makers[i%2], player.Person)
			made[i] = link.Token
			return err
		})
		assert.True(t, s.Holder(made...).Anonymous())
	})
}
