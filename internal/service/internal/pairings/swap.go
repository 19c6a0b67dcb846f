package pairings

import (
	"fmt"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// Swap exchanges the places of two players in the current round. Either may hold the bye.
func Swap(e *txn.Edit, first, second string) (done view.Redraw, err error) {
	defer fault.Step(&err, "swap the players")
	round, err := load(e)
	if err != nil {
		return done, err
	}
	one, err := round.movable("first", first)
	if err != nil {
		return done, err
	}
	other, err := round.movable("second", second)
	if err != nil {
		return done, err
	}
	if has(one.Game, second) || one.Bye != "" && other.Bye != "" {
		return done, fault.Invalid("second", "Choose someone at another table.")
	}
	if err := round.sameGroup(first, second); err != nil {
		return done, err
	}
	swapped := league.Round{Games: []league.Game{exchange(one.Game, first, second), exchange(other.Game, second, first)}}
	for i := range swapped.Games {
		game := &swapped.Games[i]
		if game.Bye != "" && round.players[game.Bye].StandIn {
			return done, fault.Conflict("stand_in", "A stand-in cannot have the bye.")
		}
		game.Reason = "The organiser swapped players." + round.repeated(*game)
	}
	for _, playerID := range []string{first, second} {
		e.Audit(audit.PlayerSwapped, playerID, fmt.Sprintf("Round %d", round.number))
	}
	return round.replace([]entry{one, other}, swapped)
}

// movable returns the game or bye of the player whom a field of the input names.
func (c *current) movable(field, playerID string) (entry, error) {
	en, placed := c.of(playerID)
	switch {
	case !placed:
		return en, fault.Invalid(field, "Choose a player with a game or the bye in round %d.", c.number)
	case en.reported:
		return en, errReported(en)
	case en.Awarded:
		return en, fault.Invalid(field, "This player's bye was awarded to them, and cannot be passed on.")
	}
	return en, nil
}

func exchange(game league.Game, leaving, coming string) league.Game {
	if game.Bye != "" {
		game.Bye = coming
		return game
	}
	game.Seats = slices.Clone(game.Seats)
	game.Seats[slices.Index(playersOf(game), leaving)].Player = coming
	return game
}

// repeated says in which round a game's players last met, or a bye's holder last had one, if they have.
func (c *current) repeated(game league.Game) string {
	last := 0
	for _, earlier := range c.file.Games {
		shared := len(slices.DeleteFunc(playersOf(earlier), func(id string) bool { return !has(game, id) }))
		if earlier.Round < c.number && !earlier.Void && (shared > 1 || game.Bye != "" && earlier.Bye == game.Bye) {
			last = max(last, earlier.Round)
		}
	}
	switch {
	case last == 0:
		return ""
	case game.Bye != "":
		return fmt.Sprintf(" This player has had a bye before, in round %d.", last)
	}
	return fmt.Sprintf(" This is a rematch: they met in round %d.", last)
}
