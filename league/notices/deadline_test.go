package notices_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
	"github.com/muster/muster/league/deadlines"
	"github.com/muster/muster/league/seasons"
)

func TestThoseWhoHaveNotPlayedAreRemindedAndToldOfTheRuling(t *testing.T) {
	eachWired(t, func(t *testing.T, w wired) {
		l := w.League(4, seasons.SettingsInput{StartsAt: new(w.Now().Add(time.Hour))})
		w.Advance(time.Hour)
		round := l.Round(1)
		l.Play(round.Matches[0])
		keen, absent := l.Seated(round.Matches[1])
		w.subscribe(l.Players...)

		for w.Now().Before(round.ClosesAt.Add(-12 * time.Hour)) {
			w.Advance(6 * time.Hour)
		}
		var reminded []string
		for _, mail := range w.box.Take() {
			if mail.Subject == "Winter league: still to play in round 1" {
				reminded = append(reminded, mail.To)
				assert.Contains(t, mail.Body, "Games are due by Mon 14 Jan, 13:00 GMT.")
			}
		}
		assert.ElementsMatch(t, []string{address(keen), address(absent)}, reminded)

		_, err := w.Deadlines.RuleUnplayed(t.Context(), w.Staff, round.Matches[1].ID, deadlines.UnplayedInput{Ruling: league.OneTried, Player: keen.ID})
		require.NoError(t, err)
		assert.Contains(t, w.mails()[address(absent)].Body, "The game was not played. Points: "+keen.Name+" 3, "+absent.Name+" 0")
	})
}
