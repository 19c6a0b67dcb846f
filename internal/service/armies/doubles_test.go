package armies_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
)

func TestPartnersHaveTheirOwnListsAndFieldThemTogether(t *testing.T) {
	eachClub(t, league.ListRules{}, func(t *testing.T, c club) {
		l := c.TeamLeague(2, league.Doubles, 2, leagues.SettingsInput{})
		match := l.Pair().Matches[0]
		ours, theirs := l.Members(match.Seats[0].Player), l.Members(match.Seats[1].Player)
		for i, player := range append(ours[:2:2], theirs...) {
			c.save(player, 1, []string{"rifles", "rifles", "guards", "stapler"}[i])
		}
		assert.False(t, c.get(ours[1].Actor, ours[0], 1).Hidden())
		shop.Refused(t, shop.Failure(c.Armies.Register(t.Context(), ours[1].Actor, slot(ours[0], 1), c.of("captain"))), "forbidden")
		c.ready(1, ours[0], ours[1], theirs[0])
		assert.True(t, c.get(theirs[0].Actor, ours[0], 1).Hidden(), "one of the four is not ready")
		c.ready(1, theirs[1])

		shown, err := c.Armies.ForMatch(t.Context(), theirs[0].Actor, match.ID)
		require.NoError(t, err)
		require.Len(t, shown.Members, 4)
		units := shown.Lists[0].Army.Units
		assert.Equal(t, []string{"rifles-1", "rifles-2"}, []string{units[0].Unit.ID, units[1].Unit.ID})

		report := shop.Win(l.Team(match.Seats[1]), l.Team(match.Seats[0]))
		report.UnitsLost = map[string][]string{match.Seats[0].Player: {"rifles-1", "rifles-2"}}
		c.Report(theirs[1], match, report)
		lost, _ := c.Match(match.ID).Reports[0].Seats.Seat(match.Seats[0].Player)
		assert.Equal(t, 36, *lost.Lost)
		assert.True(t, c.get(ours[1].Actor, ours[1], 1).Locked)
	})
}
