package joining_test

import (
	"bytes"
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/idempotency"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/armies"
	"github.com/muster/muster/league/cards"
	"github.com/muster/muster/league/deadlines"
	"github.com/muster/muster/league/joining"
	"github.com/muster/muster/league/prizes"
	"github.com/muster/muster/league/reports"
	"github.com/muster/muster/league/roster"
	"github.com/muster/muster/league/seasons"
	"github.com/muster/muster/league/tracker"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

func TestErasureLeavesTheGamesAndNoTraceInAnyTable(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ctx := t.Context()
		l := s.League(1, seasons.SettingsInput{})
		code := openSignUp(t, s, l, joining.TermsInput{})
		in := joining.SignUpInput{Name: "Zoë O'Quill", Email: "quill@example.com"}
		signUpOnce := func() (view.SignedUp, error) {
			return idempotency.Once(ctx, s.Receipts, idempotency.Request{Key: "once"}, func(ctx context.Context) (view.SignedUp, error) {
				return s.Joining.SignUp(ctx, shop.Stranger, code, in)
			})
		}
		done, err := signUpOnce()
		require.NoError(t, err)
		zoe, other := shop.Player{Player: view.Player{ID: done.Player}, Actor: s.Holder(done.Token)}, l.Players[0]
		signUp(t, s, zoe.Actor, openSignUp(t, s, s.League(0, seasons.SettingsInput{}), joining.TermsInput{Approval: new(true)}), joining.SignUpInput{Faction: "secret-faction"})

		game := l.Pair().Matches[0]
		require.NoError(t, failure(s.Deadlines.Share(ctx, zoe.Actor, l.ID, view.Contact{Contact: "secret-phone"})))
		require.NoError(t, failure(s.Deadlines.Tried(ctx, zoe.Actor, game.ID, deadlines.TriedInput{Note: "secret-note"})))
		require.NoError(t, failure(s.Deadlines.Tried(ctx, other.Actor, game.ID, deadlines.TriedInput{Note: "Rang Zoë O'Quill twice"})))
		own, theirs := shop.HonestWin(zoe, other), shop.Win(zoe, other)
		own.Story, theirs.Story = "secret-story", "Well played, ZOË O'QUILL Zoë O'Quill!"
		own.Log = bytes.Replace(own.Log, []byte(`"events": [`), []byte(`"events": [{"type": "note", "text": "secret-log"},`), 1)
		s.Report(zoe, game, own)
		s.Report(other, game, theirs)
		require.NoError(t, failure(s.Prizes.Adjust(ctx, s.Staff, l.ID, prizes.AdjustmentInput{Player: zoe.ID, Points: 100, Reason: "secret-reason"})))
		require.NoError(t, failure(s.Joining.RequestRecovery(ctx, joining.EmailInput{Email: in.Email})))

		traces := []string{"quill", "secret-faction", "secret-phone", "secret-note", "secret-story", "secret-log", "secret-reason", auth.HashToken(done.Token)}
		stored, before := strings.ToLower(s.Dump()), l.Standings().Rows[0]
		require.Contains(t, s.Dump("deliveries"), done.Person)
		require.NoError(t, failure(s.Joining.Erase(ctx, zoe.Actor, done.Person)))
		left := strings.ToLower(s.Dump())
		for _, trace := range traces {
			require.Contains(t, stored, trace)
			assert.NotContains(t, left, trace)
		}
		assert.NotContains(t, s.Dump("deliveries"), done.Person)
		assert.Contains(t, left, "well played, former player former player!", "others keep their words")

		after := l.Standings().Rows[0]
		assert.Equal(t, "Former player", after.Name)
		assert.Equal(t, before.Player, after.Player)
		assert.Equal(t, before.Points, after.Points)
		assert.Equal(t, matches.Final, s.Match(game.ID).Status)

		shop.Refused(t, failure(signUpOnce()), "idempotency_key_reused")
		shop.Refused(t, failure(s.Roster.ShowLink(ctx, s.Staff, zoe.ID)), "person_erased")
		shop.Refused(t, failure(s.Roster.Update(ctx, s.Staff, zoe.ID, roster.PlayerUpdate{Name: &in.Name})), "person_erased")
		shop.Invalid(t, failure(s.Roster.Add(ctx, s.Staff, s.League(0, seasons.SettingsInput{}).ID, roster.PlayerInput{Person: done.Person})), "person")
	})
}

