package scoring

import (
	"cmp"
	"slices"
)

// meeting is a player and an opponent whom they have played.
type meeting struct{ player, opponent int }

// withFriendlies gives the event with its friendlies among its games, if they count as such.
func (e Event) withFriendlies() Event {
	if e.Extras.Friendlies == CountFully {
		e.Games, e.Friendlies = slices.Concat(e.Games, e.Friendlies), nil
	}
	return e
}

// addBonuses enters what each game earned beyond its result. It takes the games round by round,
// because only the first meeting of two players earns the bonus for a new opponent.
func (e *Event) addBonuses(ledgers []ledger) {
	games := slices.Clone(e.Games)
	if e.Extras.Friendlies == CountBonuses {
		games = append(games, e.Friendlies...)
	}
	slices.SortStableFunc(games, func(a, b Game) int { return cmp.Compare(a.Round, b.Round) })
	met, awards := map[meeting]bool{}, e.awards()
	for _, game := range games {
		for i := range game.Seats {
			seat := &game.Seats[i]
			switch l := &ledgers[seat.Player]; {
			case game.Forfeit && seat.Outcome == Win:
				l.games++
			case game.Forfeit:
			case seat.Conceded && e.Extras.Concessions == CountNothing:
				l.add(entry{game.Round, game.opposite(i), GameTrack, -max(e.earned(seat), 0), "Conceded, which earns nothing"})
			case seat.Conceded && e.Extras.Concessions == CountResult:
			default:
				l.reward(e.Extras, awards, game, i, met)
			}
		}
	}
}

// reward enters what one seat earned by playing a game.
func (l *ledger) reward(x Extras, awards []award, game Game, at int, met map[meeting]bool) {
	seat := game.Seats[at]
	l.games++
	l.add(entry{game.Round, game.opposite(at), GameTrack, x.Played, "For playing"})
	for _, a := range awards {
		l.add(entry{game.Round, game.opposite(at), a.track(), a.earned(game.Seats, at), a.note})
	}
	if x.NewOpponent == 0 {
		return
	}
	for _, other := range game.Seats {
		if pair := (meeting{seat.Player, other.Player}); other.Player != seat.Player && !met[pair] {
			met[pair] = true
			l.add(entry{game.Round, other.Player, GameTrack, x.NewOpponent, "For a new opponent"})
		}
	}
}

// opposite gives a seat's opponent, if there is only one.
func (g Game) opposite(seat int) int {
	if len(g.Seats) != 2 {
		return noOpponent
	}
	return g.Seats[1-seat].Player
}
