package e2e_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/client"
	"github.com/muster/muster/internal/testkit/process"
)

const roundLength = 2 * time.Second

// Nothing here depends on keeping up with the schedule: a late game stays open.
func TestThirteenPlayersPlaySixScheduledRoundsAcrossAKill(t *testing.T) {
	t.Parallel()
	testkit.EachDatabase(t, func(t *testing.T, address string) {
		t.Parallel()
		server := process.Serve(t, address, "--tick", "100ms")
		stranger := client.New(t, server.URL)
		s := openShop(t, server).newSeason(13, roundLength.String())
		planned := s.startAt(time.Now().Add(time.Second)).Schedule

		first := s.awaitRound(1)
		held, unconfirmed := s.game(first.Matches[0], 0), s.game(first.Matches[1], 1)
		lie := client.Want[client.Report](t, http.StatusCreated, held.reportAttack(stranger, 2))
		require.Equal(t, "held", lie.MatchStatus)
		require.Equal(t, "attack.damage", lie.Verification.Findings[0].Rule)
		client.Want[client.Report](t, http.StatusCreated, unconfirmed.report(stranger, 0))

		server.Kill()
		killedAt := time.Now()
		time.Sleep(2 * roundLength) // long enough to miss a whole round
		server.Start()

		s.finish(stranger, unconfirmed)
		var rounds []client.Round
		for number := 1; number <= 6; number++ {
			rounds = append(rounds, s.playRound(stranger, number))
		}
		assertFairDraw(t, rounds)

		s.await("the last round to close", func(l client.League) bool { return l.Closed })
		assertScheduleWasKept(t, planned, s.league().Schedule, rounds, killedAt)
		assert.Equal(t, http.StatusConflict, held.confirm(stranger, 1, nil).Status)
		assert.Equal(t, "held", s.match(held.id).Status)
		assert.Equal(t, "running", s.league().Status)
		assert.Empty(t, s.requireTable(stranger.Get(s.path+"/standings")).Champions)

		mended := client.Want[client.Report](t, http.StatusCreated, held.reportAttack(stranger, 1))
		assert.Equal(t, "verified", mended.Verification.Verdict)
		s.finish(stranger, held)
		assert.Equal(t, "contradicted", s.match(held.id).Reports[0].Verification.Verdict, "earlier findings stay")
		assert.Equal(t, "finished", s.league().Status)
		table := s.requireTable(stranger.Get(s.path + "/standings"))
		assert.Contains(t, table.Champions, table.Rows[0].Player)
	})
}

// playRound has the first seat of each open match report, and the second confirm.
func (s season) playRound(via client.Client, number int) client.Round {
	round := s.awaitRound(number)
	s.ledger.Bye(round.Byes[0])
	for table, match := range round.Matches {
		if match.Status == "open" {
			g := s.game(match, number+table)
			client.Want[client.Report](s.t, http.StatusCreated, g.report(via, 0))
			s.finish(via, g)
		}
	}
	return round
}

func (s season) finish(via client.Client, g game) {
	s.t.Helper()
	require.Equal(s.t, "final", client.Want[client.Match](s.t, http.StatusOK, g.confirm(via, 1, nil)).Status)
	s.ledger.Game(g.seats)
}

func assertFairDraw(t *testing.T, rounds []client.Round) {
	t.Helper()
	meetings, byes := map[[2]string]bool{}, map[string]bool{}
	for _, round := range rounds {
		byes[round.Byes[0]] = true
		for _, match := range round.Matches {
			a, b := match.Seats[0].Player, match.Seats[1].Player
			pair := [2]string{min(a, b), max(a, b)}
			assert.False(t, meetings[pair], "a rematch in round %d", round.Number)
			meetings[pair] = true
		}
	}
	assert.Len(t, byes, 6, "nobody has two byes")
}

// assertScheduleWasKept checks that the outage moved the later rounds by whole
// lengths, and that each was paired in a window of its own.
func assertScheduleWasKept(t *testing.T, planned, kept []client.Window, rounds []client.Round, killedAt time.Time) {
	t.Helper()
	require.Len(t, kept, len(rounds))
	for i, window := range kept {
		assert.WithinRange(t, rounds[i].PairedAt, window.OpensAt, window.ClosesAt, "round %d", window.Number)
		moved := window.OpensAt.Sub(planned[i].OpensAt)
		assert.Zero(t, moved%roundLength, "round %d", window.Number)
		if rounds[i].PairedAt.After(killedAt) {
			assert.Positive(t, moved, "round %d", window.Number)
		}
	}
	for i, next := range kept[1:] {
		assert.Equal(t, kept[i].ClosesAt, next.OpensAt)
	}
}
