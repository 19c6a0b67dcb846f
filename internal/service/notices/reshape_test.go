package notices_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
)

func TestPlayersAreToldOfEachChangeToTheRounds(t *testing.T) {
	eachWired(t, func(t *testing.T, w wired) {
		l := w.League(2, leagues.SettingsInput{})
		w.subscribe(l.Players[0])
		told := func() string { return w.mails()[address(l.Players[0])].Body }
		l.Pair()
		l.TakeBack()
		assert.Contains(t, told(), "Round 1 has been taken back", "and the pairing, which was not yet sent, is dropped")
		l.Pair()
		told()
		l.Change(leagues.SettingsInput{Rounds: new(4)})
		assert.Contains(t, told(), "ends with round 4")
		_, err := w.Leagues.Finish(t.Context(), w.Staff, l.ID)
		require.NoError(t, err)
		assert.Contains(t, told(), "finishes early, with round 1")
		l.Reopen(1)
		assert.Contains(t, told(), "Round 1 is open again")
	})
}

func TestTheDigestDoesNotCloseALastRoundThatIsBeingPlayed(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{Rounds: new(1)})
		games := l.Pair().Matches
		digest, err := s.Notices.Digest(t.Context(), s.Staff, l.ID)
		require.NoError(t, err)
		assert.Contains(t, digest.Text, "Round 1 of 1.")
		assert.NotContains(t, digest.Text, "closed")

		l.Play(games...)
		digest, err = s.Notices.Digest(t.Context(), s.Staff, l.ID)
		require.NoError(t, err)
		assert.Contains(t, digest.Text, "The last round has closed.\nWinner: ")
	})
}