func TestErasureTakesAPlayersListsAndTrackedGames(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ctx := t.Context()
		l := s.League(1, seasons.SettingsInput{})
		zoe, other := l.Add(roster.PlayerInput{Name: "Zoë O'Quill"}), l.Players[0]
		game := l.Pair().Matches[0]
		picks := s.Stock("dust-warfare", "side a\nunit scouts I2 x5\nside b\nunit sentries I2 x3\n", game)
		s.Tap(game, tracker.TapInput{Start: &tracker.TrackingInput{Coverage: battle.Highlights, Picks: picks}})
		for player, text := range map[*shop.Player]string{&zoe: "secret-list", &other: "Tanks lent by Zoë O'Quill"} {
			require.NoError(t, failure(s.Armies.Register(ctx, player.Actor, armies.Slot{Player: player.ID, Round: 2}, armies.ListInput{Text: text, Points: new(90)})))
		}

		require.Contains(t, s.Dump("tracked_games"), zoe.ID)
		stored := s.Dump()
		require.NoError(t, failure(s.Joining.Erase(ctx, s.Staff, zoe.Person)))
		left := s.Dump()
		assert.NotContains(t, s.Dump("tracked_games", "army_lists"), zoe.ID)
		for _, trace := range []string{"Quill", "secret-list"} {
			require.Contains(t, stored, trace)
			assert.NotContains(t, left, trace)
		}
		assert.Contains(t, s.Dump("army_lists"), "Tanks lent by Former player", "others keep their lists")
	})
}

// gossip writes a text into every place that takes one, in a league of other players.
func gossip(t *testing.T, s *shop.Shop, text string) view.Match {
	t.Helper()
	ctx := t.Context()
	l := s.League(1, seasons.SettingsInput{Name: &text, Rounds: new(1), Weeks: &[]league.Week{{Round: 1, Scenario: text}}})
	l.Add(roster.PlayerInput{Name: "Bystander", Faction: text})
	signUp(t, s, shop.Stranger, openSignUp(t, s, l, joining.TermsInput{Approval: new(true)}), joining.SignUpInput{Name: "Latecomer", Faction: text})
	game := l.Pair().Matches[0]
	a, b := l.Seated(game)
	require.NoError(t, failure(s.Deadlines.Share(ctx, a.Actor, l.ID, view.Contact{Contact: text})))
	require.NoError(t, failure(s.Deadlines.Tried(ctx, a.Actor, game.ID, deadlines.TriedInput{Note: text})))
	require.NoError(t, failure(s.Prizes.SettleTie(ctx, s.Staff, l.ID, prizes.DecisionInput{Winner: a.ID, Reason: text})))
	report := shop.FalseWin(a, b)
	report.Story, report.Log = text, bytes.ReplaceAll(report.Log, []byte("carbine"), []byte(text))
	s.Report(a, game, report)
	require.NoError(t, failure(s.Reports.Rule(ctx, s.Staff, game.ID, reports.RulingInput{Seats: report.Seats, Reason: text})))
	require.NoError(t, failure(s.Reports.Undo(ctx, s.Staff, game.ID, reports.UndoInput{Reason: text})))
	require.NoError(t, failure(s.Prizes.GiveAward(ctx, s.Staff, l.ID, prizes.AwardInput{Player: a.ID, Title: text})))
	require.NoError(t, failure(idempotency.Once(ctx, s.Receipts, idempotency.Request{Key: text}, func(ctx context.Context) (view.Adjustment, error) {
		return s.Prizes.Adjust(ctx, s.Staff, l.ID, prizes.AdjustmentInput{Player: a.ID, Points: 100, Reason: text})
	})))
	return game
}

