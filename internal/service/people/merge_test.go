package people_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/armies"
	"github.com/muster/muster/internal/service/attendance"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/notices"
	"github.com/muster/muster/internal/service/people"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/prizes"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// twice is a store that has entered Sam in two leagues as two people.
type twice struct {
	*shop.Shop
	t              *testing.T
	autumn, winter *shop.League
	sam, samuel    shop.Player
}

func eachTwice(t *testing.T, test func(*testing.T, twice)) {
	t.Helper()
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		w := twice{Shop: s, t: t, autumn: s.League(1, leagues.SettingsInput{Name: new("Autumn league")}), winter: s.League(1, leagues.SettingsInput{})}
		w.sam, w.samuel = w.autumn.Add(players.PlayerInput{Name: "Sam Kerr"}), w.winter.Add(players.PlayerInput{Name: "Samuel Kerr"})
		test(t, w)
	})
}

func (w twice) did(_ any, err error) {
	w.t.Helper()
	require.NoError(w.t, err)
}

func (w twice) merge(whole, part string) (view.Merged, error) {
	return w.People.Merge(w.t.Context(), w.Staff, whole, people.MergeInput{Person: part})
}

func (w twice) unmerge(part string) (view.Merged, error) {
	return w.People.Unmerge(w.t.Context(), w.Staff, part)
}

// opens returns the ids of the entries that a token plays.
func (w twice) opens(token string) (playerIDs []string) {
	w.t.Helper()
	holder := w.Holder(token)
	if holder.Anonymous() {
		return nil
	}
	home, err := w.People.Home(w.t.Context(), holder)
	require.NoError(w.t, err)
	for _, entry := range home.Leagues {
		playerIDs = append(playerIDs, entry.Player.ID)
	}
	return playerIDs
}

// state is all that is stored but for history, revisions, and the random keys of mail.
func (w twice) state() string {
	return w.Dump("people", "players", "tokens", "sign_ups", "contacts", "earlier_details", "merges", "cards",
		"excusals", "avoidances", "adjustments", "awards", "paid_fees", "army_lists", "army_locks", "seats")
}

func TestBothLinksOpenBothLeaguesUntilTheMergeIsUndone(t *testing.T) {
	eachTwice(t, func(t *testing.T, w twice) {
		ctx := t.Context()
		w.winter.Play(w.winter.Pair().Matches...)
		w.did(w.Notices.ChooseMail(ctx, w.samuel.Actor, w.samuel.ID, notices.MailInput{Email: "sam@example.com", Topics: []view.Topic{view.TopicReminder}}))
		w.did(w.Deadlines.Share(ctx, w.samuel.Actor, w.winter.ID, view.Contact{Contact: "Ask at the till"}))
		phone, err := w.Accounts.OpenLink(ctx, shop.Stranger, w.samuel.Token)
		require.NoError(t, err)
		before := w.state()

		w.did(w.merge(w.sam.Person, w.samuel.Person))
		for _, token := range []string{w.sam.Token, w.samuel.Token, phone.Token} {
			assert.ElementsMatch(t, []string{w.sam.ID, w.samuel.ID}, w.opens(token))
		}
		whole, err := w.People.Regular(ctx, w.Staff, w.samuel.Person)
		require.NoError(t, err)
		assert.Equal(t, []any{w.sam.Person, 2, 1, "Samuel Kerr"}, []any{whole.ID, whole.Seasons, whole.Wins + whole.Losses, whole.Parts[0].Name})
		mail, err := w.Notices.MailChoices(ctx, w.Holder(phone.Token), w.sam.ID)
		require.NoError(t, err)
		assert.Equal(t, []any{"sam@example.com", []view.Topic{view.TopicReminder}}, []any{mail.Email, mail.Topics})
		listed, err := w.People.List(ctx, w.Staff, w.Store.ID, view.PageRequest{})
		require.NoError(t, err)
		assert.Len(t, listed.Items, 3)

		w.did(w.unmerge(w.samuel.Person))
		assert.Equal(t, before, w.state())
		mail, err = w.Notices.MailChoices(ctx, w.sam.Actor, w.sam.ID)
		require.NoError(t, err)
		assert.Equal(t, view.Topics(), mail.Topics)
		shop.Refused(t, shop.Failure(w.unmerge(w.samuel.Person)), "not_merged")
	})
}

