package e2e_test

import (
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/client"
	"github.com/muster/muster/internal/testkit/process"
)

const raceTick = 20 * time.Millisecond

// replicas are a stranger at each of two servers.
type replicas [2]client.Client

// Only PostgreSQL shows a missing lock: SQLite runs one write at a time.
func TestTwoServersRaceOnOnePostgres(t *testing.T) {
	t.Parallel()
	address := testkit.Postgres(t)
	first := process.Serve(t, address, "--tick", raceTick.String())
	second := process.Serve(t, address, "--tick", raceTick.String())
	for name, race := range map[string]func(*testing.T, shop, replicas){
		"the schedule against the organiser":   raceToPair,
		"both players report":                  raceToReport,
		"a confirmation against a replacement": raceToConfirm,
		"one idempotency key":                  raceWithOneKey,
	} {
		t.Run(name, func(t *testing.T) {
			race(t, openShop(t, first), replicas{client.New(t, first.URL), client.New(t, second.URL)})
		})
	}
}

// atOnce releases n requests together, and returns their replies in order.
func atOnce(n int, send func(i int) client.Reply) []client.Reply {
	replies, start := make([]client.Reply, n), make(chan struct{})
	var senders sync.WaitGroup
	for i := range replies {
		senders.Go(func() {
			<-start
			replies[i] = send(i)
		})
	}
	close(start)
	senders.Wait()
	return replies
}

func raceToPair(t *testing.T, store shop, at replicas) {
	// The organiser arrives at a different point of the tick each time.
	for late := time.Duration(0); late < raceTick; late += raceTick / 8 {
		s := store.newSeason(5, "1w")
		start := time.Now().Add(5 * raceTick)
		s.startAt(start)
		time.Sleep(time.Until(start.Add(late)))

		paired := 0
		for _, reply := range atOnce(4, func(i int) client.Reply {
			return at[i%2].As(s.staffToken).Post(s.path+"/rounds", client.Object{"number": 1})
		}) {
			if reply.Status != http.StatusConflict {
				paired++
				assert.Equal(t, client.Want[client.Round](t, http.StatusCreated, reply), s.awaitRound(1))
			}
		}
		assert.LessOrEqual(t, paired, 1)
		s.awaitRound(1)
		assert.Equal(t, 1, s.league().CurrentRound)
	}
}

// pairedSeason returns a league's first round, with both servers' standings already cached.
func pairedSeason(t *testing.T, store shop, at replicas) (season, []client.Match) {
	s := store.newSeason(24, "1w")
	round := client.Want[client.Round](t, http.StatusCreated, s.staff.Post(s.path+"/rounds", client.Object{"number": 1}))
	at.requireTable(s)
	return s, round.Matches
}

func (at replicas) requireTable(s season) {
	for _, server := range at {
		s.requireTable(server.Get(s.path + "/standings"))
	}
}

func raceToReport(t *testing.T, store shop, at replicas) {
	s, matches := pairedSeason(t, store, at)
	// The second seat agrees at even tables, and tells another story at odd ones.
	story := func(table, seat int) game { return s.game(matches[table], table+seat*(table%2)) }
	for _, reply := range atOnce(2*len(matches), func(i int) client.Reply { return story(i/2, i%2).report(at[i%2], i%2) }) {
		require.Equal(t, http.StatusCreated, reply.Status, reply.Body)
	}
	for table, match := range matches {
		assert.Equal(t, []string{"final", "disputed"}[table%2], s.match(match.ID).Status)
		if table%2 == 0 {
			s.ledger.Game(story(table, 0).seats)
		}
	}
	at.requireTable(s)
}

func raceToConfirm(t *testing.T, store shop, at replicas) {
	s, matches := pairedSeason(t, store, at)
	for _, match := range matches {
		seen, replacement := s.game(match, 0), s.game(match, 1)
		report := client.Want[client.Report](t, http.StatusCreated, seen.report(at[0], 0))
		replies := atOnce(2, func(i int) client.Reply {
			if i == 0 {
				return replacement.report(at[0], 0)
			}
			return seen.confirm(at[1], 1, client.Object{"report": report.ID})
		})

		statuses, after := []int{replies[0].Status, replies[1].Status}, s.match(match.ID)
		if after.Status == "final" {
			assert.Equal(t, []int{http.StatusConflict, http.StatusOK}, statuses)
			assert.Equal(t, seen.seats, after.Seats)
			s.ledger.Game(seen.seats)
		} else {
			assert.Equal(t, []int{http.StatusCreated, http.StatusConflict}, statuses)
			assert.Equal(t, "reported", after.Status)
		}
	}
	at.requireTable(s)
}

func raceWithOneKey(t *testing.T, store shop, at replicas) {
	s := store.newSeason(0, "1w")
	add := func(server int, name string) client.Reply {
		return at[server%2].As(s.staffToken).WithKey("one key").Post(s.path+"/players", client.Object{"name": name})
	}
	tokens := map[string]string{}
	for _, reply := range atOnce(12, func(i int) client.Reply { return add(i, "Twin") }) {
		player := client.Want[client.Created](t, http.StatusCreated, reply)
		assert.False(t, player.Token != "" && tokens[player.ID] != "", "the token is shown once")
		tokens[player.ID] += player.Token
	}
	require.Len(t, tokens, 1)
	for player, token := range tokens {
		assert.NotEmpty(t, token)
		s.ledger.Enter(player)
	}
	assert.Equal(t, http.StatusUnprocessableEntity, add(1, "Somebody else").Status)
	at.requireTable(s)
}
