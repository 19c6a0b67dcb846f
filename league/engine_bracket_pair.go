package league

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/matches/pairing"
)

// pairBracket pairs the places of one round of the bracket that have no game yet.
func (e *engine) pairBracket(number int) (Round, error) {
	t, err := e.tree()
	if err != nil {
		return Round{}, err
	}
	level := number - e.regular - 1
	if level >= t.length() {
		return Round{}, fmt.Errorf("%w: the bracket ends with round %d", ErrNoSuchRound, t.round(t.length()-1))
	}
	if err := t.awaited(level); err != nil {
		return Round{}, err
	}
	var round Round
	var byes []Game
	for at, n := range t.rounds[level] {
		players := t.due(&n)
		switch {
		case n.game != nobody:
		case len(players) == 1:
			byes = append(byes, t.newEntry(level, at, players, t.byeReason(&n, players[0])))
		case len(players) > 1:
			round.Games = append(round.Games, t.newEntry(level, at, players, t.gameReason(&n, players)))
		// A bracket that is not full leaves places among the losers empty as a matter of course.
		case n.Part != pairing.LosersPart:
			round.Notes = append(round.Notes, "A place in the bracket stays empty: nobody who reached it is there to play.")
		}
	}
	for i, table := range e.freeTables(number, len(round.Games)) {
		round.Games[i].Table = table
	}
	round.Games = append(round.Games, byes...)
	return round, nil
}

// newEntry makes the game or bye of one place. It names the place where its players' seeds would not give it.
func (t *tree) newEntry(level, at int, players []int, reason string) Game {
	game := t.newGame(t.round(level), players, reason)
	if t.forked || t.Groups > 0 || t.Knockout.Seats() > 2 {
		game.Place = at + 1
	}
	return game
}

// awaited returns an error that names what must still happen before a round of the bracket
// can be paired, or nil if nothing must. Level 0 is the bracket's first round.
func (t *tree) awaited(level int) error {
	for i := range t.Games {
		game := &t.Games[i]
		// A game of the regular rounds decides the seeds, so it delays only the bracket's first round.
		decisive := game.Round < t.round(level) && (level == 0 || game.Round > t.regular)
		if decisive && game.Pending() {
			var names []string
			for _, player := range t.seated[i] {
				names = append(names, t.Players[player].label())
			}
			return fmt.Errorf("%w, and %s in round %d has none", ErrBracketUnfinished, strings.Join(names, " against "), game.Round)
		}
	}
	if slices.ContainsFunc(t.rounds[level], func(n node) bool { return !n.ready }) {
		return fmt.Errorf("%w, and round %d is not fully paired", ErrBracketUnfinished, t.round(level-1))
	}
	return nil
}

func (t *tree) gameReason(n *node, players []int) string {
	var seeds []string
	for _, player := range players {
		seeds = append(seeds, strconv.Itoa(t.seed[player]))
	}
	last := len(seeds) - 1
	if last == 1 {
		return fmt.Sprintf("%s: seed %s against seed %s.", n.Name, seeds[0], seeds[1])
	}
	return fmt.Sprintf("%s: seeds %s and %s.", n.Name, strings.Join(seeds[:last], ", "), seeds[last])
}

func (t *tree) byeReason(n *node, player int) string {
	switch {
	case slices.ContainsFunc(n.belongs, func(other int) bool { return other != nobody && other != player }):
		return fmt.Sprintf("Seed %d goes through: their opponent has dropped or is away.", t.seed[player])
	case n.level == 0:
		return fmt.Sprintf("Seed %d goes through: the bracket is not full, and the top seeds have the byes.", t.seed[player])
	default:
		return fmt.Sprintf("Seed %d goes through: nobody came through from the other side.", t.seed[player])
	}
}