func TestAnEntryWithNoGamesFoldsIntoTheOneThatPlayed(t *testing.T) {
	eachTwice(t, func(t *testing.T, w twice) {
		ctx, l := t.Context(), w.winter
		l.Play(l.Pair().Matches...)
		// The person who stays is the one whose entry has no games.
		spare := l.Add(players.PlayerInput{Person: w.sam.Person, Faction: "Orks"})
		other := l.Add(players.PlayerInput{Name: "Late"})
		w.Plan(spare, 2, view.SitOut)
		w.did(w.Attendance.Update(ctx, w.Staff, spare.ID, attendance.AttendanceUpdate{Avoid: &[]string{other.ID}}))
		w.did(w.Prizes.TickFees(ctx, w.Staff, l.ID, prizes.FeesInput{Paid: []string{spare.ID}}))
		w.did(w.Prizes.GiveAward(ctx, w.Staff, l.ID, prizes.AwardInput{Player: spare.ID, Title: "Best painted"}))
		w.did(w.Armies.Register(ctx, w.Staff, armies.Slot{Player: spare.ID, Round: 2}, armies.ListInput{Text: "Three walkers", Points: new(90)}))
		before := w.state()

		w.did(w.merge(w.sam.Person, w.samuel.Person))
		assert.ElementsMatch(t, []string{w.sam.ID, w.samuel.ID}, w.opens(spare.Token))
		assert.NotContains(t, w.Dump("players", "excusals"), spare.ID)
		for _, table := range []string{"paid_fees", "awards", "army_lists", "avoidances"} {
			assert.Contains(t, w.Dump(table), w.samuel.ID, table)
		}
		assert.Empty(t, w.Dump("excusals"), "the real player does not sit out for the duplicate")

		w.did(w.unmerge(w.samuel.Person))
		assert.Equal(t, before, w.state())
	})
}

func TestAFoldedEntryComesBackAsALatecomerOnceRoundsHaveBeenPaired(t *testing.T) {
	eachTwice(t, func(t *testing.T, w twice) {
		spare := w.autumn.Add(players.PlayerInput{Name: "Sam Kerr"})
		w.did(w.merge(w.sam.Person, spare.Person))
		require.Len(t, w.autumn.Pair().Matches, 1)
		w.did(w.unmerge(spare.Person))
		back, err := w.Players.Get(t.Context(), w.Staff, spare.ID)
		require.NoError(t, err)
		assert.Equal(t, []any{2, "Sam Kerr (2)"}, []any{back.Joined, back.Name})
	})
}

func TestAFoldIsUndoneInEveryFormatWhateverHasBeenPlayedSince(t *testing.T) {
	eachTwice(t, func(t *testing.T, w twice) {
		for _, format := range []league.Format{league.Swiss, league.RoundRobin, league.Elimination} {
			l := w.League(5, leagues.SettingsInput{Format: &format})
			whole, spare := l.Players[0], l.Players[4]
			w.did(w.merge(whole.Person, spare.Person))
			for l.Get().CurrentRound < l.Get().TotalRounds {
				l.Play(l.Pair().Matches...)
			}
			before := l.Standings()

			w.did(w.unmerge(spare.Person))
			after := l.Standings()
			assert.Equal(t, before.Champions, after.Champions, format)
			for _, row := range before.Rows {
				assert.True(t, slices.ContainsFunc(after.Rows, func(now view.Standing) bool { return now.Player == row.Player && now.Points == row.Points }), format)
			}
			assert.Equal(t, []string{spare.ID}, w.opens(spare.Token), format)
		}
	})
}

