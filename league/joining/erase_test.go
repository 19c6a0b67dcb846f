package joining_test

import (
	"bytes"
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/idempotency"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/deadlines"
	"github.com/muster/muster/league/joining"
	"github.com/muster/muster/league/prizes"
	"github.com/muster/muster/league/roster"
	"github.com/muster/muster/league/seasons"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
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
