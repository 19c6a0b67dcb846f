package e2e_test

import (
	"math/big"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit/client"
)

var pointsFor = map[string]int64{"win": 3, "draw": 1, "loss": 0, "bye": 3}

// ledger works out a table from the definitions, sharing no code with the server.
type ledger struct {
	players        []string
	points, rounds map[string]int64
	opponents      map[string][]string
}

func newLedger() *ledger {
	return &ledger{points: map[string]int64{}, rounds: map[string]int64{}, opponents: map[string][]string{}}
}

func (l *ledger) enter(player string) { l.players = append(l.players, player) }

func (l *ledger) award(player, outcome string) {
	l.points[player] += pointsFor[outcome]
	l.rounds[player]++
}

func (l *ledger) count(g game) {
	for i, seat := range g.seats {
		l.award(seat.Player, seat.Outcome)
		l.opponents[seat.Player] = append(l.opponents[seat.Player], g.seats[1-i].Player)
	}
}

func (l *ledger) meanOverOpponents(player string, value func(string) *big.Rat) *big.Rat {
	mean := new(big.Rat)
	for _, opponent := range l.opponents[player] {
		mean.Add(mean, new(big.Rat).Quo(value(opponent), big.NewRat(int64(len(l.opponents[player])), 1)))
	}
	return mean
}

func (l *ledger) sos(player string) *big.Rat {
	return l.meanOverOpponents(player, func(opponent string) *big.Rat { return big.NewRat(l.points[opponent], l.rounds[opponent]) })
}

// line returns a player's points, sos and esos.
func (l *ledger) line(player string) []*big.Rat {
	return []*big.Rat{big.NewRat(l.points[player], 1), l.sos(player), l.meanOverOpponents(player, l.sos)}
}

func (l *ledger) rank(player string) int {
	rank := 1
	for _, other := range l.players {
		if slices.CompareFunc(l.line(other), l.line(player), (*big.Rat).Cmp) > 0 {
			rank++
		}
	}
	return rank
}

// requireTable compares a reply of standings with the ledger, and returns them.
func (l *ledger) requireTable(t *testing.T, reply client.Reply) client.Standings {
	t.Helper()
	table := client.Want[client.Standings](t, http.StatusOK, reply)
	var listed []string
	var ranks []int
	for _, row := range table.Rows {
		listed, ranks = append(listed, row.Player), append(ranks, row.Rank)
		require.Equal(t, l.rank(row.Player), row.Rank, reply.Body)
		for i, got := range []float64{row.Points, row.Tiebreaks["sos"], row.Tiebreaks["esos"]} {
			want, _ := l.line(row.Player)[i].Float64()
			require.InDelta(t, want, got, 1e-4, reply.Body)
		}
	}
	assert.ElementsMatch(t, l.players, listed)
	assert.IsNonDecreasing(t, ranks)
	return table
}