func TestAMergeThatWouldLoseAResultOrCrossStoresIsRefused(t *testing.T) {
	eachTwice(t, func(t *testing.T, w twice) {
		ctx, rival := t.Context(), w.Rival()
		w.autumn.Play(w.autumn.Pair().Matches...)
		elsewhere := rival.League(1, leagues.SettingsInput{}).Players[0]
		volunteer, _ := shop.Recruit(t, w.Shop, "val@example.com", w.autumn.ID)
		before := w.Dump()

		refusal := shop.Refused(t, shop.Failure(w.merge(w.sam.Person, w.autumn.Players[0].Person)), "both_played")
		assert.Contains(t, refusal.Error(), "Autumn league, and one entry's would be lost: Sam Kerr has round 1, and Player 1 has round 1")
		for _, id := range []string{elsewhere.Person, w.sam.Person, "", "nobody"} {
			shop.Invalid(t, shop.Failure(w.merge(w.sam.Person, id)), "person")
		}
		in := people.MergeInput{Person: w.samuel.Person}
		shop.Refused(t, shop.Failure(w.People.Merge(ctx, w.sam.Actor, w.sam.Person, in)), "forbidden")
		shop.Refused(t, shop.Failure(w.People.Merge(ctx, volunteer, w.sam.Person, in)), "not_found")
		assert.Equal(t, before, w.Dump())
	})
}

func TestAChainOfMergesIsUndoneNewestFirst(t *testing.T) {
	eachTwice(t, func(t *testing.T, w twice) {
		third := w.League(0, leagues.SettingsInput{}).Add(players.PlayerInput{Self: true})
		before := w.state()
		w.did(w.merge(w.sam.Person, w.samuel.Person))
		between := w.state()
		// The id of a part stands for the whole.
		w.did(w.merge(third.Person, w.samuel.Person))
		assert.Len(t, w.opens(w.samuel.Token), 3)
		assert.Equal(t, third.Person, w.League(0, leagues.SettingsInput{}).Add(players.PlayerInput{Person: w.samuel.Person}).Person)
		entered := w.opens(third.Token)[0]
		w.did(w.Players.Remove(t.Context(), w.Staff, entered))

		shop.Refused(t, shop.Failure(w.unmerge(w.samuel.Person)), "merged_since")
		w.did(w.unmerge(w.sam.Person))
		assert.Equal(t, between, w.state())
		w.did(w.unmerge(w.samuel.Person))
		assert.Equal(t, before, w.state())
	})
}

func TestAnUndoLeavesNeitherAWayInToTheOther(t *testing.T) {
	eachTwice(t, func(t *testing.T, w twice) {
		ctx := t.Context()
		w.did(w.merge(w.sam.Person, w.samuel.Person))
		phone, errPhone := w.Accounts.OpenLink(ctx, shop.Stranger, w.samuel.Token)
		shown, errShown := w.People.ShowLink(ctx, w.Staff, w.samuel.ID)
		require.NoError(t, errors.Join(errPhone, errShown))
		w.did(w.People.SetEmail(ctx, w.Holder(phone.Token), w.sam.Person, view.EmailInput{Email: "samuel@example.com"}))

		w.did(w.unmerge(w.samuel.Person))
		assert.Equal(t, []string{w.samuel.ID}, w.opens(phone.Token))
		assert.Equal(t, []string{w.sam.ID}, w.opens(w.sam.Token))
		assert.Empty(t, w.opens(shown.Token))
		assert.NotContains(t, w.Dump("people"), "samuel@example.com")
	})
}

func TestWhatEndsAPersonsLinksEndsThoseOfTheirParts(t *testing.T) {
	eachTwice(t, func(t *testing.T, w twice) {
		ctx := t.Context()
		colleague, _ := shop.Recruit(t, w.Shop, "cole@example.com", "")
		volunteer, _ := shop.Recruit(t, w.Shop, "val@example.com", w.winter.ID)
		byColleague, errColleague := w.People.ShowLink(ctx, colleague, w.samuel.ID)
		byVolunteer, errVolunteer := w.People.ShowLink(ctx, volunteer, w.samuel.ID)
		require.NoError(t, errors.Join(errColleague, errVolunteer))

		w.did(w.merge(w.sam.Person, w.samuel.Person))
		assert.Empty(t, w.opens(byVolunteer.Token), "it would open a league that is not the volunteer's")
		require.Len(t, w.opens(byColleague.Token), 2)
		w.did(w.Accounts.RemoveStaff(ctx, w.Staff, w.Store.ID, colleague.Account))
		assert.Empty(t, w.opens(byColleague.Token))
		require.Len(t, w.opens(w.samuel.Token), 2)
		w.did(w.People.ReplaceLink(ctx, w.Staff, w.sam.ID))
		assert.Empty(t, w.opens(w.samuel.Token))
	})
}

