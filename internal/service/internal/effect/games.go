package effect

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/league"
)

// differing returns the games that only before has, and those that only after has.
func differing(before, after []league.Game) (gone, come []league.Game) {
	type place struct {
		round, table int
		player       string
	}
	placeOf := func(game league.Game) place {
		if len(game.Seats) > 0 {
			return place{game.Round, game.Table, game.Seats[0].Player}
		}
		return place{game.Round, game.Table, game.Bye}
	}
	left := make(map[place][]league.Game, len(before))
	for _, game := range before {
		left[placeOf(game)] = append(left[placeOf(game)], game)
	}
	for _, game := range after {
		at := placeOf(game)
		if i := slices.IndexFunc(left[at], func(old league.Game) bool { return reflect.DeepEqual(old, game) }); i >= 0 {
			left[at] = slices.Delete(left[at], i, i+1)
		} else {
			come = append(come, game)
		}
	}
	for _, game := range before {
		gone = append(gone, left[placeOf(game)]...)
		delete(left, placeOf(game))
	}
	return gone, come
}

// inWords gives a line for each game, with note after the number of its round.
func inWords(games []league.Game, note string) []string {
	slices.SortStableFunc(games, func(a, b league.Game) int { return cmp.Compare(a.Round, b.Round) })
	lines := make([]string, len(games))
	for i, game := range games {
		lines[i] = fmt.Sprintf("Round %d%s: %s", game.Round, note, query.GameInWords(game))
	}
	return lines
}
