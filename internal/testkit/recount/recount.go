// Package recount works out a league's table from the definitions, with the default
// points and tiebreaks. It shares no code with the server, so that it can check one.
package recount

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"

	"github.com/muster/muster/internal/testkit/client"
)

var pointsFor = map[string]int64{"win": 3, "draw": 1, "loss": 0, "bye": 3}

// Table is the results that count so far.
type Table struct {
	Players        []string
	points, rounds map[string]int64
	opponents      map[string][]string
	// tiers rank players before their points do.
	tiers map[string]int64
}

// New returns a table of players who have not played.
func New(players ...string) *Table {
	return &Table{
		Players: players, points: map[string]int64{}, rounds: map[string]int64{}, opponents: map[string][]string{}, tiers: map[string]int64{},
	}
}

// Enter adds a player.
func (t *Table) Enter(player string) { t.Players = append(t.Players, player) }

// Bye counts a round that a player had no opponent in.
func (t *Table) Bye(player string) { t.award(player, "bye") }

// Game counts a final result.
func (t *Table) Game(seats []client.Seat) {
	for _, seat := range seats {
		t.award(seat.Player, seat.Outcome)
		for _, other := range seats {
			if other.Player != seat.Player {
				t.opponents[seat.Player] = append(t.opponents[seat.Player], other.Player)
			}
		}
	}
}

// Compare returns every way in which a server's standings differ from the table.
func (t *Table) Compare(standings client.Standings) error {
	var differences []error
	var listed []string
	var ranks []int
	for _, row := range standings.Rows {
		listed, ranks = append(listed, row.Player), append(ranks, row.Rank)
		if want := t.rank(row.Player); row.Rank != want {
			differences = append(differences, fmt.Errorf("%s has rank %d, and %d by recount", row.Player, row.Rank, want))
		}
		line := t.line(row.Player)
		for i, got := range []float64{row.Points, row.Tiebreaks["sos"], row.Tiebreaks["esos"]} {
			if want, _ := line[i].Float64(); math.Abs(got-want) > 1e-4 {
				column := []string{"points", "sos", "esos"}[i]
				differences = append(differences, fmt.Errorf("%s has %s %v, and %v by recount", row.Player, column, got, want))
			}
		}
	}
	if slices.Sort(listed); !slices.Equal(listed, slices.Sorted(slices.Values(t.Players))) || !slices.IsSorted(ranks) {
		differences = append(differences, errors.New("the standings do not list each player once, in order of rank"))
	}
	return errors.Join(differences...)
}

func (t *Table) award(player, outcome string) {
	t.points[player] += pointsFor[outcome]
	t.rounds[player]++
}

func (t *Table) meanOverOpponents(player string, value func(string) *big.Rat) *big.Rat {
	mean := new(big.Rat)
	for _, opponent := range t.opponents[player] {
		mean.Add(mean, new(big.Rat).Quo(value(opponent), big.NewRat(int64(len(t.opponents[player])), 1)))
	}
	return mean
}

func (t *Table) sos(player string) *big.Rat {
	return t.meanOverOpponents(player, func(opponent string) *big.Rat { return big.NewRat(t.points[opponent], t.rounds[opponent]) })
}

// line returns a player's points, sos and esos.
func (t *Table) line(player string) []*big.Rat {
	return []*big.Rat{big.NewRat(t.points[player], 1), t.sos(player), t.meanOverOpponents(player, t.sos)}
}

func (t *Table) rank(player string) int {
	rank, own := 1, t.line(player)
	for _, other := range t.Players {
		if cmp.Or(cmp.Compare(t.tiers[other], t.tiers[player]), slices.CompareFunc(t.line(other), own, (*big.Rat).Cmp)) > 0 {
			rank++
		}
	}
	return rank
}