func TestErasingAMergedPersonErasesBoth(t *testing.T) {
	eachTwice(t, func(t *testing.T, w twice) {
		ctx := t.Context()
		w.did(w.People.SetEmail(ctx, w.Staff, w.sam.Person, view.EmailInput{Email: "kerr@example.com"}))
		w.did(w.People.SetEmail(ctx, w.Staff, w.samuel.Person, view.EmailInput{Email: "samuel.kerr@example.com"}))
		spare := w.autumn.Add(players.PlayerInput{Name: "S. Kerr"})
		w.did(w.Armies.Register(ctx, w.Staff, armies.Slot{Player: spare.ID, Round: 1}, armies.ListInput{Text: "Kerr's walkers", Points: new(90)}))
		w.did(w.Players.Update(ctx, w.Staff, spare.ID, players.PlayerUpdate{Faction: new("Kerr's own")}))
		w.did(w.merge(w.samuel.Person, spare.Person))
		w.did(w.merge(w.sam.Person, w.samuel.Person))

		w.did(w.People.Erase(ctx, w.Holder(w.samuel.Token), w.samuel.Person))
		assert.NotContains(t, strings.ToLower(w.Dump("people", "earlier_details", "merges", "army_lists", "players", "audit_entries")), "kerr")
		assert.Empty(t, w.opens(w.sam.Token))
		assert.Empty(t, w.opens(spare.Token))
		shop.Refused(t, shop.Failure(w.unmerge(w.samuel.Person)), "person_erased")
	})
}

func TestASignUpThatIsApprovedAsARegularsGoesBackWithItsEntry(t *testing.T) {
	eachTwice(t, func(t *testing.T, w twice) {
		code := shop.OpenSignUp(t, w.Shop, w.winter, players.TermsInput{Approval: new(true)})
		again := shop.SignUp(t, w.Shop, shop.Stranger, code, players.SignUpInput{Name: "Samuel Kerr"})
		before := w.state()
		w.did(w.merge(w.samuel.Person, again.Person))
		waiting, err := w.Players.SignUps(t.Context(), w.Staff, w.winter.ID, view.PageRequest{})
		require.NoError(t, err)
		assert.Empty(t, waiting.Items, "he is in the league already")
		w.did(w.unmerge(again.Person))
		assert.Equal(t, before, w.state())

		w.did(w.merge(w.sam.Person, again.Person))
		approved, err := w.Players.ApproveSignUp(t.Context(), w.Staff, again.ID)
		require.NoError(t, err)
		assert.Contains(t, w.opens(w.sam.Token), approved.Player)
		w.did(w.unmerge(again.Person))
		assert.Equal(t, []string{approved.Player}, w.opens(again.Token))
		assert.Equal(t, []string{w.sam.ID}, w.opens(w.sam.Token))
	})
}

func TestLikelyDuplicatesAreSuggestedUnlessBothHavePlayedInOneLeague(t *testing.T) {
	eachTwice(t, func(t *testing.T, w twice) {
		suggested := func() (pairs []string) {
			found, err := w.People.Duplicates(t.Context(), w.Staff, w.Store.ID)
			require.NoError(t, err)
			for _, pair := range found.Pairs {
				pairs = append(pairs, pair.Earlier.Name+" = "+pair.Later.Name)
			}
			return pairs
		}
		rivals := w.League(0, leagues.SettingsInput{})
		rivals.Add(players.PlayerInput{Name: "Jo"})
		rivals.Add(players.PlayerInput{Name: "Jo"})
		assert.Equal(t, []string{"Jo = Jo", "Player 1 = Player 1", "Sam Kerr = Samuel Kerr"}, suggested())
		rivals.Pair()
		w.did(w.merge(w.sam.Person, w.samuel.Person))
		assert.Equal(t, []string{"Player 1 = Player 1"}, suggested())
	})
}
