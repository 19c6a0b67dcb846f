package armies_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
)

func TestNobodyMatchesUpAgainstAListThatOnlyTheyHaveSeen(t *testing.T) {
	eachClub(t, league.ListRules{}, func(t *testing.T, c club) {
		l := c.TeamLeague(2, league.Squads, 2, leagues.SettingsInput{})
		match := l.Pair().Matches[0]
		ours, theirs := l.Members(match.Seats[0].Player), l.Members(match.Seats[1].Player)
		c.save(ours[1], 1, "rifles")
		c.save(theirs[1], 1, "guards")
		playing := c.Staff
		playing.People = ours[0].Actor.People
		assert.True(t, c.get(playing, theirs[1], 1).Hidden(), "to the other squad, staff who play are players")
		assert.False(t, c.get(c.Staff, theirs[1], 1).Hidden())

		c.MatchUp(match)
		c.ready(1, ours[1], theirs[1])
		crossed := rounds.LineupInput{Boards: []rounds.BoardInput{{Players: []string{ours[0].ID, theirs[1].ID}}, {Players: []string{ours[1].ID, theirs[0].ID}}}}
		shop.Refused(t, shop.Failure(c.Rounds.MatchUp(t.Context(), ours[0].Actor, match.ID, crossed)), "lists_shown")
		require.NoError(t, shop.Failure(c.Rounds.MatchUp(t.Context(), c.Staff, match.ID, crossed)))
	})
}
