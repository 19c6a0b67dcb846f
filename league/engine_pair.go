package league

import (
	"fmt"

	"github.com/muster/muster/matches/pairing"
)

const (
	noteOpen      = "In open play the players choose their own opponents."
	noteNoStandIn = "No stand-in is available, so the player left over has a bye."
)

func (e *engine) nextRound() int {
	next := e.withGames.last() + 1
	// Drops can empty a round of a double elimination while later ones are still to play.
	mayBeEmpty := func(round int) bool { return e.Knockout.Double && e.inBracket(round) }
	for (e.withByes.has(next) || mayBeEmpty(next)) && e.full(next) {
		next++
	}
	return next
}

func (e *engine) pair(number int) (Round, error) {
	// While a round robin's first round is being paired, players who have no game yet still count
	// as founders. That can change the groups and the number of rounds, so they are worked out again.
	e.pairing = number
	if err := e.measure(); err != nil {
		return Round{}, err
	}
	if err := e.checkGroups(number); err != nil {
		return Round{}, err
	}
	if err := e.checkRound(number); err != nil {
		return Round{}, err
	}
	var round Round
	var err error
	switch {
	case e.inBracket(number):
		round, err = e.pairBracket(number)
	case e.Format.Stage().ChosenOpponents:
		round.Notes = []string{noteOpen}
	case e.Groups > 0:
		round, err = e.pairGroups(number)
	default:
		round, err = e.pairField(number)
	}
	if err != nil {
		return Round{}, err
	}
	round.Number = number
	e.keepTables(&round)
	round.Notes = append(e.awardedNotes(number), round.Notes...)
	if round.Games == nil {
		round.Games = []Game{}
	}
	return round, nil
}

func (e *engine) checkRound(number int) error {
	last := e.totalRounds()
	switch {
	case last > MaxRounds:
		return fmt.Errorf("%w: this field needs %d rounds, and a league has at most %d", ErrNoSuchRound, last, MaxRounds)
	case last == 0 && e.Format.Stage().sizedByField():
		return fmt.Errorf("%w: this format needs at least two players", ErrNoSuchRound)
	case last == 0:
		last = MaxRounds
	}
	if number < 1 || number > last {
		return fmt.Errorf("%w: the league's rounds are 1 to %d, and this would be round %d", ErrNoSuchRound, last, number)
	}
	return nil
}

// pairField pairs a round of Swiss or of a round robin.
func (e *engine) pairField(number int) (Round, error) {
	places, err := e.placesBefore(number)
	if err != nil {
		return Round{}, err
	}
	field := e.entry(number, places)
	var paired pairing.Round
	if e.Format.Stage().Meetings > 0 {
		paired, err = pairing.RoundRobin(field.Field, e.bergerNumbers(field))
	} else {
		paired, err = pairing.Swiss(field.Field)
	}
	if err != nil {
		return Round{}, err
	}
	return e.seatRound(number, field, paired), nil
}

// newGame seats the players, or gives a lone one a bye.
func (e *engine) newGame(round int, players []int, reason string) Game {
	if len(players) == 1 {
		return Game{Round: round, Bye: e.Players[players[0]].ID, Reason: reason}
	}
	seats := make([]Seat, len(players))
	for i, player := range players {
		seats[i].Player = e.Players[player].ID
	}
	return Game{Round: round, Seats: seats, Reason: reason}
}

func (e *engine) awardedNotes(round int) []string {
	notes := []string{}
	for _, i := range e.gamesOf(round) {
		if e.Games[i].Bye != "" {
			notes = append(notes, e.Players[e.seated[i][0]].label()+" already has a bye in this round.")
		}
	}
	return notes
}

// gamesOf gives the index of each game and bye of a round.
func (e *engine) gamesOf(round int) []int {
	var games []int
	for i := range e.Games {
		if e.Games[i].Round == round {
			games = append(games, i)
		}
	}
	return games
}
