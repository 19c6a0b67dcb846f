package notices_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/service/leagues"
)

func TestALeaversOpponentIsToldAndSoAreThePlayersOfAVoidGame(t *testing.T) {
	eachWired(t, func(t *testing.T, w wired) {
		l := w.League(4, leagues.SettingsInput{})
		game := l.Pair().Matches[0]
		leaver, stayer := l.Seated(game)
		w.subscribe(l.Players...)
		w.mails()

		w.Drop(leaver)
		mails := w.mails()
		assert.Len(t, mails, 1)
		assert.Contains(t, mails[address(stayer)].Body, leaver.Name+" has left the league.")

		w.Void(game)
		assert.Contains(t, w.mails()[address(stayer)].Body, "The game is void, and earns nothing. The wrong armies")
	})
}
