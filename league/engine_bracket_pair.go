package league

import (
	"fmt"
	"slices"
)

// pairBracket pairs the places of one round of the bracket that have no game yet.
func (e *engine) pairBracket(number int) (Round, error) {
	t, err := e.tree()
	if err != nil {
		return Round{}, err
	}
	level := number - e.regular - 1
	if level >= len(t.rounds) {
		return Round{}, fmt.Errorf("%w: the bracket ends with round %d", ErrNoSuchRound, t.round(len(t.rounds)-1))
	}
	if err := t.awaited(level); err != nil {
		return Round{}, err
	}
	var round Round
	var byes []Game
	for _, n := range t.rounds[level] {
		if n.game != nobody {
			continue
		}
		switch players := t.due(&n, number); len(players) {
		case 0:
			round.Notes = append(round.Notes, "A place in the bracket stays empty: nobody who reached it is there to play.")
		case 1:
			byes = append(byes, e.newGame(number, players, t.byeReason(&n, level, players[0])))
		default:
			reason := fmt.Sprintf("%s: seed %d against seed %d.", stageName(len(t.rounds[level])), t.seed[players[0]], t.seed[players[1]])
			round.Games = append(round.Games, e.newGame(number, players, reason))
		}
	}
	for i, table := range e.freeTables(number, len(round.Games)) {
		round.Games[i].Table = table
	}
	round.Games = append(round.Games, byes...)
	return round, nil
}

// awaited returns an error that names what must still happen before a round of the bracket
// can be paired, or nil if nothing must. Level 0 is the bracket's first round.
func (t *tree) awaited(level int) error {
	for i := range t.Games {
		game := &t.Games[i]
		// A game of the regular rounds decides the seeds, so it delays only the bracket's first round.
		decisive := game.Round < t.round(level) && (level == 0 || game.Round > t.regular)
		if decisive && game.Pending() {
			a, b := &t.Players[t.seated[i][0]], &t.Players[t.seated[i][1]]
			return fmt.Errorf("%w, and %s against %s in round %d has none", ErrBracketUnfinished, a.label(), b.label(), game.Round)
		}
	}
	if slices.ContainsFunc(t.rounds[level], func(n node) bool { return !n.ready }) {
		return fmt.Errorf("%w, and round %d is not fully paired", ErrBracketUnfinished, t.round(level-1))
	}
	return nil
}

func (t *tree) byeReason(n *node, level, player int) string {
	switch {
	case !slices.Contains(n.belongs[:], nobody):
		return fmt.Sprintf("Seed %d goes through: their opponent has dropped or is away.", t.seed[player])
	case level == 0:
		return fmt.Sprintf("Seed %d goes through: the bracket is not full, and the top seeds have the byes.", t.seed[player])
	default:
		return fmt.Sprintf("Seed %d goes through: nobody came through from the other side.", t.seed[player])
	}
}

func stageName(games int) string {
	switch games {
	case 1:
		return "Final"
	case 2:
		return "Semi-finals"
	case 4:
		return "Quarter-finals"
	default:
		return fmt.Sprintf("Round of %d", 2*games)
	}
}