func TestErasureFindsWhatOthersWroteAnywhereInTheStore(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ctx := t.Context()
		l := s.League(1, seasons.SettingsInput{})
		zoe := l.Add(roster.PlayerInput{Name: "Zoë O'Quill"})
		l.Play(l.Pair().Matches...)
		require.NoError(t, failure(s.Joining.SetEmail(ctx, zoe.Actor, zoe.Person, joining.EmailInput{Email: "inkwell@example.com"})))
		require.NoError(t, failure(s.Deadlines.Share(ctx, zoe.Actor, l.ID, view.Contact{Contact: "07700 900123"})))
		own := cards.CardInput{Ruleset: "dust-warfare", Faction: "Zoë O'Quill", Unit: card.Unit{Name: "Zoë O'Quill's guard", Class: "I2"}}
		require.NoError(t, failure(s.Cards.Create(ctx, zoe.Actor, s.Store.ID, own)))
		game := gossip(t, s, "zoë o’quill Inkwell@example.com 07700-900123")

		stored := strings.ToLower(s.Dump())
		require.NoError(t, failure(s.Joining.Erase(ctx, zoe.Actor, zoe.Person)))
		for _, trace := range []string{"quill", "inkwell", "900123"} {
			require.Contains(t, stored, trace)
			for row := range strings.Lines(strings.ToLower(s.Dump())) {
				assert.NotContains(t, row, trace)
			}
		}
		held := s.Match(game.ID)
		assert.Equal(t, matches.Held, held.Status)
		assert.Contains(t, s.Dump("reports"), "Former player (erased) (erased)")
		require.NoError(t, failure(s.Seasons.Get(ctx, s.Staff, game.League)))
	})
}

func TestErasureSparesWordsThatOnlyResembleTheName(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(0, seasons.SettingsInput{})
		will, other := l.Add(roster.PlayerInput{Name: "Will"}), l.Add(roster.PlayerInput{Name: "Will Power"})
		game, report := l.Pair().Matches[0], shop.Win(will, other)
		report.Story = "Will beat Will Power, who will tell Willow."
		s.Report(other, game, report)
		elsewhere := gossip(t, s, "Will the bridge hold")
		troll := signUp(t, s, shop.Stranger, openSignUp(t, s, l, joining.TermsInput{}), joining.SignUpInput{Name: "the bridge"})

		require.NoError(t, failure(s.Joining.Erase(t.Context(), s.Staff, will.Person)))
		require.NoError(t, failure(s.Joining.Erase(t.Context(), s.Holder(troll.Token), troll.Person)))
		assert.Equal(t, "Former player beat Will Power, who will tell Willow.", s.Match(game.ID).Reports[0].Story)
		assert.Contains(t, s.Dump("awards"), "Will the bridge hold")
		assert.True(t, slices.ContainsFunc(s.Match(elsewhere.ID).Reports, func(r view.Report) bool { return r.Story == "Will the bridge hold" }))
	})
}

func TestErasureTakesTheAccountOfStaffWhoHaveLeftAndOfNoOthers(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ctx, l := t.Context(), s.League(0, seasons.SettingsInput{})
		for email, left := range map[string]bool{"gone@example.com": true, "stays@example.com": false} {
			colleague, _ := recruit(t, s, email, "")
			self, err := s.Roster.Add(ctx, colleague, l.ID, roster.PlayerInput{Self: true})
			require.NoError(t, err)
			if left {
				require.NoError(t, failure(s.Joining.RemoveStaff(ctx, s.Staff, s.Store.ID, colleague.Account)))
			}
			require.NoError(t, failure(s.Joining.Erase(ctx, s.Staff, self.Person)))
			assert.Equal(t, !left, strings.Contains(s.Dump(), email), email)
		}
	})
}
